import { closeSync, existsSync, openSync, readFileSync, readSync, type Stats } from "node:fs";
import { printable } from "../../base/text.ts";
import { attaching, copyAttached } from "./copy.ts";
import { BookFault, explained } from "./faults.ts";
import { APPLICATION_ID, FORMAT_VERSION, migrate } from "./schema.ts";
import { Sql } from "./sqlite.ts";
import { keepBeside } from "./whole-file.ts";

export interface BookOptions {
  /** How long to wait for another program that is using the file. */
  readonly waitMs?: number;
  /** Told, in a sentence for the user, when an older book has been brought up to date. */
  onUpgrade?(notice: string): void;
}

export interface Connection {
  readonly sql: Sql;
  /** Why nothing can be written, if that is known. */
  readonly fault?: BookFault;
}

export const WAIT_MS = 10_000;
const OWNER_WRITE = 0o200;

/** Books up to this size (some 30,000 gifts) are checked page by page as they open. */
const CHECKED_BYTES = 4_000_000;

// The rollback journal, not WAL, so that the book at rest is one file. EXTRA also syncs the
// folder, which makes a commit durable, and on macOS that takes fullfsync too.
// Up to 100 MB of changes (a million plain gifts) stay in
// memory, so that others can read until an import commits. The last two are for large indexes.
const PRAGMAS = `
  PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_spill = 25000;
  PRAGMA temp_store = FILE; PRAGMA threads = 2`;

export function startOf(path: string, bytes: number): Buffer {
  const header = Buffer.alloc(bytes);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return header;
}

/** Reads the header directly, because SQLite may write beside a foreign database that it opens. */
export function looksLikeBook(path: string): boolean {
  return startOf(path, 72).readUInt32BE(68) === APPLICATION_ID;
}

/** An empty file, or one with a journal, may turn out to be a book once SQLite has opened it. */
export function checkHeader(path: string, stats: Stats): void {
  if (!stats.isFile()) throw new BookFault("unreachable", path);
  const unsettled = stats.size === 0 || existsSync(`${path}-journal`);
  if (!unsettled && !looksLikeBook(path)) throw new BookFault("foreign", path);
}

export function checkPages(sql: Sql, path: string): void {
  const result = sql.first<{ quick_check: string }>("PRAGMA quick_check(1)");
  if (result?.quick_check !== "ok") throw new BookFault("damaged", path);
}

/** 0 for a file with nothing in it yet. */
export function formatOf(sql: Sql, path: string, schema = "main"): number {
  const id = sql.number(`PRAGMA ${schema}.application_id`);
  const version = sql.number(`PRAGMA ${schema}.user_version`);
  if (id === 0 && sql.number(`SELECT count(*) FROM ${schema}.sqlite_schema`) === 0) return 0;
  if (id !== APPLICATION_ID) throw new BookFault("foreign", path);
  if (version > FORMAT_VERSION) throw new BookFault("newer", path);
  if (version < 1) throw new BookFault("damaged", path);
  return version;
}

/** One transaction, so a kill leaves the old book or the new. `keep` runs first, under its lock. */
function upgrade(sql: Sql, path: string, keep: (format: number) => void): void {
  sql.exec("PRAGMA foreign_keys = OFF");
  sql.transaction("BEGIN IMMEDIATE", "COMMIT", () => {
    const format = formatOf(sql, path);
    if (format === FORMAT_VERSION) return;
    checkPages(sql, path);
    keep(format);
    migrate(sql, format);
  });
}

function upgradeInPlace(sql: Sql, path: string, { onUpgrade }: BookOptions): void {
  // It stays open until the end, since closing any handle on a file drops the process's locks.
  const file = openSync(path, "r");
  let copy: string | undefined;
  try {
    upgrade(sql, path, (format) => {
      copy = keepBeside(path, `format-${format}`, readFileSync(file));
    });
  } finally {
    closeSync(file);
  }
  const news = "The book was brought up to date for this version of Kermis.";
  if (copy) onUpgrade?.(`${news} A copy of it as it was is ${printable(copy)}`);
}

/** An up-to-date copy of the book, in a file with no name that the system removes with the process. */
function upgradedCopy(path: string): Sql {
  const copy = new Sql("");
  copy.exec("PRAGMA foreign_keys = OFF");
  attaching(copy, path, (attach) => {
    attach();
    copy.transaction("BEGIN", "COMMIT", () => copyAttached(copy));
  });
  return copy;
}

/** An older book that cannot be written to is read through a copy. */
function withOlderBook(old: Connection, path: string, options: BookOptions): Connection {
  let fault: unknown = old.fault;
  try {
    if (!fault) upgradeInPlace(old.sql, path, options);
  } catch (error) {
    fault = explained(error, path);
  }
  if (!fault) return old;
  if (!(fault instanceof BookFault) || /locked|damaged|newer/.test(fault.kind)) throw fault;
  const copy = upgradedCopy(path);
  old.sql.close();
  return { sql: copy, fault: new BookFault(fault.kind === "full" ? "full" : "readOnly", path) };
}

/** Opens a book of any format, after checking that it is one. */
export function openFile(
  path: string,
  stats: Stats,
  waitMs = WAIT_MS,
): Connection & { format: number } {
  checkHeader(path, stats);
  const sql = new Sql(path);
  return closingOnError(sql, () => {
    sql.exec(`PRAGMA busy_timeout = ${waitMs}; ${PRAGMAS}`);
    const format = sql.transaction("BEGIN", "COMMIT", () => formatOf(sql, path));
    if (format > 0 && stats.size <= CHECKED_BYTES) checkPages(sql, path);
    const fault = stats.mode & OWNER_WRITE ? undefined : new BookFault("readOnly", path);
    return { sql, format, fault };
  });
}

function closingOnError<Result>(sql: Sql, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    sql.close();
    throw error;
  }
}

/** Opens the file as a book of today's format. */
export function connect(path: string, stats: Stats, options: BookOptions): Connection {
  const { format, ...connection } = openFile(path, stats, options.waitMs);
  if (format === 0 || format === FORMAT_VERSION) return connection;
  return closingOnError(connection.sql, () => withOlderBook(connection, path, options));
}
