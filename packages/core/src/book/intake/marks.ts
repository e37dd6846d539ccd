import { addTo } from "../../base/groups.ts";
import { formatMoney } from "../../donors/money.ts";
import { isBeforeItsGift } from "../gifts/rules.ts";
import { mayBeWithin, sortedBy } from "./days.ts";
import type { Draft, Gift } from "./draft.ts";
import type { RefundEntry } from "./entries.ts";
import type { Ledger } from "./ledger.ts";
import { NEAR_DAYS } from "./pairing.ts";
import { Pool } from "./pool.ts";
import { type Claim, type Mark, type Purse, type Purses, sumOf } from "./purses.ts";
import { REFUND_DAYS } from "./refund-matches.ts";
import type { StoredRefund } from "./stored.ts";
import { doubt, NEW, skipped, tooEarly, type Verdict } from "./verdicts.ts";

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
    const onGift = new Map<Gift, StoredRefund[]>();
    const loose = purse.refunds.filter(
      (each) => this.#purses.isFree(each) && this.#purses.isLoose(each),
    );
    for (const refund of loose) addTo(onGift, this.#purses.giftOf(refund), refund);
    // Where a gift's own mark accounts for all its refunds, none of them is another gift's.
    const strays = loose.filter((refund) => {
      const mark = marked.get(this.#purses.giftOf(refund));
      return !mark || this.#shortfall(mark) < 0;
    });
    for (const mark of marks) {
      const sameDay = this.#elsewhere(mark, strays).filter(
        (each) => each.date === mark.date && purse.listed.has(this.#purses.giftOf(each)),
      );
      if (sumOf(sameDay) === this.#shortfall(mark)) this.#moveTo(mark, sameDay);
    }
    for (const mark of marks) this.#raise(purse, mark, strays, onGift.get(mark.gift) ?? []);
  }

  /** An older export says less than the book knows, and lowers nothing. */
  #shortfall({ gift, cents }: Mark): number {
    const removed = "id" in gift ? (this.#removedCents.get(gift.id) ?? 0) : 0;
    return Math.min(cents, gift.cents) - removed - this.#ledger.refunded(gift);
  }

  /** Refunds on other gifts that may be this mark's. */
  #elsewhere(mark: Mark, strays: readonly StoredRefund[]): StoredRefund[] {
    const shortfall = this.#shortfall(mark);
    if (shortfall <= 0) return [];
    // A mark has the date of its latest part.
    const isEarlierPart = ({ cents, date }: StoredRefund): boolean =>
      cents < mark.cents && !isBeforeItsGift(mark.date, date);
    return strays.filter(
      (refund) =>
        this.#purses.isFree(refund) &&
        refund.cents <= shortfall &&
        !isBeforeItsGift(refund.date, mark.row.date) &&
        (mayBeWithin(REFUND_DAYS, mark, refund) || isEarlierPart(refund)),
    );
  }

  /** Refunds that a guess put on this gift, and that its mark may not stand for. */
  #guests({ gifts, listed }: Purse, mark: Mark, onGift: readonly StoredRefund[]): StoredRefund[] {
    const guests = onGift.filter((refund) => {
      if (!this.#purses.isFree(refund) || !this.#purses.isGuessed(refund)) return false;
      if (mark.date ? mayBeWithin(NEAR_DAYS, mark, refund) : refund.cents === mark.cents)
        return false;
      const isOther = (gift: Gift): boolean =>
        !listed.has(gift) && !isBeforeItsGift(refund.date, gift.date);
      return isBeforeItsGift(mark.date, refund.date) || [...gifts].some(isOther);
    });
    return this.#shortfall(mark) + sumOf(guests) > 0 ? guests : [];
  }

  #moveTo(mark: Mark, refunds: readonly StoredRefund[]): void {
    for (const refund of refunds) {
      if (refund.cents > this.#shortfall(mark) || !this.#ledger.move(refund, mark.gift)) continue;
      this.#purses.claimed.add(refund);
    }
  }

  #raise(purse: Purse, mark: Mark, strays: StoredRefund[], onGift: StoredRefund[]): void {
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
    const elsewhere = this.#elsewhere(mark, strays);
    const guests = this.#guests(purse, mark, onGift);
    const [suspect] = [...elsewhere, ...guests];
    let verdict = NEW;
    if (suspect) {
      const shown = `The ${formatMoney(cents, plan.request.currency)} that it shows as refunded`;
      const reason = `${shown} may include ${this.#purses.describe(suspect)}. Either way the gift itself counts.`;
      verdict = answers.settle(row, doubt("match:refund", reason));
      if (verdict.outcome !== "new") show(row, verdict);
      if (verdict.outcome === "doubt") return;
      if (verdict.answer === "leave") this.#moveTo(mark, elsewhere);
    }
    const more = this.#shortfall(mark) + (verdict.answer === "take" ? sumOf(guests) : 0);
    this.#ledger.makeRoom(purse, mark.gift, more);
    const taken = this.#ledger.take(mark.gift, { cents: more, date, ref: null });
    if (taken > 0) show({ ...row, cents: taken }, verdict.outcome === "new" ? verdict : NEW);
  }
}
