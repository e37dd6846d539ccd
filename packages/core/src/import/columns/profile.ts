import { looksLikeAmount } from "../cells/amounts.ts";
import { currencyNamedBy } from "../cells/currencies.ts";
import { looksLikeDate } from "../cells/dates.ts";
import { yesOrNo } from "../cells/meanings.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import { AMOUNT, IN } from "../vocabulary/headers.ts";
import { whole, wordsOf } from "../vocabulary/patterns.ts";
import { headerWords } from "./headers.ts";

export type Kind = "nothing" | "numbers" | "dates" | "flags" | "emails" | "currencies" | "text";

/** A column, and what its first rows show it to hold. */
export interface Column {
  readonly at: number;
  readonly header: string;
  /** The header's words: "giftDate" and "GIFT_DATE" are "gift date". */
  readonly words: string;
  /** One for each row. */
  readonly cells: readonly string[];
  /** Each filled cell once. */
  readonly values: readonly string[];
  readonly holds: Kind;
}

/** No number, date or name is longer, and patterns need not wade through a long note. */
const LONGEST_VALUE = 100;
const MOST_JUDGED = 200;
const STANDING = whole("(in)?active|lapsed|current|former|new|(non ?)?member");
const FULL_NAME =
  /^[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*,?(?: [\p{L}\p{M}&'’.-]+,?){0,4} \p{Lu}[\p{L}\p{M}'’.-]*$/u;

export function kindOf(text: string): Kind {
  if (text === "") return "nothing";
  if (text.length > LONGEST_VALUE) return "text";
  if (/\d/.test(text)) {
    if (looksLikeDate(text)) return "dates";
    if (looksLikeAmount(text)) return "numbers";
  }
  if (/^\S+@\S+$/.test(text)) return "emails";
  if (currencyNamedBy(text)) return "currencies";
  if (/^[-–]$/.test(text)) return "nothing";
  return yesOrNo(text) !== undefined || STANDING.test(wordsOf(text)) ? "flags" : "text";
}

function commonest(cells: readonly string[]): Kind {
  const kinds = cells
    .filter(Boolean)
    .slice(0, MOST_JUDGED)
    .map(kindOf)
    .filter((kind) => kind !== "nothing");
  if (kinds.length === 0) return "nothing";
  const isMost = (kind: Kind): boolean =>
    kinds.filter((other) => other === kind).length * 2 >= kinds.length + Number(kind === "flags");
  return (["dates", "numbers", "emails", "currencies", "flags"] as const).find(isMost) ?? "text";
}

export function profile(headers: readonly string[], sample: readonly GridRow[]): Column[] {
  const columns = headers.map((header, at): Column => {
    const cells = sample.map((row) => textOf(row.cells[at]).slice(0, LONGEST_VALUE + 1));
    const words = headerWords(header);
    const values = [...new Set(cells)].filter(Boolean);
    return { at, header, words, cells, values, holds: commonest(cells) };
  });
  // Beside a column of real numbers, one of only 0 and 1 says no and yes.
  const isBits = ({ holds, values, words }: Column): boolean =>
    holds === "numbers" &&
    values.every((text) => /^[01]$/.test(text)) &&
    !/amount|donat|contribut|gift$|given|gave/.test(words);
  const hasAmounts = columns.some((column) => column.holds === "numbers" && !isBits(column));
  const isZeros = ({ holds, values }: Column): boolean =>
    holds === "numbers" && !values.some((text) => /[1-9]/.test(text));
  const hasMoney = columns.some(
    (it) =>
      it.holds === "numbers" && !isZeros(it) && [AMOUNT, IN].some((words) => words.test(it.words)),
  );
  return columns.map((column) => {
    if (hasAmounts && isBits(column)) return { ...column, holds: "flags" };
    return hasMoney && isZeros(column) ? { ...column, holds: "nothing" } : column;
  });
}

/** Whether most of the column's different values pass. */
export function mostly({ values }: Column, passes: (text: string) => boolean): boolean {
  const judged = values.slice(0, MOST_JUDGED);
  return judged.filter(passes).length * 2 > judged.length;
}

/** Numbers that are written as only money is: with a currency, or with two decimals. */
export function holdsMoney(column: Column): boolean {
  return column.holds === "numbers" && mostly(column, (text) => /\p{Sc}|[.,]\d\d\)?$/u.test(text));
}

export function holdsFullNames(column: Column): boolean {
  return column.holds === "text" && mostly(column, (text) => FULL_NAME.test(text));
}

/** One row proves nothing about a column. */
export function hasSeveralRows({ cells }: Column): boolean {
  return cells.filter(Boolean).length > 1;
}

export function areAlike(columns: readonly Column[], essence = (text: string) => text): boolean {
  const first = columns[0]?.cells.map(essence);
  return columns.every(({ cells }) => cells.every((cell, row) => essence(cell) === first?.[row]));
}
