import { readWholeNumber } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import { isPeriod } from "./cells/dates.ts";
import { among, wordsOf } from "./cells/words.ts";
import { columnNamed } from "./columns/columns.ts";
import { guessColumns } from "./columns/guess.ts";
import { headerKey, usualRoles } from "./columns/headers.ts";
import { kindOf, profile } from "./columns/profile.ts";
import { NAME_ROLES } from "./columns/roles.ts";
import type { Format } from "./formats/format.ts";
import { knownFormat } from "./formats/index.ts";
import { sheet } from "./formats/sheet.ts";
import { type Grid, type GridRow, textOf } from "./grids/grid.ts";
import { checkLimit } from "./limits.ts";
import { type ImportOptions, Question } from "./options.ts";

/** A row that may be the header. */
export interface Header {
  readonly grid: Grid;
  /** 0 if the columns have no names. */
  readonly line: number;
  /** Each once: a second "Amount" is "Amount (2)", and one that is blank "Column C". */
  readonly headers: readonly string[];
  readonly format: Format;
  /** The rows above it, and the first below it. */
  readonly above: readonly GridRow[];
  readonly sample: readonly GridRow[];
  readonly score: number;
}

const TOP_ROWS = 100;
const ROWS_JUDGED = 20;
const SCORES = { knownFormat: 10_000, namesGifts: 2000, holdsGifts: 1000, role: 10 };
const GIFTS_SHEET = among("gifts?|donations?|contributions?|giving|income|offerings?|spenden|dons");
const OTHER_SHEET = among(
  "expenses?|expenditures?|spending|costs?|bills?|purchases?|payables?|outgoings?|payroll|ausgaben",
  "budget|pledges?|summary|totals|pivot|example|sample|template|vendors?|reimbursements?",
);

function letterOf(column: number): string {
  const before = column < 26 ? "" : letterOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

function headersOf(names: readonly string[], width: number): string[] {
  const counts = new Map<string, number>();
  return Array.from({ length: width }, (_, column) => {
    const name = names[column] || `Column ${letterOf(column)}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

function namesIn({ cells }: GridRow): string[] {
  return cells.map((cell) => textOf(cell).replace(/\s+/g, " "));
}

function isFigure(text: string): boolean {
  return ["numbers", "dates", "emails"].includes(kindOf(text)) && !isPeriod(wordsOf(text));
}

function namesGifts(roles: readonly string[]): boolean {
  return roles.includes("amount") && NAME_ROLES.some((role) => roles.includes(role));
}

/** A header is words, with a table below it whose values bear those words out. */
function scoreOf(
  names: readonly string[],
  below: readonly GridRow[],
  options: ImportOptions,
): number {
  const filled = names.filter(Boolean);
  const chosen = Object.entries(options.columns ?? {})
    .map(([role, name]) => [role, [name ? columnNamed(names, name) : -1]] as const)
    .filter(([, [at]]) => at >= 0);
  const roles = [...usualRoles(filled), ...chosen.map(([role]) => role)];
  if (filled.length < 2 && roles.length === 0)
    return filled.filter((name) => !isFigure(name)).length;
  const figures = filled.filter(isFigure).length;
  // "Donors: 2, Total: 70" is a summary, though a header may have a date for each week.
  if (figures > 0 && (!namesGifts(roles) || isFigure(filled[1] ?? ""))) return 0;

  const next = below.findIndex(
    (row) => namesGifts(usualRoles(namesIn(row))) && !namesIn(row).some(isFigure),
  );
  const rows = next < 0 ? below : below.slice(0, next);
  const width = Math.max(0, ...rows.map((row) => namesIn(row).filter(Boolean).length));
  if (below.length > 0 && (rows.length === 0 || (filled.length === 1 && width > 1))) return 0;
  const choice = guessColumns(profile(names, rows), Object.fromEntries(chosen));
  const asksAmount = choice.questions.some(({ field }) => field === "amount");
  const hasNames = NAME_ROLES.some((role) =>
    choice.of(role).some(({ holds }) => holds !== "numbers"),
  );
  if (hasNames && rows.length > 0 && filled.length * 2 > width) {
    if (namesGifts(roles)) return SCORES.namesGifts;
    if (choice.has("amount") || asksAmount) return SCORES.holdsGifts;
  }
  const found = new Set([...roles, ...Object.keys(choice.columns)]);
  return found.size * SCORES.role + Math.min(filled.length, SCORES.role - 1);
}

function asHeader(grid: Grid, top: readonly GridRow[], at: number, options: ImportOptions): Header {
  const row = top[at] ?? { line: 0, cells: [] };
  const sample = top.slice(at + 1);
  checkLimit("columns", row.cells.length);
  const names = namesIn(row);
  const keys = new Set(names.map(headerKey));
  const format = knownFormat((...wanted) => wanted.some((name) => keys.has(headerKey(name))));
  // In a text file, a cell beyond the header has slipped there. In a workbook it is a column.
  const widths = grid.sheet || at < 0 ? sample.map(({ cells }) => cells.length) : [];
  const headers = headersOf(names, Math.max(names.length, ...widths));
  checkLimit("columns", headers.length);
  const score = format ? SCORES.knownFormat : scoreOf(names, sample.slice(0, ROWS_JUDGED), options);
  const above = top.slice(0, Math.max(at, 0));
  return { grid, line: row.line, headers, above, sample, format: format ?? sheet, score };
}

function best(headers: readonly Header[]): Header | undefined {
  return headers.toSorted((a, b) => b.score - a.score)[0];
}

function bestHeaderOf(grid: Grid, options: ImportOptions): Header[] {
  const { headerRow } = options;
  const top: GridRow[] = [];
  for (const row of grid.rows()) {
    if (top.push(row) >= TOP_ROWS && row.line > (headerRow ?? 0) + ROWS_JUDGED) break;
  }
  if (headerRow !== undefined) {
    const at = top.findIndex(({ line }) => line === headerRow);
    if (at < 0 && headerRow > 0) return [];
    const header = asHeader(grid, top, at, options);
    return [{ ...header, score: header.score + header.headers.length }];
  }
  const candidates: Header[] = [];
  for (const at of top.keys()) {
    const candidate = asHeader(grid, top, at, options);
    // The first header over gifts stands: a fuller one further down must not hide those rows.
    if (candidate.score >= SCORES.holdsGifts) return [candidate];
    candidates.push(candidate);
  }
  const found = best(candidates);
  return found ? [found] : [];
}

function isCalled({ sheet = "" }: Grid, words: RegExp): boolean {
  return words.test(wordsOf(sheet));
}

function isAboutOther(grid: Grid): boolean {
  return (
    isCalled(grid, OTHER_SHEET) && !isCalled(grid, /^(gifts|donations|income) (and )?expenses/)
  );
}

export function holdsGifts(grid: Grid, options: ImportOptions): boolean {
  if (grid.hidden || isAboutOther(grid)) return false;
  const found = bestHeaderOf(grid, { ...options, headerRow: undefined });
  return found.some(({ score }) => score >= SCORES.holdsGifts);
}

function sheetsIn(grids: readonly Grid[]): string[] {
  return grids.flatMap((grid) => (grid.sheet ? [quote(grid.sheet)] : []));
}

function chosenGrids(grids: readonly Grid[], name: string | undefined): readonly Grid[] {
  const shown = grids.filter(({ hidden }) => !hidden);
  if (!name) return shown.length > 0 ? shown : grids;
  const found = grids.filter((grid) => grid.sheet?.toLowerCase() === name.toLowerCase());
  if (found.length > 0) return found;
  const sheets = sheetsIn(grids);
  const known = sheets.length > 0 ? `It has ${listed(sheets, "and")}.` : "It is not a workbook.";
  throw new Refusal(`The file has no sheet ${quote(name)}. ${known}`, "sheet");
}

/** The first sheet with gifts, going by its name as well: a tidy sheet may be of expenses. */
function bestSheet(headers: readonly Header[]): Header | undefined {
  const likely = headers.filter(({ grid }) => !isAboutOther(grid));
  const named = likely.filter(
    ({ grid, sample }) => isCalled(grid, GIFTS_SHEET) && sample.length > 0,
  );
  const isSure = (header: Header): boolean =>
    header.score >= (named.includes(header) ? SCORES.holdsGifts : SCORES.namesGifts);
  const found =
    likely.find(isSure) ??
    likely.find(({ score }) => score >= SCORES.holdsGifts) ??
    best(named) ??
    best(headers);
  const isOutnamed =
    named.length > 0 &&
    named.every(({ score }) => score < SCORES.holdsGifts && score >= SCORES.role);
  if (!found || named.includes(found) || (likely.includes(found) && !isOutnamed)) return found;
  if (headers.length === 1 && !isCalled(found.grid, /expens|expenditure|bills/)) return found;
  const sheets = listed(sheetsIn(headers.map(({ grid }) => grid)));
  const remedy = { option: "sheet", values: ["NAME"] };
  throw new Question(`Which sheet has the gifts: ${sheets}?`, "sheet", remedy);
}

/** The header of the sheet that holds the gifts, or at the separator that reads best. */
export function findHeader(grids: readonly Grid[], options: ImportOptions): Header {
  const { headerRow } = options;
  const rule = { what: "The header's row", least: 0, most: 10_000, field: "headerRow" };
  if (headerRow !== undefined) readWholeNumber(headerRow, rule);
  const headers = chosenGrids(grids, options.sheet).flatMap((grid) => bestHeaderOf(grid, options));
  const header = grids[0]?.sheet && !options.sheet ? bestSheet(headers) : best(headers);
  if (!header && headerRow) {
    throw new Refusal(`Line ${headerRow} is empty, so it is not the header.`, "headerRow");
  }
  if (!header) throw new Refusal("The file is empty. Save it again as CSV or .xlsx.", "file");
  if (header.score < 2 && headerRow === undefined) {
    const reason =
      "No header was found. Put a row on top that names the columns, such as Name, Amount, Date.";
    const remedy = { action: "Or go without one", option: "headerRow", values: ["0"] };
    throw new Refusal(reason, "headerRow", remedy);
  }
  if (header.sample.length === 0) {
    const reason = "The file has no rows below its header, so there is nothing to import.";
    throw new Refusal(reason, header.above.length > 0 ? "headerRow" : "file");
  }
  return header;
}
