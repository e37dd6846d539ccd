import type { Gift, MarkedRefund, Plan } from "./draft.ts";
import type { StoredRefund } from "./stored.ts";

/** Adds refunds to a plan, keeping count so that no gift is refunded past zero. */
export class Ledger {
  readonly #plan: Plan;
  /** Cents that the plan takes off each gift: a stored one by its id, a new one by its row. */
  readonly #taken = new Map<number | Gift, number>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  left(gift: Gift): number {
    const refunded = "id" in gift ? gift.refunded : 0;
    return gift.cents - refunded - (this.#taken.get(keyOf(gift)) ?? 0);
  }

  /** Takes what it can of the refund off the gift, and returns how much that was. */
  take(gift: Gift, { cents, date, ref }: Omit<StoredRefund, "id">): number {
    const taken = Math.min(cents, this.left(gift));
    if (taken <= 0) return 0;
    this.#taken.set(keyOf(gift), (this.#taken.get(keyOf(gift)) ?? 0) + taken);
    this.#plan.refunds.push({ gift, cents: taken, date, ref });
    return taken;
  }

  add(gift: Gift, refund: Omit<StoredRefund, "id">): void {
    if (this.take(gift, refund) > 0) this.#plan.refundCount++;
  }

  /** An older export says less than the book knows, and lowers nothing. */
  raiseTo({ gift, cents, date }: MarkedRefund): void {
    this.add(gift, { cents: cents - (gift.cents - this.left(gift)), date, ref: null });
  }
}

function keyOf(gift: Gift): number | Gift {
  return "id" in gift ? gift.id : gift;
}
