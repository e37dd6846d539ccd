import { addTo } from "../../../base/groups.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import { NEAR_DAYS } from "../gifts/pairing.ts";
import { isWithin, mayBeWithin, sortedBy } from "../matching/days.ts";
import { type Draft, sumOf } from "../matching/draft.ts";
import { areTwoPayments, isOwnId, isPlatformId, isProvedOther, isRowId } from "../matching/ids.ts";
import { Pool } from "../matching/pool.ts";
import { type StoredRefund, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import { doubt } from "../matching/verdicts.ts";
import type { Ledger } from "./ledger.ts";
import type { Claim, Purse, Purses } from "./purses.ts";

/** Refunds are few, and one is often written down weeks from the day that the bank gives. */
export const REFUND_DAYS = 31;
/** Only the anonymous have more refunds than this, and of theirs only equal ones are looked for. */
const MOST_COMPARED = 200;

/** A refund that was spread over gifts is stored as a run of them. */
function runOf(sameDay: readonly StoredRefund[], cents: number): StoredRefund[] {
  for (const start of sameDay.keys()) {
    let [end, sum] = [start, 0];
    while (sum < cents && end < sameDay.length) sum += sameDay[end++]?.cents ?? 0;
    if (sum === cents) return sameDay.slice(start, end);
  }
  return [];
}

/** Matches the refunds that one donor's rows tell of with those that the book has. */
export class RefundMatches {
  /** The stored refund that a row in doubt may be, where the two are equal. */
  readonly suspects = new Map<Claim, StoredRefund>();
  readonly #draft: Draft;
  readonly #purses: Purses;
  readonly #ledger: Ledger;

  constructor(draft: Draft, purses: Purses, ledger: Ledger) {
    this.#draft = draft;
    this.#purses = purses;
    this.#ledger = ledger;
  }

  match(purse: Purse): void {
    if (purse.refunds.length + purse.lookalikeRefunds.length === 0) return;
    const claims = sortedBy(purse.claims, ({ row }) => `${row.date} ${row.cents} ${row.ref}`);
    const isOnItsGift = (claim: Claim, refund: StoredRefund): boolean =>
      this.#purses.giftOf(refund) === claim.gift;
    const link = (claim: Claim, refund: StoredRefund): void => this.#settle(claim, [refund]);
    const sameDay = ({ date, cents }: StoredRefund | Claim["row"]): string => `${date} ${cents}`;
    this.#pair(claims, purse.refunds, sameDay, isOnItsGift, link);
    this.#pair(claims, purse.refunds, sameDay, () => true, link);
    // A typed date is seldom the platform's, but in our own exports another date is another refund.
    const isItsOwn = (claim: Claim, refund: StoredRefund): boolean =>
      isOnItsGift(claim, refund) &&
      !isOwnId(claim.row.ref) &&
      (!this.#purses.isGuessed(refund) || mayBeWithin(NEAR_DAYS, claim.row, refund));
    const amountOf = ({ cents }: StoredRefund | Claim["row"]): string => `${cents}`;
    this.#pair(claims, purse.refunds, amountOf, isItsOwn, link);
    const free = purse.refunds.filter(this.#purses.isFree);
    if (free.length <= MOST_COMPARED) this.#matchSums(claims, free);

    const isWithinDays = (days: number, claim: Claim, refund: StoredRefund): boolean =>
      mayBeWithin(purse.owner ? days : 1, claim.row, refund) &&
      this.#isFromElsewhere(claim, refund);
    const isNear = (claim: Claim, refund: StoredRefund): boolean =>
      isOnItsGift(claim, refund) || isWithinDays(REFUND_DAYS, claim, refund);
    for (const fits of [isWithinDays.bind(null, NEAR_DAYS), isNear]) {
      this.#pair(claims, [...free, ...purse.lookalikeRefunds], amountOf, fits, (claim, refund) => {
        this.suspects.set(claim, refund);
        this.#doubt(claim, `It may be ${this.#purses.describe(refund)}.`);
      });
    }
    if (free.length <= MOST_COMPARED) this.#doubtParts(claims, free, isNear);
  }

  /** Puts the stored refund on the gift that the row names, and gives it the platform's id. */
  link({ row, gift }: Claim, refunds: readonly StoredRefund[]): void {
    for (const [at, refund] of refunds.entries()) {
      const ref = at === 0 && isPlatformId(row.ref) && !isPlatformId(refund.ref) ? row.ref : null;
      // One of our own exports may be older than what the book has learned since.
      this.#ledger.place(refund, isOwnId(row.ref) ? null : gift, ref);
    }
  }

  #isOpen = ({ row }: Claim): boolean => this.#draft.plan.verdicts.isOpen(row);

  /** Neither their ids nor their gifts prove that they are two. */
  #mayBe({ row, gift }: Claim, refund: StoredRefund): boolean {
    if (!this.#purses.isFree(refund)) return false;
    if (!isOwnId(row.ref) && areTwoPayments(row.ref, refund.ref)) return false;
    return !gift || gift === this.#purses.giftOf(refund) || this.#purses.isLoose(refund);
  }

  /** Last month's sheet has last month's refunds, and this month's has others. */
  #isFromElsewhere({ row }: Claim, refund: StoredRefund): boolean {
    const { plan, span } = this.#draft;
    const isOfThisKind = [plan.request.layout, UNKNOWN_LAYOUT].includes(refund.layout as string);
    if (!isOfThisKind || isPlatformId(row.ref) || !this.#purses.isGuessed(refund)) return true;
    return isWithin(span, refund);
  }

  #pair(
    claims: readonly Claim[],
    refunds: readonly StoredRefund[],
    keyOf: (refund: StoredRefund | Claim["row"]) => string,
    fits: (claim: Claim, refund: StoredRefund) => boolean,
    paired: (claim: Claim, refund: StoredRefund) => void,
  ): void {
    // Rows with a platform's id go first, since fewer refunds can be theirs.
    for (const withIds of [true, false]) {
      const isPossible = ({ ref }: StoredRefund): boolean => !withIds || !isProvedOther(ref);
      const open = claims.filter(
        (each) => isPlatformId(each.row.ref) === withIds && this.#isOpen(each),
      );
      if (open.length === 0) continue;
      const pool = new Pool(refunds.filter(this.#purses.isFree).filter(isPossible), keyOf);
      for (const claim of open) {
        const refund = pool.take(
          keyOf(claim.row),
          (each) => this.#mayBe(claim, each) && fits(claim, each),
        );
        if (!refund) continue;
        this.#purses.claimed.add(refund);
        paired(claim, refund);
      }
    }
  }

  #settle(claim: Claim, refunds: readonly StoredRefund[], isWhole = true): void {
    const [first] = refunds;
    if (!first) return;
    for (const refund of refunds) this.#purses.claimed.add(refund);
    if (isWhole) this.link(claim, refunds);
    const reason = `it is refunded from gift #${first.giftId}`;
    this.#draft.plan.verdicts.set(claim.row, { outcome: "already", reason });
  }

  /** A gift's own row, or the treasurer, may have given the sum of several refunds as one. */
  #mayBePartOf(claim: Claim, refund: StoredRefund): boolean {
    const { row, gift } = claim;
    const itsGift = this.#purses.giftOf(refund);
    const isSum = !isPlatformId(refund.ref) && !isRowId(refund.ref);
    if (!isSum || row.cents >= refund.cents || !this.#mayBe(claim, refund)) return false;
    if ((gift && gift !== itsGift) || isBeforeItsGift(row.date, itsGift.date)) return false;
    if (!this.#isFromElsewhere(claim, refund)) return false;
    return !isBeforeItsGift(refund.date, row.date) || mayBeWithin(NEAR_DAYS, row, refund);
  }

  /** One row may be several stored refunds of its day, and several rows one stored refund. */
  #matchSums(claims: readonly Claim[], refunds: readonly StoredRefund[]): void {
    const byDay = new Map<string | null, StoredRefund[]>();
    for (const refund of refunds) addTo(byDay, refund.date, refund);
    for (const claim of claims.filter(this.#isOpen)) {
      const sameDay = byDay.get(claim.row.date)?.filter((each) => this.#mayBe(claim, each)) ?? [];
      this.#settle(claim, runOf(sameDay, claim.row.cents));
    }
    for (const refund of refunds) {
      const parts = claims.filter((each) => this.#isOpen(each) && this.#mayBePartOf(each, refund));
      // A sum has the date of its latest part.
      const isDated = parts.some(({ row }) => mayBeWithin(NEAR_DAYS, row, refund));
      if (!isDated || sumOf(parts.map(({ row }) => row)) !== refund.cents) continue;
      for (const part of parts) this.#settle(part, [refund], false);
    }
  }

  #doubtParts(
    claims: readonly Claim[],
    refunds: readonly StoredRefund[],
    isNear: (claim: Claim, refund: StoredRefund) => boolean,
  ): void {
    for (const claim of claims.filter(this.#isOpen)) {
      const whole = refunds.find((refund) => this.#mayBePartOf(claim, refund));
      const near = refunds.filter((refund) => this.#mayBe(claim, refund) && isNear(claim, refund));
      const [part] = runOf(near, claim.row.cents);
      if (whole) this.#doubt(claim, `It may be a part of ${this.#purses.describe(whole)}.`);
      else if (part)
        this.#doubt(claim, `It may be the sum of ${this.#purses.describe(part)} and others.`);
    }
  }

  #doubt({ row }: Claim, reason: string): void {
    this.#draft.plan.verdicts.set(row, doubt("match:refund", reason));
  }
}
