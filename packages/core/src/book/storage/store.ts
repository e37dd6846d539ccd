import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { BookFault, explained } from "./faults.ts";
import { APPLICATION_ID, createSchema, FORMAT_VERSION } from "./schema.ts";
import { Sql } from "./sqlite.ts";

export const OWNER_ONLY = 0o600;
const OWNER_WRITE = 0o200;

/** Books up to this size (some 30,000 gifts) are checked page by page as they open. */
const CHECKED_BYTES = 4_000_000;

// The rollback journal, not WAL, so that the book at rest is one file. EXTRA also syncs the
// folder, which makes a commit durable. Without spilling, a long import touches the file only as
// it commits, and others can read until then. The last two are for building large indexes.
const PRAGMAS = `
  PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF;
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

/** The book's file, and transactions on it. Until the first write it reads as an empty book. */
export class Store {
  readonly path: string;
  readonly #waitMs: number;
  #open: { sql: Sql; inode: number } | undefined;
  #blank: Sql | undefined;

  constructor(path: string, waitMs: number) {
    this.path = resolve(path);
    this.#waitMs = waitMs;
  }

  exists(): boolean {
    return existsSync(this.path);
  }

  read<Result>(work: (sql: Sql) => Result): Result {
    return this.#explaining(() => {
      const sql = this.#connection();
      if (!sql) return this.rehearse(work);
      return transaction(sql, "BEGIN", "COMMIT", () =>
        this.#hasSchema(sql) ? work(sql) : this.rehearse(work),
      );
    });
  }

  /**
   * Returns only once the change is on the disk. If `work` throws, nothing is changed. An import
   * looks up every id in the same transaction, and checking them again would double its inserts.
   */
  write<Result>(work: (sql: Sql) => Result, { checkIds = true } = {}): Result {
    return this.#explaining(() => {
      const sql = this.#connection() ?? this.#create();
      if ((statSync(this.path).mode & OWNER_WRITE) === 0)
        throw new BookFault("readOnly", this.path);
      sql.exec(`PRAGMA foreign_keys = ${checkIds}`);
      return transaction(sql, "BEGIN IMMEDIATE", "COMMIT", () => {
        if (!this.#hasSchema(sql)) createSchema(sql);
        return work(sql);
      });
    });
  }

  /** Runs `work` on an empty book in memory, and keeps nothing. */
  rehearse<Result>(work: (sql: Sql) => Result): Result {
    if (!this.#blank) {
      this.#blank = new Sql(":memory:");
      createSchema(this.#blank);
    }
    const blank = this.#blank;
    return transaction(blank, "BEGIN", "ROLLBACK", () => work(blank));
  }

  /** Writes a whole copy, as of one moment, into an empty file. */
  copyInto(path: string): void {
    this.read((sql) => this.#checkPages(sql));
    try {
      this.#connection()?.run("VACUUM INTO ?", path);
    } catch (error) {
      // A lock is the book's, and any other fault the copy's.
      const fault = explained(error, this.path);
      throw fault instanceof BookFault && fault.kind === "locked" ? fault : error;
    }
  }

  close(): void {
    this.#open?.sql.close();
    this.#open = undefined;
  }

  #explaining<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw explained(error, this.path);
    }
  }

  #create(): Sql {
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    // Appending nothing is safe even if another command has just made the book.
    closeSync(openSync(this.path, "a", OWNER_ONLY));
    return this.#connect(statSync(this.path));
  }

  /** Follows the path, so that a book restored from a backup is picked up by a running site. */
  #connection(): Sql | undefined {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (this.#open && this.#open.inode === stats?.ino) return this.#open.sql;
    this.close();
    return stats && this.#connect(stats);
  }

  #connect(stats: Stats): Sql {
    if (!stats.isFile()) throw new BookFault("unreachable", this.path);
    const unsettled = stats.size === 0 || existsSync(`${this.path}-journal`);
    if (!unsettled && !looksLikeBook(this.path)) throw new BookFault("foreign", this.path);
    const sql = new Sql(this.path);
    try {
      sql.exec(`PRAGMA busy_timeout = ${this.#waitMs}; ${PRAGMAS}`);
      if (this.#hasSchema(sql) && stats.size <= CHECKED_BYTES) this.#checkPages(sql);
    } catch (error) {
      sql.close();
      throw error;
    }
    this.#open = { sql, inode: stats.ino };
    return sql;
  }

  #checkPages(sql: Sql): void {
    const result = sql.first<{ quick_check: string }>("PRAGMA quick_check(1)");
    if (result?.quick_check !== "ok") throw new BookFault("damaged", this.path);
  }

  #hasSchema(sql: Sql): boolean {
    const found = sql.first<{ id: number; version: number; objects: number }>(`
      SELECT application_id AS id, user_version AS version,
        (SELECT count(*) FROM sqlite_schema) AS objects
      FROM pragma_application_id, pragma_user_version`);
    if (!found || (found.id === 0 && found.objects === 0)) return false;
    if (found.id !== APPLICATION_ID) throw new BookFault("foreign", this.path);
    if (found.version > FORMAT_VERSION) throw new BookFault("newer", this.path);
    if (found.version < 1) throw new BookFault("damaged", this.path);
    return true;
  }
}

function transaction<Result>(sql: Sql, begin: string, end: string, work: () => Result): Result {
  sql.exec(begin);
  try {
    const result = work();
    sql.exec(end);
    return result;
  } catch (error) {
    sql.rollBack();
    throw error;
  }
}
