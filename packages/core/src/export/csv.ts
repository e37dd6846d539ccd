import Papa from "papaparse";
import { plainAmount } from "../donors/money.ts";

/** Users' text, or whole cents. */
export type Cell = string | number | null;

const ROWS_PER_CHUNK = 5000;

/** An apostrophe keeps a spreadsheet from running a text. The import takes one off again. */
function written(cell: Cell): string | null {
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
  readonly #places: ReadonlyMap<string, number>;
  readonly #chunks: Uint8Array[] = [];
  #rows: (string | null)[][];

  constructor(headers: readonly string[]) {
    this.#places = new Map(headers.map((header, place) => [header, place]));
    this.#rows = [[...headers]];
  }

  /** A row from parts, each with cells by header. A cell with no column is left out. */
  add(...parts: Readonly<Record<string, Cell>>[]): void {
    if (this.#rows.length === ROWS_PER_CHUNK) this.#write();
    const row = new Array<string | null>(this.#places.size).fill(null);
    for (const part of parts) {
      for (const header in part) {
        const place = this.#places.get(header);
        if (place !== undefined) row[place] = written(part[header] ?? null);
      }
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
