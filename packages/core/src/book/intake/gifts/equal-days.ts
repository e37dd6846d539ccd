import { addTo } from "../../../base/groups.ts";
import type { GiftEntry } from "../entries.ts";
import { sumOf } from "../matching/draft.ts";
import { isPlatformId } from "../matching/ids.ts";
import type { StoredGift } from "../matching/stored.ts";
import { type Pairing, storedKey } from "./pairing.ts";

/** No platform takes more than this share of a gift, and this many cents besides. */
const MOST_FEE = { share: 0.05, cents: 50 };

function mayBeNetOf(net: number, gross: readonly (GiftEntry | StoredGift)[]): boolean {
  const fee = sumOf(gross) - net;
  const isThroughPlatform = gross.every(({ ref }) => isPlatformId(ref));
  return isThroughPlatform && fee > 0 && fee <= sumOf(gross) * MOST_FEE.share + MOST_FEE.cents;
}

/** Rows that come to what the book has from their donor on their day, from another source. */
export function equalDays(pairing: Pairing, rows: readonly GiftEntry[]): [GiftEntry, StoredGift][] {
  const giftsOfDay = new Map<string | null, StoredGift[]>();
  for (const gift of pairing.leftovers.filter(pairing.isFree)) {
    if (gift.donorId && gift.date && gift.cents > 0)
      addTo(giftsOfDay, storedKey(gift, gift.date), gift);
  }
  const rowsOfDay = new Map<StoredGift[], GiftEntry[]>();
  for (const row of rows.filter(pairing.isOpen)) {
    const gifts = giftsOfDay.get(pairing.theirs(row, `${row.date}`));
    if (gifts && row.cents > 0) addTo(rowsOfDay, gifts, row);
  }
  return [...rowsOfDay].flatMap(([gifts, sameDay]) => {
    const [gift, row] = [gifts[0] as StoredGift, sameDay[0] as GiftEntry];
    const [stored, told] = [sumOf(gifts), sumOf(sameDay)];
    const isEqual = stored === told || mayBeNetOf(stored, sameDay) || mayBeNetOf(told, gifts);
    const isOther = pairing.isOfThisKind(row, gift) || pairing.areTwo(row, gift);
    return isEqual && !isOther ? sameDay.map((each): [GiftEntry, StoredGift] => [each, gift]) : [];
  });
}
