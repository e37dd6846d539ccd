import { createIndexes, DONOR_INDEXES, GIFT_INDEXES } from "./schema.ts";
import type { Sql } from "./sqlite.ts";
import { withoutTriggers } from "./triggers.ts";

// What the triggers would have arrived at, worked out from the gifts in one pass each. Adding
// into the totals takes half the time of GROUP BY, which would sort every gift first.
const ADD_UP = "ON CONFLICT DO UPDATE SET gifts = gifts + excluded.gifts, net = net + excluded.net";
const RECOUNT_DAYS = `
  DELETE FROM day_totals;
  INSERT INTO day_totals
    SELECT ifnull(date, ''), ifnull(fund, ''), 1, cents - refunded FROM gifts WHERE true ${ADD_UP}`;
const RECOUNT_DONORS = `
  UPDATE donors SET (total, last_gift) =
    (SELECT coalesce(sum(cents - refunded), 0), max(date) FROM gifts WHERE donor_id = donors.id)`;

/** What a change adds to a day's total for a fund. Undated is '', and so is no fund. */
export type DayChange = [date: string, fund: string, gifts: number, net: number];

function addToDays(sql: Sql, changes: readonly DayChange[]): void {
  const columns = "value ->> 0, value ->> 1, value ->> 2, value ->> 3";
  const text = `INSERT INTO day_totals SELECT ${columns} FROM json_each(?) WHERE true ${ADD_UP}`;
  sql.run(text, JSON.stringify(changes));
}

const FEWEST_BULK_GIFTS = 2000;
/** A trigger costs about as much as recounting this many gifts. */
const TRIGGER_COST = 10;

/**
 * Adds or removes `count` gifts. Past a few thousand it is quicker to set the triggers and
 * indexes aside, and to count the whole book again. `afterGifts` runs once gifts can be found
 * by donor again, which removing donors needs. Knowing the `dayChanges` saves an eighth of the
 * time that a million rows take to import.
 */
export function changeManyGifts(
  sql: Sql,
  count: number,
  changeGifts: () => void,
  afterGifts: () => void,
  dayChanges?: () => DayChange[],
): void {
  const inBook = sql.number("SELECT sum(gifts) FROM day_totals");
  if (count < Math.max(FEWEST_BULK_GIFTS, inBook / TRIGGER_COST)) {
    changeGifts();
    afterGifts();
    return;
  }
  withoutTriggers(sql, "totals", () => {
    for (const name of Object.keys({ ...GIFT_INDEXES, ...DONOR_INDEXES })) {
      sql.exec(`DROP INDEX ${name}`);
    }
    changeGifts();
    createIndexes(sql, GIFT_INDEXES);
    afterGifts();
    if (dayChanges) addToDays(sql, dayChanges());
    else sql.exec(RECOUNT_DAYS);
    sql.exec(RECOUNT_DONORS);
    createIndexes(sql, DONOR_INDEXES);
  });
}
