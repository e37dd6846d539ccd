import { groupedBy } from "../../../base/groups.ts";
import { counted } from "../../../base/text.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import {
  accountForOthers,
  earlierRefunds,
  findChangedRefunds,
  findScattered,
  tellOfGoneRefunds,
} from "../changes/refunds.ts";
import { type Dated, sortedBy, spanOf } from "../matching/days.ts";
import { areTwoPayments, isOwnId, isSheetId } from "../matching/ids.ts";
import type { Plan } from "../plan.ts";
import { type Gift, idOf, isNew, isOpen, type RefundRow, settle } from "../rows.ts";
import { doubt, NEW, OUR_PAYMENT, skipped, type Verdict } from "../verdicts.ts";
import { isFree } from "./accounts.ts";
import { AWAITS_GIFT, gatherAccounts, waitingKey } from "./gather.ts";
import { Ledger, leftOf, type Refund } from "./ledger.ts";
import { findDoubtfulRefunds, findSureRefunds, link } from "./rules.ts";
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
  const { donor } = ledger.account;
  const isLikely = row.payment === "likely";
  if ((isLikely && !donor) || !hasGiftFor(ledger, row)) return skipped(OUR_PAYMENT);
  if (!isLikely && donor) return NEW;
  return doubt("payment", "It may be our own payment. Take it if it refunds a gift.");
}

/** For a row that names no gift. It must not come off another gift than its own. */
function ofDroppedGift({ plan, account }: Ledger, row: RefundRow): Verdict {
  const isEarlier = ({ date }: Dated): boolean => !isBeforeItsGift(row.date, date);
  const dropped = account.dropped.filter((gift) => isEarlier(gift) && gift.cents >= row.cents);
  const kept = dropped.length > 0 ? [...account.gifts].filter(isEarlier) : [];
  const latest = spanOf(kept)?.last ?? "";
  const gift = dropped.find(({ cents, date }) => cents === row.cents || (date ?? "") > latest);
  if (!gift || kept.length === 0) return NEW;
  const what = `the gift of ${plan.money(gift.cents)} that you removed or left out`;
  return doubt("dropped gift", `It may refund ${what}. Taken, it comes off their other gifts.`);
}

/** For a row that the book does not have, and whose gift is not known. */
function verdictOf(ledger: Ledger, row: RefundRow, isWaiting: boolean): Verdict {
  const payment = row.payment ? ofPayment(ledger, row) : NEW;
  if (payment.outcome === "skipped" && row.verdict.outcome === "doubt") return payment;
  if (!isNew(row)) return row.verdict;
  if (row.giftRef) return ofUnknownGift(ledger, row, isWaiting);
  return payment === NEW ? ofDroppedGift(ledger, row) : payment;
}

function refundOf(row: RefundRow): Refund & { row: RefundRow } {
  const { cents, date, feeCents, returned } = row;
  return { row, cents, date, feeCents, returned, ref: isSheetId(row.ref) ? null : idOf(row) };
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
  const suspects = findDoubtfulRefunds(ledger);
  shown.settleDuplicates();
  for (const row of account.rows.filter(({ change }) => !change)) {
    if (isOpen(row) && !row.gift)
      row.verdict = verdictOf(ledger, row, waiting.has(waitingKey(row)));
    const { outcome, awaitsGift } = row.verdict;
    plan.answers.apply(row, !row.isBesideGift || outcome === "doubt");
    if (outcome === "already") row.sharesId = true;
    if (row.verdict.answer !== "leave") continue;
    const suspect = suspects.get(row);
    if (suspect) link(ledger, row, [suspect]);
    if (awaitsGift) settle(row, { ...row.verdict, ...AWAITS_GIFT });
  }
  const fresh = account.rows.filter((row) => isNew(row) || row.verdict.outcome === "updated");
  for (const row of sortedBy(fresh, ({ date, ref }) => `${date} ${ref}`)) {
    if (row.gift) takeOff(ledger, row.gift, row);
  }
  shown.plan();
  ledger.reassign();
  ledger.spread(fresh.filter(({ gift }) => !gift).map(refundOf), ({ row }, left) => {
    const [asked, given] = [plan.money(row.cents), plan.money(left)];
    const reason = `It refunds ${asked}, but this donor's earlier gifts come to ${given}.`;
    settle(row, { ...doubt("no gift", reason), isFault: true, answer: row.verdict.answer });
  });
}

/** Sorts the file's refunds into known, in doubt and new, and takes the new ones off their gifts. */
export function planRefunds(plan: Plan): void {
  const { answers, stored } = plan;
  const isTaken = (row: RefundRow): boolean =>
    answers.forLine(row.line) === "take" || answers.wasTaken(row);
  const rows = plan.refundRows.filter((row) => row.verdict.outcome !== "skipped" || isTaken(row));
  const waiting = stored.waitingRefunds();
  const isShown = plan.giftRows.some(({ givenBack }) => givenBack);
  const refunds = stored.refunds();
  if (rows.length + waiting.length + refunds.length === 0 && !isShown) return;
  for (const row of rows) row.fund &&= plan.spellFund(row.fund);
  const waitingKeys = new Set(waiting.map(waitingKey));
  const imported = stored.removed().filter((it) => it.kind === "refund" && it.layout !== null);
  const removed = groupedBy(imported, ({ giftId }) => giftId);
  const startsWaiting = (row: RefundRow): boolean =>
    !!row.verdict.awaitsGift && !waitingKeys.has(waitingKey(row));
  const accounts = [...gatherAccounts(plan, rows, refunds).values()].map((account) => {
    const ledger = new Ledger(plan, account);
    const shown = new ShownRefunds(ledger, removed);
    shown.findDuplicates();
    // Where the file says which gift a refund is of, earlier guesses must give way.
    if (account.shown.length > 0 || account.rows.some(({ gift }) => gift)) ledger.unassign();
    findSureRefunds(ledger);
    return { account, ledger, shown };
  });
  findScattered(plan, rows, refunds);
  const earlier = earlierRefunds(plan, refunds);
  findChangedRefunds(plan, rows, earlier);
  plan.toKeepWaiting = rows.filter(startsWaiting);
  for (const { account, ledger, shown } of accounts) {
    planAccount(ledger, shown, waitingKeys);
    for (const row of account.rows.filter(startsWaiting)) plan.toKeepWaiting.push(row);
  }
  tellOfGoneRefunds(plan, earlier);
  accountForOthers(plan, refunds.filter(isFree));
  const left = waiting.length - plan.deleted.filter(({ table }) => table !== "refunds").length;
  if (left === 0 || plan.newGifts.length === 0) return;
  const some = counted(
    left,
    "refund from an earlier file waits",
    "refunds from earlier files wait",
  );
  plan.tell(`${some} for a gift that no file has brought with its id.`);
}
