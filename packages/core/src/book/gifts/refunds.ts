import { Refusal } from "../../base/refusal.ts";
import { futureWarning, readDate, today } from "../../donors/date.ts";
import { readCentsAboveZero } from "../../donors/money.ts";
import { moneyIn } from "../donors/standing.ts";
import { noteRemovedRefund } from "../history/removed.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { GiftRecord, Outcome } from "../types.ts";
import { findGift, findRefund } from "./find.ts";
import { donorOf, outcomeFor } from "./outcome.ts";
import { checkRefundDate } from "./rules.ts";

export interface RefundInput {
  /** By default, all that is left of the gift. */
  readonly amount?: string;
  readonly date?: string;
}

export function defaultRefundDate(gift: GiftRecord): string {
  return gift.date !== null && gift.date > today() ? gift.date : today();
}

export function canRefund(gift: GiftRecord): boolean {
  return gift.amountCents > gift.refundedCents;
}

export function leftToRefund(gift: GiftRecord): number {
  if (canRefund(gift)) return gift.amountCents - gift.refundedCents;
  const why = gift.inKind
    ? "is in kind, so there is no money to refund"
    : "is already refunded in full";
  throw new Refusal(`Gift #${gift.id} ${why}.`);
}

export function refund(sql: Sql, batch: number, id: string | number, input: RefundInput): Outcome {
  const gift = findGift(sql, id);
  const left = leftToRefund(gift);
  const cents =
    input.amount === undefined ? left : readCentsAboveZero(input.amount, getSettings(sql).currency);
  if (cents > left) {
    throw new Refusal(
      `Only ${moneyIn(sql, left)} of gift #${gift.id} is left to refund.`,
      "amount",
    );
  }
  const date = readDate(input.date ?? defaultRefundDate(gift));
  checkRefundDate(date, gift.date);
  const donor = donorOf(sql, gift);
  sql.insert("refunds", { batch, gift_id: gift.id, date, cents });
  return outcomeFor(sql, `Refunded ${moneyIn(sql, cents)} of`, gift, donor, futureWarning(date));
}

export function removeRefund(sql: Sql, id: string | number): Outcome {
  const found = findRefund(sql, id);
  const donor = donorOf(sql, found.gift);
  noteRemovedRefund(sql, found.refund.id);
  sql.run("DELETE FROM refunds WHERE id = ?", found.refund.id);
  const opening = `Removed the refund of ${moneyIn(sql, found.refund.amountCents)} from`;
  return outcomeFor(sql, opening, found.gift, donor);
}
