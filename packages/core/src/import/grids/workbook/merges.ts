import { looksLikeAmount } from "../../cells/amounts.ts";
import { checkLimit } from "../../limits.ts";
import { type Cell, type GridRow, textOf } from "../grid.ts";
import { type Part, textIn } from "./archive.ts";
import { columnOf, putCell } from "./sheet.ts";

/** For each line, the columns in which a merged cell starts there, and the line that it ends on. */
export type Merges = ReadonlyMap<number, readonly { column: number; lastLine: number }[]>;

const MERGE = /mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)["']/g;
const LONGEST_MERGE = 100;

/** A sheet lists them after its rows. A search finds them in a fifth of the time of parsing it. */
export function mergesIn(sheet: Part): Merges {
  const merges = new Map<number, { column: number; lastLine: number }[]>();
  let count = 0;
  let rest = "";
  for (const piece of textIn(sheet)) {
    const text = rest + piece;
    const lastTag = text.lastIndexOf("<");
    const end = text.length - lastTag < LONGEST_MERGE ? lastTag : text.length;
    rest = text.slice(end);
    for (const [, letters = "", first, last] of text.slice(0, end).matchAll(MERGE)) {
      if (first === last) continue;
      checkLimit("rows", ++count);
      const onLine = merges.get(Number(first)) ?? [];
      onLine.push({ column: columnOf(letters), lastLine: Number(last) });
      merges.set(Number(first), onLine);
    }
  }
  return merges;
}

/** A name, a fund or a date holds for each row beside it. An amount or an id counts once. */
function holdsForEachRow(cell: Cell | undefined): cell is string {
  if (typeof cell !== "string") return false;
  if (!/\d/.test(cell) || /^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b/.test(cell)) return true;
  return /[ @]/.test(cell.trim()) && !looksLikeAmount(cell.trim());
}

function filled(row: GridRow, above: ReadonlyMap<number, { value: string }>): GridRow {
  const cells = [...row.cells];
  const merged = [...above.keys()].filter((column) => textOf(cells[column]) === "");
  for (const column of merged) putCell(cells, column, above.get(column)?.value ?? "");
  return { ...row, cells };
}

/** Only the top row of a merged cell stores its value. This gives it to the rows below. */
export function* withMerges(rows: Iterable<GridRow>, merges: Merges): Generator<GridRow> {
  const open = new Map<number, { value: string; lastLine: number }>();
  for (const row of rows) {
    for (const [column, { lastLine }] of open) if (lastLine < row.line) open.delete(column);
    yield open.size > 0 ? filled(row, open) : row;
    for (const { column, lastLine } of merges.get(row.line) ?? []) {
      const value = row.cells[column];
      if (holdsForEachRow(value)) open.set(column, { value, lastLine });
    }
  }
}
