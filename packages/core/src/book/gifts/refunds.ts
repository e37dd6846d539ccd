import { Refusal } from "../../base/refusal.ts";
import { futureWarning, today } from "../../values/date.ts";
import { readCentsAboveZero } from "../../values/money.ts";
import { moneyIn } from "../donors/standing.ts";
import { getSettings, readTypedDate } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { GiftRecord, Outcome } from "../types.ts";
import { otherParts } from "./checks.ts";
import { findGift, findRefund } from "./find.ts";
import { donorOf, outcomeFor } from "./outcome.ts";
import { checkRefundDate } from "./rules.ts";

export interface RefundInput {
  /** By default, all that is left of the gift. */
  readonly amount?: string;
  readonly date?: string;
  /** The bank returned it unpaid, as it does a check that bounces. */
  readonly returned?: boolean;
}

export function defaultRefundDate(gift: GiftRecord): string {
  return gift.date !== null && gift.date > today() ? gift.date : today();
}

export function canRefund(gift: GiftRecord): boolean {
  return gift.amountCents > gift.refundedCents;
}

/** Of a gift's refunded cents, those that the bank returned. */
export function returnedCents({ refunds }: GiftRecord): number {
  return refunds.reduce((sum, { returned, amountCents }) => sum + (returned ? amountCents : 0), 0);
}

/** As in "$5.00 refunded and $20.00 returned by the bank". `all` has both. */
export function describeLosses(
  all: number,
  returned: number,
  money: (cents: number) => string,
): string {
  const parts = [
    all > returned && `${money(all - returned)} refunded`,
    returned > 0 && `${money(returned)} returned by the bank`,
  ];
  return parts.filter(Boolean).join(" and ");
}

function wentBack(gift: GiftRecord): string {
  return returnedCents(gift) > 0 ? "returned" : "refunded";
}

export function leftToRefund(gift: GiftRecord): number {
  if (canRefund(gift)) return gift.amountCents - gift.refundedCents;
  const why = gift.inKind
    ? "is in kind, so there is no money to refund"
    : `is already ${wentBack(gift)} in full`;
  throw new Refusal(`Gift #${gift.id} ${why}.`);
}

export function refund(sql: Sql, batch: number, id: string | number, input: RefundInput): Outcome {
  const gift = findGift(sql, id);
  const left = leftToRefund(gift);
  const returned = input.returned === true;
  const parts = returned ? otherParts(sql, gift).filter(canRefund) : [];
  const whole = parts.reduce((sum, part) => sum + leftToRefund(part), left);
  const typed =
    input.amount === undefined ? left : readCentsAboveZero(input.amount, getSettings(sql).currency);
  const cents = typed === whole ? left : typed;
  if (parts.length > 0 && cents !== left) {
    const why = `The bank returns a check whole, and check ${gift.check} comes to ${moneyIn(sql, whole)}.`;
    throw new Refusal(`${why} Give that amount.`, "amount");
  }
  if (cents > left) {
    throw new Refusal(
      `Only ${moneyIn(sql, left)} of gift #${gift.id} is left to refund.`,
      "amount",
    );
  }
  const date = readTypedDate(sql, input.date ?? defaultRefundDate(gift));
  const donor = donorOf(sql, gift);
  for (const part of [gift, ...parts]) {
    checkRefundDate(date, part.date);
    const back = part === gift ? cents : leftToRefund(part);
    sql.insert("refunds", {
      batch,
      gift_id: part.id,
      date,
      cents: back,
      returned: Number(returned),
    });
  }
  const opening = `${returned ? "The bank returned" : "Refunded"} ${moneyIn(sql, cents)} of`;
  return outcomeFor(sql, opening, gift, donor, futureWarning(date), parts);
}

export function removeRefund(sql: Sql, id: string | number): Outcome {
  const found = findRefund(sql, id);
  const donor = donorOf(sql, found.gift);
  const { returned, amountCents } = found.refund;
  const parts = returned ? otherParts(sql, found.gift) : [];
  const returns = parts.flatMap(({ refunds }) => refunds.filter((other) => other.returned));
  for (const gone of [found.refund, ...returns])
    sql.run("DELETE FROM refunds WHERE id = ?", gone.id);
  const opening = `Removed the ${returned ? "bank's return" : "refund"} of ${moneyIn(sql, amountCents)} from`;
  return outcomeFor(sql, opening, found.gift, donor, [], parts);
}
