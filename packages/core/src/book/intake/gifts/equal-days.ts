import { groupedBy } from "../../../base/groups.ts";
import { isPlatformId } from "../matching/ids.ts";
import { type Gift, type GiftRow, isOpen, sumOf } from "../rows.ts";
import { type GiftMatch, keyWithDonor } from "./match.ts";

/** No platform takes more than this share of a gift, and this many cents besides. */
const MOST_FEE = { share: 0.05, cents: 50 };

function mayBeNetOf(net: number, gross: readonly Gift[]): boolean {
  const fee = sumOf(gross) - net;
  const isThroughPlatform = gross.every(({ ref }) => isPlatformId(ref));
  return isThroughPlatform && fee > 0 && fee <= sumOf(gross) * MOST_FEE.share + MOST_FEE.cents;
}

function donorAndDay(gift: Gift): string | null {
  return gift.donor && gift.cents > 0 ? keyWithDonor(gift, gift.date) : null;
}

/** Doubts the rows that come to what the book has from their donor on their day, from elsewhere. */
export function doubtEqualDays(match: GiftMatch, all: readonly GiftRow[]): void {
  const why = "which another source may have split by fund, added up, or given without its fee";
  const giftsOfDay = groupedBy(match.leftovers.filter(match.isFree), donorAndDay);
  giftsOfDay.delete(null);
  const rowsOfDay = groupedBy(all.filter(isOpen), (row) => giftsOfDay.get(donorAndDay(row)));
  for (const [gifts = [], rows] of rowsOfDay) {
    const [[gift], [row]] = [gifts, rows];
    if (!gift || !row || match.isOfThisKind(row, gift) || !match.mayBeOne(row, gift)) continue;
    const [stored, told] = [sumOf(gifts), sumOf(rows)];
    if (stored !== told && !mayBeNetOf(stored, rows) && !mayBeNetOf(told, gifts)) continue;
    for (const each of rows) match.suspect("sum", why)(each, gift);
  }
}
