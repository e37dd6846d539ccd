import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { NO_FUND } from "../../book/funds/find.ts";
import { yearsWithGifts } from "../../book/reports/summary.ts";
import { readScope, type Scope, scopeLabel } from "../../book/scope.ts";
import { thisYear } from "../../values/date.ts";

// A period and a fund, as the fields of a form and back.

/** Its usage, what it does, and the names of the flags that cannot go with it. */
export type Flag = readonly [usage: string, about: string, conflicts?: string[]];

/** A flag and a field of one name give the same value. */
export interface Filters {
  readonly flags: readonly Flag[];
  fields(book: Book, values: Values): Field[];
  /** Values that have no field, and stay as a link has set them. */
  readonly kept?: readonly string[];
}

export const LIMIT: Flag = ["--limit <n>", "show at most this many"];

const FISCAL = "FY";
const MOST_FUNDS = 100;

export function optionsOf(
  any: string,
  values: readonly string[],
  labelOf: (value: string) => string = String,
): FieldOption[] {
  return [{ value: "", label: any }, ...values.map((value) => ({ value, label: labelOf(value) }))];
}

export function choiceFlag(usage: string, about: string, options: readonly FieldOption[]): Flag {
  return [usage, `${about}: ${options.flatMap(({ value }) => value || []).join(", ")}`];
}

function fiscalOption(year: string | number): FieldOption {
  return { value: FISCAL + year, label: `Fiscal year ${year}` };
}

/** Each year that has gifts, the latest first, and each fiscal year if those differ. */
function yearOptions(book: Book): FieldOption[] {
  const { fiscalStart } = book.settings();
  const yearsFrom = (start: number): number[] =>
    storeOf(book).read((sql) => yearsWithGifts(sql, start));
  const calendar = [...new Set([...yearsFrom(1), book.latestYear()])];
  const fiscal = fiscalStart > 1 ? yearsFrom(fiscalStart) : [];
  return [
    ...calendar.map((year) => ({ value: `${year}`, label: `${year}` })),
    ...fiscal.map(fiscalOption),
  ];
}

/** A pledge is made ahead, so it may be for a year that has no gift yet. */
export function pledgeYears(book: Book): FieldOption[] {
  const years = [1, 0, -1, -2].map((later) => `${thisYear() + later}`);
  const fiscal = book.settings().fiscalStart > 1 ? [`${thisYear() + 2}`, ...years] : [];
  return [...years.map((year) => ({ value: year, label: year })), ...fiscal.map(fiscalOption)];
}

/** A period as a form has it: chosen among the book's years if it is one, or else as two dates. */
export function periodValues(
  book: Book,
  { label, from, to }: { label: string; from: string; to: string },
): Values {
  const year = yearOptions(book).find((it) => it.label.toLowerCase() === label)?.value;
  return year ? { year } : { from, to };
}

const hint = "A date here takes the place of the period. That day counts too.";
export const DATE_FIELDS: readonly Field[] = [
  { name: "from", label: "From", value: "", hint, extra: true },
  { name: "to", label: "To", value: "", hint, extra: true },
];

/** Without `allTime`, a period has to be chosen. */
export function scopeFields(book: Book, { allTime = false } = {}): Field[] {
  const years = [...(allTime ? optionsOf("All time", []) : []), ...yearOptions(book)];
  const funds = book.funds().map(({ fund }) => fund);
  const fund: Field = { name: "fund", label: "Fund", value: "" };
  return [
    { name: "year", label: "Period", value: allTime ? "" : `${book.latestYear()}`, options: years },
    funds.length > MOST_FUNDS
      ? { ...fund, kind: "fund" }
      : { ...fund, options: optionsOf("All funds", [...funds, NO_FUND]) },
    ...DATE_FIELDS,
  ];
}

/** On the screens it starts as the latest year. */
export const PERIOD_FILTERS: Filters = {
  flags: [
    ["--year <year>", "a calendar year", ["fiscalYear", "from", "to"]],
    ["--fiscal-year <year>", "the fiscal year that ends in this one", ["from", "to"]],
    ["--from <date>", "from this day on"],
    ["--to <date>", "up to and including this day"],
  ],
  fields: (book) =>
    scopeFields(book, { allTime: true })
      .filter(({ name }) => name !== "fund")
      .map((it) => ({
        ...it,
        extra: false,
        value: it.name === "year" ? `${book.latestYear()}` : "",
      })),
};

/** A period and a fund, which start as all time and all funds. */
export const SCOPE_FILTERS: Filters = {
  flags: [...PERIOD_FILTERS.flags, ["--fund <fund>", "only this fund"]],
  fields: (book) => scopeFields(book, { allTime: true }),
};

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
