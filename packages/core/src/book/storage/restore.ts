import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { Refusal } from "../../base/refusal.ts";
import { printable } from "../../base/text.ts";
import { openFile, upgradedCopy } from "./connection.ts";
import { BookFault, explained } from "./faults.ts";
import { isTheBook } from "./files.ts";
import type { Sql } from "./sqlite.ts";
import type { Store } from "./store.ts";
import { keepBeside, writeWhole } from "./whole-file.ts";

/** Gives `use` a checked and up-to-date copy of the backup, whose own file is left as it is. */
export function withBackup<Result>(
  store: Store,
  given: string,
  use: (backup: Sql) => Result,
): Result {
  const path = resolve(given);
  const refuse = (why: string): Refusal => new Refusal(`${printable(path)} ${why}`, "file");
  if (!existsSync(path)) throw refuse("is not there. Check the backup's name.");
  if (isTheBook(store, path)) throw refuse("is the book itself. Choose a backup.");
  let copy: Sql;
  try {
    const { sql, format } = openFile(path, statSync(path));
    try {
      const check = sql.first<{ integrity_check: string }>("PRAGMA integrity_check(1)");
      if (format === 0) throw new BookFault("foreign", path);
      if (check?.integrity_check !== "ok") throw new BookFault("damaged", path);
      copy = upgradedCopy(sql, path);
    } finally {
      sql.close();
    }
  } catch (error) {
    const fault = explained(error, path);
    if (!(fault instanceof BookFault)) throw fault;
    throw fault.kind === "damaged"
      ? refuse("is damaged. Choose another backup.")
      : new Refusal(fault.reason, "file");
  }
  try {
    return use(copy);
  } finally {
    copy.close();
  }
}

/** Runs `work` while no other program can write. A book too damaged to lock has no writers. */
function whileLocked(store: Store, work: () => void): void {
  let hasBegun = false;
  try {
    store.whileLocked(() => {
      hasBegun = true;
      work();
    });
  } catch (error) {
    const isUnreadable = error instanceof BookFault && ["damaged", "foreign"].includes(error.kind);
    if (hasBegun || !isUnreadable) throw error;
    work();
  }
}

/** Returns where the book that it replaces is kept, if there was one. */
export function replaceBook(store: Store, backup: Sql): string | undefined {
  const fill = (_file: number, draft: string): void => void backup.run("VACUUM INTO ?", draft);
  if (!store.exists()) {
    mkdirSync(dirname(store.path), { recursive: true, mode: 0o700 });
    writeWhole(store.path, fill);
    return undefined;
  }
  const path = realpathSync(store.path);
  // It stays open until the end, since closing any handle on a file drops the process's locks.
  const file = openSync(path, "r");
  let kept = "";
  try {
    whileLocked(store, () => {
      kept = keepBeside(path, "before-restore", readFileSync(file));
      // A damaged book's journal belongs with it, and would be played into the restored one.
      if (existsSync(`${path}-journal`)) renameSync(`${path}-journal`, `${kept}-journal`);
      writeWhole(path, fill);
    });
  } finally {
    closeSync(file);
  }
  return kept;
}
