import Papa from "papaparse";
import { plainAmount } from "../donors/money.ts";

/** Users' text, or whole cents. */
type Cell = string | number | null;

/** By header. */
export type Cells = Record<string, Cell>;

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
  readonly #start: readonly (string | null)[];
  #rows: (string | null)[][];

  /** `shared` is what every row has. */
  constructor(headers: readonly string[], shared: Cells) {
    this.#start = headers.map((header) => written(shared[header] ?? null));
    this.#places = new Map(headers.map((header, place) => [header, place]));
    this.#rows = [[...headers]];
  }

  /** A row from its parts. A cell with no column is left out. */
  add(...parts: Cells[]): void {
    if (this.#rows.length === ROWS_PER_CHUNK) this.#write();
    const row = [...this.#start];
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
