import { DONOR_FIELDS } from "../book/fields/donor.ts";
import { GIFT_FIELDS } from "../book/fields/gift.ts";
import { storedValue } from "../book/fields/stored.ts";
import type { KnownDonor, KnownGift, KnownRefund } from "../book/reports/everything.ts";
import { mailingAddress } from "../values/address.ts";
import { nameParts } from "../values/name-parts.ts";
import type { CsvCell, CsvCells } from "./csv.ts";
import { headerOf, LATER_HEADERS as LATER, OWN_HEADERS as OWN } from "./headers.ts";

export function donorCells(donor: KnownDonor): CsvCells {
  return {
    [OWN.name]: donor.name,
    [OWN.kind]: donor.organization ? "organization" : "person",
    [OWN.account]: donor.ref,
    ...Object.fromEntries(
      DONOR_FIELDS.all.map((field) => [headerOf(field), storedValue(field, donor)]),
    ),
  };
}

export function aliasCells({ aliases }: KnownDonor): CsvCells {
  return { [OWN.aliases]: aliases.join("\n") };
}

/** A donor's standing, and their name and address as a mail merge wants them. */
export function standingCells(donor: KnownDonor): CsvCells {
  const parts = donor.organization ? undefined : nameParts(donor.name);
  return {
    Total: donor.totalCents,
    Rating: donor.rating,
    "Last gift": donor.lastGift,
    "First name": parts?.given.join(" ") ?? null,
    "Last name": parts?.last ?? null,
    "Mailing address": donor.address && mailingAddress(donor.address),
  };
}

export const GIFT_ROW = [
  OWN.type,
  OWN.date,
  OWN.amount,
  OWN.id,
  LATER.fundTreatment,
  LATER.depositDate,
  LATER.depositExpected,
  ...GIFT_FIELDS.all.map(headerOf),
];

/** In the order of GIFT_ROW. */
export function giftCells({
  ref,
  date,
  cents,
  details,
  fundTreatment,
  deposit,
}: KnownGift): CsvCell[] {
  const ofFund = fundTreatment === "deductible" ? null : fundTreatment;
  return [
    "gift",
    date,
    cents || null,
    ref,
    ofFund,
    deposit?.date ?? null,
    deposit?.expected ?? null,
    ...details,
  ];
}

/** A refund is a row below zero, so the Amount column adds up to the book's total. */
export function refundCells(
  gift: KnownGift,
  { ref, date, cents, fee, returned }: KnownRefund,
): CsvCells {
  const fund = giftCells(gift)[GIFT_ROW.indexOf(OWN.fund)] ?? null;
  return {
    Record: returned ? "returned check" : "refund",
    [LATER.fee]: fee,
    Date: date,
    Amount: -cents,
    Fund: fund,
    "Gift ID": gift.ref,
    "Refund ID": ref,
  };
}
