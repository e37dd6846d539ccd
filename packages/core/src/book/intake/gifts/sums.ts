import { groupedBy } from "../../../base/groups.ts";
import { counted } from "../../../base/text.ts";
import { spanOf } from "../matching/days.ts";
import { isPlatformId } from "../matching/ids.ts";
import { pair } from "../matching/pair.ts";
import type { StoredGift } from "../matching/stored.ts";
import { type Gift, type GiftRow, isOpen, settle, sumOf } from "../rows.ts";
import { doubt } from "../verdicts.ts";
import { donorAndDay, type GiftMatch } from "./match.ts";

/** No platform takes more than this share of a gift, and this many cents besides. */
const MOST_FEE = { share: 0.05, cents: 50 };

function mayBeNetOf(net: number, gross: readonly Gift[]): boolean {
  const fee = sumOf(gross) - net;
  const isThroughPlatform = gross.every(({ ref }) => isPlatformId(ref));
  return isThroughPlatform && fee > 0 && fee <= sumOf(gross) * MOST_FEE.share + MOST_FEE.cents;
}

/** Doubts the rows that come to what the book has from their donor on their day, from elsewhere. */
export function doubtEqualDays(match: GiftMatch, all: readonly GiftRow[]): void {
  const why = "which another source may have split by fund, added up, or given without its fee";
  const keyOf = (gift: Gift): string | null => (gift.cents > 0 ? donorAndDay(gift) : null);
  const giftsOfDay = groupedBy(match.leftovers.filter(match.isFree), keyOf);
  giftsOfDay.delete(null);
  const rowsOfDay = groupedBy(all.filter(isOpen), (row) => giftsOfDay.get(keyOf(row)));
  for (const [gifts = [], rows] of rowsOfDay) {
    const [[gift], [row]] = [gifts, rows];
    if (!gift || !row || match.cameInLikeFile(row, gift) || !match.mayBeOne(row, gift)) continue;
    const [stored, told] = [sumOf(gifts), sumOf(rows)];
    if (stored !== told && !mayBeNetOf(stored, rows) && !mayBeNetOf(told, gifts)) continue;
    for (const each of rows) match.suspect("sum", why)(each, gift);
  }
}

/** Doubts the lines of a bank's statement that come to a deposit, or to one day's cash and checks. */
export function doubtDeposits(match: GiftMatch, rows: readonly GiftRow[]): void {
  const { plan, leftovers } = match;
  const isByHand = ({ layout, ref }: StoredGift): boolean =>
    layout !== plan.request.layout && !isPlatformId(ref);
  const groups = groupedBy(leftovers.filter(isByHand), ({ deposit, date }) => deposit ?? date);
  const deposits = [...groups.values()]
    .filter((gifts) => gifts.length > 1 || gifts[0]?.deposit)
    .map((gifts) => ({ gifts, cents: sumOf(gifts), date: spanOf(gifts)?.last ?? null }));
  pair(rows.filter(isOpen), deposits, [
    {
      key: ({ date, cents }) => `${date} ${cents}`,
      onNearDays: true,
      paired(row, { gifts, date }) {
        const what = `the deposit of ${counted(gifts.length, "gift")} that the book has on ${date}`;
        settle(row, doubt("match:deposit", `It may be ${what}.`));
      },
    },
  ]);
}
