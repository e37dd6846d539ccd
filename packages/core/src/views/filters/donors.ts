import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { type DonorQuery, placeInList } from "../../book/donors/list.ts";
import { periodBefore, readScope, type Scope } from "../../book/scope.ts";
import { RATINGS } from "../../donors/rating.ts";
import { lapsedLabel } from "../words.ts";
import { describeScope, optionsOf, scopeFields, scopeOf } from "./scope.ts";

export const SORT_OPTIONS: readonly FieldOption[] = [
  { value: "total", label: "Largest total" },
  { value: "name", label: "Name" },
  { value: "last-gift", label: "Latest gift" },
];

const EVERYONE: FieldOption = { value: "", label: "Everyone" };

export const RATING_OPTIONS: readonly FieldOption[] = optionsOf(
  "Any rating",
  RATINGS.toReversed(),
  capitalized,
);

/** In place of a year, for those who lapsed in the period that is chosen beside it. */
export const IN_PERIOD = "period";

/** Undefined if there is no period, or it is too long to have a year before it. */
export function lapsedInPeriodLabel(book: Book, scope: Scope): string | undefined {
  return storeOf(book).read((sql) => {
    const { period, fund } = readScope(sql, scope);
    const earlier = period && periodBefore(sql, period);
    return earlier
      ? `Gave ${fund ? `to ${fund} ` : ""}${earlier.phrase}, not ${period.phrase}`
      : undefined;
  });
}

/** Everyone, or those who lapsed: in the chosen period, or else in the latest year. */
export function lapsedOptions(book: Book, values: Values): FieldOption[] {
  const label = lapsedInPeriodLabel(book, scopeOf(values));
  return [EVERYONE, label ? { value: IN_PERIOD, label } : lapsedInYear(book, values)];
}

function lapsedInYear(book: Book, { lapsed }: Values): FieldOption {
  const year = lapsed && lapsed !== IN_PERIOD ? lapsed : `${book.latestYear()}`;
  return { value: year, label: lapsedLabel(year) };
}

export function fields(book: Book, values: Values): Field[] {
  return [
    { name: "search", label: "Name or email", value: "" },
    { name: "rating", label: "Rating", value: "", options: RATING_OPTIONS },
    {
      name: "lapsed",
      label: "Show",
      value: "",
      options: [
        EVERYONE,
        lapsedInYear(book, values),
        { value: IN_PERIOD, label: "Lapsed in the chosen period" },
      ],
    },
    { name: "sort", label: "Sort by", value: "total", options: SORT_OPTIONS },
    ...scopeFields(book, { allTime: true }).map((field) => ({ ...field, extra: true })),
  ];
}

export function queryOf(values: Values): DonorQuery {
  const { search, rating, lapsed, sort } = values;
  return {
    ...scopeOf(values),
    search,
    rating,
    sort,
    ...(lapsed === IN_PERIOD ? { lapsedInPeriod: true } : { lapsed }),
  };
}

/** What is in force, as in "Sort: Name", "Any rating" and "2025". One that is not set is empty. */
export function describe(book: Book, query: DonorQuery): string[] {
  const { sort, rating = "", lapsed } = query;
  const labelOf = (options: readonly FieldOption[], chosen?: string): string =>
    options.find(({ value }) => value === chosen)?.label ?? "";
  return [
    `Sort: ${labelOf(SORT_OPTIONS, sort)}`,
    labelOf(RATING_OPTIONS, rating),
    lapsed ? lapsedLabel(lapsed) : "",
    (query.lapsedInPeriod && lapsedInPeriodLabel(book, query)) || describeScope(book, query),
  ];
}

/** Where a donor stands in the list, from 0, so that a cursor can follow them. */
export function placeOf(book: Book, query: DonorQuery, id: number): number | undefined {
  return storeOf(book).read((sql) => placeInList(sql, query, id));
}
