import { groupedBy } from "../../../base/groups.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import { mayBeWithin, NEAR_DAYS, REFUND_DAYS, sortedBy } from "../matching/days.ts";
import { pair, type Rule } from "../matching/pair.ts";
import type { Removed, StoredRefund } from "../matching/stored.ts";
import { type Gift, isNew, isOpen, type RefundRow, settle, sumOf } from "../rows.ts";
import { doubt, NEW, skipped } from "../verdicts.ts";
import { describeRefund, isFree, mayMove, type ShownRefund } from "./accounts.ts";
import { refundBeside, tooEarly } from "./gather.ts";
import type { Ledger } from "./ledger.ts";

/** Plans the refunds that one donor's gifts show on their own rows. */
export class ShownRefunds {
  readonly #ledger: Ledger;
  /** By gift's id, the imported refunds that the treasurer has removed. */
  readonly #removed: ReadonlyMap<number, Removed[]>;
  /** For a row below zero, the gift's row that shows the same refund. */
  readonly #duplicates = new Map<RefundRow, ShownRefund>();

  constructor(ledger: Ledger, removed: ReadonlyMap<number, Removed[]>) {
    this.#ledger = ledger;
    this.#removed = removed;
  }

  /** One refund may be in a file twice: shown on its gift's row, and as a row below zero. */
  findDuplicates(): void {
    const { rows, shown } = this.#ledger.account;
    const rule: Rule<RefundRow, ShownRefund> = {
      key: ({ cents }) => `${cents}`,
      rowKey: ({ cents, giftRef }) => (giftRef === null ? `${cents}` : null),
      fits: (row, each) =>
        !isBeforeItsGift(row.date, each.gift.date) && mayBeWithin(REFUND_DAYS, row, each),
      paired: (row, each) => {
        row.gift = each.gift;
        each.date ??= row.date;
        this.#duplicates.set(row, each);
      },
    };
    const earliestFirst = sortedBy(rows, ({ date }) => `${date}`);
    pair(
      earliestFirst,
      sortedBy(shown, ({ gift }) => `${gift.date}`),
      [rule],
    );
  }

  /** Settles the rows below zero that the book lacks, but that a gift's row shows or may show. */
  settleDuplicates(): void {
    const { rows, shown } = this.#ledger.account;
    const paired = new Set(this.#duplicates.values());
    const single = shown.filter((each) => !paired.has(each));
    for (const row of rows.filter((each) => each.giftRef === null && isOpen(each))) {
      const mayInclude = ({ cents, gift, date }: ShownRefund): boolean =>
        cents > row.cents &&
        !isBeforeItsGift(row.date, gift.date) &&
        !isBeforeItsGift(date, row.date);
      const whole = !this.#duplicates.has(row) && single.find(mayInclude);
      if (this.#duplicates.has(row)) {
        settle(row, skipped("its gift's own row already shows this refund"));
      } else if (whole) {
        const reason = `It may be a part of the refund that line ${whole.row.line} shows.`;
        settle(row, doubt("match:refund", reason));
      }
    }
  }

  /** Moves stored refunds to the gifts that show them, and adds what is still missing. */
  plan(): void {
    const { account } = this.#ledger;
    if (account.shown.length === 0) return;
    const all = sortedBy(account.shown, ({ row }) => `${row.date} ${row.ref}`);
    const shownBy = new Map(all.map((shown) => [shown.gift, shown]));
    // A typed refund is of the gift that it is on, unless that gift's row shows less than it has.
    const latestFirst = sortedBy(account.refunds, ({ date }) => `${date}`).reverse();
    const movable = latestFirst.filter((refund) => {
      const shown = shownBy.get(refund.gift);
      return !!refund.isUnassigned || (mayMove(refund) && (!shown || this.#missing(shown) < 0));
    });
    const unassigned = movable.filter(({ isUnassigned }) => isUnassigned);
    for (const shown of all) this.#place(shown, this.#surelyIn(shown, unassigned));
    const mayWantOne = (gift: Gift): boolean => {
      const shown = shownBy.get(gift);
      return shown ? this.#missing(shown) > 0 : !account.giftsInFile.has(gift);
    };
    const rivals = movable.length > 0 ? [...account.gifts].filter(mayWantOne) : [];
    for (const shown of all) {
      const hasNoOtherGift = (refund: StoredRefund): boolean =>
        !!refund.isUnassigned &&
        !isBeforeItsGift(shown.date, refund.date) &&
        rivals.every((gift) => gift === shown.gift || isBeforeItsGift(refund.date, gift.date));
      this.#place(shown, this.#maybeIn(shown, movable).filter(hasNoOtherGift));
      if (this.#missing(shown) > 0) this.#addMissing(shown, this.#maybeIn(shown, movable));
    }
  }

  /** Cents that the row shows and the book lacks. Below zero for an older download. */
  #missing({ gift, cents }: ShownRefund): number {
    const removed = "id" in gift ? sumOf(this.#removed.get(gift.id) ?? []) : 0;
    return Math.min(cents, gift.cents) - removed - (gift.refunded ?? 0);
  }

  /** The refunds of the day that is shown, or else those on its gift that say the same. */
  #surelyIn(shown: ShownRefund, unassigned: readonly StoredRefund[]): StoredRefund[] {
    const missing = this.#missing(shown);
    const free = missing > 0 ? unassigned.filter(isFree) : [];
    const sameDay = free.filter(({ date }) => date !== null && date === shown.date);
    if (sameDay.length > 0 && sumOf(sameDay) <= missing) return sameDay;
    const onGift = free.filter(({ gift }) => gift === shown.gift);
    const equal = [...sameDay, ...onGift].find(
      (refund) => refund.cents === missing && mayBeWithin(NEAR_DAYS, shown, refund),
    );
    return equal ? [equal] : onGift.filter(({ date }) => date === null);
  }

  #maybeIn(shown: ShownRefund, movable: readonly StoredRefund[]): StoredRefund[] {
    const missing = this.#missing(shown);
    if (missing <= 0) return [];
    return movable.filter((refund) => {
      const { cents, date, gift } = refund;
      const [isOnGift, isUnassigned] = [gift === shown.gift, !!refund.isUnassigned];
      if (!isFree(refund) || isBeforeItsGift(date, shown.row.date)) return false;
      if (isOnGift && !isUnassigned) return false;
      if (cents === missing && (isOnGift || mayBeWithin(REFUND_DAYS, shown, refund))) return true;
      // A sum has the date of its latest part.
      const isInTime = !isBeforeItsGift(shown.date, date) || mayBeWithin(NEAR_DAYS, shown, refund);
      return cents < missing && isInTime && isUnassigned;
    });
  }

  /** Of the refunds that may be in the sum: one day's, if they are just what is missing. */
  #likeliestIn(shown: ShownRefund, refunds: StoredRefund[]): StoredRefund[] {
    const days = [...groupedBy(refunds, ({ date }) => date).values()];
    const exact = days.find((sameDay) => sumOf(sameDay) === this.#missing(shown));
    const inTime = refunds.filter(({ date }) => !isBeforeItsGift(shown.date, date));
    return exact ?? (inTime.length > 0 ? inTime : refunds);
  }

  #place(shown: ShownRefund, refunds: readonly StoredRefund[]): void {
    for (const refund of refunds) {
      if (refund.cents > this.#missing(shown)) continue;
      refund.isClaimed = true;
      this.#ledger.place(refund, shown.gift);
    }
  }

  /** Adds a row for it to the file's. It is in doubt if it may include a refund that is stored. */
  #addMissing(shown: ShownRefund, suspects: StoredRefund[]): void {
    const { plan } = this.#ledger;
    const row = refundBeside(shown.row, shown);
    if (isBeforeItsGift(row.date, shown.row.date)) settle(row, tooEarly(shown.row));
    else if (suspects[0]) {
      const what = `The ${plan.money(row.cents)} that it shows as refunded`;
      const reason = `${what} may include ${describeRefund(plan, suspects[0])}.`;
      row.verdict = doubt("match:refund", `${reason} The gift itself counts either way.`);
      plan.answers.apply(row);
    } else if (shown.row.verdict.giftId) {
      // The gift is in the book, so its refund is all that there is to leave out on this line.
      plan.answers.apply(
        row,
        plan.answers.forLine(row.line) === "leave" && !shown.row.verdict.answer,
      );
    }
    if (!isNew(row)) plan.file.rows.push(row);
    if (suspects[0] && row.verdict.answer === "leave")
      this.#place(shown, this.#likeliestIn(shown, suspects));
    else if (!isNew(row)) return;
    const missing = { cents: this.#missing(shown), date: row.date, ref: null };
    const cents = this.#ledger.take(shown.gift, missing);
    if (cents > 0) plan.file.rows.push({ ...row, cents, verdict: isNew(row) ? row.verdict : NEW });
  }
}
