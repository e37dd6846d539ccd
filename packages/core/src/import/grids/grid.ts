/** Only a workbook has cells that are numbers. Its dates arrive as YYYY-MM-DD, and any time. */
export type Cell = string | number;

export interface GridRow {
  /** The line of a text file, or the row of a sheet, on which it starts. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** By column, the currency that a workbook's format shows beside a number, such as ¥ or CHF. */
  readonly marks?: readonly (string | undefined)[];
  /** The columns that a merged cell above has filled. Release 1.0 read them as empty. */
  readonly merged?: readonly number[];
  /** Whether the sheet hides it, or filters it out. */
  readonly hidden?: boolean;
  /** Whether a quoted cell runs on over several lines of a text file. */
  readonly spansLines?: boolean;
  /** Why it could not be split into cells. */
  readonly fault?: string;
}

/** One way to see a file as rows: a workbook's sheet, or a text split at one separator. */
export interface Grid {
  readonly sheet?: string;
  /** Whether the workbook shows no tab for it. */
  readonly hidden?: boolean;
  /** Whether its days count from 1904. Release 1.0 counted some such from 1900. */
  readonly isFrom1904?: boolean;
  readonly separator?: string;
  readonly encoding?: string;
  /** From the top each time, and without the blank rows. */
  rows(): Iterable<GridRow>;
}

/** The first `count` rows, and as many more as it takes to reach `lastLine`. */
export function topOf(grid: Grid, count: number, lastLine = 0): GridRow[] {
  const top: GridRow[] = [];
  for (const row of grid.rows()) if (top.push(row) >= count && row.line >= lastLine) break;
  return top;
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "string" ? cell.trim() : String(cell ?? "");
}

export function isBlank(cells: readonly Cell[]): boolean {
  return cells.every((cell) => textOf(cell) === "");
}
