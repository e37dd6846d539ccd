import { addTo } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { isPeriod } from "../cells/dates.ts";
import { columnNamed } from "../columns/columns.ts";
import type { Columns } from "../columns/roles.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import type { Correction } from "../options.ts";
import { wordsOf } from "../vocabulary/patterns.ts";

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
    const symbols = [...(row.symbols ?? [])];
    for (const [at, text] of changes) [cells[at], symbols[at]] = [text, undefined];
    return { line: row.line, cells, symbols, struck: row.struck };
  };
}

function standsAlone({ cells }: GridRow, column: number): boolean {
  return cells.every((cell, at) => (textOf(cell) !== "") === (at === column));
}

/**
 * A report grouped by donor has each name on a line of its own, and none beside any gift. Gives a
 * row with its group's name, as if the cells were merged. Nothing, for any other sheet.
 */
export function groupedByName(
  { name: [name] = [], amount: [amount = -1] = [] }: Columns,
  sample: readonly GridRow[],
): ((row: GridRow) => GridRow) | undefined {
  if (name === undefined) return undefined;
  const nameIn = (row: GridRow): string => textOf(row.cells[name]);
  const isGift = (row?: GridRow): boolean => !!row && !nameIn(row) && !!textOf(row.cells[amount]);
  const isName = (row: GridRow): boolean =>
    standsAlone(row, name) && !isPeriod(wordsOf(nameIn(row)));
  const groups = sample.filter((row, at) => isName(row) && isGift(sample[at + 1]));
  const others = sample.filter((row) => nameIn(row) !== "" && !standsAlone(row, name));
  const areSums = others.every((row) => /total/i.test(nameIn(row)));
  if (!areSums || groups.length < (others.length > 0 ? 1 : 2)) return undefined;
  let group = "";
  return (row) => {
    if (nameIn(row) !== "") group = isName(row) ? nameIn(row) : "";
    if (
      group === "" ||
      !isGift(row) ||
      row.cells.some((cell) => /^(sub)?total/i.test(textOf(cell)))
    )
      return row;
    const cells = Object.assign([...row.cells], { [name]: group });
    return { ...row, cells };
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
