import { counted } from "../../../base/text.ts";
import { formatMoney } from "../../../donors/money.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import type { RefundEntry } from "../entries.ts";
import { sortedBy } from "../matching/days.ts";
import { type Draft, type Gift, idOf } from "../matching/draft.ts";
import { areTwoPayments, isOwnId, isSheetId } from "../matching/ids.ts";
import { UNKNOWN_LAYOUT } from "../matching/stored.ts";
import { doubt, skipped, stillCounts, type Verdict } from "../matching/verdicts.ts";
import { gatherClaims, waitingKey } from "./claims.ts";
import { Ledger, type Refund } from "./ledger.ts";
import { Marks } from "./marks.ts";
import { RefundMatches } from "./matches.ts";
import { type Claim, type Purse, Purses } from "./purses.ts";

const WAITS =
  "a refund of a gift that is not in the book: it is kept, and applied if that gift comes";
const OUR_PAYMENT = "our own payment, not a gift";

/** Release 1.0 took some of our own payments for gifts. */
function wasReadAsGift({ date, cents }: RefundEntry, gift: Gift): boolean {
  return (
    "id" in gift && gift.layout === UNKNOWN_LAYOUT && gift.date === date && gift.cents === cents
  );
}

/** Sorts the file's refunds into known, in doubt and new, and takes the new ones off their gifts. */
class RefundPlanner {
  readonly #draft: Draft;
  readonly #purses: Purses;
  readonly #ledger: Ledger;
  readonly #waiting: Set<string>;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#purses = new Purses(draft);
    this.#ledger = new Ledger(draft.plan, this.#purses);
    this.#waiting = new Set(draft.stored.waitingRefunds().map(waitingKey));
  }

  plan(rows: readonly RefundEntry[]): void {
    const { plan, answers } = this.#draft;
    const matches = new RefundMatches(this.#draft, this.#purses, this.#ledger);
    const marks = new Marks(this.#draft, this.#purses, this.#ledger);
    for (const row of gatherClaims(this.#draft, this.#purses, rows)) this.#keepWaiting(row);

    for (const purse of this.#purses.fill()) {
      marks.findTwins(purse);
      if (purse.marks.length > 0 || purse.claims.some(({ gift }) => gift)) this.#ledger.lift(purse);
      matches.match(purse);
      marks.settleTwins(purse);
      for (const claim of purse.claims) {
        const { row } = claim;
        const before = plan.verdicts.isOpen(row)
          ? this.#verdictOf(purse, claim)
          : plan.verdicts.of(row);
        const after = answers.settle(row, before, !claim.hasWaited || before.outcome === "doubt");
        const suspect = matches.suspects.get(claim);
        plan.verdicts.set(row, after);
        if (before.outcome === "already") plan.withoutId.add(row);
        if (suspect && after.answer === "leave") matches.link(claim, [suspect]);
        if (after.reason === WAITS || (before.waits && after.answer === "leave")) {
          this.#keepWaiting(row, after);
        }
      }
      const fresh = purse.claims.filter(({ row }) => plan.verdicts.outcomeOf(row) === "new");
      for (const { row, gift } of sortedBy(fresh, (each) => `${each.row.date} ${each.row.ref}`)) {
        if (gift) this.#takeOff(gift, row);
      }
      marks.plan(purse);
      this.#ledger.lower(purse);
      this.#spread(
        purse,
        fresh.filter(({ gift }) => !gift).map(({ row }) => row),
      );
    }
  }

  /** For a row that the book does not have. */
  #verdictOf({ gifts, owner }: Purse, { row, gift }: Claim): Verdict {
    const held = this.#draft.held.get(row);
    if (held || gift) return held ?? this.#draft.plan.verdicts.of(row);
    const mayBeItsGift = (each: Gift): boolean =>
      !isBeforeItsGift(row.date, each.date) &&
      this.#ledger.left(each) >= (row.giftRef === null ? 1 : row.cents) &&
      !areTwoPayments(row.giftRef, each.ref);
    const hasGift = (): boolean => {
      for (const each of gifts) if (mayBeItsGift(each)) return true;
      return false;
    };
    if (row.giftRef !== null) {
      if (isOwnId(row.ref) || this.#waiting.has(waitingKey(row)) || !hasGift())
        return skipped(WAITS);
      const reason =
        "It refunds a gift whose id the book lacks. Take it if it is of one that this donor has.";
      return { ...doubt("match:gift", reason), waits: true };
    }
    const isPlainlyOurs = row.payment === "likely" && owner === null;
    if (isPlainlyOurs || (row.payment && !hasGift())) return skipped(OUR_PAYMENT);
    const misread = row.payment === "likely" && [...gifts].find((each) => wasReadAsGift(row, each));
    if (misread && "id" in misread) {
      this.#draft.plan.notices.push(stillCounts(row, misread.id));
      return skipped(OUR_PAYMENT);
    }
    if (!row.payment || (row.payment === "possible" && owner))
      return this.#draft.plan.verdicts.of(row);
    return doubt("payment", "It may be our own payment. Take it if it refunds a gift.");
  }

  #keepWaiting(row: RefundEntry, verdict = skipped(WAITS)): void {
    const { plan } = this.#draft;
    plan.verdicts.set(row, { ...verdict, reason: WAITS });
    if (!this.#waiting.has(waitingKey(row))) plan.toKeepWaiting.push(row);
  }

  #refundOf(row: RefundEntry): Refund & { row: RefundEntry } {
    const ref = idOf(this.#draft.plan, row);
    return { row, cents: row.cents, date: row.date, ref: isSheetId(ref) ? null : ref };
  }

  #takeOff(gift: Gift, row: RefundEntry): void {
    const { plan } = this.#draft;
    const taken = this.#ledger.take(gift, this.#refundOf(row));
    if (taken === 0) plan.verdicts.set(row, skipped("its gift is already refunded in full"));
    else if (taken < row.cents) {
      const left = formatMoney(taken, plan.request.currency);
      plan.notices.push(`Line ${row.line} refunds more than the ${left} left, so that is taken.`);
    }
  }

  /** A row that names no gift comes off its donor's latest earlier gifts. */
  #spread({ gifts }: Purse, rows: readonly RefundEntry[]): void {
    if (rows.length === 0) return;
    const { verdicts, request } = this.#draft.plan;
    this.#ledger.spread(gifts, rows.map(this.#refundOf, this), ({ row }, left) => {
      const [asked, given] = [row.cents, left].map((cents) => formatMoney(cents, request.currency));
      const reason = `It refunds ${asked}, but this donor's earlier gifts come to ${given}.`;
      verdicts.set(row, { outcome: "invalid", reason });
    });
  }
}

export function planRefunds(draft: Draft): void {
  const { plan, held, answers, stored } = draft;
  const rows: RefundEntry[] = [];
  for (const row of plan.otherRows.filter((each) => each.kind === "refund")) {
    const verdict = held.get(row);
    const isTaken = answers.forLine(row.line) === "take" || answers.wasTaken(row);
    if (verdict?.outcome === "skipped" && !isTaken) plan.verdicts.set(row, verdict);
    else rows.push(row);
  }
  const waiting = stored.waitingRefunds().length;
  if (rows.length + waiting === 0 && !plan.giftRows.some(({ givenBack }) => givenBack)) return;
  new RefundPlanner(draft).plan(rows);
  const left = waiting - plan.deleted.filter(({ table }) => table === "waiting_refunds").length;
  if (left > 0 && plan.gifts.length > 0) {
    const refunds = counted(
      left,
      "refund from an earlier file waits",
      "refunds from earlier files wait",
    );
    plan.notices.push(`${refunds} for a gift that no file has brought with its id.`);
  }
}
