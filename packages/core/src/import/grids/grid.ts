/** Only a workbook has cells that are numbers. Its dates arrive as YYYY-MM-DD, and any time. */
export type Cell = string | number;

export interface GridRow {
  /** The line of a text file, or the row of a sheet, on which it starts. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** By column, the currency that a workbook's format shows beside a number, such as ¥ or CHF. */
  readonly symbols?: readonly (string | undefined)[];
  /** The columns that a merged cell above has filled. Release 1.0 read them as empty. */
  readonly merged?: readonly number[];
  /** Whether the sheet hides it, or filters it out. */
  readonly hidden?: boolean;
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

/** The rows on the lines of these items, by line. */
export function rowsOn(grid: Grid, items: readonly { line: number }[]): Map<number, GridRow> {
  const wanted = new Set(items.map(({ line }) => line));
  const rows = new Map<number, GridRow>();
  for (const row of wanted.size > 0 ? grid.rows() : []) {
    if (wanted.has(row.line) && rows.set(row.line, row).size === wanted.size) break;
  }
  return rows;
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "string" ? cell.trim() : String(cell ?? "");
}

/** All that a row says, by which it is known again in a later file. Stored books hold these. */
export function writtenText({ cells, unsplit }: GridRow): string {
  return unsplit ?? cells.map(textOf).join("\t").trimEnd();
}

export function isBlank(cells: readonly Cell[]): boolean {
  return cells.every((cell) => textOf(cell) === "");
}
