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

const FEWEST_BULK_GIFTS = 2000;
/** A trigger costs about as much as recounting this many gifts. */
const TRIGGER_COST = 10;

/**
 * Adds or removes `count` gifts. Past a few thousand it is quicker to set the triggers and
 * indexes aside, and to count the whole book again. `afterGifts` runs once gifts can be found
 * by donor again, which removing donors needs. */
export function changeManyGifts(
  sql: Sql,
  count: number,
  changeGifts: () => void,
  afterGifts: () => void,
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
    sql.exec(RECOUNT_DAYS);
    sql.exec(RECOUNT_DONORS);
    createIndexes(sql, DONOR_INDEXES);
  });
}
