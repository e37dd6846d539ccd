/** Only a workbook has cells that are numbers. Its dates arrive as YYYY-MM-DD, and any time. */
export type Cell = string | number;

export interface GridRow {
  /** The line of a text file, or the row of a sheet, on which it starts. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** By column, the currency that a workbook's format shows beside a number, such as ¥ or CHF. */
  readonly symbols?: readonly (string | undefined)[];
  /** Whether the sheet hides it, or filters it out. */
  readonly hidden?: boolean;
  /** The columns whose text has a line through it, or through a part of it. */
  readonly struck?: readonly number[];
  /** A value that is stored under a merged cell, and so does not show. */
  readonly covered?: string;
  /** Whether a quoted cell runs on over several lines of a text file. */
  readonly spansLines?: boolean;
  /** The line as it stands, if a stray quote keeps it from being split into cells. */
  readonly unsplit?: string;
}

/** One way to see a file as rows: a workbook's sheet, or a text split at one separator. */
export interface Grid {
  readonly sheet?: string;
  /** Whether the workbook shows no tab for it. */
  readonly hidden?: boolean;
  readonly separator?: string;
  readonly encoding?: string;
  /** From the top each time, and without the blank rows. */
  rows(): Iterable<GridRow>;
}

/** Text, so that a broken amount is refused by its line and does not pass for no gift. */
export const NO_VALUE = "a formula with no stored value";

export function isBrokenFormula(text: string): boolean {
  return text === NO_VALUE || /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NULL|NUM|SPILL|CALC)!)$/.test(text);
}

/** Keeps rows that were read to their end, up to `most`. That halves a workbook's import. */
export function readOnce(read: Grid["rows"], most: number): Grid["rows"] {
  let kept: GridRow[] | undefined;
  function* keeping(): Generator<GridRow> {
    const rows: GridRow[] = [];
    for (const row of read()) {
      if (rows.length <= most) rows.push(row);
      yield row;
    }
    if (rows.length <= most) kept = rows;
  }
  return () => kept ?? keeping();
}

/** The first `count` rows, and as many more as it takes to reach `lastLine`. */
export function topOf(grid: Grid, count: number, lastLine = 0): GridRow[] {
  const top: GridRow[] = [];
  for (const row of grid.rows()) if (top.push(row) >= count && row.line >= lastLine) break;
  return top;
}

/** The rows on these lines, by line. */
export function rowsOn(grid: Grid, lines: readonly number[]): Map<number, GridRow> {
  const wanted = new Set(lines);
  const rows = new Map<number, GridRow>();
  for (const row of wanted.size > 0 ? grid.rows() : []) {
    if (wanted.has(row.line) && rows.set(row.line, row).size === wanted.size) break;
  }
  return rows;
}

export function textOf(cell: Cell | undefined): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // ="02134" is how a CSV tells a spreadsheet to keep the zero.
  return cell[0] === "=" ? cell.trim().replace(/^="([^"]*)"$/, "$1") : cell.trim();
}

/** All that a row says, by which it is known again in a later file. Stored books hold these. */
export function writtenText({ cells, unsplit }: GridRow): string {
  return unsplit ?? cells.map(textOf).join("\t").trimEnd();
}

export function isBlank(cells: readonly Cell[]): boolean {
  return cells.every((cell) => textOf(cell) === "");
}
