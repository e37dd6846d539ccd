import { existsSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../../base/refusal.ts";
import { printable } from "../../base/text.ts";
import { looksLikeBook, startOf } from "../storage/connection.ts";
import type { Store } from "../storage/store.ts";
import { targetOf, writeWhole } from "../storage/whole-file.ts";
import type { Outcome } from "../types.ts";

export interface Replacing {
  /** Whether a file that is already there may be replaced. */
  readonly force?: boolean;
}

function alreadyExists(path: string): Refusal {
  const remedy = { action: "Or replace it", option: "force" };
  return new Refusal(`${printable(path)} already exists. Choose another name.`, "file", remedy);
}

/** Enough to hold a file's title, or its header and first row. */
const START_BYTES = 65_536;

export interface Output {
  readonly format: "CSV" | "HTML";
  readonly chunks: readonly (string | Uint8Array)[];
  /** From the start of such a file, what it is of: its kind, donors, period and fund. */
  subjectOf(start: string): string | undefined;
}

export function isTheBook(store: Store, path: string): boolean {
  const [target, book] = [path, store.path].map((file) =>
    statSync(file, { throwIfNoEntry: false }),
  );
  return (
    path === store.path ||
    (book !== undefined && target?.ino === book.ino && target.dev === book.dev)
  );
}

/** Unless forced, it replaces only an earlier output on the very same subject. */
export function saveText(
  store: Store,
  given: string,
  { format, chunks, subjectOf }: Output,
  { force = false }: Replacing = {},
): string {
  const path = resolve(given);
  const ending = /\.(xls[xm]?|ods|numbers|pdf|docx?|odt|json|csv|html)$/i.exec(path)?.[1];
  if (ending && ending.toUpperCase() !== format) {
    const advice = `Give a name that ends in .${format.toLowerCase()}.`;
    throw new Refusal(`This is written as ${format}, and not as .${ending}. ${advice}`, "file");
  }
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing && !existing.isFile()) {
    throw new Refusal(`${printable(path)} is not an ordinary file. Give a file's name.`, "file");
  }
  if (isTheBook(store, path) || (existing && looksLikeBook(path))) {
    throw new Refusal(`${printable(path)} is a donor book. Choose another file.`, "file");
  }
  const subject = subjectOf(Buffer.from(chunks[0]?.slice(0, START_BYTES) ?? "").toString());
  if (existing?.size && !force && subjectOf(startOf(path, START_BYTES).toString()) !== subject) {
    throw alreadyExists(path);
  }
  writeWhole(path, (file) => {
    for (const chunk of chunks) writeFileSync(file, chunk);
  });
  return `Saved as ${printable(path)}`;
}

export function backup(store: Store, given: string, replace: boolean): Outcome {
  const path = resolve(given);
  const shown = printable(path);
  if (!store.exists()) throw new Refusal("There is no book to back up yet.");
  const refuseExisting = (): void => {
    if (isTheBook(store, path)) {
      throw new Refusal(`${shown} is the book itself. Choose another file.`, "file");
    }
    // SQLite would roll that journal into the backup, and spoil it.
    if (existsSync(`${targetOf(path)}-journal`)) {
      throw new Refusal(
        `${shown} has a -journal file beside it, from a book in use. Choose another name.`,
        "file",
      );
    }
    if (existsSync(path) && (!replace || !statSync(path).isFile())) {
      throw alreadyExists(path);
    }
  };
  writeWhole(path, (_file, draft) => {
    refuseExisting();
    store.copyInto(draft);
    refuseExisting();
  });
  return { summary: `Backed up the book as ${shown}`, details: [] };
}
