import { printable, quote } from "../../base/text.ts";
import { longDate } from "../../values/date.ts";
import { decimalShownBy } from "../cells/amounts.ts";
import {
  isDayNumber,
  lacksYear,
  orderShownBy,
  readDay,
  readsTwoWays,
  withoutTime,
} from "../cells/dates.ts";
import { type Cell, textOf } from "../grids/grid.ts";
import { DATE_ORDERS, type DateOrder, DECIMALS, type Decimal, Question } from "../options.ts";
import type { Roles } from "./roles.ts";

// How a file writes its dates and amounts. One cell that shows it speaks for all the others.

/** Each different text, with the first line that has it. */
type Texts = ReadonlyMap<string, number>;

const ZONES: Readonly<Record<DateOrder, RegExp>> = {
  mdy: /^((P|M|C|E|AK|H)[SD]T|America\/(Los_Angeles|Denver|Phoenix|Chicago|New_York))\.?$/i,
  dmy: /^(GMT|BST|[WCE]ES?T|MES?Z|A[ECW][SD]T|NZ[SD]T|(Europe|Australia)\/.*)\.?$/i,
};
const FIRST = { dmy: "day", mdy: "month" } as const;
/** Fewer dates than this fall in order by chance too often. */
const FEWEST_IN_ORDER = 4;

export function onItsLine([cell, line]: readonly [Cell, number]): string {
  return `line ${line} has ${quote(textOf(cell))}`;
}

/** For each way that a cell shows, the first such cell. */
function proofsIn<Way>(
  texts: Iterable<readonly [string, number]>,
  shownBy: (text: string) => Way | undefined,
): Map<Way, string> {
  const proofs = new Map<Way, string>();
  for (const each of texts) {
    const way = shownBy(each[0]);
    if (way && !proofs.has(way)) proofs.set(way, onItsLine(each));
  }
  return proofs;
}

export function guessDecimal(roles: Roles): Decimal | Question {
  const columns = roles.of(
    "amount",
    "refunded",
    "money-out",
    "fundAmounts",
    "converted",
    "fee",
    "benefit",
    "deductible",
  );
  function* texts(): Generator<[string, number]> {
    // A workbook's numbers have no mark of their own.
    for (const column of columns)
      for (const [cell, line] of column.everyCell())
        if (typeof cell === "string") yield [textOf(cell), line];
  }
  const proofs = proofsIn(texts(), decimalShownBy);
  if (proofs.size < 2) return proofs.has("comma") ? "comma" : "point";
  const reason = `The amounts are written two ways: ${[...proofs.values()].join(", and ")}. Is the decimal mark a point or a comma?`;
  return new Question(reason, "decimal", { option: "decimal", values: DECIMALS });
}

/** The file's dates without their times, with any that are headers of columns. */
export function datesOf(roles: Roles, headerRow: number): Texts {
  const days = new Map(roles.of("fundAmounts").map(({ header }) => [header, headerRow]));
  for (const column of roles.of("date", "refundDate")) {
    for (const [cell, line] of column.everyCell()) {
      const day = withoutTime(textOf(cell));
      if (!days.has(day)) days.set(day, line);
    }
  }
  const number = [...days.keys()].find(isDayNumber);
  if (number)
    roles.notices.push(
      `Dates are a spreadsheet's day numbers: ${number} is ${longDate(readDay(number))}.`,
    );
  return days;
}

function askOrder(cause: string): Question {
  const reason = `The dates ${cause}. Does the day or the month come first?`;
  return new Question(reason, "dateOrder", { option: "dateOrder", values: DATE_ORDERS });
}

function isInOrder(texts: readonly string[], order: DateOrder): boolean {
  const days = texts.filter((text) => !lacksYear(text)).map((text) => readDay(text, order));
  const sorted = days.toSorted();
  return [sorted, sorted.toReversed()].some((each) => each.every((day, at) => day === days[at]));
}

/** The order that is usual for the format, or where the rows' time zone is. */
function usualOrder(roles: Roles, open: string[], ofFormat?: DateOrder): DateOrder | undefined {
  const zones = roles.of("zone").flatMap((it) => [...it.everyCell()].map(([cell]) => textOf(cell)));
  const isOfZones = (order: DateOrder): boolean =>
    zones.length > 0 && zones.every((zone) => ZONES[order].test(zone.normalize("NFKC")));
  // No American program writes 1.5.2025: such a file has been saved again somewhere else.
  const own = open.some((text) => text.includes(".")) ? undefined : ofFormat;
  const order = own ?? DATE_ORDERS.find(isOfZones);
  const [text = ""] = open;
  if (order && !lacksYear(text)) {
    const how = `${FIRST[order]} first, as is usual in ${own ? "such files" : printable(zones[0] ?? "")}`;
    roles.notices.push(
      `Dates are read ${how}: ${quote(text)} is ${longDate(readDay(text, order))}.`,
    );
  }
  return order;
}

/** `before` is the treasurer's answer for an earlier file with this header. */
export function guessOrder(
  roles: Roles,
  days: Texts,
  { ofFormat, before }: { ofFormat?: DateOrder; before?: DateOrder },
): DateOrder | Question | undefined {
  const proofs = proofsIn(days, orderShownBy);
  if (proofs.size > 1)
    return askOrder(`are written two ways: ${[...proofs.values()].join(", and ")}`);
  const [[order, proof] = []] = proofs;
  const first = [...days].find(([text]) => readsTwoWays(text));
  if (!first) return order;
  const open = [...days.keys()].filter(readsTwoWays);
  if (!order)
    return (
      usualOrder(roles, open, ofFormat) ?? askOrder(`can be read two ways: ${onItsLine(first)}`)
    );

  // One date that shows an order may be a slip, if the others or an earlier answer say otherwise.
  const other = order === "dmy" ? "mdy" : "dmy";
  if (before === other)
    return Object.assign(askOrder(`had the ${FIRST[other]} first before, but ${proof}`), {
      isNew: true,
    });
  const isLone =
    [...days.keys()].filter(orderShownBy).length === 1 && open.length >= FEWEST_IN_ORDER;
  if (!isLone || isInOrder(open, order) || !isInOrder(open, other)) return order;
  return askOrder(`are in order if read one way, but ${proof}, which is written the other way`);
}
