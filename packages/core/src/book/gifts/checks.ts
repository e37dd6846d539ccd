import type { Sql } from "../storage/sqlite.ts";
import type { GiftRecord } from "../types.ts";
import { selectGifts } from "./find.ts";

// A check that is split between funds is several gifts, and what happens to it happens to them all.

function wasReturned(gift: string): string {
  return `EXISTS (SELECT 1 FROM refunds WHERE gift_id = ${gift}.id AND returned)`;
}

/**
 * The ids of the other parts of some gifts, whose ids are given as JSON. "EFT" or 0 is no check's
 * number, and a check that is deposited again after its return is a new one.
 */
export const OTHER_PARTS = `
  SELECT part.id FROM gifts AS gift JOIN gifts AS part USING (check_number)
  WHERE gift.id IN (SELECT value FROM json_each(?1)) AND check_number GLOB '*[1-9]*'
    AND part.id NOT IN (SELECT value FROM json_each(?1)) AND part.donor_id IS gift.donor_id
    AND (part.date IS gift.date OR part.deposit = gift.deposit)
    AND ${wasReturned("part")} = ${wasReturned("gift")}`;

export function otherParts(sql: Sql, { id }: GiftRecord): GiftRecord[] {
  return selectGifts(sql, `WHERE id IN (${OTHER_PARTS})`, `[${id}]`);
}
