import { formatMoney } from "../../donors/money.ts";
import { OWN_PREFIX, ownId } from "../storage/keys.ts";
import type { Draft, Gift } from "./draft.ts";
import type { RefundEntry } from "./entries.ts";
import type { Ledger } from "./ledger.ts";
import { refundsOfDonor, refundsOfGift, type StoredRefund } from "./stored.ts";

interface Waiting extends StoredRefund {
  readonly giftRef: string;
}

type TiedRefund = RefundEntry & { readonly giftRef: string };

function pairOf({ ref, giftRef }: { ref: string | null; giftRef: string }): string {
  return `${ref} of ${giftRef}`;
}

/** Plans the refunds that say which gift they are of. */
export class RefundPlanner {
  readonly #draft: Draft;
  readonly #ledger: Ledger;
  /** Stored refunds that a row has been matched with. Each stands for one row only. */
  readonly #claimed = new Set<number>();

  constructor(draft: Draft, ledger: Ledger) {
    this.#draft = draft;
    this.#ledger = ledger;
  }

  plan(): void {
    const { sql, plan, giftWithRef } = this.#draft;
    const waiting = sql.all<Waiting>(
      "SELECT id, ref, gift_ref AS giftRef, date, cents FROM waiting_refunds",
    );
    const rows = this.#unknownRows();
    const inFile = new Set(rows.map(pairOf));
    for (const refund of waiting) {
      const gift = giftWithRef.get(refund.giftRef);
      if (!gift) continue;
      plan.doneWaiting.push(refund.id);
      if (!inFile.has(pairOf(refund)) && !this.#claimTyped(gift, refund))
        this.#ledger.add(gift, refund);
    }
    const kept = new Set(waiting.map(pairOf));
    for (const row of rows) this.#planRow(row, kept);
  }

  /** Leaves out those whose id the book, or an earlier row, has. */
  #unknownRows(): TiedRefund[] {
    const { sql, entries, plan } = this.#draft;
    const tied = entries.refunds.filter((row): row is TiedRefund => row.giftRef !== null);
    if (tied.length === 0) return [];
    const known = new Map<string | null, number>();
    type Stored = [id: number, batch: number, ref: string | null];
    for (const [id, batch, ref] of sql.tuples<Stored>("id, batch, ref", "refunds")) {
      known.set(ref, id).set(ownId("r", batch, id), id);
    }
    return tied.filter(({ ref }) => {
      if (ref === null) return true;
      const id = known.get(ref);
      known.set(ref, id ?? 0);
      if (id === undefined) return true;
      this.#claimed.add(id);
      plan.alreadyInBook++;
      return false;
    });
  }

  #planRow(row: TiedRefund, kept: ReadonlySet<string>): void {
    const { entries, plan, giftWithRef } = this.#draft;
    const skip = (reason: string): void => {
      plan.skipped.push({ line: row.line, reason });
    };
    const gift = giftWithRef.get(row.giftRef);
    const left = gift ? this.#ledger.left(gift) : 0;
    if (!gift && entries.notGifts.has(row.giftRef)) {
      skip("it takes back something that was not a gift");
    } else if (!gift) {
      skip(
        "a refund of a gift that is not in the book: it is kept, and applied if that gift comes",
      );
      if (!kept.has(pairOf(row))) plan.toKeepWaiting.push(row);
    } else if (this.#claimTyped(gift, row)) {
      plan.alreadyInBook++;
    } else if (left === 0) {
      skip("its gift is already refunded in full");
    } else {
      if (row.cents > left) {
        const money = formatMoney(left, plan.currency);
        plan.notices.push(
          `Line ${row.line} refunds more than the ${money} left, so that is taken.`,
        );
      }
      this.#ledger.add(gift, row);
    }
  }

  /** The treasurer may have typed this refund in before the platform's file came. */
  #claimTyped(gift: Gift, refund: Omit<StoredRefund, "id">): boolean {
    if (!("id" in gift)) return false;
    const { sql, plan } = this.#draft;
    // A typed date is seldom the platform's, but in our own exports another date is another refund.
    const isOwn = refund.ref === null || refund.ref.startsWith(OWN_PREFIX);
    const fits = ({ id, ref, cents }: StoredRefund): boolean =>
      ref === null && cents === refund.cents && !this.#claimed.has(id);
    const isSameDay = ({ date }: StoredRefund): boolean => date === refund.date;
    const ofGift = refundsOfGift(sql, gift.id).filter(fits);
    // A sheet's negative row may have put it on another of the donor's gifts.
    const typed = isOwn
      ? ofGift.find(isSameDay)
      : (ofGift[0] ?? refundsOfDonor(sql, gift.donorId).filter(fits).find(isSameDay));
    if (!typed) return false;
    this.#claimed.add(typed.id);
    if (refund.ref !== null) plan.adoptedRefundRefs.push([refund.ref, typed.id]);
    return true;
  }
}
