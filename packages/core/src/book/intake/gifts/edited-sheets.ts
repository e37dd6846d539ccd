import { groupedBy } from "../../../base/groups.ts";
import { isWithin } from "../matching/days.ts";
import { pair } from "../matching/pair.ts";
import type { StoredGift } from "../matching/stored.ts";
import { type Gift, type GiftRow, isOpen } from "../rows.ts";
import { dayAndWorth, type GiftMatch, type GiftRule, keyWithDonor } from "./match.ts";
import { onNearDays } from "./rules.ts";

/** The share of an earlier import that may be missing from a later copy of its sheet. */
const MOST_MISSING = 0.1;

/**
 * Doubts the rows that were changed in the sheet since it was imported. Such a row looks new, and
 * only the rest of the file shows otherwise: it has all of an earlier import, but for one gift.
 */
export function doubtEditedRows(match: GiftMatch, rows: readonly GiftRow[]): void {
  const { foundOfBatch, plan, mayBeOne: fits } = match;
  const gifts = match.leftovers.filter((gift) => gift.layout !== null && match.isFree(gift));
  const among = gifts.filter(({ batch }) => foundOfBatch.has(batch));
  const rowOf = new Map<StoredGift, GiftRow>();
  const paired: GiftRule["paired"] = (row, gift) => rowOf.set(gift, row);
  // They differ in just the donor, the amount or the day.
  const rules: GiftRule[] = [
    { key: dayAndWorth, fits, paired },
    { among, key: (gift: Gift) => keyWithDonor(gift, gift.date), fits, paired },
    { among, ...onNearDays(fits), paired },
  ];
  pair(rows.filter(isOpen), gifts, rules, (gift) => !rowOf.has(gift));

  const suspect = match.suspect("edited", "which an earlier copy of this sheet had in its place");
  for (const [batch, ofBatch] of groupedBy(gifts, (gift) => gift.batch)) {
    const found = foundOfBatch.get(batch) ?? 0;
    const changed = ofBatch.filter((gift) => rowOf.has(gift));
    const missing = ofBatch.filter((it) => !rowOf.has(it) && (!found || isWithin(plan.span, it)));
    // With nothing else in common, one day's equal dues from other members are no copy.
    const isCopy = found > 0 || new Set(changed.map(dayAndWorth)).size > 1;
    if (!isCopy || missing.length > (found + changed.length) * MOST_MISSING) continue;
    for (const gift of changed) suspect(rowOf.get(gift) as GiftRow, gift);
  }
}
