import { isNew, isNewGift, type MoneyRow, type Row, sumOf } from "../../book/sources/rows.ts";
import { doubt, skipped } from "../../book/sources/verdicts.ts";
import { looksLikeAmount } from "../cells/amounts.ts";
import { isPeriod } from "../cells/dates.ts";
import { saysAnonymous } from "../cells/payers.ts";
import type { Role } from "../recipe.ts";
import { BANKED, IN_A_SUMMARY, MAYBE_SUMMARY, SUMMARY, TOTAL_LABEL } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import type { FileLine } from "./line.ts";
import type { Sums } from "./sums.ts";

// Tells a sheet's totals from its gifts, so that no money is counted twice.

export const TOTAL = skipped("a total row: it adds up the rows above", "total");
export const MAYBE_TOTAL = doubt("total", "It may be a total of other rows, and not a gift.");

/** More rows than this seldom add up to the next by chance. */
const FEW_ROWS = 3;
const IDENTIFYING: readonly Role[] = ["date", "month", "id", "account", "email"];

function isLabel(text: string): boolean {
  return text.length < 100 && TOTAL_LABEL.test(text);
}

/** As in "Money raised", but not in "Income Partners". */
function isOnlySummary(words: string): boolean {
  const isKnown = (word: string): boolean =>
    isPeriod(word) || [SUMMARY, MAYBE_SUMMARY, IN_A_SUMMARY].some((it) => it.test(word));
  return isPeriod(words) || words.split(" ").every(isKnown);
}

/** Nothing but a label such as "Total" says whose line it is, or when. */
export function isOnlyLabel(line: FileLine): boolean {
  const texts = [...IDENTIFYING.map((role) => line.text(role)), line.name()];
  return texts.every((text) => text === "" || isLabel(text)) && line.texts().some(isLabel);
}

/** Whether a row that reads as money is a total of the rows above, may be, or may be if it is the last. */
export function isTotal(
  line: FileLine,
  row: MoneyRow,
  above: Sums,
): "yes" | "maybe" | "if last" | false {
  // A footer may have a count in the column of ids.
  if (row.ref !== null && row.date !== null) return false;
  const cents = row.kind === "gift" ? row.cents : -row.cents;
  const [name, summed] = [line.name(), above.rowsAddingUpTo(cents)];
  const hasEmail = line.text("email").includes("@");
  const isLabelled = row.payer
    ? !hasEmail && (line.interpret(name, isLabel) || (!line.recipe.isAccount && BANKED.test(name)))
    : summed > 0 && name === "" && line.texts().some(isLabel);
  if (isLabelled && summed > 0) return "yes";
  // A total goes stale when a row is put in above it, but it stays the largest.
  const isLargest = above.rows > 1 && cents > above.largest;
  // One firm is called just "Total".
  if (isLabelled && (isLargest || above.stated.length > 0 || name.includes(" "))) return "maybe";

  const [addsUp, isUndated] = [summed > 1, row.date === null];
  const lacksDate = isUndated && above.datedRows * 2 > above.rows;
  if (!(addsUp || isUndated) || hasEmail || row.ref !== null || saysAnonymous(name)) return false;

  const texts = name
    ? [name]
    : line.texts().filter((it) => /\p{L}/u.test(it) && !looksLikeAmount(it));
  const summary = texts
    .map((text) => line.interpret(text, wordsOf))
    .find((it) => SUMMARY.test(it) || (lacksDate && (isPeriod(it) || MAYBE_SUMMARY.test(it))));
  const isSurely = summary !== undefined && (name === "" || isOnlySummary(summary));
  if (addsUp && isUndated && (texts.length === 0 || isSurely)) return "yes";
  if (addsUp && (summary || (isUndated && name === ""))) return "maybe";
  const isInFooter = above.stated.length > 0 && above.section.rows === 0;
  const mayBeStale = lacksDate ? summary : isSurely && name;
  if (mayBeStale && (summed > 0 || isLargest || isInFooter)) return "maybe";

  const isLikeTheRest = name.includes(" ") || above.fullNames * 2 < above.rows;
  const isLikeDonor = /^\p{Lu}(?:\S* .*\p{Lu})?\S*$/u.test(name) && isLikeTheRest;
  const isOdd = lacksDate
    ? addsUp || (texts.length === 0 && isLargest)
    : summed > FEW_ROWS && !isLikeDonor;
  return isOdd && "if last";
}

/** A total may also stand on top, as the one row with no date. */
export function totalOnTop(rows: readonly Row[]): Row | undefined {
  const first = rows.find(isNewGift);
  if (first?.date !== null) return undefined;
  const gifts = rows.filter(isNewGift).slice(1);
  const refunds = rows.filter((row) => row.kind === "refund").filter(isNew);
  const isSum = [sumOf(gifts), sumOf(gifts) - sumOf(refunds)].includes(first.cents);
  return isSum && gifts.length > 1 && gifts[0]?.date ? first : undefined;
}
