import { daysLater } from "../../../donors/date.ts";
import { formatMoney } from "../../../donors/money.ts";
import { ownId } from "../../storage/keys.ts";
import type { GiftEntry } from "../entries.ts";
import { spanOf } from "../matching/days.ts";
import { idOf } from "../matching/draft.ts";
import { isOwnId, isPlatformId, isProvedOther, isSheetId } from "../matching/ids.ts";
import { Pool } from "../matching/pool.ts";
import type { StoredGift } from "../matching/stored.ts";
import {
  asFormerlyRead,
  checkOf,
  contentOf,
  NEAR_DAYS,
  type Pairing,
  storedKey,
} from "./pairing.ts";

/**
 * Settles the rows that say all that a stored gift says, which on a second import is all of them.
 * The book's gifts go by once, and only those that are left over are kept.
 */
export function matchDoubles(pairing: Pairing, rows: readonly GiftEntry[]): void {
  const { plan, stored, span } = pairing.draft;
  if (stored.lastGiftId === 0) return;
  const pool = new Pool(rows, (row) => {
    const id = idOf(plan, row);
    if (id !== null && !isSheetId(id)) return id;
    return pairing.theirs(
      row,
      `${contentOf(row)} ${id ?? `${plan.fundOf(row.fund)} ${checkOf(row)}`}`,
    );
  });
  const hasOnlyIds = plan.giftRows.every(({ ref }) => isPlatformId(ref));
  const hasOwnIds = rows.some(({ ref }) => isOwnId(ref));
  const rowFor = (gift: StoredGift): GiftEntry | undefined => {
    const { ref, batch, id, fund } = gift;
    if (ref !== null && !isSheetId(ref)) return pool.take(ref);
    const exported = hasOwnIds ? pool.take(ownId("g", batch, id)) : undefined;
    return (
      exported ??
      pool.take(storedKey(gift, `${contentOf(gift)} ${ref ?? `${fund} ${checkOf(gift)}`}`))
    );
  };
  // With no dates in the file, any dated gift may be one of its own.
  const { first, last } = span ?? { first: "1900-01-01", last: "2100-12-31" };
  const formerDates = rows.filter(({ formerly }) => formerly?.date).map(asFormerlyRead);
  const earliest = spanOf([{ date: first }, ...formerDates])?.first ?? first;
  const days = { first: daysLater(earliest, -NEAR_DAYS), last: daysLater(last, NEAR_DAYS) };
  for (const gift of stored.giftsWithin(days)) {
    const row = rowFor(gift);
    if (row) markSame(pairing, row, gift);
    else if (!hasOnlyIds || !isProvedOther(gift.ref)) pairing.leftovers.push(gift);
  }
}

export function markSame(pairing: Pairing, row: GiftEntry, gift: StoredGift): void {
  const { verdicts, notices, request } = pairing.draft.plan;
  pairing.claim(gift);
  pairing.found(gift);
  verdicts.setGift(row, gift.id);
  if (isPlatformId(row.ref) && row.formerly?.cents === gift.cents && gift.cents !== row.cents) {
    const now = formatMoney(row.cents, request.currency);
    notices.push(
      `Line ${row.line} is ${pairing.describe(gift)}, but says ${now}. Correct that gift.`,
    );
  }
}
