import { Refusal } from "../../base/refusal.ts";
import { listed } from "../../base/text.ts";
import { readDate, today } from "../../donors/date.ts";
import { formatMoney, plainAmount, readCentsAboveZero } from "../../donors/money.ts";
import { findDonor } from "../donors/find.ts";
import { moneyIn, standings } from "../donors/standing.ts";
import { getSettings } from "../settings.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef, GiftInput, GiftRecord, Outcome } from "../types.ts";
import { GIFT_FIELDS, type GiftDetails } from "./fields.ts";
import { findGift, findRefund } from "./find.ts";
import { isBeforeItsGift } from "./rules.ts";

type GiftFacts = Pick<GiftRecord, "donorId" | "amountCents" | "date"> & GiftDetails;

function donorOrAnonymous(sql: Sql, ref: DonorRef | null): DonorRecord | null {
  return ref === null ? null : findDonor(sql, ref);
}

function readAmount(sql: Sql, text: string): number {
  return readCentsAboveZero(text, getSettings(sql).currency);
}

/** As in "gift #4 of $25.00 from Ahmed on 2025-03-14". */
export function describeGift(gift: GiftRecord, currency: string): string {
  const from = gift.donorName ?? "an anonymous donor";
  const when = gift.date ? ` on ${gift.date}` : ", undated";
  return `gift #${gift.id} of ${formatMoney(gift.amountCents, currency)} from ${from}${when}`;
}

function outcomeFor(
  sql: Sql,
  opening: string,
  gift: GiftRecord,
  donor: DonorRecord | null,
): Outcome {
  return {
    summary: `${opening} ${describeGift(gift, getSettings(sql).currency)}.`,
    details: standings(sql, donor),
    donorId: gift.donorId,
    giftId: gift.id,
  };
}

/** What the input leaves out stays as it was `before`. */
function readGift(sql: Sql, input: Partial<GiftInput>, before?: GiftRecord): GiftFacts {
  const { donor = before?.donorId ?? null, date = before ? before.date : today() } = input;
  return {
    donorId: donorOrAnonymous(sql, donor)?.id ?? null,
    amountCents: readAmount(sql, input.amount ?? (before ? plainAmount(before.amountCents) : "")),
    date: date === null ? null : readDate(date),
    ...GIFT_FIELDS.read(input, before, getSettings(sql).currency),
  };
}

function rowOf(gift: GiftFacts): Record<string, SqlValue> {
  const { donorId, amountCents, date } = gift;
  return { donor_id: donorId, cents: amountCents, date, ...GIFT_FIELDS.row(gift) };
}

export function give(sql: Sql, batch: number, input: GiftInput): Outcome {
  const gift = readGift(sql, input);
  const donor = donorOrAnonymous(sql, gift.donorId);
  const giftId = sql.insert("gifts", { batch, ...rowOf(gift) });
  return outcomeFor(sql, "Recorded", findGift(sql, giftId), donor);
}

export function editGift(sql: Sql, id: string | number, changes: Partial<GiftInput>): Outcome {
  const before = findGift(sql, id);
  const after = readGift(sql, changes, before);
  if (after.amountCents < before.refundedCents) {
    const refunded = moneyIn(sql, before.refundedCents);
    throw new Refusal(
      `${refunded} of this gift is refunded, so it cannot be less. Remove the refund first.`,
      "amount",
    );
  }
  const isNewDate = after.date !== before.date;
  const earlier = before.refunds.find(({ date }) => isBeforeItsGift(date, after.date));
  if (isNewDate && earlier) {
    throw new Refusal(
      `A gift cannot come after its refund. Use ${earlier.date} or earlier.`,
      "date",
    );
  }
  const differs = {
    donor: after.donorId !== before.donorId,
    amount: after.amountCents !== before.amountCents,
    date: isNewDate,
  };
  const changed = [
    ...Object.entries(differs).flatMap(([name, isNew]) => (isNew ? [name] : [])),
    ...GIFT_FIELDS.changed(before, after).map(({ label }) => label.toLowerCase()),
  ];
  if (changed.length === 0) return outcomeFor(sql, "Nothing changed in", before, null);

  const formerDonor = differs.donor ? donorOrAnonymous(sql, before.donorId) : null;
  const donor = donorOrAnonymous(sql, after.donorId);
  if (differs.donor || differs.amount || differs.date) {
    sql.run(
      `INSERT INTO former_gifts (gift_id, donor_id, date, cents)
       SELECT id, donor_id, date, cents FROM gifts WHERE id = ?`,
      before.id,
    );
  }
  sql.update("gifts", before.id, rowOf(after));
  const opening = `Corrected the ${listed(changed, "and")}: it is now`;
  const outcome = outcomeFor(sql, opening, findGift(sql, before.id), donor);
  return { ...outcome, details: [...outcome.details, ...standings(sql, formerDonor)] };
}

export function removeGift(sql: Sql, id: string | number): Outcome {
  const gift = findGift(sql, id);
  const donor = donorOrAnonymous(sql, gift.donorId);
  sql.run("DELETE FROM refunds WHERE gift_id = ?", gift.id);
  sql.run("DELETE FROM former_gifts WHERE gift_id = ?", gift.id);
  sql.run("DELETE FROM gifts WHERE id = ?", gift.id);
  return outcomeFor(sql, "Removed", gift, donor);
}

export interface RefundInput {
  /** By default, all that is left of the gift. */
  readonly amount?: string;
  readonly date?: string;
}

export function defaultRefundDate(gift: GiftRecord): string {
  return gift.date !== null && gift.date > today() ? gift.date : today();
}

export function refund(sql: Sql, batch: number, id: string | number, input: RefundInput): Outcome {
  const gift = findGift(sql, id);
  const left = gift.amountCents - gift.refundedCents;
  if (left === 0) throw new Refusal(`Gift #${gift.id} is already refunded in full.`);
  const cents = input.amount === undefined ? left : readAmount(sql, input.amount);
  if (cents > left) {
    throw new Refusal(
      `Only ${moneyIn(sql, left)} of gift #${gift.id} is left to refund.`,
      "amount",
    );
  }
  const date = readDate(input.date ?? defaultRefundDate(gift));
  if (isBeforeItsGift(date, gift.date)) {
    throw new Refusal(`A refund cannot come before its gift. Use ${gift.date} or later.`, "date");
  }
  const donor = donorOrAnonymous(sql, gift.donorId);
  sql.insert("refunds", { batch, gift_id: gift.id, date, cents });
  return outcomeFor(sql, `Refunded ${moneyIn(sql, cents)} of`, gift, donor);
}

export function removeRefund(sql: Sql, id: string | number): Outcome {
  const found = findRefund(sql, id);
  const donor = donorOrAnonymous(sql, found.gift.donorId);
  sql.run("DELETE FROM refunds WHERE id = ?", found.refund.id);
  const opening = `Removed the refund of ${moneyIn(sql, found.refund.amountCents)} from`;
  return outcomeFor(sql, opening, found.gift, donor);
}
