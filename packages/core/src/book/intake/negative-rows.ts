import { addTo } from "../../base/groups.ts";
import { formatMoney } from "../../donors/money.ts";
import type { PlannedDonor } from "./donors.ts";
import type { Draft, Gift, MarkedRefund } from "./draft.ts";
import type { GiftEntry, RefundEntry } from "./entries.ts";
import type { Ledger } from "./ledger.ts";
import { giftsOfOne, refundsOfDonor, type StoredRefund } from "./stored.ts";

// A plain sheet's negative row names no gift. It comes off its donor's latest earlier gifts.

/** An undated gift is before every refund, and an undated refund after every gift. */
const [EARLIEST, LATEST] = ["", "9999"];

function sortedByDate<Item extends { date: string | null }>(
  items: readonly Item[],
  undated: string,
): Item[] {
  return items.toSorted((a, b) => {
    const [first, second] = [a.date ?? undated, b.date ?? undated];
    return first < second ? -1 : Number(first > second);
  });
}

/** A refund that was spread over gifts is stored as a run of them. Takes that run out of the list. */
function takeRun(sameDay: StoredRefund[], cents: number): boolean {
  for (const start of sameDay.keys()) {
    let end = start;
    let sum = 0;
    while (sum < cents && end < sameDay.length) sum += sameDay[end++]?.cents ?? 0;
    if (sum !== cents) continue;
    sameDay.splice(start, end - start);
    return true;
  }
  return false;
}

interface DonorRows {
  readonly refunds: readonly RefundEntry[];
  /** The refunds that the gifts' own rows show. */
  readonly marked: readonly MarkedRefund[];
  readonly gifts: readonly Gift[];
  readonly stored: readonly StoredRefund[];
}

function planDonor(
  { plan }: Draft,
  ledger: Ledger,
  { refunds, marked, gifts, stored }: DonorRows,
): void {
  const storedByDate = new Map<string | null, StoredRefund[]>();
  for (const refund of stored) addTo(storedByDate, refund.date, refund);

  // One refund may show twice: as a mark on its gift's row, and as a negative row.
  const marksByCents = new Map<number, MarkedRefund[]>();
  for (const mark of marked) addTo(marksByCents, mark.cents, mark);
  const unknown = refunds.filter(({ line, cents, date }) => {
    const mark = marksByCents.get(cents)?.pop();
    if (takeRun(storedByDate.get(date) ?? [], cents)) {
      plan.alreadyInBook++;
      if (mark) mark.cents = 0;
      return false;
    }
    if (!mark) return true;
    mark.date ??= date;
    plan.skipped.push({ line, reason: "its gift's own row already shows this refund" });
    return false;
  });
  for (const mark of marked) ledger.raiseTo(mark);

  // As the refunds go by, gifts move from `later` to `open`, and leave that once they are used up.
  const later = sortedByDate(gifts, EARLIEST).reverse();
  const open: Gift[] = [];
  let left = 0;

  for (const { line, cents, date } of sortedByDate(unknown, LATEST)) {
    while (later.length > 0 && (later.at(-1)?.date ?? EARLIEST) <= (date ?? LATEST)) {
      const gift = later.pop() as Gift;
      open.push(gift);
      left += ledger.left(gift);
    }
    if (cents > left) {
      const [asked, given] = [cents, left].map((amount) => formatMoney(amount, plan.currency));
      plan.invalid.push({
        line,
        reason: `It refunds ${asked}, but this donor's earlier gifts come to ${given}.`,
      });
    } else {
      for (let rest = cents; rest > 0; ) {
        rest -= ledger.take(open.at(-1) as Gift, { cents: rest, date, ref: null });
        if (rest > 0) open.pop();
      }
      left -= cents;
      plan.refundCount++;
    }
  }
}

export function planNegativeRows(draft: Draft, ledger: Ledger): void {
  const { sql, entries, plan, markedRefunds, donorOf } = draft;
  const refundsByDonor = new Map<PlannedDonor | null, RefundEntry[]>();
  for (const row of entries.refunds) {
    if (row.giftRef === null) addTo(refundsByDonor, donorOf(row.payer), row);
  }
  if (refundsByDonor.size === 0) return;
  const newGifts = new Map<PlannedDonor | null, GiftEntry[]>();
  for (const gift of plan.gifts) addTo(newGifts, donorOf(gift.payer), gift);
  const marked = new Map<PlannedDonor | null, MarkedRefund[]>();
  for (const refund of markedRefunds) addTo(marked, donorOf(refund.payer), refund);

  for (const [donor, refunds] of refundsByDonor) {
    const isInBook = donor?.id !== null;
    const donorId = donor?.id ?? null;
    const storedGifts = isInBook ? giftsOfOne(sql, donorId) : [];
    planDonor(draft, ledger, {
      refunds,
      marked: marked.get(donor) ?? [],
      gifts: [...storedGifts, ...(newGifts.get(donor) ?? [])],
      stored: isInBook ? refundsOfDonor(sql, donorId) : [],
    });
  }
}
