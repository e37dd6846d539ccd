import { addTo } from "../../../base/groups.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import { ownId } from "../../storage/keys.ts";
import { checkOf } from "../gifts/match.ts";
import { sortedBy } from "../matching/days.ts";
import { GUESSED_PREFIX, isSheetId, PLACED_PREFIX } from "../matching/ids.ts";
import type { StoredRefund } from "../matching/stored.ts";
import type { Plan, PlannedRefund } from "../plan.ts";
import type { Gift, RefundRow } from "../rows.ts";
import { type DonorAccount, isGuessed } from "./accounts.ts";

export type Refund = Omit<PlannedRefund, "gift"> & { readonly row?: RefundRow };

/** Cents of the gift that can still be refunded. */
export function leftOf({ cents, refunded = 0 }: Gift): number {
  return cents - refunded;
}

function count(gift: Gift, cents: number): void {
  gift.refunded = (gift.refunded ?? 0) + cents;
}

function putBack(refund: StoredRefund): void {
  if (refund.isUnassigned) count(refund.gift, refund.cents);
  refund.isUnassigned = false;
}

/** For one that another refund is to replace. */
export function deleteRefund(plan: Plan, refund: StoredRefund): void {
  putBack(refund);
  count(refund.gift, -refund.cents);
  refund.isPlaced = true;
  plan.deleted.push({ table: "refunds", id: refund.id });
  plan.changedCents += refund.cents;
}

/** What a row below zero and its gift may have in common, the most telling first. */
function cluesOf(side: Gift | RefundRow): (string | null)[] {
  const { ref, fund, cents } = side;
  const check = checkOf(side);
  return [
    check && `check ${check}`,
    isSheetId(ref) ? ref : null,
    fund ? `${cents} ${fund}` : null,
    fund ? `fund ${fund}` : null,
    `${cents}`,
  ];
}

/** For sorting by day, and then by all else, so that the order of rows decides nothing. */
function dayOrder(
  { date, cents, fund, check }: Partial<Gift | RefundRow>,
  ifUndated: string,
): string {
  return `${date ?? ifUndated} ${String(cents).padStart(16)} ${fund} ${check}`;
}

/**
 * Adds one donor's refunds to a plan, keeping count so that no gift is refunded past zero. A stored
 * refund whose gift was a guess gives way: it is unassigned first, and reassigned where it fits.
 */
export class Ledger {
  readonly plan: Plan;
  readonly account: DonorAccount;
  /** Cents of this donor's gifts that can still be refunded. Unassigned refunds need their share. */
  #refundable = Number.POSITIVE_INFINITY;

  constructor(plan: Plan, account: DonorAccount) {
    this.plan = plan;
    this.account = account;
  }

  /** Takes what it can of a new refund off the gift, and returns how much that was. */
  take(gift: Gift, refund: Refund): number {
    const cents = this.#add(gift, { ...refund, cents: Math.min(refund.cents, this.#refundable) });
    this.#refundable -= cents;
    return cents;
  }

  /** Takes the guessed refunds off their gifts, for now. */
  unassign(): void {
    const { gifts, refunds } = this.account;
    this.#refundable = [...gifts].reduce((sum, gift) => sum + leftOf(gift), 0);
    for (const refund of refunds) {
      if (!gifts.has(refund.gift) || !isGuessed(refund) || refund.isPlaced || refund.isUnassigned)
        continue;
      refund.isUnassigned = true;
      count(refund.gift, -refund.cents);
    }
  }

  /** Puts a stored refund on the gift that a file names for it, with the platform's id if any. */
  place(refund: StoredRefund, named: Gift | undefined, platformId: string | null = null): void {
    if (refund.isPlaced) return;
    const isThere = named === refund.gift && !refund.isUnassigned;
    const gift = named && (isThere || leftOf(named) >= refund.cents) ? named : undefined;
    const placedId = gift && refund.ref?.replace(GUESSED_PREFIX, PLACED_PREFIX);
    const ref = platformId ?? placedId ?? refund.ref;
    if (gift) {
      if (gift !== refund.gift) {
        this.#add(gift, this.#removeToMove(refund, ref));
        return;
      }
      refund.isPlaced = true;
      putBack(refund);
    }
    if (ref === null || ref === refund.ref) return;
    this.plan.filledIn.push({ table: "refunds", id: refund.id, columns: { ref } });
  }

  /** Puts back the refunds that are still unassigned: where they were, if there is room. */
  reassign(): void {
    const displaced: Refund[] = [];
    for (const refund of this.account.refunds.filter(({ isUnassigned }) => isUnassigned)) {
      if (leftOf(refund.gift) >= refund.cents) putBack(refund);
      else displaced.push(this.#removeToMove(refund, refund.ref));
    }
    // If the gifts before it have no room, any of the donor's gifts must do.
    this.spread(displaced, (refund) =>
      this.#addAcross(refund, [[...this.account.gifts].reverse()]),
    );
  }

  /**
   * Takes each refund off the gift that its row points to, or else off the latest gifts before it.
   * `tooMuch` is told of those that come to more than is left, and nothing of them is taken.
   */
  spread<Item extends Refund>(
    refunds: readonly Item[],
    tooMuch: (refund: Item, left: number) => void,
  ): void {
    if (refunds.length === 0) return;
    // An undated gift is before every refund, and an undated refund after every gift.
    const later = sortedBy([...this.account.gifts], (gift) => dayOrder(gift, "")).reverse();
    const earlier: Gift[] = [];
    const byClue = new Map<string | null, Gift[]>();
    let left = 0;
    for (const refund of sortedBy(refunds, (each) => dayOrder(each.row ?? each, "9999"))) {
      while (later.length > 0 && !isBeforeItsGift(refund.date, later.at(-1)?.date ?? null)) {
        const gift = later.pop() as Gift;
        earlier.push(gift);
        for (const clue of cluesOf(gift)) if (clue) addTo(byClue, clue, gift);
        left += leftOf(gift);
      }
      if (refund.cents > left) tooMuch(refund, left);
      else {
        const likely = refund.row ? cluesOf(refund.row).map((clue) => byClue.get(clue) ?? []) : [];
        this.#addAcross(refund, [...likely, earlier]);
        left -= refund.cents;
      }
    }
  }

  /** Takes a refund off the gifts of each list in turn, from its end, and drops those used up. */
  #addAcross({ cents, date, ref, feeCents, returned }: Refund, lists: readonly Gift[][]): void {
    let rest = cents;
    for (const gifts of lists) {
      while (rest > 0 && gifts.length > 0) {
        const first = rest === cents ? { ref, feeCents } : { ref: null };
        const part = { ...first, cents: rest, date, returned, isGuessed: true };
        rest -= this.#add(gifts.at(-1) as Gift, part);
        if (rest > 0) gifts.pop();
      }
    }
  }

  #add(gift: Gift, refund: Refund): number {
    const cents = Math.min(refund.cents, leftOf(gift));
    if (cents <= 0) return 0;
    count(gift, cents);
    // The book may date the gift later than the file that refunds it does.
    const date = isBeforeItsGift(refund.date, gift.date) ? gift.date : refund.date;
    this.plan.newRefunds.push({ ...refund, gift, cents, date });
    return cents;
  }

  /** Deletes a refund that is to go on another gift. It keeps the id that exports gave it. */
  #removeToMove(refund: StoredRefund, ref: string | null): Refund {
    const { id, batch, cents, date, feeCents, returned } = refund;
    deleteRefund(this.plan, refund);
    return { cents, date, feeCents, returned: returned === 1, ref: ref ?? ownId("r", batch, id) };
  }
}
