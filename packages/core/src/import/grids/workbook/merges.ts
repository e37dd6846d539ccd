import { addTo } from "../../../base/groups.ts";
import { looksLikeAmount } from "../../cells/amounts.ts";
import { checkLimit } from "../../limits.ts";
import { type Cell, type GridRow, isBlank, textOf } from "../grid.ts";
import type { ZipPart } from "./archive.ts";
import { columnOf, putCell } from "./sheet.ts";

interface Merge {
  readonly column: number;
  readonly lastColumn: number;
  readonly lastLine: number;
}

/** By the line that they start on. */
export type Merges = ReadonlyMap<number, readonly Merge[]>;

const MERGE = /mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)["']/g;

/** A sheet lists them after its rows. A search finds them in a fifth of the time of parsing it. */
export function mergesIn(sheet: ZipPart): Merges {
  const merges = new Map<number, Merge[]>();
  let [count, rest] = [0, ""];
  for (const piece of sheet.text()) {
    const text = rest + piece;
    // A tag may go on in the next piece.
    rest = /<[^>]*$/.exec(text.slice(-100))?.[0] ?? "";
    const closed = text.slice(0, text.length - rest.length);
    for (const [, from = "", line, to = "", last] of closed.matchAll(MERGE)) {
      checkLimit("rows", ++count);
      const merge = { column: columnOf(from), lastColumn: columnOf(to), lastLine: Number(last) };
      addTo(merges, Number(line), merge);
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

/** The rows as they show. A merged cell's value is in its first cell, and it covers any others. */
export function* withMerges(rows: Iterable<GridRow>, merges: Merges): Generator<GridRow> {
  const open = new Map<number, Merge & { line: number; value: Cell }>();
  let line = 1;
  for (const row of rows) {
    for (; line <= row.line; line++) {
      for (const merge of merges.get(line) ?? []) {
        const value = line === row.line ? row.cells[merge.column] : "";
        open.set(merge.column, { ...merge, line, value: value ?? "" });
      }
    }
    for (const [column, { lastLine }] of open) if (lastLine < row.line) open.delete(column);
    const cells = [...row.cells];
    let covered: string | undefined;
    for (const { column, lastColumn, line: top, value } of open.values()) {
      const first = top === row.line ? column + 1 : column;
      covered ??= cells
        .slice(first, lastColumn + 1)
        .map(textOf)
        .find((text) => text !== "" && text !== textOf(value));
      cells.fill("", first, lastColumn + 1);
      if (holdsForEachRow(value)) putCell(cells, column, value);
    }
    if (!isBlank(cells)) yield { ...row, cells, ...(covered && { covered }) };
  }
}
