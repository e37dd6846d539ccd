import { createRequire } from "node:module";
import type Libsql from "libsql";

/** No booleans: binding one aborts the process. */
export type SqlValue = string | number | null;

const require = createRequire(import.meta.url);
const ROWS_PER_INSERT = 400;

/** All that Kermis knows of libsql, whose habits differ from other SQLite bindings. */
export class Sql {
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[SqlValue[]]>>();

  constructor(path: string) {
    // Loaded on first use, so that the site and the menu start without the native library.
    const Database: typeof Libsql = require("libsql");
    this.#database = new Database(path);
  }

  #prepared(text: string): Libsql.Statement<[SqlValue[]]> {
    const statement = this.#statements.get(text) ?? this.#database.prepare<[SqlValue[]]>(text);
    this.#statements.set(text, statement);
    return statement;
  }

  exec(script: string): void {
    this.#database.exec(script);
  }

  /** Returns the id of the row inserted, if the statement inserts one. */
  run(text: string, ...values: SqlValue[]): number {
    return Number(this.#prepared(text).run(values).lastInsertRowid);
  }

  all<Row>(text: string, ...values: SqlValue[]): Row[] {
    return this.#prepared(text).all(values) as Row[];
  }

  /** Not `get`, which adds a field of its own to the row. */
  first<Row>(text: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(text, ...values)[0];
  }

  /** The first column of the first row. No row, and NULL, count as 0. */
  number(text: string, ...values: SqlValue[]): number {
    return Number(Object.values(this.first<object>(text, ...values) ?? {})[0] ?? 0);
  }

  /** Many rows as arrays. One JSON text crosses into JavaScript four times faster than its cells. */
  tuples<Tuple>(columns: string, from: string, ...values: SqlValue[]): Tuple[] {
    const text = `SELECT json_group_array(json_array(${columns})) AS json FROM ${from}`;
    return JSON.parse(this.first<{ json: string }>(text, ...values)?.json ?? "[]");
  }

  /** Inserts a row for each item, hundreds to a statement. */
  insertMany<Item>(
    table: string,
    columns: readonly string[],
    items: readonly Item[],
    valuesOf: (item: Item, index: number) => SqlValue[],
  ): void {
    const row = `(${columns.map(() => "?")})`;
    const insertOne = `INSERT INTO ${table} (${columns}) VALUES ${row}`;
    const insertBatch = insertOne + `,${row}`.repeat(ROWS_PER_INSERT - 1);
    let next = 0;
    while (items.length - next >= ROWS_PER_INSERT) {
      const values: SqlValue[] = [];
      for (const item of items.slice(next, next + ROWS_PER_INSERT)) {
        values.push(...valuesOf(item, next++));
      }
      this.#prepared(insertBatch).run(values);
    }
    for (const item of items.slice(next)) this.run(insertOne, ...valuesOf(item, next++));
  }

  /** Sets the given columns of one row, leaving out those that are undefined. */
  update(table: string, id: number, changes: Record<string, SqlValue | undefined>): void {
    const columns = Object.keys(changes).filter((column) => changes[column] !== undefined);
    const values = columns.map((column) => changes[column] ?? null);
    const assignments = columns.map((column) => `${column} = ?`);
    this.run(`UPDATE ${table} SET ${assignments} WHERE id = ?`, ...values, id);
  }

  /** Some errors end the transaction by themselves. */
  rollBack(): void {
    if (this.#database.inTransaction) this.exec("ROLLBACK");
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }
}
