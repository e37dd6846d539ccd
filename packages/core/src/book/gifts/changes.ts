import { Refusal } from "../../base/refusal.ts";
import { listed } from "../../base/text.ts";
import { isLikelyPerson } from "../../values/name-parts.ts";
import { addDonor } from "../donors/changes.ts";
import { isKnownDonor } from "../donors/find.ts";
import { moneyIn, standings } from "../donors/standing.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { typedValue, withFormerValue } from "../fields/stored.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { GiftInput, GiftRecord, Outcome } from "../types.ts";
import { otherParts } from "./checks.ts";
import { startDeposit } from "./deposits.ts";
import { findGift } from "./find.ts";
import { donorOf, outcomeFor } from "./outcome.ts";
import { type GiftFacts, readGift } from "./read.ts";
import { isBeforeItsGift } from "./rules.ts";

function rowOf(gift: GiftFacts): Record<string, SqlValue> {
  const { donorId, amountCents, date } = gift;
  return { donor_id: donorId, cents: amountCents, date, ...GIFT_FIELDS.row(gift) };
}

/** Adds the gift's donor, if the input allows that and nobody has the name. */
function addNewcomer(sql: Sql, batch: number, { donor, newDonor }: GiftInput): Outcome | undefined {
  if (!newDonor || typeof donor !== "string" || isKnownDonor(sql, donor)) return undefined;
  const { organization = !isLikelyPerson(donor) } = newDonor;
  return addDonor(sql, batch, { name: donor, organization });
}

export function give(sql: Sql, batch: number, input: GiftInput): Outcome {
  const added = addNewcomer(sql, batch, input);
  const { gift, remarks } = readGift(sql, { ...input, donor: added?.donorId ?? input.donor });
  const donor = donorOf(sql, gift);
  if (gift.deposit) startDeposit(sql, gift.deposit, gift.date);
  const giftId = sql.insert("gifts", { batch, ...rowOf(gift) });
  const said = added ? [added.summary, ...remarks] : remarks;
  return outcomeFor(sql, "Recorded", findGift(sql, giftId), donor, said);
}

function checkAgainstRefunds(sql: Sql, before: GiftRecord, after: GiftFacts): void {
  if (after.amountCents < before.refundedCents) {
    const refunded = moneyIn(sql, before.refundedCents);
    throw new Refusal(
      `${refunded} of this gift is refunded, so it cannot be less. Remove the refund first.`,
      "amount",
    );
  }
  const earlier = before.refunds.find(({ date }) => isBeforeItsGift(date, after.date));
  if (earlier && after.date !== before.date) {
    throw new Refusal(
      `A gift cannot come after its refund. Use ${earlier.date} or earlier.`,
      "date",
    );
  }
}

/** Each corrected field's name, with what it was. */
function corrections(sql: Sql, before: GiftRecord, after: GiftFacts): string[] {
  const main: [differs: boolean, label: string, was: string][] = [
    [after.donorId !== before.donorId, "donor", before.donorName ?? "anonymous"],
    [after.amountCents !== before.amountCents, "amount", moneyIn(sql, before.amountCents)],
    [after.date !== before.date, "date", before.date ?? "undated"],
  ];
  return [
    ...main.flatMap(([differs, label, was]) => (differs ? [withFormerValue(label, was)] : [])),
    ...GIFT_FIELDS.changed(before, after).map((field) =>
      withFormerValue(field.label.toLowerCase(), typedValue(field, before)),
    ),
  ];
}

function saveCorrection(sql: Sql, before: GiftRecord, after: GiftFacts): void {
  if (after.deposit) startDeposit(sql, after.deposit, after.date);
  sql.update("gifts", before.id, rowOf(after));
}

export function editGift(sql: Sql, id: string | number, changes: Partial<GiftInput>): Outcome {
  const before = findGift(sql, id);
  const { gift: after, remarks } = readGift(sql, changes, before);
  checkAgainstRefunds(sql, before, after);
  const corrected = corrections(sql, before, after);
  if (corrected.length === 0) return outcomeFor(sql, "Nothing changed in", before, null);

  const formerDonor = after.donorId === before.donorId ? null : donorOf(sql, before);
  const donor = donorOf(sql, after);
  const isSameCheck = after.donorId === before.donorId && after.check === before.check;
  const parts = isSameCheck && after.date !== before.date ? otherParts(sql, before) : [];
  for (const part of parts) {
    checkAgainstRefunds(sql, part, { ...part, date: after.date });
    saveCorrection(sql, part, { ...part, date: after.date });
  }
  saveCorrection(sql, before, after);
  const opening = `Corrected the ${listed(corrected, "and")}: it is now`;
  const outcome = outcomeFor(sql, opening, findGift(sql, before.id), donor, remarks, parts);
  return { ...outcome, details: [...outcome.details, ...standings(sql, formerDonor)] };
}

export function removeGift(sql: Sql, id: string | number): Outcome {
  const gift = findGift(sql, id);
  const donor = donorOf(sql, gift);
  sql.run("DELETE FROM refunds WHERE gift_id = ?", gift.id);
  sql.run("DELETE FROM gifts WHERE id = ?", gift.id);
  const refunds = gift.refunds.length > 0 ? ["What went back of it is removed with it."] : [];
  return outcomeFor(sql, "Removed", gift, donor, refunds);
}
