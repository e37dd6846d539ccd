import { isBeforeItsGift } from "../../gifts/rules.ts";
import { ownId } from "../../storage/keys.ts";
import { sortedBy } from "../matching/days.ts";
import type { Gift, Plan, PlannedRefund } from "../matching/draft.ts";
import { GUESSED_PREFIX, PLACED_PREFIX } from "../matching/ids.ts";
import type { StoredRefund } from "../matching/stored.ts";
import type { Purse, Purses } from "./purses.ts";

export type Refund = Omit<PlannedRefund, "gift">;

/** An undated gift is before every refund, and an undated refund after every gift. */
const [EARLIEST, LATEST] = ["", "9999"];

/**
 * Adds refunds to a plan, keeping count so that no gift is refunded past zero. A stored refund
 * whose gift was a guess gives way: it is lifted off first, and put back where there is room.
 */
export class Ledger {
  readonly #plan: Plan;
  readonly #purses: Purses;
  readonly #taken = new Map<Gift, number>();
  readonly #lifted = new Set<StoredRefund>();
  readonly #placed = new Set<StoredRefund>();
  /** What the purse in hand has left in all, while some of its refunds are lifted. */
  #room = Number.POSITIVE_INFINITY;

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

  isLifted = (refund: StoredRefund): boolean => this.#lifted.has(refund);

  /** Takes what it can of a new refund off the gift, and returns how much that was. */
  take(gift: Gift, refund: Refund): number {
    const cents = this.#add(gift, { ...refund, cents: Math.min(refund.cents, this.#room) });
    this.#room -= cents;
    return cents;
  }

  lift({ refunds, gifts }: Purse): void {
    this.#room = [...gifts].reduce((sum, gift) => sum + this.left(gift), 0);
    for (const refund of refunds) {
      const gift = this.#purses.giftOf(refund);
      if (!gifts.has(gift) || !this.#purses.isGuessed(refund) || this.#placed.has(refund)) continue;
      this.#lifted.add(refund);
      this.#count(gift, -refund.cents);
    }
  }

  /** Puts a stored refund on the gift that a file names for it, with the platform's id if any. */
  place(refund: StoredRefund, named: Gift | null, platformId: string | null = null): void {
    const own = this.#purses.giftOf(refund);
    if (this.#placed.has(refund)) return;
    const isThere = named === own && !this.isLifted(refund);
    const gift = named && (isThere || this.left(named) >= refund.cents) ? named : null;
    const ref =
      platformId ?? (gift && refund.ref?.replace(GUESSED_PREFIX, PLACED_PREFIX)) ?? refund.ref;
    if (gift) {
      this.#placed.add(refund);
      if (!this.#lifted.delete(refund)) this.#count(own, -refund.cents);
    }
    if (gift && gift !== own) {
      this.#add(gift, this.#unstored(refund, ref));
      return;
    }
    if (gift) this.#count(own, refund.cents);
    if (ref === null || ref === refund.ref) return;
    this.#plan.filledIn.push({ table: "refunds", id: refund.id, columns: { ref } });
  }

  /** Puts back the lifted refunds that no file has placed: where they were, if there is room. */
  lower({ gifts }: Purse): void {
    const homeless: Refund[] = [];
    for (const refund of this.#lifted) {
      const gift = this.#purses.giftOf(refund);
      if (this.left(gift) >= refund.cents) this.#count(gift, refund.cents);
      else {
        this.#placed.add(refund);
        homeless.push(this.#unstored(refund, refund.ref));
      }
    }
    this.#lifted.clear();
    this.#room = Number.POSITIVE_INFINITY;
    if (homeless.length === 0) return;
    this.spread(gifts, homeless, ({ cents, date, ref }) => {
      let rest = cents;
      for (const gift of gifts) {
        rest -= this.#add(gift, {
          cents: rest,
          date,
          ref: rest === cents ? ref : null,
          isGuessed: true,
        });
      }
    });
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
        rest -= this.#add(open.at(-1) as Gift, { cents: rest, date, ref, isGuessed: true });
        if (rest > 0) open.pop();
      }
      left -= cents;
    }
  }

  #add(gift: Gift, refund: Refund): number {
    const cents = Math.min(refund.cents, this.left(gift));
    if (cents <= 0) return 0;
    this.#count(gift, cents);
    // The book may date the gift later than the file that refunds it does.
    const date = isBeforeItsGift(refund.date, gift.date) ? gift.date : refund.date;
    this.#plan.refunds.push({ ...refund, gift, cents, date });
    return cents;
  }

  /** Deletes a refund that is to go on another gift. It keeps the id that exports gave it. */
  #unstored({ id, batch, cents, date }: StoredRefund, ref: string | null): Refund {
    this.#plan.deleted.push({ table: "refunds", id });
    this.#plan.movedCents += cents;
    return { cents, date, ref: ref ?? ownId("r", batch, id) };
  }

  #count(gift: Gift, cents: number): void {
    this.#taken.set(gift, (this.#taken.get(gift) ?? 0) + cents);
  }
}

function padded(cents: number): string {
  return `${cents}`.padStart(16);
}
