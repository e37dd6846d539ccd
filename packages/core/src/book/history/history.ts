import { randomInt } from "node:crypto";
import { Refusal } from "../../base/refusal.ts";
import { windowOf } from "../storage/clauses.ts";
import { recordedTables } from "../storage/recorded.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { HistoryEntry, Outcome, Paged, Paging } from "../types.ts";

// An entry notes the last id in each table, and triggers save each row that it alters or removes.
// Undo deletes the rows past those ids and puts the saved ones back, so an import of a million
// gifts is as cheap to record as one gift.

/** One change to the book. `batch` goes into the rows that it makes. */
export type Change = (sql: Sql, batch: number) => Outcome;

export const ENTRY = "id, at, outcome ->> 'summary' AS summary";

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
  if (sql.number("SELECT total(net) FROM day_totals") > Number.MAX_SAFE_INTEGER) {
    throw new Refusal(
      "The book's total would be too large to count to the cent. Check the amounts.",
    );
  }
  forgetUndone(sql);
  const recorded = { ...outcome, entryId: entry };
  sql.update("history", entry, { outcome: JSON.stringify(recorded) });
  return recorded;
}

/** Two readings with the same latest entry saw the same book. 0 for no entry. */
export function latestEntryId(sql: Sql): number {
  return sql.number("SELECT id FROM history WHERE NOT undone ORDER BY id DESC LIMIT 1");
}

export function listHistory(sql: Sql, paging: Paging): Paged<HistoryEntry> {
  const query = `SELECT ${ENTRY} FROM history WHERE NOT undone ORDER BY id DESC LIMIT ? OFFSET ?`;
  return {
    items: sql.all<HistoryEntry>(query, ...windowOf(paging)),
    count: sql.number("SELECT count(*) FROM history WHERE NOT undone"),
  };
}

/** The entry that a redo would restore. */
export function firstUndone(sql: Sql): HistoryEntry | undefined {
  return sql.first(`SELECT ${ENTRY} FROM history WHERE undone ORDER BY id LIMIT 1`);
}

/** A new change ends the chance to redo. */
function forgetUndone(sql: Sql): void {
  const undone = "SELECT id FROM history WHERE undone";
  sql.exec(`
    DELETE FROM undone_rows;
    DELETE FROM history_rows WHERE entry IN (${undone});
    DELETE FROM history WHERE undone`);
}

/** Names the book as it stands, by its latest entry. */
export function stampOf(sql: Sql): string {
  const query = "SELECT id || ' ' || at AS stamp FROM history ORDER BY id DESC LIMIT 1";
  return sql.first<{ stamp: string }>(query)?.stamp ?? "";
}

/** False once a backup has taken the place of the book that had this stamp, and may reuse its ids. */
export function followsFrom(sql: Sql, stamp: string): boolean {
  const [id = "", at] = stamp.split(" ");
  const entry = sql.first<{ at: string }>("SELECT at FROM history WHERE id = ?", Number(id) || 0);
  if (entry) return entry.at === at;
  // An entry that was undone may be gone, but then its id stays used up.
  return sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'history'") >= Number(id);
}
