import { addTo } from "../../../base/groups.ts";
import { formatMoney } from "../../../donors/money.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import type { RefundEntry } from "../entries.ts";
import { NEAR_DAYS } from "../gifts/pairing.ts";
import { mayBeWithin, sortedBy } from "../matching/days.ts";
import { type Draft, type Gift, sumOf } from "../matching/draft.ts";
import { Pool } from "../matching/pool.ts";
import type { StoredRefund } from "../matching/stored.ts";
import { doubt, NEW, skipped, tooEarly, type Verdict } from "../matching/verdicts.ts";
import type { Ledger } from "./ledger.ts";
import { REFUND_DAYS } from "./matches.ts";
import type { Claim, Mark, Purse, Purses } from "./purses.ts";

/** Of the refunds that a mark may include: one day's, if they are just what it lacks. */
function likeliest(mark: Mark, refunds: readonly StoredRefund[], cents: number): StoredRefund[] {
  const byDay = new Map<string | null, StoredRefund[]>();
  for (const refund of refunds) addTo(byDay, refund.date, refund);
  const exact = [...byDay.values()].find((sameDay) => sumOf(sameDay) === cents);
  const inTime = refunds.filter(({ date }) => !isBeforeItsGift(mark.date, date));
  return exact ?? (inTime.length > 0 ? inTime : [...refunds]);
}

/** Plans the refunds that a gift's own row shows. Such a mark is a sum, which only ever grows. */
export class Marks {
  readonly #draft: Draft;
  readonly #purses: Purses;
  readonly #ledger: Ledger;
  /** By stored gift, the imported refunds that the treasurer has removed. */
  readonly #removedCents = new Map<number, number>();
  /** The mark that shows the same refund as a negative row. */
  readonly #twins = new Map<Claim, Mark>();

  constructor(draft: Draft, purses: Purses, ledger: Ledger) {
    this.#draft = draft;
    this.#purses = purses;
    this.#ledger = ledger;
    for (const { isRefund, layout, giftId, cents } of draft.stored.removed()) {
      if (!isRefund || layout === null) continue;
      this.#removedCents.set(giftId, (this.#removedCents.get(giftId) ?? 0) + cents);
    }
  }

  /** One refund may show twice in a file: as a mark on its gift's row, and as a negative row. */
  findTwins({ claims, marks }: Purse): void {
    if (marks.length === 0) return;
    const pool = new Pool(
      sortedBy(marks, ({ gift }) => `${gift.date}`),
      ({ cents }) => `${cents}`,
    );
    for (const claim of sortedBy(claims, ({ row }) => `${row.date}`)) {
      const { row } = claim;
      const fits = (mark: Mark): boolean =>
        !isBeforeItsGift(row.date, mark.gift.date) && mayBeWithin(REFUND_DAYS, row, mark);
      const mark = row.giftRef === null && pool.take(`${row.cents}`, fits);
      if (!mark) continue;
      claim.gift = mark.gift;
      mark.date ??= row.date;
      this.#twins.set(claim, mark);
    }
  }

  /** Settles the negative rows that the book lacks, but that a mark shows or may show. */
  settleTwins({ claims, marks }: Purse): void {
    if (marks.length === 0) return;
    const { verdicts } = this.#draft.plan;
    const paired = new Set(claims.map((claim) => this.#twins.get(claim)));
    const single = marks.filter((mark) => !paired.has(mark));
    for (const claim of claims.filter(({ row }) => row.giftRef === null && verdicts.isOpen(row))) {
      const { row } = claim;
      const mayHold = ({ cents, gift, date }: Mark): boolean =>
        cents > row.cents &&
        !isBeforeItsGift(row.date, gift.date) &&
        !isBeforeItsGift(date, row.date);
      const whole = !this.#twins.has(claim) && single.find(mayHold);
      if (this.#twins.has(claim)) {
        verdicts.set(row, skipped("its gift's own row already shows this refund"));
      } else if (whole) {
        const reason = `It may be a part of the refund that line ${whole.row.line} shows.`;
        verdicts.set(row, doubt("match:refund", reason));
      }
    }
  }

  plan(purse: Purse): void {
    if (purse.marks.length === 0) return;
    const marks = sortedBy(purse.marks, ({ row }) => `${row.date} ${row.ref}`);
    const marked = new Map(marks.map((mark) => [mark.gift, mark]));
    // A typed refund is of the gift that it is on, unless that gift's own mark has no room for it.
    const latestFirst = sortedBy(purse.refunds, ({ date }) => `${date}`).reverse();
    const loose = latestFirst.filter((refund) => {
      const mark = marked.get(this.#purses.giftOf(refund));
      if (this.#ledger.isLifted(refund)) return true;
      return this.#purses.isLoose(refund) && (!mark || this.#shortfall(mark) < 0);
    });
    const lifted = loose.filter(this.#ledger.isLifted);
    for (const mark of marks) this.#place(mark, this.#surelyOf(mark, lifted));
    const isRival = (gift: Gift): boolean => {
      const mark = marked.get(gift);
      return mark ? this.#shortfall(mark) > 0 : !purse.listed.has(gift);
    };
    const rivals = loose.length > 0 ? [...purse.gifts].filter(isRival) : [];
    for (const mark of marks) {
      const hasNoOtherGift = (refund: StoredRefund): boolean =>
        this.#ledger.isLifted(refund) &&
        !isBeforeItsGift(mark.date, refund.date) &&
        rivals.every((gift) => gift === mark.gift || isBeforeItsGift(refund.date, gift.date));
      this.#place(mark, this.#maybeOf(mark, loose).filter(hasNoOtherGift));
      this.#raise(mark, this.#maybeOf(mark, loose));
    }
  }

  /** An older export says less than the book knows, and lowers nothing. */
  #shortfall({ gift, cents }: Mark): number {
    const removed = "id" in gift ? (this.#removedCents.get(gift.id) ?? 0) : 0;
    return Math.min(cents, gift.cents) - removed - this.#ledger.refunded(gift);
  }

  /** The refunds of the mark's own day, or else those on its gift that say the same as it does. */
  #surelyOf(mark: Mark, lifted: readonly StoredRefund[]): StoredRefund[] {
    const shortfall = this.#shortfall(mark);
    const free = shortfall > 0 ? lifted.filter(this.#purses.isFree) : [];
    const sameDay = free.filter(({ date }) => date !== null && date === mark.date);
    if (sameDay.length > 0 && sumOf(sameDay) <= shortfall) return sameDay;
    const onGift = free.filter((refund) => this.#purses.giftOf(refund) === mark.gift);
    const isEqual = (refund: StoredRefund): boolean =>
      refund.cents === shortfall && mayBeWithin(NEAR_DAYS, mark, refund);
    const equal = [...sameDay, ...onGift].find(isEqual);
    return equal ? [equal] : onGift.filter(({ date }) => date === null);
  }

  #maybeOf(mark: Mark, loose: readonly StoredRefund[]): StoredRefund[] {
    const shortfall = this.#shortfall(mark);
    if (shortfall <= 0) return [];
    return loose.filter((refund) => {
      const { cents, date } = refund;
      const isOnGift = this.#purses.giftOf(refund) === mark.gift;
      if (!this.#purses.isFree(refund) || isBeforeItsGift(date, mark.row.date)) return false;
      if (isOnGift && !this.#ledger.isLifted(refund)) return false;
      if (cents === shortfall && (isOnGift || mayBeWithin(REFUND_DAYS, mark, refund))) return true;
      // A mark has the date of its latest part.
      const isInTime = !isBeforeItsGift(mark.date, date) || mayBeWithin(NEAR_DAYS, mark, refund);
      return cents < shortfall && isInTime && this.#ledger.isLifted(refund);
    });
  }

  #place(mark: Mark, refunds: readonly StoredRefund[]): void {
    for (const refund of refunds) {
      if (refund.cents > this.#shortfall(mark)) continue;
      this.#purses.claimed.add(refund);
      this.#ledger.place(refund, mark.gift);
    }
  }

  #raise(mark: Mark, suspects: readonly StoredRefund[]): void {
    const { plan, answers } = this.#draft;
    const { line, payer, ref: giftRef } = mark.row;
    const { cents, date } = mark;
    const row: RefundEntry = { kind: "refund", line, cents, date, ref: null, giftRef, payer };
    const show = (shown: RefundEntry, verdict: Verdict): void => {
      plan.otherRows.push(shown);
      plan.verdicts.set(shown, verdict);
    };
    if (this.#shortfall(mark) > 0 && isBeforeItsGift(date, mark.row.date)) {
      show(row, tooEarly(mark.row));
      return;
    }
    let verdict = NEW;
    if (suspects[0]) {
      const shown = `The ${formatMoney(cents, plan.request.currency)} that it shows as refunded`;
      const reason = `${shown} may include ${this.#purses.describe(suspects[0])}. The gift itself counts either way.`;
      verdict = answers.settle(row, doubt("match:refund", reason));
      if (verdict.outcome !== "new") show(row, verdict);
      if (verdict.outcome === "doubt") return;
      if (verdict.answer === "leave")
        this.#place(mark, likeliest(mark, suspects, this.#shortfall(mark)));
    }
    const taken = this.#ledger.take(mark.gift, { cents: this.#shortfall(mark), date, ref: null });
    if (taken > 0) show({ ...row, cents: taken }, verdict.outcome === "new" ? verdict : NEW);
  }
}
