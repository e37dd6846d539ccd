import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { Book } from "../entries/book.ts";
import { type ImportOptions, prepareImport } from "../entries/exchange.ts";
import { scratchFile, scratchPath } from "./scratch.ts";

let emptyFile: Uint8Array | undefined;

/** Running the migrations takes longer than most tests, so they start from a copy. */
function emptyBookPath(): string {
  if (!emptyFile) {
    const book = newBook(scratchPath());
    book.changeSettings({});
    emptyFile = readFileSync(book.path);
  }
  return scratchFile(emptyFile, "book.sqlite");
}

export function newBook(path = emptyBookPath()): Book {
  const book = new Book(path, { waitMs: 50 });
  onTestFinished(() => book.close());
  return book;
}

/** All that a user can see of a book. */
export function contentsOf(book: Book) {
  return {
    settings: book.settings(),
    donors: book.donors().items,
    gifts: book.gifts().items,
    funds: book.funds(),
    deposits: book.deposits().items,
    pledges: book.pledges(),
    changes: book.changes(),
    duplicates: book.duplicates().items,
    history: book.history().items,
    summaries: [2024, 2025, 2026].map((year) => book.summary(year)),
  };
}

export async function importFile(book: Book, path: string, options?: ImportOptions) {
  return (await prepareImport(book, path, options)).commit().report;
}

export function importText(book: Book, text: string | Uint8Array, options?: ImportOptions) {
  return importFile(book, scratchFile(text), options);
}

export function totalsOf(book: Book) {
  return book.donors({ sort: "name" }).items.map(({ name, totalCents }) => [name, totalCents]);
}
