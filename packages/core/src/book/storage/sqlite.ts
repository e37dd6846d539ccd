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

  /**
   * Inserts a row for each item, hundreds to a statement. Binding is most of the cost, so a value
   * that all rows of a statement share is bound once.   * OR FAIL spares a journal for each statement: on any error the whole transaction is undone.
   */
  insertMany<Item>(
    table: string,
    columns: readonly string[],
    items: readonly Item[],
    valuesOf: (item: Item) => SqlValue[],
  ): void {
    for (let start = 0; start < items.length; start += ROWS_PER_INSERT) {
      const rows = items.slice(start, start + ROWS_PER_INSERT).map(valuesOf);
      const [first = []] = rows;
      const varying = [...columns.keys()].filter((at) => rows.some((row) => row[at] !== first[at]));
      const shared = [...columns.keys()].filter((at) => !varying.includes(at));
      const names = [...shared, ...varying].map((at) => columns[at]);
      const row = `(${[...shared.map((_, at) => `?${at + 1}`), ...varying.map(() => "?")]})`;
      const text = `INSERT OR FAIL INTO ${table} (${names}) VALUES ${row}${`,${row}`.repeat(rows.length - 1)}`;
      const values = shared.map((at) => first[at] ?? null);
      for (const cells of rows) for (const at of varying) values.push(cells[at] ?? null);
      this.#prepared(text).run(values);
    }
  }

  /** Rows inserted in one go get this id and those after it, in order. */
  nextId(table: string): number {
    return this.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table) + 1;
  }

  /** Returns the new row's id. */
  insert(table: string, row: Readonly<Record<string, SqlValue>>): number {
    const columns = Object.keys(row);
    const text = `INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`;
    return this.run(text, ...Object.values(row));
  }

  /** Sets the given columns of one row, leaving out those that are undefined. */
  update(table: string, id: number, changes: Record<string, SqlValue | undefined>): void {
    const columns = Object.keys(changes).filter((column) => changes[column] !== undefined);
    const values = columns.map((column) => changes[column] ?? null);
    const assignments = columns.map((column) => `${column} = ?`);
    this.run(`UPDATE ${table} SET ${assignments} WHERE id = ?`, ...values, id);
  }

  transaction<Result>(begin: string, end: "COMMIT" | "ROLLBACK", work: () => Result): Result {
    this.exec(begin);
    try {
      const result = work();
      this.exec(end);
      return result;
    } catch (error) {
      // Some errors end the transaction by themselves.
      if (this.#database.inTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }
}
