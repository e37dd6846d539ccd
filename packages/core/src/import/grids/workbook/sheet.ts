import { checkLimit } from "../../limits.ts";
import { type Cell, type GridRow, isBlank } from "../grid.ts";
import { damaged, type ZipPart } from "./archive.ts";
import { CellText } from "./strings.ts";
import { PLAIN } from "./styles.ts";
import { type StoredCell, valueIn, type Workbook } from "./values.ts";
import { type Attributes, isTrue, streamXml, type XmlReader } from "./xml.ts";

const LETTER_A = 65;

/** Counted from 0, for an address such as B7. */
export function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= LETTER_A; at++) {
    column = column * 26 + address.charCodeAt(at) - LETTER_A + 1;
  }
  if (column === 0) throw damaged();
  return column - 1;
}

export function putCell(cells: Cell[], column: number, value: Cell): void {
  while (cells.length < column) cells.push("");
  cells[column] = value;
}

interface OpenRow extends GridRow {
  readonly cells: Cell[];
  symbols?: (string | undefined)[];
  struck?: number[];
}

class SheetReader implements XmlReader {
  readonly finished: GridRow[] = [];
  readonly #workbook: Workbook;
  readonly #gathered = new CellText();
  #row: OpenRow | undefined;
  #cell: StoredCell | undefined;
  // A row or a cell with no address follows the one before.
  #line = 0;
  #column = -1;
  #width = 0;

  constructor(workbook: Workbook) {
    this.#workbook = workbook;
  }

  open(name: string, attributes: Attributes): void {
    if (this.#cell) {
      this.#cell.hasFormula ||= name === "f";
      this.#cell.hasValue ||= name === "v";
      this.#gathered.open(name, attributes);
    } else if (name === "c") this.#openCell(attributes);
    else if (name === "row") this.#openRow(attributes);
  }

  text(text: string): void {
    this.#gathered.text(text);
  }

  close(name: string): void {
    if (!this.#row) return;
    if (!this.#cell) {
      if (name === "row") this.#closeRow(this.#row);
    } else if (name === "c") this.#closeCell(this.#row, this.#cell);
    else this.#gathered.close(name);
  }

  #openRow({ r, hidden }: Attributes): void {
    const line = r === undefined ? this.#line + 1 : Number(r);
    if (!(Number.isInteger(line) && line > this.#line)) throw damaged();
    this.#line = line;
    this.#column = -1;
    this.#row = isTrue(hidden) ? { line, cells: [], hidden: true } : { line, cells: [] };
  }

  #openCell({ r, s, t }: Attributes): void {
    if (!this.#row) return;
    this.#column = r === undefined ? this.#column + 1 : columnOf(r);
    const style = this.#workbook.styles[Number(s ?? 0)] ?? PLAIN;
    this.#cell = { column: this.#column, type: t, style, hasFormula: false, hasValue: false };
  }

  #closeCell(row: OpenRow, cell: StoredCell): void {
    this.#cell = undefined;
    const own = this.#gathered.take();
    const shown = cell.type === "s" && own.text ? this.#workbook.strings[Number(own.text)] : own;
    if (!shown) throw damaged();
    const value = valueIn(cell, shown.text, this.#workbook);
    // Cells that only carry a colour or a border can reach to the sheet's last row and column.
    if (value === "") return;
    checkLimit("columns", cell.column + 1);
    putCell(row.cells, cell.column, value);
    if (cell.style.isStruck || shown.isStruck) row.struck = [...(row.struck ?? []), cell.column];
    if (typeof value !== "number" || !cell.style.symbol) return;
    row.symbols ??= [];
    row.symbols[cell.column] = cell.style.symbol;
  }

  #closeRow(row: OpenRow): void {
    this.#row = undefined;
    if (isBlank(row.cells)) return;
    this.#width = Math.max(this.#width, row.cells.length);
    checkLimit("rows", row.line);
    checkLimit("workbookCells", row.line * this.#width);
    this.finished.push(row);
  }
}

export function* rowsIn(sheet: ZipPart, workbook: Workbook): Generator<GridRow> {
  const reader = new SheetReader(workbook);
  for (const _pause of streamXml(sheet, reader)) yield* reader.finished.splice(0);
}
