import type { Field, FieldOption, Values } from "../base/fields.ts";
import { capitalized, counted, quote } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { donorLabel } from "../book/donors/find.ts";
import { METHODS } from "../book/fields/gift.ts";
import { NO_FUND } from "../book/funds/find.ts";
import { latestDeposits } from "../book/gifts/find.ts";
import { type GiftQuery, sumGifts } from "../book/gifts/query.ts";
import { yearsWithGifts } from "../book/reports/summary.ts";
import { readScope, type Scope, scopeLabel } from "../book/scope.ts";
import { formatMoney } from "../donors/money.ts";
import { RATINGS } from "../donors/rating.ts";

// Which gifts to look at, as the fields of a form and back.

const FISCAL = "FY";
const MOST_FUNDS = 100;
const MOST_DEPOSITS = 20;

function optionsOf(any: string, values: readonly string[]): FieldOption[] {
  return [{ value: "", label: any }, ...values.map((value) => ({ value, label: value }))];
}

/** Each year that has gifts, the latest first, and each fiscal year if those differ. */
export function yearOptions(book: Book): FieldOption[] {
  const { fiscalStart } = book.settings();
  const yearsFrom = (start: number): number[] =>
    storeOf(book).read((sql) => yearsWithGifts(sql, start));
  const calendar = [...new Set([...yearsFrom(1), book.latestYear()])];
  const fiscal = fiscalStart > 1 ? yearsFrom(fiscalStart) : [];
  return [
    ...calendar.map((year) => ({ value: `${year}`, label: `${year}` })),
    ...fiscal.map((year) => ({ value: FISCAL + year, label: `Fiscal year ${year}` })),
  ];
}

/** Without `allTime`, a period has to be chosen. */
export function scopeFields(book: Book, { allTime = false } = {}): Field[] {
  const years = [...(allTime ? optionsOf("All time", []) : []), ...yearOptions(book)];
  const funds = book.funds().map(({ fund }) => fund);
  const fund: Field = { name: "fund", label: "Fund", value: "" };
  const hint = "A date here takes the place of the period. That day counts too.";
  return [
    { name: "year", label: "Period", value: allTime ? "" : `${book.latestYear()}`, options: years },
    funds.length > MOST_FUNDS
      ? { ...fund, kind: "fund" }
      : { ...fund, options: optionsOf("All funds", [...funds, NO_FUND]) },
    { name: "from", label: "From", value: "", hint, extra: true },
    { name: "to", label: "To", value: "", hint, extra: true },
  ];
}

export function scopeOf({ year, fiscalYear, from, to, fund }: Values): Scope {
  if (from?.trim() || to?.trim()) return { from, to, fund };
  if (year?.startsWith(FISCAL)) return { fiscalYear: year.slice(FISCAL.length), fund };
  return { year, fiscalYear, fund };
}

export function scopeValues({ year, fiscalYear, from = "", to = "", fund = "" }: Scope): Values {
  return { year: fiscalYear ? FISCAL + fiscalYear : `${year ?? ""}`, from, to, fund };
}

/** As in "2025, Roof". Empty for the whole book. */
export function describeScope(book: Book, scope: Scope): string {
  return storeOf(book).read((sql) => scopeLabel(readScope(sql, scope)));
}

export function recentDeposits(book: Book): string[] {
  return storeOf(book).read((sql) => latestDeposits(sql, MOST_DEPOSITS));
}

export const SORT_OPTIONS: readonly FieldOption[] = [
  { value: "total", label: "Largest total" },
  { value: "name", label: "Name" },
  { value: "last-gift", label: "Latest gift" },
];

export const RATING_OPTIONS: readonly FieldOption[] = [
  { value: "", label: "Any rating" },
  ...RATINGS.toReversed().map((rating) => ({ value: rating, label: capitalized(rating) })),
];

export const GIFT_SORT_OPTIONS: readonly FieldOption[] = [
  { value: "date", label: "Latest date" },
  { value: "entry", label: "Latest entered" },
  { value: "amount", label: "Largest amount" },
];

export function giftFilterFields(book: Book): Field[] {
  const methods = optionsOf("Any method", METHODS).map(({ value, label }) => ({
    value,
    label: capitalized(label),
  }));
  return [
    {
      name: "search",
      label: "Search",
      value: "",
      hint: "A name, a note, a check number or an amount.",
    },
    ...scopeFields(book, { allTime: true }),
    { name: "method", label: "Method", value: "", options: methods, extra: true },
    {
      name: "deposit",
      label: "Deposit",
      value: "",
      options: optionsOf("Any deposit", recentDeposits(book)),
      extra: true,
    },
    { name: "sort", label: "Sort by", value: "date", options: GIFT_SORT_OPTIONS, extra: true },
  ];
}

export function giftQueryOf(values: Values): GiftQuery {
  const { search, method, deposit, sort } = values;
  return { ...scopeOf(values), search, method, deposit, sort: sort || "date" };
}

/** As in "2025, Roof, by check". Empty for all gifts. */
export function describeGiftQuery(book: Book, query: GiftQuery): string {
  const { donorId, method, deposit, search } = query;
  return [
    describeScope(book, query),
    donorId === null ? "anonymous" : donorId && `from ${donorLabel(book.donor(donorId))}`,
    method && `by ${method}`,
    deposit && `deposit ${deposit}`,
    search && `with ${quote(search)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** As in "12 gifts, $1,234.00 in all". */
export function giftsInAll(book: Book, query: GiftQuery): string {
  const { gifts, totalCents, paidCents } = storeOf(book).read((sql) => sumGifts(sql, query));
  const money = (cents: number): string => formatMoney(cents, book.settings().currency);
  const refunds = paidCents > totalCents ? `, after ${money(paidCents - totalCents)} refunded` : "";
  return `${counted(gifts, "gift")}, ${money(totalCents)} in all${refunds}`;
}
