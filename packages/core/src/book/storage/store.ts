import { closeSync, existsSync, mkdirSync, openSync, type Stats, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type BookOptions,
  type Connection,
  checkPages,
  connect,
  formatOf,
  WAIT_MS,
} from "./connection.ts";
import { BookFault, explained } from "./faults.ts";
import { migrate } from "./schema.ts";
import { clearLeftovers } from "./scratch.ts";
import { Sql } from "./sqlite.ts";
import { OWNER_ONLY } from "./whole-file.ts";

/** SQLite goes by a counter in the file, which a backup that is copied over it may share. */
function stampOf({ ino, size, ctimeMs, mode }: Stats): string {
  return `${ino} ${size} ${ctimeMs} ${mode}`;
}

export function createEmpty(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Appending nothing is safe even if another command has just made the book.
  closeSync(openSync(path, "a", OWNER_ONLY));
}

/** The book's file, and transactions on it. Until the first write it reads as an empty book. */
export class Store {
  readonly path: string;
  readonly #options: BookOptions;
  #open: (Connection & { stamp: string }) | undefined;
  #empty: Sql | undefined;

  constructor(path: string, options: BookOptions) {
    this.path = resolve(path);
    this.#options = options;
    clearLeftovers();
    clearLeftovers(dirname(this.path));
  }

  get waitMs(): number {
    return this.#options.waitMs ?? WAIT_MS;
  }

  exists(): boolean {
    return existsSync(this.path);
  }

  read<Result>(work: (sql: Sql) => Result): Result {
    return this.#explaining(() => {
      const sql = this.#connection()?.sql;
      if (!sql) return this.tryOnEmptyBook(work);
      return sql.transaction("BEGIN", "COMMIT", () =>
        formatOf(sql, this.path) > 0 ? work(sql) : this.tryOnEmptyBook(work),
      );
    });
  }

  /**
   * Returns only once the change is on the disk. If `work` throws, nothing is changed. An import
   * or an undo has every id from the same transaction, and checking them would double its work.
   */
  write<Result>(work: (sql: Sql) => Result, { checkIds = true } = {}): Result {
    return this.#explaining(() => {
      const { sql, fault } = this.#connection() ?? this.#create();
      if (fault) throw fault;
      sql.exec(`PRAGMA foreign_keys = ${checkIds}`);
      const result = sql.transaction("BEGIN IMMEDIATE", "COMMIT", () => {
        if (formatOf(sql, this.path) === 0) migrate(sql, 0);
        return work(sql);
      });
      // The change is saved, so nothing from here on may fail.
      const stats = statSync(this.path, { throwIfNoEntry: false });
      if (this.#open && stats) this.#open.stamp = stampOf(stats);
      return result;
    });
  }

  /** Runs `work` on an empty book in memory, and keeps nothing. */
  tryOnEmptyBook<Result>(work: (sql: Sql) => Result): Result {
    if (!this.#empty) {
      this.#empty = new Sql(":memory:");
      migrate(this.#empty, 0);
    }
    const empty = this.#empty;
    return empty.transaction("BEGIN", "ROLLBACK", () => work(empty));
  }

  /** Writes a whole copy, as of one moment, into an empty file. */
  copyInto(path: string): void {
    this.read((sql) => checkPages(sql, this.path));
    try {
      this.#connection()?.sql.run("VACUUM INTO ?", path);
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

  #create(): Connection {
    createEmpty(this.path);
    return this.#connection() as Connection;
  }

  /** Opens the file afresh whenever something else has changed it, as copying a backup over it does. */
  #connection(): Connection | undefined {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (stats && this.#open?.stamp === stampOf(stats)) return this.#open;
    this.close();
    this.#open = stats && { ...connect(this.path, stats, this.#options), stamp: stampOf(stats) };
    return this.#open;
  }
}
