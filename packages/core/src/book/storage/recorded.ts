import type { Sql } from "./sqlite.ts";

// What undo saves and restores. It follows from the tables themselves, so a migration that adds a
// table or a column has nothing more to do for it.

/** Triggers work these out from the other columns. */
const DERIVED = ["donors.total", "donors.last_gift", "gifts.refunded"];

export interface TableColumn {
  readonly name: string;
  /** As SQL. It stands in for the column in a row that was saved before the column was added. */
  readonly fallback: string | null;
}

/** Every table of rows with ids, parents before children. */
export function recordedTables(sql: Sql): string[] {
  const tables = sql.all<{ name: string }>(`
    SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name != 'history' AND 'id' IN (SELECT name FROM pragma_table_info(tbl_name))
    ORDER BY name != 'donors', name != 'gifts', name`);
  return tables.map(({ name }) => name);
}

/** In the order in which a saved row has them. */
export function recordedColumns(sql: Sql, table: string): TableColumn[] {
  return sql
    .all<TableColumn>(
      "SELECT name, dflt_value AS fallback FROM pragma_table_info(?) ORDER BY cid",
      table,
    )
    .filter(({ name }) => name !== "id" && !DERIVED.includes(`${table}.${name}`));
}

/** SQL for a saved row of the table. `row` is what the row goes by there. */
export function imageOf(sql: Sql, table: string, row: string): string {
  return `json_array(${recordedColumns(sql, table).map(({ name }) => `${row}.${name}`)})`;
}
