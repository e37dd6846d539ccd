import { randomInt } from "node:crypto";
import { Refusal } from "../../base/refusal.ts";
import type { HistoryEntry, Outcome, Page, Paging } from "../types.ts";
import { changeManyGifts } from "./bulk.ts";
import { windowOf } from "./paging.ts";
import { recordedColumns, recordedTables } from "./recorded.ts";
import type { Sql } from "./sqlite.ts";
import { withoutTriggers } from "./triggers.ts";

// An entry notes the last id in each table, and triggers save each row that it alters or removes.
// Undo deletes the rows past those ids and puts the saved ones back, so an import of a million
// gifts is as cheap to record as one gift.

/** One change to the book. `batch` goes into the rows that it makes. */
export type Change = (sql: Sql, batch: number) => Outcome;

type LastIds = Readonly<Record<string, number>>;

const ENTRY = "id, at, outcome ->> 'summary' AS summary";

export function outcomeUnder(sql: Sql, token: string | null): Outcome | undefined {
  const entry = sql.first<{ outcome: string }>(
    "SELECT outcome FROM history WHERE token = ?",
    token,
  );
  return entry && JSON.parse(entry.outcome);
}

/** Makes the change as one entry. A token that was used before gives that entry's outcome. */
export function record(sql: Sql, change: Change, token: string | null = null): Outcome {
  const earlier = outcomeUnder(sql, token);
  if (earlier) return earlier;

  const lastIds = recordedTables(sql).map((table) => [
    table,
    sql.number(`SELECT max(id) FROM ${table}`),
  ]);
  const entry = sql.run(
    "INSERT INTO history (at, outcome, token, last_ids) VALUES (?, '{}', ?, ?)",
    new Date().toISOString(),
    token,
    JSON.stringify(Object.fromEntries(lastIds)),
  );
  const writesBefore = sql.number("SELECT total_changes()");
  const outcome = change(sql, randomInt(2 ** 40, 2 ** 41));
  if (sql.number("SELECT total_changes()") === writesBefore) {
    // What changed nothing leaves nothing to undo.
    sql.run("DELETE FROM history WHERE id = ?", entry);
    return outcome;
  }
  if (sql.number("SELECT total(net) FROM periods") > Number.MAX_SAFE_INTEGER) {
    throw new Refusal(
      "The book's total would be too large to count to the cent. Check the amounts.",
    );
  }
  const recorded = { ...outcome, entryId: entry };
  sql.update("history", entry, { outcome: JSON.stringify(recorded) });
  return recorded;
}

/** Two readings with the same latest entry saw the same book. 0 for no entry. */
export function latestEntryId(sql: Sql): number {
  return sql.number("SELECT max(id) FROM history");
}

export function listHistory(sql: Sql, paging: Paging): Page<HistoryEntry> {
  const query = `SELECT ${ENTRY} FROM history ORDER BY id DESC LIMIT ? OFFSET ?`;
  return {
    items: sql.all<HistoryEntry>(query, ...windowOf(paging)),
    count: sql.number("SELECT count(*) FROM history"),
  };
}

function restoreRows(sql: Sql, entry: number, table: string, lastId: number): void {
  const recorded = recordedColumns(sql, table);
  const columns = recorded.map(({ name }) => name);
  sql.run(
    `INSERT INTO ${table} (id, ${columns})
     SELECT row_id, ${recorded.map(({ fallback }, at) => `ifnull(image ->> ${at}, ${fallback})`)}
     FROM history_rows WHERE entry = ? AND source = ? AND row_id <= ?
     ON CONFLICT (id) DO UPDATE SET ${columns.map((column) => `${column} = excluded.${column}`)}`,
    entry,
    table,
    lastId,
  );
}

function revert(sql: Sql, entry: number, lastIds: LastIds): void {
  const lastId = (table: string): number => lastIds[table] ?? 0;
  const removeNew = (table: string): void => {
    sql.run(`DELETE FROM ${table} WHERE id > ?`, lastId(table));
  };
  // Children go first and parents last, so that no row is ever left pointing at nothing.
  const tables = recordedTables(sql);
  for (const table of tables.slice(2)) removeNew(table);
  for (const table of tables) restoreRows(sql, entry, table, lastId(table));
  changeManyGifts(
    sql,
    sql.number("SELECT count(*) FROM gifts WHERE id > ?", lastId("gifts")),
    () => removeNew("gifts"),
    () => removeNew("donors"),
  );
}

/** With `expected`, it refuses unless that entry is still the latest. */
export function undo(sql: Sql, expected?: number): Outcome {
  const latest = sql.first<HistoryEntry & { lastIds: string }>(
    `SELECT ${ENTRY}, last_ids AS lastIds FROM history ORDER BY id DESC LIMIT 1`,
  );
  if (!latest) throw new Refusal("There is nothing to undo.");
  if (expected !== undefined && expected !== latest.id) {
    throw new Refusal(
      `Nothing was undone, because the book has changed since. The latest change is now: ${latest.summary}`,
    );
  }
  withoutTriggers(sql, "history", () => revert(sql, latest.id, JSON.parse(latest.lastIds)));
  sql.run("DELETE FROM history_rows WHERE entry = ?", latest.id);
  sql.run("DELETE FROM history WHERE id = ?", latest.id);
  return { summary: `Undone: ${latest.summary}`, details: [] };
}
