import { isUtf8 } from "node:buffer";
import {
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeSync,
} from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../../base/refusal.ts";
import { printable } from "../../base/text.ts";
import { checkHeader, checkPages, formatOf, openFile, startOf } from "../storage/connection.ts";
import { attaching, copyAttached, OTHER } from "../storage/copy.ts";
import { BookFault, explained } from "../storage/faults.ts";
import { Sql } from "../storage/sqlite.ts";
import { createEmpty, type Store } from "../storage/store.ts";
import { keepBeside, targetOf } from "../storage/whole-file.ts";
import { isTheBook } from "./saving.ts";

// A restore is one transaction in the book's own file, like any other change. So SQLite's locks and
// journal cover it: a kill leaves the old book or the new, and a gift lands before it or after it.
// Only a damaged book, in which SQLite cannot write, is copied over instead.

const KEPT = "before-restore";
/** The words with which every SQLite file begins. */
const SIGNATURE_BYTES = 16;
const WRITE_VERSION_AT = 18;

/** Checks the backup, and lets `read` query it. It may be of any format. */
export function readBackup<Result>(
  store: Store,
  given: string,
  read: (backup: Sql) => Result,
): Result {
  const path = resolve(given);
  const refuse = (why: string): Refusal => new Refusal(`${printable(path)} ${why}`, "file");
  if (!existsSync(path)) throw refuse("is not there. Check the backup's name.");
  if (isTheBook(store, path)) throw refuse("is the book itself. Choose a backup.");
  const sql = new Sql(":memory:");
  try {
    checkHeader(path, statSync(path));
    sql.exec(`PRAGMA busy_timeout = ${store.waitMs}`);
    return attaching(sql, path, (attach) => {
      attach();
      if (formatOf(sql, path, OTHER) === 0) throw new BookFault("foreign", path);
      const check = sql.first<{ integrity_check: string }>(`PRAGMA ${OTHER}.integrity_check(1)`);
      // SQLite does not check the text of the schema, and libsql aborts on text that is not UTF-8.
      const schema = sql.first<{ hex: string }>(
        `SELECT hex(group_concat(sql)) AS hex FROM ${OTHER}.sqlite_schema`,
      );
      if (check?.integrity_check !== "ok" || !isUtf8(Buffer.from(schema?.hex ?? "", "hex")))
        throw new BookFault("damaged", path);
      return read(sql);
    });
  } catch (error) {
    const fault = explained(error, path);
    if (!(fault instanceof BookFault)) throw fault;
    throw fault.kind === "damaged"
      ? refuse("is damaged. Choose another backup.")
      : new Refusal(fault.reason, "file");
  } finally {
    sql.close();
  }
}

/** `file` stays open until the end, since closing any handle on a file drops the process's locks. */
function withFile(path: string, work: (file: number) => void): void {
  const file = openSync(path, "r+");
  try {
    work(file);
  } finally {
    closeSync(file);
  }
}

function withBook(store: Store, path: string, work: (sql: Sql) => void): void {
  const { sql, fault } = openFile(path, statSync(path), store.waitMs);
  try {
    if (fault) throw fault;
    // It needs no temporary folder, which may be full.
    sql.exec("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY");
    work(sql);
  } finally {
    sql.close();
  }
}

function ifUnreadable(path: string, check: () => void, mend: () => void): void {
  try {
    check();
  } catch (error) {
    const fault = explained(error, path);
    if (!(fault instanceof BookFault && ["damaged", "foreign"].includes(fault.kind))) throw fault;
    mend();
  }
}

/** Until the last write, the file reads as damaged, and never as an empty or a whole book. */
function copyOver(file: number, bytes: Buffer): void {
  const write = (part: Buffer, at: number): void => {
    for (let done = 0; done < part.length; )
      done += writeSync(file, part, done, part.length - done, at + done);
    fsyncSync(file);
  };
  write(Buffer.alloc(SIGNATURE_BYTES), 0);
  ftruncateSync(file, bytes.length);
  write(bytes.subarray(SIGNATURE_BYTES), SIGNATURE_BYTES);
  write(bytes.subarray(0, SIGNATURE_BYTES), 0);
}

/** SQLite cannot write in a damaged file, so that is kept, and the backup's bytes take its place. */
function replaceIfUnreadable(store: Store, path: string, backup: string): string | undefined {
  let copy: string | undefined;
  withFile(path, (file) => {
    const replace = (): void => {
      if (copy) return;
      copy = keepBeside(path, KEPT, readFileSync(file));
      if (existsSync(`${path}-journal`)) renameSync(`${path}-journal`, `${copy}-journal`);
      try {
        copyOver(file, readFileSync(backup));
      } catch {
        throw new Refusal(
          `The disk is full or failing, so the restore stopped. The damaged book is kept as ${printable(copy)}. Free some space, and restore again.`,
        );
      }
    };
    const checkLocked = (sql: Sql): void =>
      sql.transaction("BEGIN IMMEDIATE", "ROLLBACK", () =>
        ifUnreadable(path, () => checkPages(sql, path), replace),
      );
    // SQLite takes a spoilt version number for a newer file, which it may only read.
    if (startOf(path, WRITE_VERSION_AT + 1).readUInt8(WRITE_VERSION_AT) > 2) return replace();
    // A book that is too damaged to lock has no writers.
    ifUnreadable(path, () => withBook(store, path, checkLocked), replace);
  });
  return copy;
}

function overwrite(store: Store, path: string, backup: string, kept: string[]): void {
  withFile(path, (file) => {
    const replace = (sql: Sql, attach: () => void): void => {
      const bytes = readFileSync(file);
      if (bytes.length > 0) kept.push(keepBeside(path, KEPT, bytes));
      attach();
      copyAttached(sql);
    };
    withBook(store, path, (sql) =>
      attaching(sql, backup, (attach) =>
        sql.transaction("BEGIN IMMEDIATE", "COMMIT", () => replace(sql, attach)),
      ),
    );
  });
}

/** With a backup that has been checked. Returns what to tell of the files that it has kept. */
export function replaceBook(store: Store, backup: string): string[] {
  const [kept, said]: [string[], string[]] = [[], []];
  try {
    // SQLite would delete it, and the book that was moved away cannot be mended without it.
    const journal = `${targetOf(store.path)}-journal`;
    if (!store.exists() && existsSync(journal)) {
      const copy = keepBeside(`${store.path}.journal`, "left-behind", readFileSync(journal));
      said.push(
        `The book that was moved away had left its journal. To open that book, put ${printable(copy)} beside it, under its name with -journal added.`,
      );
    }
    createEmpty(store.path);
    const path = realpathSync(store.path);
    const damaged = replaceIfUnreadable(store, path, backup);
    if (damaged) kept.push(damaged);
    else overwrite(store, path, resolve(backup), kept);
  } catch (error) {
    throw explained(error, store.path);
  }
  return [
    ...kept.map((copy) => `The book that it replaced is kept as ${printable(copy)}`),
    ...said,
  ];
}
