import { moneyIn } from "../donors/standing.ts";
import { statedGifts } from "../gifts/stated.ts";
import { latestEntryId } from "../history/history.ts";
import { inPeriod } from "../scope.ts";
import { getSettings } from "../settings.ts";
import { recordedColumns } from "../storage/recorded.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { figuresOf } from "./changes.ts";
import { type Closing, closedGifts, closings, hasOtherTerms } from "./close.ts";

export function noteOn(sql: Sql, { period }: Closing, cents: number): string {
  const way = `goes ${cents < 0 ? "down" : "up"} by ${moneyIn(sql, Math.abs(cents))}`;
  return `This changes ${period.label}, which is closed. Its total ${cents === 0 ? "stays as it is" : way}.`;
}

/** Whether a gift or a name that the entry has touched is now other than it was closed. */
function differs(sql: Sql, closing: Closing, entry: number): boolean {
  // Queries for the rows that the entry altered or removed, and for those that it added.
  const saved = (table: string, what = "row_id"): string =>
    `SELECT ${what} FROM history_rows WHERE entry = ${entry} AND source = '${table}'`;
  const added = (table: string, what = "id"): string =>
    `SELECT ${what} FROM ${table} WHERE id > (SELECT last_ids ->> '${table}' FROM history WHERE id = ${entry})`;
  const giftOf = `image ->> ${recordedColumns(sql, "refunds").findIndex(({ name }) => name === "gift_id")}`;
  const touched = [
    saved("gifts"),
    added("gifts"),
    saved("refunds", giftOf),
    added("refunds", "gift_id"),
  ];
  const isOfFunds = sql.first(`${saved("fund_treatments")} UNION ${added("fund_treatments")}`);
  const among = (column: string): string =>
    isOfFunds ? "1" : `${column} IN (${touched.join(" UNION ")})`;
  const [then, now] = [
    closedGifts(sql, closing, among("gift_id")),
    statedGifts(sql, inPeriod(closing.period).add(among("id"))),
  ].map((gifts) => gifts.map(figuresOf).sort().join());
  const renamed = `SELECT 1 FROM closed_donors JOIN donors ON donors.id = donor_id
    WHERE closing_id = ? AND donors.name != closed_donors.name AND donor_id IN (${saved("donors")})`;
  return then !== now || sql.first(renamed, closing.id) !== undefined;
}

/** Makes a change, an undo or a redo, and has it say what it does to each closed period. */
export function noting(sql: Sql, change: () => Outcome, { isUndo = false } = {}): Outcome {
  const [before, entryBefore, settings] = [closings(sql), latestEntryId(sql), getSettings(sql)];
  // An undo may put a period back just as it was closed, and that is a change to it too.
  const undone = before.filter((closing) => isUndo && differs(sql, closing, entryBefore));
  const outcome = change();
  const entry = Math.max(entryBefore, latestEntryId(sql));
  const notes = closings(sql).flatMap((closing) => {
    const earlier = before.find(({ id }) => id === closing.id);
    if (!earlier) return [];
    const cents = closing.totalCents - earlier.totalCents;
    const isReworded =
      hasOtherTerms(closing, settings) !== hasOtherTerms(closing, getSettings(sql));
    const isChanged = cents !== 0 || isReworded || undone.includes(earlier);
    return isChanged || differs(sql, closing, entry) ? noteOn(sql, closing, cents) : [];
  });
  return { ...outcome, details: [...notes, ...outcome.details] };
}
