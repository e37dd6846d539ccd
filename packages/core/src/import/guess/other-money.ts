import { quote } from "../../base/text.ts";
import { roughCents } from "../cells/amounts.ts";
import { monthInHeader } from "../cells/dates.ts";
import * as header from "../vocabulary/headers.ts";
import { whole } from "../vocabulary/patterns.ts";
import { named, type Roles } from "./roles.ts";
import { type FileColumn, holding, holdsMoney } from "./survey.ts";

// What the other columns of money show about the one that seems to be the amount.

const MOST_FUNDS = 40;
const MOST_ROWS = 100;
/** In cents. A platform takes this much at most, and up to a tenth of the gift. */
const MOST_FIXED_FEE = 50;
const WHICH = "Which column has the gift's amount?";

export function centsIn({ cells }: FileColumn): number[] {
  return cells.map(roughCents);
}

export function isFeeOf(fee: number, cents: number): boolean {
  return Math.abs(fee) <= Math.abs(cents) / 10 + MOST_FIXED_FEE;
}

/** The columns side by side that add up to the total in most rows. Each must add to it in some row. */
export function addendsOf(roles: Roles, total: FileColumn, ...taken: FileColumn[]): FileColumn[] {
  const parts = [...roles.free(/^/, header.NOT_MONEY), ...taken]
    .sort((a, b) => a.at - b.at)
    .filter(
      (it) => it !== total && holding("numbers", "nothing")(it) && !header.ASIDE.test(it.words),
    )
    .slice(0, MOST_FUNDS)
    .map((column) => ({ column, cents: centsIn(column) }));
  const sums = centsIn(total);
  const rows = [...sums.keys()].filter((row) => sums[row]);
  for (let length = parts.length; length > 1; length--) {
    for (let start = 0; start + length <= parts.length; start++) {
      const run = parts.slice(start, start + length);
      const agrees = (row: number): boolean =>
        run.reduce((sum, { cents }) => sum + (cents[row] ?? 0), 0) === sums[row];
      const first = rows.slice(0, MOST_ROWS);
      if (first.filter(agrees).length * 2 < first.length) continue;
      const used = run.filter(({ cents }) => rows.some((row) => cents[row] && agrees(row)));
      if (used.length > 1) return used.map(({ column }) => column);
    }
  }
  return [];
}

/** Why the amount may be what each donor has given so far, and no gift of one day. */
function whyRunning(roles: Roles, amount: FileColumn): string | undefined {
  if (header.RUNNING.test(amount.words)) return "";
  const [perDonor] = amount.words.includes("total") ? roles.free(header.OF_A_DONOR) : [];
  if (perDonor) return `Beside ${quote(perDonor.header)}, `;
  const paid = centsIn(amount);
  const numbers = roles.free(/^/, header.NOT_MONEY).filter(holding("numbers"));
  const [names] = [...roles.usual("name"), ...roles.usual("last-name")];
  const isInParts = (promised: FileColumn): boolean => {
    // A promise that stands beside several payments is in a list of those payments.
    const rows = promised.cells.flatMap((text, row) =>
      text ? `${names?.cells[row] ?? row} ${text}` : [],
    );
    if (new Set(rows).size < rows.length) return false;
    const left = centsIn(promised).map((cents, row) => cents - (paid[row] ?? 0));
    const isLeft = (column: FileColumn): boolean =>
      centsIn(column).filter((cents, row) => cents === left[row]).length * 2 > left.length;
    const isPartly = left.some((cents, row) => cents > 0 && paid[row]);
    const isPromise = header.PROMISED.test(promised.words);
    if (numbers.some((it) => (isPromise || header.LEFT.test(it.words)) && isLeft(it)))
      return isPartly;
    return isPartly && isPromise && /paid|received|collected|total/.test(amount.words);
  };
  const promised = numbers.find(isInParts);
  return promised && `Beside ${quote(promised.header)}, `;
}

/** A second amount that has money where the first has none, or is named like a rival. */
function rivalsOf(roles: Roles, amount: FileColumn): FileColumn[] {
  const [cents, [spent = []]] = [centsIn(amount), roles.of("money-out").map(centsIn)];
  return roles.free(/^/, header.NOT_MONEY).filter((column) => {
    const { holds, words } = column;
    if (holds !== "numbers" || header.ASIDE.test(words) || /total/.test(words)) return false;
    const other = centsIn(column);
    const differing = cents.filter((own, row) => other[row] && other[row] !== own && !spent[row]);
    const isLessFees = (own: number, row: number): boolean =>
      !other[row] || (other[row] <= own && isFeeOf(own - other[row], own));
    if (/deposited|banked/.test(words) && cents.every(isLessFees)) return false;
    if (header.RIVAL.test(words)) return differing.length > 0 && !/total/.test(amount.words);
    const isMoney = holdsMoney(column) || header.AMOUNT.test(words) || /cash/.test(words);
    return isMoney && !/donat|gift|contribut/.test(amount.words) && differing.includes(0);
  });
}

/** Asks if the column may hold something else than gifts of just that much. */
export function askAboutAmount(roles: Roles, amount: FileColumn, hasParts: boolean): void {
  const name = quote(amount.header);
  const running = whyRunning(roles, amount);
  const [thing] = /value/.test(amount.words) ? roles.free(header.NO_MONEY_GIVEN) : [];
  const [total] = roles.free(whole("total( amount| paid)?")).filter(holding("numbers"));
  const parts = total && !hasParts ? addendsOf(roles, total, amount) : [];
  const rivals = hasParts ? [] : rivalsOf(roles, amount);
  if (running !== undefined) {
    const reason = `${running}${name} looks like each donor's total so far, and not like new gifts.`;
    roles.ask("amount", `${reason} If each is one gift after all, choose that column.`, [amount]);
  } else if (
    roles.free().filter((it) => it.holds === "flags" && monthInHeader(it.header)).length > 1
  ) {
    const reason = `Beside the months that are ticked, ${name} may have been given several times.`;
    roles.ask("amount", `${reason} If so, write it in each month's column. If not, choose it.`, [
      amount,
    ]);
  } else if (thing) {
    const reason = `Beside ${quote(thing.header)}, ${name} looks like the worth of goods or time.`;
    roles.ask("amount", `${reason} Should each value become a gift of money?`, [amount]);
  } else if (total && parts.includes(amount)) {
    const reason = `${named(parts, "and")} add up to ${quote(total.header)}.`;
    roles.ask("amount", `${reason} ${WHICH}`, [...parts, total], parts);
  } else if (rivals.length > 0) {
    const reason = `Beside ${name}, there is other money in ${named(rivals, "and")}.`;
    roles.ask("amount", `${reason} ${WHICH}`, [amount, ...rivals]);
  }
}
