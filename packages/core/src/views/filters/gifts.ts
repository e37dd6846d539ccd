import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { capitalized, counted, quote } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { METHODS } from "../../book/fields/gift.ts";
import { type GiftChanges, planChanges } from "../../book/gifts/many.ts";
import { conditionsOf, type GiftQuery, sumGifts } from "../../book/gifts/query.ts";
import { describeLosses } from "../../book/gifts/refunds.ts";
import { formatMoney } from "../../donors/money.ts";
import { describeScope, optionsOf, scopeFields, scopeOf } from "./scope.ts";

const MOST_DEPOSITS = 20;

export const SORT_OPTIONS: readonly FieldOption[] = [
  { value: "date", label: "Latest date" },
  { value: "entry", label: "Latest entered" },
  { value: "amount", label: "Largest amount" },
];

export const METHOD_OPTIONS: readonly FieldOption[] = optionsOf("Any method", METHODS, capitalized);

export function fields(book: Book): Field[] {
  return [
    {
      name: "search",
      label: "Search",
      value: "",
      hint: "A name, a note, a check number or an amount.",
    },
    ...scopeFields(book, { allTime: true }),
    { name: "method", label: "Method", value: "", options: METHOD_OPTIONS, extra: true },
    {
      name: "deposit",
      label: "Deposit",
      value: "",
      options: optionsOf(
        "Any deposit",
        book.deposits({ limit: MOST_DEPOSITS }).items.map(({ deposit }) => deposit),
      ),
      extra: true,
    },
    { name: "sort", label: "Sort by", value: "date", options: SORT_OPTIONS, extra: true },
  ];
}

export function queryOf(values: Values): GiftQuery {
  const { search, method, deposit, sort, anonymous } = values;
  const donorId = values.donorId ? Number(values.donorId) || 0 : undefined;
  return {
    ...scopeOf(values),
    donorId: anonymous ? null : donorId,
    search,
    method,
    deposit,
    sort: sort || "date",
  };
}

/** As in "2025, Roof, by check". Empty for all gifts. */
export function describe(book: Book, query: GiftQuery): string {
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
export function inAll(book: Book, query: GiftQuery): string {
  const { gifts, totalCents, paidCents, returnedCents } = storeOf(book).read((sql) =>
    sumGifts(sql, query),
  );
  const money = (cents: number): string => formatMoney(cents, book.settings().currency);
  const refunds =
    paidCents > totalCents
      ? `, after ${describeLosses(paidCents - totalCents, returnedCents, money)}`
      : "";
  return `${counted(gifts, "gift")}, ${money(totalCents)} in all${refunds}`;
}

export function isFiltered(book: Book, query: GiftQuery): boolean {
  return storeOf(book).read((sql) => !conditionsOf(sql, query).isEmpty);
}

/** What `editGifts` would do. Undefined if that is nothing. */
export function previewChanges(
  book: Book,
  query: GiftQuery,
  changes: GiftChanges,
): string | undefined {
  const { gifts, words, warnings } = storeOf(book).read((sql) => planChanges(sql, query, changes));
  return gifts > 0 ? [`This sets ${words}.`, ...warnings].join(" ") : undefined;
}
