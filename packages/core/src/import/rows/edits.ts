import { addTo } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { columnNamed } from "../columns/columns.ts";
import type { GridRow } from "../grids/grid.ts";
import type { Correction } from "../options.ts";

const DITTO =
  /^\s*(?:ditto|do\.|same|(?:same )?as above|id(?:em|\.)|-?\s?(?:["”“〃″]{1,2}|''|,,)\s?-?)\s*$/i;

/** Gives a row with the treasurer's corrections in place of its cells. */
export function correcting(
  headers: readonly string[],
  corrections: readonly Correction[],
): (row: GridRow) => GridRow {
  const byLine = new Map<number, [column: number, text: string][]>();
  for (const { line, column, text } of corrections) {
    const at = columnNamed(headers, column);
    if (at < 0) throw new Refusal(`There is no column ${quote(column)} to correct.`, "cells");
    addTo(byLine, line, [at, text]);
  }
  return (row) => {
    const changes = byLine.size === 0 ? undefined : byLine.get(row.line);
    if (!changes) return row;
    // Cells that slipped past the header are what a correction puts right.
    const cells = headers.map((_, at) => row.cells[at] ?? "");
    const marks = [...(row.marks ?? [])];
    for (const [at, text] of changes) [cells[at], marks[at]] = [text, undefined];
    return { line: row.line, cells, marks };
  };
}

/** Gives a row with the cell above in place of each ditto mark in these columns. */
export function withoutDittos(columns: readonly number[]): (row: GridRow) => GridRow {
  let above: GridRow | undefined;
  return (written) => {
    let row = written;
    for (const column of columns) {
      const cell = row.cells[column];
      if (typeof cell !== "string" || !above || !DITTO.test(cell)) continue;
      row = { ...row, cells: row.cells.with(column, above.cells[column] || cell) };
    }
    above = row;
    return row;
  };
}
