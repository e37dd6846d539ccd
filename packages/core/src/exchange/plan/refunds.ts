import { OWN_PREFIX, ownId } from "../../book/keys.ts";
import { formatMoney } from "../../donors/money.ts";
import type { RefundEntry } from "../entries.ts";
import type { PlannedDonor } from "./donors.ts";
import type { Draft, Gift } from "./draft.ts";
import { addTo } from "./groups.ts";
import { giftsOf, refundsOf, type StoredRefund } from "./stored.ts";

interface Waiting extends StoredRefund {
  readonly giftRef: string;
}

function byDate(a: { date: string | null }, b: { date: string | null }): number {
  const [first, second] = [a.date ?? "", b.date ?? ""];
  return first < second ? -1 : Number(first > second);
}

/** Plans the refunds, keeping count so that no gift is refunded past zero. */
export class RefundPlanner {
  readonly #draft: Draft;
  /** Cents that the plan takes off each gift: a stored one by its id, a new one by its row. */
  readonly #taken = new Map<number | Gift, number>();
  /** Stored refunds that a row has been matched with. */
  readonly #claimed = new Set<number>();
  #newGiftsByDonor: Map<PlannedDonor | null, Gift[]> | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  plan(): void {
    const { sql, plan, giftWithRef } = this.#draft;
    const waiting = sql.all<Waiting>(
      "SELECT id, ref, gift_ref AS giftRef, date, cents FROM waiting_refunds",
    );
    const rows = this.#unknownRows();
    for (const refund of waiting) {
      const gift = giftWithRef.get(refund.giftRef);
      if (!gift) continue;
      plan.doneWaiting.push(refund.id);
      const isInFile = rows.some(({ ref }) => ref === refund.ref);
      if (!isInFile && this.#left(gift) > 0) this.#add(gift, refund);
    }
    for (const [{ givenBack }, gift] of this.#draft.markedRefunds) {
      // An older export says less than the book knows, and lowers nothing.
      const more = (givenBack?.cents ?? 0) - (gift.cents - this.#left(gift));
      if (more > 0) this.#add(gift, { cents: more, date: givenBack?.date ?? null, ref: null });
    }
    for (const row of rows) if (row.giftRef !== null) this.#planTied(row, row.giftRef, waiting);
    for (const row of rows.toSorted(byDate)) if (row.giftRef === null) this.#planLoose(row);
  }

  /** The refund rows, without those whose id the book, or an earlier row, has. */
  #unknownRows(): RefundEntry[] {
    const { sql, entries, plan } = this.#draft;
    if (entries.refunds.length === 0) return [];
    const known = new Map<string | null, number>();
    type Stored = [id: number, batch: number, ref: string | null];
    for (const [id, batch, ref] of sql.tuples<Stored>("id, batch, ref", "refunds")) {
      known.set(ref, id).set(ownId("r", batch, id), id);
    }
    return entries.refunds.filter(({ ref, giftRef }) => {
      // A sheet's negative row often carries its gift's id, so it is known by its content instead.
      if (ref === null || giftRef === null) return true;
      const id = known.get(ref);
      known.set(ref, id ?? 0);
      if (id === undefined) return true;
      this.#claimed.add(id);
      plan.alreadyInBook++;
      return false;
    });
  }

  #left(gift: Gift): number {
    const refunded = "id" in gift ? gift.refunded : 0;
    return gift.cents - refunded - (this.#taken.get("id" in gift ? gift.id : gift) ?? 0);
  }

  /** Takes what it can of `cents` off the gift, and returns how much that was. */
  #take(gift: Gift, { cents, date, ref }: Omit<StoredRefund, "id">): number {
    const taken = Math.min(cents, this.#left(gift));
    const key = "id" in gift ? gift.id : gift;
    this.#taken.set(key, (this.#taken.get(key) ?? 0) + taken);
    if (taken > 0) this.#draft.plan.refunds.push({ gift, cents: taken, date, ref });
    return taken;
  }

  #add(gift: Gift, refund: Omit<StoredRefund, "id">): void {
    if (this.#take(gift, refund) > 0) this.#draft.plan.refundCount++;
  }

  #planTied(row: RefundEntry, giftRef: string, waiting: readonly Waiting[]): void {
    const { sql, entries, plan, giftWithRef } = this.#draft;
    const skip = (reason: string): void => {
      plan.skipped.push({ line: row.line, reason });
    };
    const gift = giftWithRef.get(giftRef);
    if (!gift && entries.notGifts.has(giftRef)) {
      skip("it takes back something that was not a gift");
    } else if (!gift) {
      skip(
        "a refund of a gift that is not in the book: it is kept, and applied if that gift comes",
      );
      const isKept = waiting.some((kept) => kept.ref === row.ref && kept.giftRef === giftRef);
      if (!isKept) plan.toKeepWaiting.push(row);
    } else if ("id" in gift && this.#claimTyped(refundsOf(sql, "gifts.id = ?", gift.id), row)) {
      plan.alreadyInBook++;
    } else if (this.#left(gift) === 0) {
      skip("its gift is already refunded in full");
    } else {
      if (row.cents > this.#left(gift)) {
        const left = formatMoney(this.#left(gift), plan.currency);
        plan.notices.push(`Line ${row.line} refunds more than the ${left} left, so that is taken.`);
      }
      this.#add(gift, row);
    }
  }

  /** The treasurer may have typed this refund in before the platform's file came. */
  #claimTyped(stored: readonly StoredRefund[], row: RefundEntry): boolean {
    // A typed date is seldom the platform's, but in our own exports another date is another refund.
    const needsDate = row.ref === null || row.ref.startsWith(OWN_PREFIX);
    const typed = stored.find(
      ({ id, ref, cents, date }) =>
        ref === null &&
        cents === row.cents &&
        !this.#claimed.has(id) &&
        (date === row.date || !needsDate),
    );
    if (!typed) return false;
    this.#claimed.add(typed.id);
    if (row.ref !== null) this.#draft.plan.adoptedRefundRefs.push([row.ref, typed.id]);
    return true;
  }

  /** A refund that was spread over gifts is stored as a run of refunds on one date. */
  #claimRun(stored: readonly StoredRefund[], row: RefundEntry): boolean {
    const open = stored.filter(({ id, date }) => date === row.date && !this.#claimed.has(id));
    for (const start of open.keys()) {
      let end = start;
      let sum = 0;
      while (sum < row.cents && end < open.length) sum += open[end++]?.cents ?? 0;
      if (sum !== row.cents) continue;
      for (const { id } of open.slice(start, end)) this.#claimed.add(id);
      return true;
    }
    return false;
  }

  #planLoose(row: RefundEntry): void {
    const { sql, plan, markedRefunds, donorOf } = this.#draft;
    const donor = donorOf(row.payer);
    const marked = markedRefunds.findIndex(
      ([{ payer, givenBack }]) => donorOf(payer) === donor && givenBack?.cents === row.cents,
    );
    if (marked >= 0) {
      markedRefunds.splice(marked, 1);
      plan.skipped.push({ line: row.line, reason: "its gift's own row already shows this refund" });
      return;
    }
    const isInBook = donor?.id !== null;
    const donorId = donor?.id ?? null;
    if (isInBook && this.#claimRun(refundsOf(sql, "donor_id IS ?", donorId), row)) {
      plan.alreadyInBook++;
      return;
    }
    const stored = new Map(giftsOf(sql, isInBook ? [donorId] : [])).get(donorId) ?? [];
    const latestFirst = [...stored, ...this.#newGiftsOf(donor)]
      .filter(({ date }) => row.date === null || (date ?? "") <= row.date)
      .sort(byDate)
      .reverse();
    const left = latestFirst.reduce((sum, gift) => sum + this.#left(gift), 0);
    if (row.cents > left) {
      const money = (cents: number): string => formatMoney(cents, plan.currency);
      const reason = `It refunds ${money(row.cents)}, but this donor's earlier gifts come to ${money(left)}.`;
      plan.invalid.push({ line: row.line, reason });
      return;
    }
    let cents = row.cents;
    for (const gift of latestFirst) cents -= this.#take(gift, { cents, date: row.date, ref: null });
    plan.refundCount++;
  }

  #newGiftsOf(donor: PlannedDonor | null): readonly Gift[] {
    if (!this.#newGiftsByDonor) {
      const byDonor = new Map<PlannedDonor | null, Gift[]>();
      for (const gift of this.#draft.plan.gifts) {
        const giver = this.#draft.donorOf(gift.payer);
        addTo(byDonor, giver, gift);
      }
      this.#newGiftsByDonor = byDonor;
    }
    return this.#newGiftsByDonor.get(donor) ?? [];
  }
}
