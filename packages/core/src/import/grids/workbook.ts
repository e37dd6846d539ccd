import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { Refusal } from "../../base/refusal.ts";
import { checkLimit } from "../limits.ts";
import { type Cell, type Grid, type GridRow, isBlank } from "./grid.ts";

type Parts = Record<string, Uint8Array>;

const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
/** A double holds this many digits. Past them, 0.1 + 0.2 shows its dust. */
const EXACT_DIGITS = 15;

/** Each part gets the room that it declares and no more, so a zip bomb cannot go off. */
function unpack(bytes: Uint8Array): Parts {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      checkLimit("unpackedBytes", unpacked);
      return true;
    },
  });
}

/** The reader pads a sheet out to its farthest cell, so that is what has to be bounded. */
function cellsSpanned(xml: string): number {
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + Number.parseInt(letter, 36) - 9;
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(row));
  }
  checkLimit("rows", rows);
  checkLimit("columns", columns);
  return rows * columns;
}

function prepareSheet(xml: string): string {
  const unevaluated = /<c ([^<>]*)><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  return (
    xml
      // Cells that only carry a colour or a border can reach to the sheet's last row.
      .replace(/<c [^<>]*\/>/g, (cell) => (cell.includes(' r="') ? "" : cell))
      .replace(/<row [^<>]*(?:\/>|><\/row>)/g, (row) => (row.includes(' r="') ? "" : row))
      // The reader gives errors, and formulas never worked out, as empty cells. That would turn
      // a broken amount into no gift, so they become text, which is then refused by its line.
      .replace(/(<c [^<>]*\bt=)"e"/g, '$1"str"')
      .replace(unevaluated, (cell, attributes: string) => {
        if (attributes.includes('t="str"')) return cell;
        const untyped = attributes.replace(/\bt="\w+"/, "");
        return `<c ${untyped} t="str"><v>a formula with no stored value</v></c>`;
      })
  );
}

function prepared(parts: Parts): ArrayBuffer {
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    if (!SHEET_PART.test(name)) continue;
    const xml = prepareSheet(strFromU8(part));
    cells += cellsSpanned(xml);
    checkLimit("workbookCells", cells);
    parts[name] = strToU8(xml);
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

function parseNumber(text: string): Cell {
  const isLongId = /^\d+$/.test(text) && text.length > EXACT_DIGITS;
  return isLongId ? text : Number(Number(text).toPrecision(EXACT_DIGITS));
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (!(value instanceof Date)) return String(value ?? "");
  // The reader puts the day as written in UTC, at times a millisecond short of midnight.
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000);
  return Number.isNaN(moment.getTime()) ? "#DATE" : moment.toISOString().slice(0, 10);
}

function* rowsOf(data: readonly (readonly unknown[])[]): Generator<GridRow> {
  for (const [index, values] of data.entries()) {
    const cells = values.map(cellOf);
    if (!isBlank(cells)) yield { line: index + 1, cells };
  }
}

export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const sheets = await readWorkbook(prepared(unpack(bytes)), { parseNumber, trim: false });
    return sheets.map(({ sheet, data }) => ({ sheet, rows: () => rowsOf(data) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "This is not an .xlsx workbook, or it is damaged. Save it as .xlsx or as CSV, and import that.",
      "file",
    );
  }
}
