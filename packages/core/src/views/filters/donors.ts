import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { type DonorQuery, placeInList } from "../../book/donors/list.ts";
import { RATINGS } from "../../donors/rating.ts";
import { lapsedLabel } from "../words.ts";
import { describeScope, optionsOf, scopeFields, scopeOf } from "./scope.ts";

export const SORT_OPTIONS: readonly FieldOption[] = [
  { value: "total", label: "Largest total" },
  { value: "name", label: "Name" },
  { value: "last-gift", label: "Latest gift" },
];

export const RATING_OPTIONS: readonly FieldOption[] = optionsOf(
  "Any rating",
  RATINGS.toReversed(),
  capitalized,
);

/** Everyone, or those who lapsed in the year asked for, which by default is the latest. */
export function lapsedOptions(book: Book, { lapsed }: Values): FieldOption[] {
  const year = lapsed || `${book.latestYear()}`;
  return [
    { value: "", label: "Everyone" },
    { value: year, label: lapsedLabel(year) },
  ];
}

export function fields(book: Book, values: Values): Field[] {
  return [
    { name: "search", label: "Name or email", value: "" },
    { name: "rating", label: "Rating", value: "", options: RATING_OPTIONS },
    { name: "lapsed", label: "Show", value: "", options: lapsedOptions(book, values) },
    { name: "sort", label: "Sort by", value: "total", options: SORT_OPTIONS },
    ...scopeFields(book, { allTime: true }).map((field) => ({ ...field, extra: true })),
  ];
}

export function queryOf(values: Values): DonorQuery {
  const { search, rating, lapsed, sort } = values;
  return { ...scopeOf(values), search, rating, lapsed, sort };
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
    describeScope(book, query),
  ];
}

/** Where a donor stands in the list, from 0, so that a cursor can follow them. */
export function placeOf(book: Book, query: DonorQuery, id: number): number | undefined {
  return storeOf(book).read((sql) => placeInList(sql, query, id));
}
