import { groupedBy } from "../../../base/groups.ts";
import { counted } from "../../../base/text.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import { sortedBy } from "../matching/days.ts";
import { areTwoPayments, isOwnId, isSheetId } from "../matching/ids.ts";
import { UNKNOWN_LAYOUT } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { type Gift, idOf, isNew, isOpen, type RefundRow, settle } from "../rows.ts";
import { doubt, invalid, NEW, OUR_PAYMENT, skipped, type Verdict } from "../verdicts.ts";
import { AWAITS_GIFT, gatherAccounts, waitingKey } from "./gather.ts";
import { Ledger, leftOf, type Refund } from "./ledger.ts";
import { link, matchRefunds } from "./rules.ts";
import { ShownRefunds } from "./shown.ts";

function hasGiftFor({ account }: Ledger, row: RefundRow): boolean {
  const least = row.giftRef === null ? 1 : row.cents;
  for (const gift of account.gifts) {
    const isOther = isBeforeItsGift(row.date, gift.date) || areTwoPayments(row.giftRef, gift.ref);
    if (!isOther && leftOf(gift) >= least) return true;
  }
  return false;
}

/** For a row that names a gift by an id that neither the file nor the book has. */
function ofUnknownGift(ledger: Ledger, row: RefundRow, isWaiting: boolean): Verdict {
  if (isOwnId(row.ref) || isWaiting || !hasGiftFor(ledger, row)) return AWAITS_GIFT;
  const advice = "Take it if it is of one that this donor has.";
  const reason = `It refunds a gift whose id the book lacks. ${advice}`;
  return { ...doubt("match:gift", reason), awaitsGift: true };
}

/** For money going out that may be a payment of ours. It is one unless it goes to a donor. */
function ofPayment(ledger: Ledger, row: RefundRow): Verdict {
  const { donor, gifts } = ledger.account;
  const isLikely = row.payment === "likely";
  if ((isLikely && !donor) || !hasGiftFor(ledger, row)) return skipped(OUR_PAYMENT);
  if (!isLikely && donor) return NEW;
  // Release 1.0 took some of our own payments for gifts.
  const isThisRow = (gift: Gift): boolean =>
    "id" in gift &&
    gift.layout === UNKNOWN_LAYOUT &&
    gift.date === row.date &&
    gift.cents === row.cents;
  const misread = isLikely && [...gifts].find(isThisRow);
  if (!misread || !("id" in misread)) {
    return doubt("payment", "It may be our own payment. Take it if it refunds a gift.");
  }
  ledger.plan.tellStillCounts(row, misread.id);
  return skipped(OUR_PAYMENT);
}

function refundOf(row: RefundRow): Refund & { row: RefundRow } {
  return { row, cents: row.cents, date: row.date, ref: isSheetId(row.ref) ? null : idOf(row) };
}

function takeOff(ledger: Ledger, gift: Gift, row: RefundRow): void {
  const taken = ledger.take(gift, refundOf(row));
  if (taken === 0) settle(row, skipped("its gift is already refunded in full"));
  else if (taken < row.cents) {
    const left = ledger.plan.money(taken);
    ledger.plan.tell(`Line ${row.line} refunds more than the ${left} left, so that is taken.`);
  }
}

function planAccount(ledger: Ledger, shown: ShownRefunds, waiting: ReadonlySet<string>): void {
  const { plan, account } = ledger;
  shown.findDuplicates();
  // Where the file says which gift a refund is of, earlier guesses must give way.
  if (account.shown.length > 0 || account.rows.some(({ gift }) => gift)) ledger.unassign();
  const suspects = matchRefunds(ledger);
  shown.settleDuplicates();
  for (const row of account.rows) {
    if (isOpen(row) && isNew(row) && !row.gift) {
      if (row.giftRef) row.verdict = ofUnknownGift(ledger, row, waiting.has(waitingKey(row)));
      else if (row.payment) row.verdict = ofPayment(ledger, row);
    }
    const { outcome, awaitsGift } = row.verdict;
    plan.answers.apply(row, !row.hasWaited || outcome === "doubt");
    if (outcome === "already") row.sharesId = true;
    if (row.verdict.answer !== "leave") continue;
    const suspect = suspects.get(row);
    if (suspect) link(ledger, row, [suspect]);
    if (awaitsGift) settle(row, { ...row.verdict, ...AWAITS_GIFT });
  }
  const fresh = account.rows.filter(isNew);
  for (const row of sortedBy(fresh, ({ date, ref }) => `${date} ${ref}`)) {
    if (row.gift) takeOff(ledger, row.gift, row);
  }
  shown.plan();
  ledger.reassign();
  ledger.spread(fresh.filter(({ gift }) => !gift).map(refundOf), ({ row }, left) => {
    const [asked, given] = [plan.money(row.cents), plan.money(left)];
    settle(row, invalid(`It refunds ${asked}, but this donor's earlier gifts come to ${given}.`));
  });
}

/** Sorts the file's refunds into known, in doubt and new, and takes the new ones off their gifts. */
export function planRefunds(plan: Plan): void {
  const { answers, stored } = plan;
  const isTaken = (row: RefundRow): boolean =>
    answers.forLine(row.line) === "take" || answers.wasTaken(row);
  const rows = plan.refundRows.filter((row) => row.verdict.outcome !== "skipped" || isTaken(row));
  const waiting = stored.waitingRefunds();
  if (rows.length + waiting.length === 0 && !plan.giftRows.some(({ givenBack }) => givenBack))
    return;
  const waitingKeys = new Set(waiting.map(waitingKey));
  const imported = stored.removed().filter((it) => it.kind === "refund" && it.layout !== null);
  const removed = groupedBy(imported, ({ giftId }) => giftId);
  const startsWaiting = (row: RefundRow): boolean =>
    !!row.verdict.awaitsGift && !waitingKeys.has(waitingKey(row));
  const accounts = gatherAccounts(plan, rows);
  plan.toKeepWaiting = rows.filter(startsWaiting);
  for (const account of accounts.values()) {
    const ledger = new Ledger(plan, account);
    planAccount(ledger, new ShownRefunds(ledger, removed), waitingKeys);
    for (const row of account.rows.filter(startsWaiting)) plan.toKeepWaiting.push(row);
  }
  const left = waiting.length - plan.deleted.filter(({ table }) => table !== "refunds").length;
  if (left === 0 || plan.newGifts.length === 0) return;
  const some = counted(
    left,
    "refund from an earlier file waits",
    "refunds from earlier files wait",
  );
  plan.tell(`${some} for a gift that no file has brought with its id.`);
}
