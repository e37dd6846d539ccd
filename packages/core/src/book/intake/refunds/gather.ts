import { isBeforeItsGift } from "../../gifts/rules.ts";
import { ownId } from "../../storage/keys.ts";
import type { Dated } from "../matching/days.ts";
import { GUESSED_PREFIX, isSheetId, PLACED_PREFIX } from "../matching/ids.ts";
import { skipRemoved } from "../matching/removed.ts";
import type { StoredRefund, WaitingRefund } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { type Gift, type GiftRow, isOpen, type RefundRow, settle } from "../rows.ts";
import { already, invalid, NEW, NO_GIFT, OUR_PAYMENT, skipped, type Verdict } from "../verdicts.ts";
import { type Accounts, accountOf, fillAccounts, giftsOfRows } from "./accounts.ts";

// Sorts all that a file says of refunds into the accounts of the donors whose gifts they are of.

export const AWAITS_GIFT: Verdict = {
  ...skipped(
    "a refund of a gift that is not in the book: it is kept, and applied if that gift comes",
  ),
  awaitsGift: true,
};

export function waitingKey({ ref, giftRef }: RefundRow | WaitingRefund): string {
  return `${ref} of ${giftRef}`;
}

export function alreadyRefunded({ gift }: StoredRefund): Verdict {
  return already(`it is refunded from gift #${gift.id}`);
}

export function tooEarly({ date }: Dated): Verdict {
  return invalid(`A refund cannot come before its gift, which is of ${date}.`);
}

/** A refund that has no row of its own in the file, and is listed on its gift's line. */
export function refundBeside(
  { line, payer, donor, ref: giftRef }: GiftRow,
  { cents, date }: Pick<RefundRow, "cents" | "date">,
): RefundRow {
  const row = { line, payer, donor, ref: null, verdict: NEW, isSettled: false };
  return { ...row, kind: "refund", cents, date, giftRef, isBesideGift: true };
}

/** Settles the rows whose id the book, or an earlier row, has. A sheet's ids prove nothing here. */
function settleByIds(
  plan: Plan,
  rows: readonly RefundRow[],
  refunds: readonly StoredRefund[],
): void {
  const known = new Map<string | null, StoredRefund>();
  for (const each of refunds) {
    known.set(each.ref, each).set(ownId("r", each.batch, each.id), each);
    if (each.ref) known.set(each.ref.replace(PLACED_PREFIX, GUESSED_PREFIX), each);
  }
  const lines = new Map<string | null, number>();
  for (const row of rows.filter(({ ref }) => ref !== null && !isSheetId(ref))) {
    const refund = known.get(row.ref);
    if (refund) {
      if (row.feeCents && !refund.feeCents && !refund.isClaimed) {
        plan.filledIn.push({ table: "refunds", id: refund.id, columns: { fee: row.feeCents } });
      }
      refund.isClaimed = true;
      settle(row, alreadyRefunded(refund));
    } else if (lines.has(row.ref)) settle(row, already(`it is line ${lines.get(row.ref)} again`));
    else lines.set(row.ref, row.line);
  }
}

/** The gift with each id: the file's, or else the book's. None if the file's is left out. */
function giftsNamed(
  plan: Plan,
  refs: Set<string | null>,
): Map<string | null, { gift?: Gift; row?: GiftRow }> {
  const named = new Map<string | null, { gift?: Gift; row?: GiftRow }>();
  refs.delete(null);
  const rows = plan.giftRows.filter(({ ref }) => refs.has(ref));
  const gifts = giftsOfRows(plan, rows);
  for (const row of rows) {
    if (!named.get(row.ref)?.gift) named.set(row.ref, { row, gift: gifts.get(row) });
  }
  const others = [...refs].filter((ref) => !named.get(ref)?.gift) as string[];
  for (const [ref, gift] of plan.stored.giftsByRef(others)) named.set(ref, { gift });
  return named;
}

export function gatherAccounts(
  plan: Plan,
  rows: readonly RefundRow[],
  refunds: readonly StoredRefund[],
): Accounts {
  const { stored, answers, file } = plan;
  settleByIds(plan, rows, refunds);
  skipRemoved(plan, rows);
  const open = rows.filter((row) => isOpen(row) || answers.forLine(row.line) === "take");
  const waiting = stored.waitingRefunds();
  const showing = plan.giftRows.filter(({ givenBack }) => givenBack);
  const repeats = showing.filter(({ sharesId, ref }) => sharesId && !isSheetId(ref));
  const giftRefs = [...open, ...waiting].map(({ giftRef }) => giftRef);
  const named = giftsNamed(plan, new Set([...giftRefs, ...repeats.map(({ ref }) => ref)]));
  const noGifts = file.rows.filter(({ verdict, ref }) => verdict.kind === NO_GIFT && ref);
  const noGiftRefs = new Set(noGifts.map(({ ref }) => ref));

  const accounts: Accounts = new Map();
  for (const row of open) {
    const { gift, row: giftRow } = named.get(row.giftRef) ?? {};
    row.gift = gift;
    if (gift && isBeforeItsGift(row.date, (giftRow ?? gift).date)) {
      settle(row, tooEarly(giftRow ?? gift));
    } else if (gift) accountOf(accounts, gift).rows.push(row);
    else if (row.giftRef !== null && row.payment) settle(row, skipped(OUR_PAYMENT, NO_GIFT));
    else if (noGiftRefs.has(row.giftRef)) {
      settle(row, skipped("it takes back something that was not a gift"));
    } else if (row.giftRef !== null && (giftRow || !row.donor)) settle(row, AWAITS_GIFT);
    else accountOf(accounts, row).rows.push(row);
  }

  const inFile = new Set(rows.map(waitingKey));
  for (const refund of waiting) {
    const { row: giftRow, gift } = named.get(refund.giftRef) ?? {};
    if (!giftRow || !gift) continue;
    plan.deleted.push({ table: "waiting_refunds", id: refund.id });
    if (inFile.has(waitingKey(refund))) continue;
    const row = {
      ...refundBeside(giftRow, refund),
      ref: refund.ref,
      feeCents: refund.feeCents,
      gift,
    };
    file.rows.push(row);
    accountOf(accounts, gift).rows.push(row);
  }

  const sure = showing.filter(({ verdict }) => verdict.outcome !== "doubt");
  const gifts = giftsOfRows(plan, sure);
  for (const row of repeats) {
    const gift = row.verdict.outcome === "already" && named.get(row.ref)?.gift;
    if (gift) gifts.set(row, gift);
  }
  for (const [row, gift] of gifts) {
    if (row.givenBack) accountOf(accounts, gift).shown.push({ row, gift, ...row.givenBack });
  }
  fillAccounts(plan, accounts, refunds);
  return accounts;
}
