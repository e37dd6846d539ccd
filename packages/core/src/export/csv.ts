import Papa from "papaparse";
import { plainAmount } from "../values/money.ts";

/** Users' text, or whole cents. */
export type CsvCell = string | number | null;

/** By header. */
export type CsvCells = Record<string, CsvCell>;

/** Some of a row's cells as they are written, each with the place of its column. */
export interface CsvPart {
  readonly places: readonly number[];
  readonly texts: readonly (string | null)[];
}

const ROWS_PER_CHUNK = 200;

/** An apostrophe keeps a spreadsheet from running a text. The import takes one off again. */
function written(cell: CsvCell): string | null {
  if (typeof cell === "number") return plainAmount(cell);
  if (!cell) return null;
  return /^[=+\-@＝＋－＠'\p{Cc}]/u.test(cell) ? `'${cell}` : cell;
}

/** A spreadsheet may be set to split at any of these. */
function needsQuotes(text: string): boolean {
  return /[;\t|]/.test(text);
}

/** A file in the making, kept as bytes. */
export class Csv {
  readonly #headers: readonly string[];
  readonly #chunks: Uint8Array[] = [];
  readonly #start: readonly (string | null)[];
  #rows: (string | null)[][];

  /** `shared` is what every row has. */
  constructor(headers: readonly string[], shared: CsvCells) {
    this.#start = headers.map((header) => written(shared[header] ?? null));
    this.#headers = headers;
    this.#rows = [[...headers]];
  }

  /** Gives a function that makes a part from cells in the order of these headers. */
  partMaker(headers: readonly string[]): (cells: readonly CsvCell[]) => CsvPart {
    const places = headers.map((header) => this.#headers.indexOf(header));
    return (cells) => ({ places, texts: cells.map(written) });
  }

  part(cells: CsvCells): CsvPart {
    return this.partMaker(Object.keys(cells))(Object.values(cells));
  }

  add(...parts: (CsvPart | undefined)[]): void {
    if (this.#rows.length === ROWS_PER_CHUNK) this.#write();
    const row = this.#start.slice();
    for (const { places, texts } of parts.filter((part) => part !== undefined)) {
      for (const [at, place] of places.entries()) row[place] = texts[at] ?? row[place] ?? null;
    }
    this.#rows.push(row);
  }

  /** In UTF-8, with the mark that tells Excel so. */
  finish(): Uint8Array[] {
    this.#write();
    return this.#chunks;
  }

  #write(): void {
    const mark = this.#chunks.length === 0 ? "\ufeff" : "";
    const text = Papa.unparse(this.#rows, { quotes: needsQuotes });
    this.#chunks.push(Buffer.from(`${mark}${text}\r\n`));
    this.#rows = [];
  }
}
