import { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import { looksLikeAmount } from "./cells/amounts.ts";
import {
  askColumn,
  chosenColumns,
  formatColumns,
  guessColumns,
  settleColumns,
} from "./columns/columns.ts";
import { headerKey, usualColumns } from "./columns/headers.ts";
import { type Columns, NAME_ROLES, type Sheet } from "./columns/roles.ts";
import type { Format } from "./formats/format.ts";
import { knownFormat } from "./formats/index.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { sheet } from "./formats/sheet.ts";
import { type Grid, type GridRow, textOf } from "./grids/grid.ts";
import { checkLimit } from "./limits.ts";
import type { ImportOptions } from "./options.ts";

/** A row that may be the header. */
export interface Header {
  readonly grid: Grid;
  readonly line: number;
  /** Each once: a second "Amount" is "Amount (2)". */
  readonly headers: readonly string[];
  readonly format: Format;
  /** The first rows below it. */
  readonly sample: readonly GridRow[];
  readonly score: number;
}

export type Layout = Header & Sheet;

const TOP_ROWS = 100;
const SCORES = { knownFormat: 10_000, holdsGifts: 1000, role: 10 };

function distinct(names: readonly string[]): string[] {
  return names.map((name, column) => {
    const earlier = names.slice(0, column).filter((other) => other === name).length;
    return name !== "" && earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
}

function asHeader(grid: Grid, rows: readonly GridRow[], options: ImportOptions): Header {
  const [{ line, cells } = { line: 0, cells: [] }, ...sample] = rows;
  checkLimit("columns", cells.length);
  const headers = distinct(cells.map((cell) => textOf(cell).replace(/\s+/g, " ")));
  const keys = new Set(headers.map(headerKey));
  const has = (...names: string[]): boolean => names.some((name) => keys.has(headerKey(name)));
  const format = knownFormat(has);
  const chosen = Object.entries(options.columns ?? {}).filter(([, name]) => name && has(name));
  const roles = new Set([...Object.keys(usualColumns(headers)), ...chosen.map(([role]) => role)]);
  const namesDonor = NAME_ROLES.some((role) => roles.has(role));
  const hasGifts = namesDonor && roles.has("amount") && sample.length > 0;
  // With no familiar name to go by, the header is the first row with the most words and no figures.
  const hasFigures = headers.some((header) => looksLikeAmount(header) && !/^\d{4}$/.test(header));
  const width = Math.min(keys.size, SCORES.role - 1);
  const guess = hasGifts ? SCORES.holdsGifts : 0;
  const score = hasFigures && !hasGifts ? 0 : guess + roles.size * SCORES.role + width;
  return {
    grid,
    line,
    headers,
    sample,
    format: format ?? sheet,
    score: format ? SCORES.knownFormat : score,
  };
}

function best(headers: readonly Header[]): Header | undefined {
  return headers.toSorted((a, b) => b.score - a.score)[0];
}

function bestHeaderOf(grid: Grid, options: ImportOptions): Header[] {
  const top: GridRow[] = [];
  for (const row of grid.rows()) if (top.push(row) === TOP_ROWS) break;
  const candidates: Header[] = [];
  for (const index of top.keys()) {
    const candidate = asHeader(grid, top.slice(index), options);
    // The first header over gifts stands: a fuller one further down must not hide those rows.
    if (candidate.score >= SCORES.holdsGifts) return [candidate];
    candidates.push(candidate);
  }
  const found = best(candidates);
  return found ? [found] : [];
}

export function holdsGifts(grid: Grid, options: ImportOptions): boolean {
  return bestHeaderOf(grid, options).some(({ score }) => score >= SCORES.holdsGifts);
}

function chosenGrids(grids: readonly Grid[], name: string | undefined): readonly Grid[] {
  if (!name) return grids;
  const found = grids.filter((grid) => grid.sheet?.toLowerCase() === name.toLowerCase());
  if (found.length > 0) return found;
  const sheets = grids.flatMap((grid) => (grid.sheet ? [quote(grid.sheet)] : []));
  const known = sheets.length > 0 ? `It has ${listed(sheets, "and")}.` : "It is not a workbook.";
  throw new Refusal(`The file has no sheet ${quote(name)}. ${known}`, "sheet");
}

/** The header of the first sheet that holds gifts, or at the separator that reads best. */
export function findHeader(grids: readonly Grid[], options: ImportOptions): Header {
  const headers = chosenGrids(grids, options.sheet).flatMap((grid) => bestHeaderOf(grid, options));
  const firstSheet = headers.find(({ grid, score }) => grid.sheet && score >= SCORES.holdsGifts);
  const header = firstSheet ?? best(headers);
  if (!header) throw new Refusal("The file is empty. Save it again as CSV or .xlsx.", "file");
  if (header.score < SCORES.role && header.headers.filter(Boolean).length < 2) {
    throw new Refusal(
      "No header was found. Put a row on top that names the columns, such as Name, Amount, Date.",
      "file",
    );
  }
  if (header.sample.length === 0) {
    throw new Refusal(
      "The file has no rows below its header, so there is nothing to import.",
      "file",
    );
  }
  return header;
}

function columnsOf({ format, headers, sample }: Header, options: ImportOptions): Columns {
  const chosen = chosenColumns(headers, options);
  if (format === sheet) {
    return settleColumns(headers, { ...guessColumns(headers, chosen), ...chosen }, chosen, sample);
  }
  const columns = { ...formatColumns(format.headers, headers), ...chosen };
  // The export of donors is the one known file with no gifts, and so no ids of gifts.
  const hasGifts = format.name !== OWN_FORMAT || columns.id?.length;
  for (const field of hasGifts ? (["amount", "date"] as const) : []) {
    if (columns[field]?.length || chosen[field]) continue;
    throw askColumn(field, `This is ${format.label} without its ${field}. Which column has it?`);
  }
  return columns;
}

export function layoutOf(header: Header, options: ImportOptions): Layout {
  return {
    ...header,
    columns: columnsOf(header, options),
    *dataRows() {
      for (const row of header.grid.rows()) if (row.line > header.line) yield row;
    },
  };
}
