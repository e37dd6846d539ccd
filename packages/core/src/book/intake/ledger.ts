import { isBeforeItsGift } from "../gifts/rules.ts";
import { ownId } from "../storage/keys.ts";
import { sortedBy } from "./days.ts";
import type { Gift, Plan, PlannedRefund } from "./draft.ts";
import type { Purse, Purses } from "./purses.ts";
import type { StoredRefund } from "./stored.ts";

export type Refund = Omit<PlannedRefund, "gift">;

/** An undated gift is before every refund, and an undated refund after every gift. */
const [EARLIEST, LATEST] = ["", "9999"];

/** Adds refunds to a plan, keeping count so that no gift is refunded past zero. */
export class Ledger {
  readonly #plan: Plan;
  readonly #purses: Purses;
  readonly #taken = new Map<Gift, number>();
  readonly #moved = new Set<StoredRefund>();

  constructor(plan: Plan, purses: Purses) {
    this.#plan = plan;
    this.#purses = purses;
  }

  refunded(gift: Gift): number {
    return ("id" in gift ? gift.refunded : 0) + (this.#taken.get(gift) ?? 0);
  }

  left(gift: Gift): number {
    return gift.cents - this.refunded(gift);
  }

  /** Takes what it can of the refund off the gift, and returns how much that was. */
  take(gift: Gift, refund: Refund): number {
    const cents = Math.min(refund.cents, this.left(gift));
    if (cents <= 0) return 0;
    this.#count(gift, cents);
    // The book may date the gift later than the file that refunds it does.
    const date = isBeforeItsGift(refund.date, gift.date) ? gift.date : refund.date;
    this.#plan.refunds.push({ ...refund, gift, cents, date });
    return cents;
  }

  /** Puts a stored refund on another gift if that has room, keeping the id that exports gave it. */
  move(refund: StoredRefund, gift: Gift, ref: string | null = null): boolean {
    const { id, batch, cents, date } = refund;
    if (this.left(gift) < cents || this.#moved.has(refund)) return false;
    this.#moved.add(refund);
    this.#count(this.#purses.giftOf(refund), -cents);
    this.#plan.deleted.push({ table: "refunds", id });
    this.#plan.movedCents += cents;
    this.take(gift, { cents, date, ref: ref ?? refund.ref ?? ownId("r", batch, id) });
    return true;
  }

  /** A refund that names its gift goes before one that was put there by a guess. */
  makeRoom({ refunds, gifts }: Purse, gift: Gift, cents: number): void {
    if (this.left(gift) >= cents) return;
    for (const refund of refunds) {
      if (this.#purses.giftOf(refund) !== gift || !this.#purses.isGuessed(refund)) continue;
      const others = [...gifts].filter((other) => !isBeforeItsGift(refund.date, other.date));
      others.some((other) => other !== gift && this.move(refund, other));
      if (this.left(gift) >= cents) return;
    }
  }

  /**
   * Takes each refund off the latest gifts before it. `tooMuch` is told of those that come to more
   * than is left, and nothing of them is taken.
   */
  spread<Item extends Refund>(
    gifts: Iterable<Gift>,
    refunds: readonly Item[],
    tooMuch: (refund: Item, left: number) => void,
  ): void {
    // As the refunds go by, gifts move from `later` to `open`, and leave that once they are used up.
    const later = sortedBy([...gifts], ({ date, cents }) => `${date ?? EARLIEST} ${padded(cents)}`);
    const open: Gift[] = [];
    let left = 0;
    later.reverse();
    for (const refund of sortedBy(
      refunds,
      (each) => `${each.date ?? LATEST} ${padded(each.cents)}`,
    )) {
      const { cents, date } = refund;
      while (later.length > 0 && !isBeforeItsGift(date, later.at(-1)?.date ?? null)) {
        const gift = later.pop() as Gift;
        open.push(gift);
        left += this.left(gift);
      }
      if (cents > left) {
        tooMuch(refund, left);
        continue;
      }
      for (let rest = cents; rest > 0; ) {
        const ref = rest === cents ? refund.ref : null;
        rest -= this.take(open.at(-1) as Gift, { cents: rest, date, ref, isGuessed: true });
        if (rest > 0) open.pop();
      }
      left -= cents;
    }
  }

  #count(gift: Gift, cents: number): void {
    this.#taken.set(gift, (this.#taken.get(gift) ?? 0) + cents);
  }
}

function padded(cents: number): string {
  return `${cents}`.padStart(16);
}
