import { groupedBy } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { isPeriod } from "../cells/dates.ts";
import { columnNamed } from "../cells/headers.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import type { Correction } from "../options.ts";
import type { Recipe, Role } from "../recipe.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import type { Header } from "./format.ts";

type Edit = (row: GridRow) => GridRow;

const DITTO =
  /^\s*(?:ditto|do\.|same|(?:same )?as above|id(?:em|\.)|-?\s?(?:["”“〃″]{1,2}|''|,,)\s?-?)\s*$/i;
const DITTO_ROLES: readonly Role[] = [
  "name",
  "first-name",
  "last-name",
  "date",
  "fund",
  "amount",
  "email",
];

/** Gives a row with the treasurer's corrections in place of its cells. */
export function correcting(headers: readonly string[], corrections: readonly Correction[]): Edit {
  for (const { column } of corrections)
    if (columnNamed(headers, column) < 0)
      throw new Refusal(`There is no column ${quote(column)} to correct.`, "cells");
  const byLine = groupedBy(corrections, ({ line }) => line);
  return (row) => {
    const changes = byLine.size === 0 ? undefined : byLine.get(row.line);
    if (!changes) return row;
    const texts = new Map(changes.map(({ column, text }) => [columnNamed(headers, column), text]));
    return {
      line: row.line,
      // Cells that slipped past the header are what a correction puts right.
      cells: headers.map((_, at) => texts.get(at) ?? row.cells[at] ?? ""),
      symbols: row.symbols?.map((symbol, at) => (texts.has(at) ? undefined : symbol)),
      struck: row.struck?.filter((at) => !texts.has(at)),
    };
  };
}

/** The rows below the header, as corrected. */
export function* dataRows(header: Header, cells: readonly Correction[] = []): Generator<GridRow> {
  const corrected = correcting(header.headers, cells);
  for (const row of header.grid.rows()) if (row.line > header.line) yield corrected(row);
}

/** Gives a gift's row the name on the line above its group, as if the cells were merged. */
export function withNamesAbove({ columns }: Recipe): Edit {
  const [[name = -1] = [], [amount = -1] = []] = [columns.name, columns.amount];
  let group = "";
  return (row) => {
    const [own, texts] = [textOf(row.cells[name]), row.cells.map(textOf).filter(Boolean)];
    if (own) group = texts.length === 1 && !isPeriod(wordsOf(own)) ? own : "";
    const isGift = textOf(row.cells[amount]) && !texts.some((text) => /^(sub)?total/i.test(text));
    return own || !isGift
      ? row
      : { ...row, cells: Object.assign([...row.cells], { [name]: group }) };
  };
}

/** Gives a row with the cell above in place of each ditto mark. */
export function withoutDittos({ columns }: Recipe): Edit {
  const watched = DITTO_ROLES.flatMap((role) => columns[role] ?? []);
  let above: GridRow | undefined;
  return (written) => {
    let row = written;
    for (const column of watched) {
      const cell = row.cells[column];
      if (typeof cell !== "string" || !above || !DITTO.test(cell)) continue;
      row = { ...row, cells: row.cells.with(column, above.cells[column] || cell) };
    }
    above = row;
    return row;
  };
}
