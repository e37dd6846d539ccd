import { printable, quote } from "../../base/text.ts";
import { longDate, thisYear } from "../../donors/date.ts";
import { isDayNumber, lacksYear, orderShownBy, readDay, withYear } from "../cells/dates.ts";
import { daysIn, isNearNewYear, utcMinutesOf } from "../cells/zones.ts";
import type { DateOrder, Question } from "../options.ts";
import { type BookHabits, type Habits, remembering } from "./habits.ts";
import type { Notices } from "./notices.ts";
import { askOrder, askYear, orderOfZone, type Style } from "./styles.ts";

const NEAR_NEW_YEAR =
  "Dated in UTC at the turn of a year, so perhaps in the wrong year. Set the book's time zone first";

/** Fewer dates than this fall in order by chance too often. */
const FEWEST_IN_ORDER = 4;

function isInOrder(days: readonly string[]): boolean {
  const sorted = days.toSorted();
  return [sorted, sorted.toReversed()].some((order) => order.every((day, at) => day === days[at]));
}

/** Reads a file's dates. Most repeat, so each day is read once and its rows share one text. */
export class Days {
  /** What was assumed, for the user to check. */
  readonly assumed: string[] = [];
  readonly #known = new Map<string, string>();
  readonly #style: Style<DateOrder>;
  readonly #format: Habits;
  readonly #book: BookHabits;
  readonly #year: number | undefined;
  readonly #notices: Notices;
  readonly #inZone = remembering(daysIn);
  #assumedOrder: DateOrder | undefined;
  #question: Question | undefined;

  constructor(
    style: Style<DateOrder>,
    format: Habits,
    book: BookHabits,
    year: number | undefined,
    notices: Notices,
  ) {
    this.#style = style;
    this.#format = format;
    this.#book = book;
    this.#year = year;
    this.#notices = notices;
  }

  /** The day as written. `zone` is the row's own, which hints at the order. */
  read(text: string, line: number, zone: string): string {
    const colon = text.length > 10 ? text.indexOf(":") : -1;
    const written = colon < 0 ? text : text.slice(0, colon).replace(/(?:T|,? (?:at )?)\d\d?$/, "");
    const known = this.#known.get(written);
    if (known) return known;
    if (lacksYear(written) && !this.#year) this.#question ??= askYear(line, written);
    const full = withYear(written, this.#year ?? thisYear());
    const day = readDay(full, (isAmbiguous) => this.#orderOf(full, line, isAmbiguous, zone));
    if (isDayNumber(written) && this.assumed.length === 0) {
      this.assumed.push(`Dates are a spreadsheet's day numbers: ${written} is ${longDate(day)}.`);
    }
    this.#known.set(written, day);
    return day;
  }

  /** The day in the book's time zone, if `text` has a time in UTC. */
  local(day: string, text: string, isUtc: boolean, line: number): string {
    const minutes = utcMinutesOf(text, isUtc);
    if (minutes === undefined) return day;
    const { timeZone } = this.#book;
    if (!timeZone && isNearNewYear(day, minutes)) this.#notices.add(NEAR_NEW_YEAR, line);
    return timeZone ? this.#inZone(timeZone)(day, minutes) : day;
  }

  question(): Question | undefined {
    const conflict = this.#style.conflict();
    if (conflict) return askOrder(`are written two ways: ${conflict}`);
    return this.#question ?? this.#doubtOfOrder();
  }

  /** One date that shows an order may be a slip, if the others or an earlier answer say otherwise. */
  #doubtOfOrder(): Question | undefined {
    const [order, proof] = this.#style.proof() ?? [];
    if (!order) return undefined;
    const other = order === "dmy" ? "mdy" : "dmy";
    const open = [...this.#known].filter(([text]) => !orderShownBy(text));
    const days = open.map(([, day]) => day);
    const otherDays = open.map(([text, day]) =>
      lacksYear(text) ? day : readDay(text, () => other),
    );
    if (days.every((day, at) => day === otherDays[at])) return undefined;
    if (this.#book.usualOrder === other) {
      const first = other === "mdy" ? "month" : "day";
      const question = askOrder(`had the ${first} first before, but ${proof}`);
      return Object.assign(question, { isNew: true });
    }
    const isLone = this.#known.size - open.length === 1 && open.length >= FEWEST_IN_ORDER;
    if (!isLone || isInOrder(days) || !isInOrder(otherDays)) return undefined;
    return askOrder(`are in order if read one way, but ${proof}, which is written the other way`);
  }

  #orderOf(text: string, line: number, isAmbiguous: boolean, zone: string): DateOrder | undefined {
    const order = this.#style.of(text, line, isAmbiguous);
    if (order || !isAmbiguous) return order;
    // No American program writes 1.5.2025: such a file has been saved again somewhere else.
    const usual = text.includes(".") ? undefined : this.#format.dateOrder;
    const hinted = usual ?? orderOfZone(zone);
    if (!hinted || (this.#assumedOrder && hinted !== this.#assumedOrder)) {
      this.#question ??= askOrder(`can be read two ways: line ${line} has ${quote(text)}`);
    } else if (!this.#assumedOrder) {
      this.#assumedOrder = hinted;
      const how = `${hinted === "mdy" ? "month" : "day"} first, as is usual in ${usual ? "such files" : printable(zone)}`;
      const example = `${quote(text)} is ${longDate(readDay(text, () => hinted))}`;
      this.assumed.push(`Dates are read ${how}: ${example}.`);
    }
    return hinted;
  }
}
