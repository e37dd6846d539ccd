import { existsSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../../base/refusal.ts";
import { printable } from "../../base/text.ts";
import type { Outcome } from "../types.ts";
import { looksLikeBook, startOf } from "./connection.ts";
import type { Store } from "./store.ts";
import { writeWhole } from "./whole-file.ts";

export interface Replacing {
  /** Whether a file that is already there may be replaced. */
  readonly force?: boolean;
}

function alreadyExists(path: string): Refusal {
  const remedy = { action: "Or replace it", option: "force" };
  return new Refusal(`${printable(path)} already exists. Choose another name.`, "file", remedy);
}

const TITLE_BYTES = 300;

/** An export's header row, or the statements up to their title, which has the year. */
function titleOf(start: Uint8Array): string | undefined {
  return /^.*?(<\/title>|\r\n)/s.exec(Buffer.from(start).toString())?.[0];
}

/** Saves statements or an export. Unless forced, it replaces only an older one of its kind. */
export function saveText(
  store: Store,
  given: string,
  chunks: readonly (string | Uint8Array)[],
  { force = false }: Replacing = {},
): string {
  const path = resolve(given);
  const fill = (file: number): void => {
    for (const chunk of chunks) writeFileSync(file, chunk);
  };
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing && !existing.isFile()) {
    throw new Refusal(`${printable(path)} is not an ordinary file. Give a file's name.`, "file");
  }
  if (path === store.path || (existing && looksLikeBook(path))) {
    throw new Refusal(`${printable(path)} is a donor book. Choose another file.`, "file");
  }
  const title = titleOf(Buffer.from(chunks[0]?.slice(0, TITLE_BYTES) ?? ""));
  if (existing?.size && !force && titleOf(startOf(path, TITLE_BYTES)) !== title) {
    throw alreadyExists(path);
  }
  writeWhole(path, fill);
  return `Saved as ${printable(path)}`;
}

export function backup(store: Store, given: string, replace: boolean): Outcome {
  const path = resolve(given);
  const shown = printable(path);
  if (!store.exists()) throw new Refusal("There is no book to back up yet.");
  const refuseExisting = (): void => {
    if (!existsSync(path)) return;
    const [target, book] = [statSync(path), statSync(store.path)];
    if (target.ino === book.ino && target.dev === book.dev) {
      throw new Refusal(`${shown} is the book itself. Choose another file.`, "file");
    }
    if (!replace || !target.isFile()) {
      throw alreadyExists(path);
    }
  };
  refuseExisting();
  writeWhole(path, (_file, draft) => {
    store.copyInto(draft);
    refuseExisting();
  });
  return { summary: `Backed up the book as ${shown}`, details: [] };
}
