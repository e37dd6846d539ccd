import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  type Stats,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printable } from "../../base/text.ts";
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

const OWNER_WRITE = 0o200;

/** Books up to this size (some 30,000 gifts) are checked page by page as they open. */
const CHECKED_BYTES = 4_000_000;

// The rollback journal, not WAL, so that the book at rest is one file. EXTRA also syncs the
// folder, which makes a commit durable. Up to 100 MB of changes (a million plain gifts) stay in
// memory, so that others can read until an import commits. The last two are for large indexes.
const PRAGMAS = `
  PRAGMA synchronous = EXTRA; PRAGMA cache_spill = 25000;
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

export function checkPages(sql: Sql, path: string): void {
  const result = sql.first<{ quick_check: string }>("PRAGMA quick_check(1)");
  if (result?.quick_check !== "ok") throw new BookFault("damaged", path);
}

/** 0 for a file with nothing in it yet. */
export function formatOf(sql: Sql, path: string): number {
  const found = sql.first<{ id: number; version: number; objects: number }>(`
    SELECT application_id AS id, user_version AS version,
      (SELECT count(*) FROM sqlite_schema) AS objects
    FROM pragma_application_id, pragma_user_version`);
  if (!found || (found.id === 0 && found.objects === 0)) return 0;
  if (found.id !== APPLICATION_ID) throw new BookFault("foreign", path);
  if (found.version > FORMAT_VERSION) throw new BookFault("newer", path);
  if (found.version < 1) throw new BookFault("damaged", path);
  return found.version;
}

/** One transaction, so a kill leaves the old book or the new. `keep` runs first, under its lock. */
function upgrade(sql: Sql, path: string, keep?: (format: number) => void): void {
  sql.exec("PRAGMA foreign_keys = OFF");
  sql.transaction("BEGIN IMMEDIATE", "COMMIT", () => {
    const format = formatOf(sql, path);
    if (format === FORMAT_VERSION) return;
    checkPages(sql, path);
    keep?.(format);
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

/** An up-to-date copy of the book that nobody else sees, and that goes when it is closed. */
export function upgradedCopy(sql: Sql, path: string): Sql {
  const folder = mkdtempSync(join(tmpdir(), "kermis-"));
  try {
    sql.run("VACUUM INTO ?", join(folder, "copy"));
    const copy = new Sql(join(folder, "copy"));
    upgrade(copy, path);
    return copy;
  } finally {
    // Windows cannot remove an open file, and there it is left to the system.
    if (process.platform !== "win32") rmSync(folder, { recursive: true });
  }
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
  const copy = upgradedCopy(old.sql, path);
  old.sql.close();
  return { sql: copy, fault: new BookFault(fault.kind === "full" ? "full" : "readOnly", path) };
}

/** Opens a book of any format, after checking that it is one. */
export function openFile(
  path: string,
  stats: Stats,
  waitMs = 10_000,
): Connection & { format: number } {
  if (!stats.isFile()) throw new BookFault("unreachable", path);
  const unsettled = stats.size === 0 || existsSync(`${path}-journal`);
  if (!unsettled && !looksLikeBook(path)) throw new BookFault("foreign", path);
  const sql = new Sql(path);
  return closingOnError(sql, () => {
    sql.exec(`PRAGMA busy_timeout = ${waitMs}; ${PRAGMAS}`);
    const format = formatOf(sql, path);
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
