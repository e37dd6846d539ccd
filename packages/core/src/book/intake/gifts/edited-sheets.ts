import { addTo } from "../../../base/groups.ts";
import type { GiftEntry } from "../entries.ts";
import { isWithin } from "../matching/days.ts";
import { Pool } from "../matching/pool.ts";
import type { StoredGift } from "../matching/stored.ts";
import { contentOf, onNearDays, type Pairing, type RowKey, storedKey } from "./pairing.ts";

type Pair = [GiftEntry, StoredGift];

/** The share of an earlier import that may be missing from a later copy of its sheet. */
const MOST_MISSING = 0.1;

/** Pairs, for now, the rows and gifts that differ in just the donor, the amount or the day. */
function nearPairs(pairing: Pairing, rows: readonly GiftEntry[], gifts: StoredGift[]): Pair[] {
  const isOverlap = ({ batch }: StoredGift): boolean => pairing.foundOfBatch.has(batch);
  const theirs: RowKey = (row) => pairing.theirs(row, contentOf(row));
  const theirDay: RowKey = (row) => (row.date ? pairing.theirs(row, row.date) : null);
  const ways: [RowKey[], (gift: StoredGift) => string | null][] = [
    [[contentOf], contentOf],
    [[theirDay], (gift) => (isOverlap(gift) ? storedKey(gift, `${gift.date}`) : null)],
    [onNearDays(theirs), (gift) => (isOverlap(gift) ? storedKey(gift) : null)],
  ];
  const pairs = new Map<GiftEntry, StoredGift>();
  for (const [rowKeys, giftKey] of ways) {
    const taken = new Set(pairs.values());
    const pool = new Pool(gifts, (gift) => (taken.has(gift) ? null : giftKey(gift)));
    for (const keyOf of rowKeys) {
      for (const row of rows) {
        const gift = !pairs.has(row) && pool.take(keyOf(row), (each) => !pairing.areTwo(row, each));
        if (gift) pairs.set(row, gift);
      }
    }
  }
  return [...pairs];
}

/**
 * Rows that were changed in the sheet since it was imported. Such a row looks new, and only the
 * rest of the file shows otherwise: it has all of an earlier import, but for the gift in its place.
 */
export function editedRows(pairing: Pairing, all: readonly GiftEntry[]): Pair[] {
  const { span } = pairing.draft;
  const rows = all.filter(pairing.isOpen);
  const gifts = pairing.leftovers.filter((gift) => gift.layout !== null && pairing.isFree(gift));
  if (rows.length === 0 || gifts.length === 0) return [];
  const pairsOfBatch = new Map<number, Pair[]>();
  for (const pair of nearPairs(pairing, rows, gifts)) addTo(pairsOfBatch, pair[1].batch, pair);
  const paired = new Set([...pairsOfBatch.values()].flat().map(([, gift]) => gift));
  const missing = new Map<number, StoredGift[]>();
  for (const gift of gifts) {
    const isExpected = isWithin(span, gift) || !pairing.foundOfBatch.has(gift.batch);
    if (isExpected && !paired.has(gift)) addTo(missing, gift.batch, gift);
  }

  return [...pairsOfBatch].flatMap(([batch, pairs]) => {
    const found = pairing.foundOfBatch.get(batch) ?? 0;
    // With nothing else in common, one day's equal dues from other members are no copy.
    const isCopy = found > 0 || new Set(pairs.map(([row]) => contentOf(row))).size > 1;
    const isWhole = (missing.get(batch)?.length ?? 0) <= (found + pairs.length) * MOST_MISSING;
    return isCopy && isWhole ? pairs : [];
  });
}
