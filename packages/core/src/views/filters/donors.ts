import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import type { DonorQuery } from "../../book/donors/list.ts";
import { periodBefore, readScope, type Scope } from "../../book/scope.ts";
import { RATINGS } from "../../values/rating.ts";
import { choiceFlag, type Filters, LIMIT, optionsOf, SCOPE_FILTERS, scopeOf } from "./scope.ts";

const SORTS: readonly FieldOption[] = [
  { value: "total", label: "Largest total" },
  { value: "name", label: "Name" },
  { value: "last-gift", label: "Latest gift" },
];
const RATING_OPTIONS = optionsOf("Any rating", RATINGS.toReversed(), capitalized);

/** In place of a year, for those who lapsed in the period that is chosen beside it. */
export const IN_PERIOD = "period";

function lapsedIn(year: string | number): string {
  return `Gave in ${Number(year) - 1}, not in ${year}`;
}

/** Undefined if there is no period, or it is too long to have a year before it. */
export function lapsedInPeriod(book: Book, scope: Scope): string | undefined {
  return storeOf(book).read((sql) => {
    const { period, fund } = readScope(sql, scope);
    const earlier = period && periodBefore(sql, period);
    return earlier
      ? `Gave ${fund ? `to ${fund} ` : ""}${earlier.phrase}, not ${period.phrase}`
      : undefined;
  });
}

function lapsedField(book: Book, { lapsed }: Values): Field {
  const year = lapsed && lapsed !== IN_PERIOD ? lapsed : `${book.latestYear()}`;
  const options = [
    { value: "", label: "Everyone" },
    { value: year, label: lapsedIn(year) },
    { value: IN_PERIOD, label: "Lapsed in the chosen period" },
  ];
  return { name: "lapsed", label: "Show", value: "", options };
}

export const DONOR_FILTERS: Filters = {
  flags: [
    ...SCOPE_FILTERS.flags,
    ["--search <text>", "part of a name or an email, in any case, with or without accents"],
    choiceFlag("--rating <rating>", "only this rating", RATING_OPTIONS),
    ["--lapsed <year>", "those who gave the year before, and not in this one"],
    ["--lapsed-in-period", "those who gave in the same period a year before, and not in this one"],
    ["--at-least <amount>", "those who gave this much or more"],
    choiceFlag("--sort <order>", "the order", SORTS),
    LIMIT,
  ],
  fields: (book, values) => [
    { name: "search", label: "Name or email", value: "" },
    { name: "rating", label: "Rating", value: "", options: RATING_OPTIONS },
    lapsedField(book, values),
    { name: "sort", label: "Sort by", value: "total", options: SORTS },
    ...SCOPE_FILTERS.fields(book, values).map((field) => ({ ...field, extra: true })),
    { name: "atLeast", label: "Gave at least", value: "", kind: "amount", extra: true },
  ],
};

export function donorQuery(values: Values): DonorQuery {
  const { search, rating, lapsed, sort, atLeast } = values;
  const inPeriod = lapsed === IN_PERIOD || Boolean(values.lapsedInPeriod);
  const inYear = lapsed === IN_PERIOD ? undefined : lapsed;
  return {
    ...scopeOf(values),
    search,
    rating,
    sort,
    atLeast,
    lapsed: inYear,
    lapsedInPeriod: inPeriod,
  };
}

/** As in "Sort: Name" and "Any rating". One that is not set is empty. */
export function describeDonors({ sort, rating = "", lapsed, atLeast }: DonorQuery): string[] {
  const labelOf = (options: readonly FieldOption[], chosen?: string): string =>
    options.find(({ value }) => value === chosen)?.label ?? "";
  return [
    `Sort: ${labelOf(SORTS, sort)}`,
    labelOf(RATING_OPTIONS, rating),
    lapsed ? lapsedIn(lapsed) : "",
    atLeast ? `At least ${atLeast}` : "",
  ];
}
