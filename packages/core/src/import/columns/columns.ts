import { Refusal } from "../../base/refusal.ts";
import { listed, quote } from "../../base/text.ts";
import { looksLikeAmount } from "../cells/amounts.ts";
import { looksLikeDate } from "../cells/dates.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import { type ColumnField, type ImportOptions, Question } from "../options.ts";
import { headerKey, usualColumns } from "./headers.ts";
import { type Columns, NAME_ROLES, type Role } from "./roles.ts";

const MOST_LISTED = 12;
const NOT_A_GIFT_DATE = /birth|dob|joined|since|updated|thank|expir/;
const BAD_NEWS = /^(pending|failed|refunded|bounced|declined|cancell?ed|unpaid|void(ed)?)$/;
const NOT_AN_AMOUNT = /phone|mobile|zip|code|year|age$|id$|no$|number/;

function named(headers: readonly string[], columns: readonly number[], joiner: string): string {
  const names = columns.slice(0, MOST_LISTED).map((column) => quote(headers[column] ?? ""));
  return listed(columns.length > MOST_LISTED ? [...names, "others"] : names, joiner);
}

function filled(headers: readonly string[]): number[] {
  return headers.flatMap((header, column) => (header === "" ? [] : [column]));
}

function columnNamed(headers: readonly string[], name: string): number {
  const exact = headers.indexOf(name);
  return exact >= 0 ? exact : headers.map(headerKey).indexOf(headerKey(name));
}

export function chosenColumns(headers: readonly string[], options: ImportOptions): Columns {
  const chosen = Object.entries(options.columns ?? {}).map(([field, name]) => {
    if (name === "") return [field, []];
    const column = columnNamed(headers, name);
    if (column >= 0) return [field, [column]];
    const known = named(headers, filled(headers), "and");
    throw new Refusal(`There is no column ${quote(name)}. The file has ${known}.`, field);
  });
  return Object.fromEntries(chosen);
}

export function formatColumns(
  wanted: Partial<Record<Role, readonly string[]>>,
  headers: readonly string[],
): Columns {
  const found = Object.entries(wanted).map(([role, names]) => {
    const columns = names.map((name) => columnNamed(headers, name)).filter((at) => at >= 0);
    // Only a name falls back on another column. An id that did would make an old row look new.
    return [role, role === "name" || role === "address" ? columns : columns.slice(0, 1)];
  });
  return Object.fromEntries(found);
}

/** A plain sheet's columns by their usual names, leaving alone those that the user chose. */
export function guessColumns(headers: readonly string[], chosen: Columns): Columns {
  const taken = new Set(Object.values(chosen).flat());
  const guessed = usualColumns(headers.map((header, column) => (taken.has(column) ? "" : header)));
  if (chosen.name?.length) return { ...guessed, "first-name": [], "last-name": [] };
  const splitName = chosen["first-name"]?.length && chosen["last-name"]?.length;
  return splitName ? { ...guessed, name: [] } : guessed;
}

export function askColumn(field: ColumnField, doubt: string): Question {
  const values = [`${field}=HEADER`, ...(field === "name" ? [] : [`${field}= for none`])];
  return new Question(doubt, field, { option: "column", values });
}

/** Asks wherever taking a column, or leaving one out, would be a guess about money or its year. */
export function settleColumns(
  headers: readonly string[],
  columns: Columns,
  chosen: Columns,
  sample: readonly GridRow[],
): Columns {
  const used = new Set(Object.values(columns).flat());
  const unused = filled(headers).filter((column) => !used.has(column));
  const holding = (among: readonly number[], fits: (text: string) => boolean): number[] =>
    among.filter((column) => sample.some(({ cells }) => fits(textOf(cells[column]))));
  const except = (pattern: RegExp): number[] =>
    unused.filter((column) => !pattern.test(headerKey(headers[column] ?? "")));

  if (!chosen.name && !NAME_ROLES.some((role) => columns[role]?.length)) {
    const known = named(headers, filled(headers), "or");
    throw askColumn("name", `No column looks like the donor's name. Is it ${known}?`);
  }

  const settle = (field: "amount" | "date", fits: (text: string) => boolean, not: RegExp) => {
    const found = columns[field] ?? [];
    if (chosen[field] || found.length === 1) return found;
    const likely = holding(found.length > 0 ? found : except(not), fits);
    if (found.length > 0 && likely.length === 1) return likely;
    if (found.length === 0 && likely.length === 0) return [];
    const candidates = named(headers, likely.length > 0 ? likely : found, "or");
    throw askColumn(field, `The gift's ${field} could be in ${candidates}. Which column has it?`);
  };
  const amount = settle("amount", looksLikeAmount, NOT_AN_AMOUNT);
  const keys = headers.map(headerKey);
  if (!chosen.amount && keys[amount[0] ?? -1] === "total" && keys.includes("rating")) {
    const doubt = "This looks like a list of donors' totals, not of gifts.";
    throw askColumn("amount", `${doubt} Should each total become one gift?`);
  }
  const settled = { ...columns, amount, date: settle("date", looksLikeDate, NOT_A_GIFT_DATE) };
  return settled.status ? settled : withStatus(headers, settled, sample);
}

/** A status under another header, such as "Paid?" or "State", is known by what it holds. */
function withStatus(
  headers: readonly string[],
  columns: Columns,
  sample: readonly GridRow[],
): Columns {
  const { address = [], ...others } = columns;
  const used = new Set(Object.values(others).flat());
  const found = filled(headers).find((column) => {
    const words = sample.map(({ cells }) => headerKey(textOf(cells[column])));
    const asksIfPaid = /^(paid|cleared|received|banked)$/.test(headerKey(headers[column] ?? ""));
    const isBadNews = (word: string): boolean =>
      BAD_NEWS.test(word) || (asksIfPaid && /^(no|n|false)$/.test(word));
    return !used.has(column) && words.some(isBadNews);
  });
  if (found === undefined) return columns;
  return { ...columns, status: [found], address: address.filter((column) => column !== found) };
}
