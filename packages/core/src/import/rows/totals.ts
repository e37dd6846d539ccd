import { isNew, isNewGift, type MoneyRow, type Row, sumOf } from "../../book/sources/rows.ts";
import { doubt, NEW, skipped, type Verdict } from "../../book/sources/verdicts.ts";
import { looksLikeAmount } from "../cells/amounts.ts";
import { isPeriod } from "../cells/dates.ts";
import { saysAnonymous } from "../cells/payers.ts";
import type { Role } from "../columns/roles.ts";
import { BANKED, IN_A_SUMMARY, MAYBE_SUMMARY, SUMMARY, TOTAL_LABEL } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import type { Line } from "./line.ts";
import type { Sums } from "./sums.ts";

// Tells a sheet's totals from its gifts, so that no money is counted twice.

export const TOTAL = skipped("a total row: it adds up the rows above", "total");
export const MAYBE_TOTAL = doubt("total", "It may be a total of other rows, and not a gift.");

/** What is known of a row that reads as a gift or a refund. */
interface Evidence {
  /** How many rows above it add up to its amount. 0 if none do. */
  readonly summed: number;
  /** Its name is a label such as "Total", or it has no name and such a label in another cell. */
  readonly isLabelled: boolean;
  /** It has a word such as "raised". */
  readonly isSummary: boolean;
  /** It has no other kind of word, as in "Money raised" but not in "Income Partners". */
  readonly isOnlySummary: boolean;
  readonly name: string;
  /** Its name is written as the sheet's other donors' are. */
  readonly isLikeDonor: boolean;
  /** It has an id or an email, or says "Anonymous". */
  readonly isSomebody: boolean;
  /** It has no word at all. */
  readonly isBare: boolean;
  readonly isUndated: boolean;
  /** It is undated, and most rows above have a date. */
  readonly lacksDate: boolean;
  /** By how many cents it exceeds the largest of two or more gifts above. */
  readonly excess: number;
  readonly isBelowTotal: boolean;
  /** No gift stands between it and a total above. */
  readonly isInFooter: boolean;
}

export interface TotalRule {
  readonly verdict: Verdict;
  /** Whether the verdict holds only if the row turns out to be the last. */
  readonly ifLast?: boolean;
  /** Whether the rows below are added up anew, though this one is only in doubt. */
  readonly endsSection?: boolean;
  when(row: Evidence): boolean;
}

/** More rows than this seldom add up to the next by chance. */
const FEW_ROWS = 3;

/** The first that fits decides. */
const RULES: readonly TotalRule[] = [
  { verdict: TOTAL, when: (row) => row.isLabelled && row.summed > 0 },
  // It does not add up, and one firm is called just "Total".
  { verdict: MAYBE_TOTAL, when: (row) => row.isLabelled && (row.excess > 0 || row.isBelowTotal) },
  { verdict: MAYBE_TOTAL, when: (row) => row.isLabelled && row.name.includes(" ") },
  { verdict: NEW, when: (row) => row.isSomebody },
  {
    verdict: MAYBE_TOTAL,
    when: (row) =>
      row.summed < 2 &&
      row.isUndated &&
      row.isOnlySummary &&
      row.name !== "" &&
      (row.summed === 1 || row.excess > 0),
  },
  { verdict: NEW, when: (row) => row.summed < 2 && !row.lacksDate },

  // It does not add up, but a total goes stale when a row is put in above it.
  {
    verdict: MAYBE_TOTAL,
    when: (row) => row.summed < 2 && row.isSummary && (row.excess >= 0 || row.isInFooter),
  },
  {
    verdict: MAYBE_TOTAL,
    ifLast: true,
    when: (row) => row.summed < 2 && row.isBare && row.excess > 0,
  },
  { verdict: NEW, when: (row) => row.summed < 2 },

  // From here on it adds up, which a donor's gift may do by chance.
  { verdict: TOTAL, when: (row) => row.isUndated && (row.isBare || row.isOnlySummary) },
  { verdict: MAYBE_TOTAL, when: (row) => row.isUndated && (row.isSummary || row.name === "") },
  // As in a line for each week's deposit, which has a date like any gift.
  {
    verdict: MAYBE_TOTAL,
    endsSection: true,
    when: (row) => row.isSummary && row.name !== "" && !row.isLikeDonor,
  },
  { verdict: MAYBE_TOTAL, ifLast: true, when: (row) => row.lacksDate || row.isSummary },
  { verdict: MAYBE_TOTAL, ifLast: true, when: (row) => row.summed > FEW_ROWS && !row.isLikeDonor },
];

const IDENTIFYING: readonly Role[] = ["date", "id", "account", "email", "name"];

function isLabel(text: string): boolean {
  return text.length < 100 && TOTAL_LABEL.test(text);
}

/** Nothing but a label such as "Total" says whose line it is, or when. */
export function isOnlyLabel(line: Line): boolean {
  const parts = line.text("first-name") || line.text("last-name") ? [line.name()] : [];
  const texts = [...IDENTIFYING.map((role) => line.text(role)), ...parts];
  return texts.every((text) => text === "" || isLabel(text)) && line.texts().some(isLabel);
}

/** The rule that holds for a row, given the sums of the rows above it. */
export function totalRuleFor(line: Line, row: MoneyRow, above: Sums): TotalRule | undefined {
  // A footer may have a count in the column of ids.
  if (row.ref !== null && row.date !== null) return undefined;
  const cents = row.kind === "gift" ? row.cents : -row.cents;
  const [name, summed] = [line.name(), above.rowsAddingUpTo(cents)];
  const hasEmail = line.text("email").includes("@");
  const isLabelled = row.payer
    ? !hasEmail && (isLabel(name) || (!line.sheet.isAccount && BANKED.test(name)))
    : summed > 0 && name === "" && line.texts().some(isLabel);
  const lacksDate = row.date === null && above.datedRows * 2 > above.rows;
  const isLargest = row.date === null && cents >= above.largest;
  // Nearly every row ends here.
  if (!isLabelled && summed < 2 && !lacksDate && !isLargest) return undefined;

  const texts = line.texts().filter((text) => /\p{L}/u.test(text) && !looksLikeAmount(text));
  const isSummary = (words: string): boolean =>
    SUMMARY.test(words) || (lacksDate && (isPeriod(words) || MAYBE_SUMMARY.test(words)));
  const said = (name ? [name] : texts).map(wordsOf);
  const isAllKnown = (words: string): boolean =>
    isPeriod(words) ||
    words
      .split(" ")
      .every(
        (word) =>
          isPeriod(word) || [SUMMARY, MAYBE_SUMMARY, IN_A_SUMMARY].some((it) => it.test(word)),
      );
  const isLikeTheRest = name.includes(" ") || above.fullNames * 2 < above.rows;
  const evidence: Evidence = {
    summed,
    isLabelled,
    isSummary: said.some(isSummary),
    isOnlySummary: said.some((words) => isSummary(words) && (name === "" || isAllKnown(words))),
    name,
    isLikeDonor: /^\p{Lu}(?:\S* .*\p{Lu})?\S*$/u.test(name) && isLikeTheRest,
    isSomebody: hasEmail || row.ref !== null || saysAnonymous(name),
    isBare: name === "" && texts.length === 0,
    isUndated: row.date === null,
    lacksDate,
    excess: above.rows > 1 ? cents - above.largest : -1,
    isBelowTotal: above.stated.length > 0,
    isInFooter: above.rows > 1 && above.stated.length > 0 && above.section.rows === 0,
  };
  return RULES.find(({ when }) => when(evidence));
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
