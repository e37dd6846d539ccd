import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import { columnNamed, headerKey } from "./cells/headers.ts";
import { type Grid, type GridRow, rowsOn, textOf, topOf, writtenText } from "./grids/grid.ts";
import { findHeader, holdsGifts } from "./guess/table.ts";
import type { Correction, ImportOptions, ReviewOptions } from "./options.ts";
import type { Header } from "./read/format.ts";

/** A correction that finds its row by what the row says, in a sheet that has grown since. */
interface KeptCorrection extends Omit<Correction, "line"> {
  readonly row: string;
}

/** How the treasurer said to read a layout. Stored books hold it as JSON: only ever add to it. */
export interface HeaderAnswers
  extends Pick<ImportOptions, "columns" | "dateOrder" | "decimal" | "encoding" | "sheet"> {
  /** Whether its header's row was chosen by hand. */
  readonly hasChosenHeader?: boolean;
}

/** What the book remembers for a file, and the options that come of it. */
export interface Recalled {
  readonly reading: HeaderAnswers;
  readonly options: ImportOptions;
  /** In words, those that are used and were not given again. */
  readonly used: readonly string[];
}

const TOP_ROWS = 100;

function digestOf(texts: readonly string[]): string {
  const joined = texts.join("\t").trimEnd();
  return createHash("sha256").update(joined).digest("hex").slice(0, 16);
}

function layoutOfRow({ cells }: GridRow): string {
  return digestOf(cells.map((cell) => headerKey(textOf(cell))));
}

function headerless(first: GridRow | undefined): string {
  return `columns:${first?.cells.length}`;
}

/** Equal for files with the same header, or with none and as many columns. */
export function layoutOf({ grid, line }: Header): string {
  const top = topOf(grid, TOP_ROWS, line);
  const row = top.find((each) => each.line === line);
  return row ? layoutOfRow(row) : headerless(top[0]);
}

/** The lines of the rows that say these things, each under its count and its text. */
function linesByText(grid: Grid, texts: readonly string[]): Map<string, number> {
  const lines = new Map<string, number>();
  const counts = new Map(texts.map((text) => [text, 0]));
  for (const row of texts.length > 0 ? grid.rows() : []) {
    const text = writtenText(row);
    const count = counts.get(text);
    if (count === undefined) continue;
    counts.set(text, count + 1);
    lines.set(`${count + 1} ${text}`, row.line);
  }
  return lines;
}

/** The corrections in force: those given, and those that the sources keep for rows of this file. */
export function correctionsFor(
  { grid, headers }: Header,
  stored: readonly string[],
  { cells = [], restore = [] }: ReviewOptions,
): { cells: Correction[]; recalled: number; json: string | null } {
  const kept = stored.flatMap((json): KeptCorrection[] => JSON.parse(json));
  const given = rowsOn(
    grid,
    cells.map(({ line }) => line),
  );
  const texts = kept.map(({ row }) => row.slice(row.indexOf(" ") + 1));
  const lines = linesByText(grid, [...texts, ...[...given.values()].map(writtenText)]);
  const recalled = kept.flatMap(({ row, ...cell }) => {
    const line = lines.get(row);
    const fits = line && !restore.includes(line) && columnNamed(headers, cell.column) >= 0;
    return fits ? [{ line, ...cell }] : [];
  });
  const all = [
    ...new Map(
      [...recalled, ...cells].map((it) => [`${it.line} ${headerKey(it.column)}`, it]),
    ).values(),
  ];
  const rows = new Map([...lines].map(([row, line]) => [line, row]));
  const toKeep = all.flatMap(({ line, ...cell }) =>
    rows.has(line) ? { row: rows.get(line), ...cell } : [],
  );
  return {
    cells: all,
    recalled: all.length - cells.length,
    json: toKeep.length > 0 ? JSON.stringify(toKeep) : null,
  };
}

function recalledAt(
  grid: Grid,
  line: number,
  reading: HeaderAnswers,
  given: ReviewOptions,
): Recalled {
  const used: string[] = [];
  const columns = Object.entries(reading.columns ?? {}).filter(
    ([field]) => !(field in (given.columns ?? {})),
  );
  for (const [field, header] of columns) {
    if (field === "ignore") used.push(...(header ? [`${quote(header)} is not taken`] : []));
    else used.push(header ? `the ${field} is in ${quote(header)}` : `no column has the ${field}`);
  }
  const sheet = !given.sheet && reading.sheet === grid.sheet ? reading.sheet : undefined;
  if (sheet) used.push(`the sheet is ${quote(sheet)}`);
  const headerRow = given.headerRow === undefined && reading.hasChosenHeader ? line : undefined;
  if (headerRow !== undefined)
    used.push(line ? `the header is line ${line}` : "there is no header");
  const options = {
    ...given,
    columns: { ...Object.fromEntries(columns), ...given.columns },
    sheet: given.sheet || sheet,
    headerRow: given.headerRow ?? headerRow,
  };
  return { reading, options, used };
}

function leadsTo(
  layout: string,
  grid: Grid,
  grids: readonly Grid[],
  options: ImportOptions,
): boolean {
  try {
    const header = findHeader(grids, options);
    return header.grid === grid && layoutOf(header) === layout;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Looks in the file for a header whose layout has answers, and that they do lead to. */
export function recall(
  grids: readonly Grid[],
  readings: ReadonlyMap<string, HeaderAnswers>,
  given: ReviewOptions,
): Recalled | undefined {
  if (readings.size === 0) return undefined;
  const found: [rank: number, string, Grid, number][] = [];
  for (const grid of grids) {
    const top = topOf(grid, TOP_ROWS);
    const places = top.map((row): [string, number] => [layoutOfRow(row), row.line]);
    if (readings.has(headerless(top[0])) && !holdsGifts(grid, {}))
      places.push([headerless(top[0]), 0]);
    for (const [layout, line] of places) {
      const reading = readings.get(layout);
      if (reading) found.push([reading.sheet === grid.sheet ? 0 : 1, layout, grid, line]);
    }
  }
  for (const [, layout, grid, line] of found.sort(([a], [b]) => a - b)) {
    const recalled = recalledAt(grid, line, readings.get(layout) as HeaderAnswers, given);
    if (leadsTo(layout, grid, grids, recalled.options)) return recalled;
  }
  return undefined;
}

/** What to remember after this import: the answers given now, over those given before. Null if nothing is new. */
export function readingToKeep(
  { grid }: Header,
  given: ReviewOptions,
  before: HeaderAnswers = {},
): string | null {
  const columns = { ...before.columns, ...given.columns };
  const reading: HeaderAnswers = {
    columns: Object.keys(columns).length > 0 ? columns : undefined,
    dateOrder: given.dateOrder ?? before.dateOrder,
    decimal: given.decimal ?? before.decimal,
    encoding: given.encoding || before.encoding,
    sheet: given.sheet ? grid.sheet : before.sheet,
    hasChosenHeader: given.headerRow !== undefined || before.hasChosenHeader,
  };
  const json = JSON.stringify(reading);
  return isDeepStrictEqual({ ...before, ...JSON.parse(json) }, before) ? null : json;
}
