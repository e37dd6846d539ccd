import { Refusal } from "../../base/refusal.ts";
import { listed } from "../../base/text.ts";
import { readDate, today } from "../../donors/date.ts";
import { formatMoney, plainAmount, readCentsAboveZero } from "../../donors/money.ts";
import { findDonor } from "../donors/find.ts";
import { moneyIn, standings } from "../donors/standing.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import { readLine, readParagraph } from "../texts.ts";
import type { DonorRecord, DonorRef, GiftInput, GiftRecord, Outcome } from "../types.ts";
import { findGift, findRefund } from "./find.ts";

type GiftRow = {
  donor_id: number | null;
  cents: number;
  date: string | null;
  fund: string | null;
  note: string | null;
};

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

function told(sql: Sql, opening: string, gift: GiftRecord, donor: DonorRecord | null): Outcome {
  return {
    summary: `${opening} ${describeGift(gift, getSettings(sql).currency)}.`,
    details: standings(sql, donor),
    donorId: gift.donorId,
    giftId: gift.id,
  };
}

function readGift(
  sql: Sql,
  { donor, amount, date = today(), fund = "", note = "" }: GiftInput,
): GiftRow {
  return {
    donor_id: donorOrAnonymous(sql, donor)?.id ?? null,
    cents: readAmount(sql, amount),
    date: date === null ? null : readDate(date),
    fund: readLine(fund, "fund"),
    note: readParagraph(note, "note"),
  };
}

export function give(sql: Sql, batch: number, input: GiftInput): Outcome {
  const { donor_id, cents, date, fund, note } = readGift(sql, input);
  const donor = donorOrAnonymous(sql, donor_id);
  const giftId = sql.run(
    "INSERT INTO gifts (batch, donor_id, cents, date, fund, note) VALUES (?, ?, ?, ?, ?, ?)",
    ...[batch, donor_id, cents, date, fund, note],
  );
  return told(sql, "Recorded", findGift(sql, giftId), donor);
}

export function editGift(sql: Sql, id: string | number, changes: Partial<GiftInput>): Outcome {
  const before = findGift(sql, id);
  const row = readGift(sql, {
    donor: changes.donor === undefined ? before.donorId : changes.donor,
    amount: changes.amount ?? plainAmount(before.amountCents),
    date: changes.date === undefined ? before.date : changes.date,
    fund: changes.fund ?? before.fund ?? "",
    note: changes.note ?? before.note ?? "",
  });
  if (row.cents < before.refundedCents) {
    const refunded = moneyIn(sql, before.refundedCents);
    throw new Refusal(
      `${refunded} of this gift is refunded, so it cannot be less. Remove the refund first.`,
      "amount",
    );
  }
  const isNewDate = row.date !== before.date;
  const earlier = before.refunds.find(({ date }) => date !== null && date < (row.date ?? ""));
  if (isNewDate && earlier) {
    throw new Refusal(
      `A gift cannot come after its refund. Use ${earlier.date} or earlier.`,
      "date",
    );
  }
  const differs = {
    donor: row.donor_id !== before.donorId,
    amount: row.cents !== before.amountCents,
    date: isNewDate,
    fund: row.fund !== before.fund,
    note: row.note !== before.note,
  };
  const changed = Object.entries(differs).flatMap(([name, isNew]) => (isNew ? [name] : []));
  if (changed.length === 0) return told(sql, "Nothing changed in", before, null);

  const formerDonor = differs.donor ? donorOrAnonymous(sql, before.donorId) : null;
  const donor = donorOrAnonymous(sql, row.donor_id);
  if (differs.donor || differs.amount || differs.date) {
    sql.run(
      `INSERT INTO former_gifts (gift_id, donor_id, date, cents)
       SELECT id, donor_id, date, cents FROM gifts WHERE id = ?`,
      before.id,
    );
  }
  sql.update("gifts", before.id, row);
  const opening = `Corrected the ${listed(changed, "and")}: it is now`;
  const outcome = told(sql, opening, findGift(sql, before.id), donor);
  return { ...outcome, details: [...outcome.details, ...standings(sql, formerDonor)] };
}

export function removeGift(sql: Sql, id: string | number): Outcome {
  const gift = findGift(sql, id);
  const donor = donorOrAnonymous(sql, gift.donorId);
  sql.run("DELETE FROM refunds WHERE gift_id = ?", gift.id);
  sql.run("DELETE FROM former_gifts WHERE gift_id = ?", gift.id);
  sql.run("DELETE FROM gifts WHERE id = ?", gift.id);
  return told(sql, "Removed", gift, donor);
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
  if (gift.date !== null && date < gift.date) {
    throw new Refusal(`A refund cannot come before its gift. Use ${gift.date} or later.`, "date");
  }
  const donor = donorOrAnonymous(sql, gift.donorId);
  sql.run(
    "INSERT INTO refunds (batch, gift_id, date, cents) VALUES (?, ?, ?, ?)",
    ...[batch, gift.id, date, cents],
  );
  return told(sql, `Refunded ${moneyIn(sql, cents)} of`, gift, donor);
}

export function removeRefund(sql: Sql, id: string | number): Outcome {
  const found = findRefund(sql, id);
  const donor = donorOrAnonymous(sql, found.gift.donorId);
  sql.run("DELETE FROM refunds WHERE id = ?", found.refund.id);
  const opening = `Removed the refund of ${moneyIn(sql, found.refund.amountCents)} from`;
  return told(sql, opening, found.gift, donor);
}
