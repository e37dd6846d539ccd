import { Refusal } from "../../base/refusal.ts";
import { changeManyGifts } from "../storage/bulk.ts";
import { OLD_SOURCES } from "../storage/migrations/format-4.ts";
import { imageOf, recordedColumns, recordedTables } from "../storage/recorded.ts";
import type { Sql } from "../storage/sqlite.ts";
import { withoutTriggers } from "../storage/triggers.ts";
import type { HistoryEntry, Outcome } from "../types.ts";
import { ENTRY, firstUndone } from "./history.ts";

// Undo and redo are one move in two directions: some rows go, and saved ones are put in place.

interface Move {
  readonly entry: number;
  readonly savedIn: "history_rows" | "undone_rows";
  /** A condition on a table's `id`, for the rows that go. */
  going(table: string): string;
  /** A condition on `row_id`, for the saved rows that are put back. */
  coming(table: string): string;
}

function savedRows(savedIn: string, entry: number, table: string): string {
  return `${savedIn} WHERE entry = ${entry} AND source = '${table}'`;
}

function makeMove(sql: Sql, { entry, savedIn, going, coming }: Move): void {
  const arriving = (table: string): string =>
    `${savedRows(savedIn, entry, table)} AND ${coming(table)}`;
  const remove = (table: string): void => sql.exec(`DELETE FROM ${table} WHERE ${going(table)}`);
  const putBack = (table: string): void => {
    const columns = recordedColumns(sql, table);
    const names = columns.map(({ name }) => name);
    sql.exec(`
      INSERT INTO ${table} (id, ${names})
      SELECT row_id, ${columns.map(({ fallback }, at) => `ifnull(image ->> ${at}, ${fallback})`)}
      FROM ${arriving(table)}
      ON CONFLICT (id) DO UPDATE SET ${names.map((name) => `${name} = excluded.${name}`)}`);
  };

  const tables = recordedTables(sql);
  const gifts = sql.number(`
    SELECT (SELECT count(*) FROM gifts WHERE ${going("gifts")}) + count(*) FROM ${arriving("gifts")}`);
  // Children go first and come last, so that the totals always have a row to be counted in.
  const moveRows = (): void => {
    for (const table of tables.toReversed()) remove(table);
    for (const table of tables) putBack(table);
  };
  const isOld = sql.first(
    "SELECT 1 FROM history WHERE id = ? AND last_ids ->> 'sources' IS NULL",
    entry,
  );
  withoutTriggers(sql, "history", () => {
    changeManyGifts(sql, gifts, moveRows, () => {});
    if (isOld) sql.exec(OLD_SOURCES);
  });
}

/** With `expected`, it refuses unless that entry is still the latest. */
export function undo(sql: Sql, expected?: number): Outcome {
  const latest = sql.first<HistoryEntry & { lastIds: string }>(
    `SELECT ${ENTRY}, last_ids AS lastIds FROM history WHERE NOT undone ORDER BY id DESC LIMIT 1`,
  );
  if (!latest) throw new Refusal("There is nothing to undo.");
  if (expected !== undefined && expected !== latest.id) {
    throw new Refusal(
      `Nothing was undone, because the book has changed since. The latest change is now: ${latest.summary}`,
    );
  }
  const entry = latest.id;
  const lastIds: Readonly<Record<string, number>> = JSON.parse(latest.lastIds);
  // An entry from before a table was added made none of its rows.
  const lastId = (table: string): number => lastIds[table] ?? Number.MAX_SAFE_INTEGER;
  const isNew = (table: string): string => `id > ${lastId(table)}`;
  for (const table of recordedTables(sql)) {
    const wasAltered = `id IN (SELECT row_id FROM ${savedRows("history_rows", entry, table)})`;
    for (const condition of [wasAltered, isNew(table)]) {
      sql.exec(`
        INSERT OR IGNORE INTO undone_rows
        SELECT ${entry}, '${table}', id, ${imageOf(sql, table, table)} FROM ${table} WHERE ${condition}`);
    }
  }
  const coming = (table: string): string => `row_id <= ${lastId(table)}`;
  makeMove(sql, { entry, savedIn: "history_rows", going: isNew, coming });
  // Without its token, the form that made the change can make it anew.
  sql.update("history", entry, { undone: 1, token: null });
  return { summary: `Undone: ${latest.summary}`, details: [] };
}

/** With `expected`, it refuses unless that entry is the next to redo. */
export function redo(sql: Sql, expected?: number): Outcome {
  const next = firstUndone(sql);
  if (!next) {
    throw new Refusal("There is nothing to redo. An undo can be redone until the next change.");
  }
  if (expected !== undefined && expected !== next.id) {
    throw new Refusal(
      `Nothing was redone, because the book has changed since. The next to redo is: ${next.summary}`,
    );
  }
  const entry = next.id;
  const wasRemoved = (table: string): string => `id IN (
    SELECT row_id FROM ${savedRows("history_rows", entry, table)}
    AND (entry, source, row_id) NOT IN (SELECT entry, source, row_id FROM undone_rows))`;
  makeMove(sql, { entry, savedIn: "undone_rows", going: wasRemoved, coming: () => "1" });
  sql.run("DELETE FROM undone_rows WHERE entry = ?", entry);
  sql.update("history", entry, { undone: 0 });
  return { summary: `Redone: ${next.summary}`, details: [], entryId: entry };
}
