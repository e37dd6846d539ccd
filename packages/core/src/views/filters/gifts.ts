import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { capitalized, counted, quote } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { METHODS } from "../../book/fields/gift.ts";
import { TREATMENT_OPTIONS } from "../../book/fields/treatment.ts";
import { depositNames } from "../../book/gifts/deposits.ts";
import { type GiftChanges, planChanges } from "../../book/gifts/many.ts";
import { conditionsOf, type GiftQuery, sumGifts } from "../../book/gifts/query.ts";
import { describeLosses } from "../../book/gifts/refunds.ts";
import { formatMoney } from "../../values/money.ts";
import {
  choiceFlag,
  describeScope,
  type Filters,
  optionsOf,
  SCOPE_FILTERS,
  scopeFields,
  scopeOf,
} from "./scope.ts";

const MOST_DEPOSITS = 20;

const SORT_OPTIONS: readonly FieldOption[] = [
  { value: "date", label: "Latest date" },
  { value: "entry", label: "Latest entered" },
  { value: "amount", label: "Largest amount" },
];

const METHOD_OPTIONS = optionsOf("Any method", METHODS, capitalized);

const KINDS = [{ value: "", label: "Any kind" }, ...TREATMENT_OPTIONS];

export const SORT = choiceFlag("--sort <order>", "the order", SORT_OPTIONS);

function fields(book: Book): Field[] {
  return [
    {
      name: "search",
      label: "Search",
      value: "",
      hint: "A name, a note, a check number or an amount.",
    },
    ...scopeFields(book, { allTime: true }),
    { name: "method", label: "Method", value: "", options: METHOD_OPTIONS, extra: true },
    { name: "taxTreatment", label: "Kind of money", value: "", options: KINDS, extra: true },
    {
      name: "deposit",
      label: "Deposit",
      value: "",
      options: optionsOf(
        "Any deposit",
        storeOf(book).read((sql) => depositNames(sql, MOST_DEPOSITS)),
      ),
      extra: true,
    },
    { name: "sort", label: "Sort by", value: "date", options: SORT_OPTIONS, extra: true },
  ];
}

export const GIFT_FILTERS: Filters = {
  flags: [
    ...SCOPE_FILTERS.flags,
    choiceFlag("--method <method>", "only this method", METHOD_OPTIONS),
    choiceFlag("--tax-treatment <treatment>", "only this kind of money", KINDS),
    ["--deposit <name>", "only this deposit"],
    ["--search <text>", "part of a name or a note, a check number or an amount"],
    ["--donor <donor>", "only this donor's"],
    ["--anonymous", "only those from no donor", ["donor"]],
  ],
  fields,
  kept: ["anonymous", "donorId"],
};

export function giftQuery(book: Book, values: Values): GiftQuery {
  const { search, method, taxTreatment, deposit, sort, anonymous, donor } = values;
  const linked = values.donorId ? Number(values.donorId) || 0 : undefined;
  const donorId = donor === undefined ? linked : book.donor(donor).id;
  return {
    ...scopeOf(values),
    donorId: anonymous ? null : donorId,
    search,
    method,
    taxTreatment,
    deposit,
    sort,
  };
}

/** As in "2025, Roof, by check". Empty for all gifts. */
export function describeGifts(book: Book, query: GiftQuery): string {
  const { donorId, method, deposit, search } = query;
  return [
    describeScope(book, query),
    donorId === null ? "anonymous" : donorId && `from ${donorLabel(book.donor(donorId))}`,
    method && `by ${method}`,
    KINDS.find(({ value }) => value && value === query.taxTreatment)?.label,
    deposit && `deposit ${deposit}`,
    search && `with ${quote(search)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** As in "12 gifts, $1,234.00 in all". */
export function giftsInAll(book: Book, query: GiftQuery): { text: string; count: number } {
  const { gifts, totalCents, paidCents, returnedCents } = storeOf(book).read((sql) =>
    sumGifts(sql, query),
  );
  const money = (cents: number): string => formatMoney(cents, book.settings().currency);
  const refunds =
    paidCents > totalCents
      ? `, after ${describeLosses(paidCents - totalCents, returnedCents, money)}`
      : "";
  return { text: `${counted(gifts, "gift")}, ${money(totalCents)} in all${refunds}`, count: gifts };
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
