import { DONOR_FIELDS } from "../book/fields/donor.ts";
import { GIFT_FIELDS } from "../book/fields/gift.ts";
import type { StoredField } from "../book/fields/stored.ts";

/** The first columns of an export, in order. */
export const OWN_HEADERS = {
  type: "Record",
  date: "Date",
  name: "Name",
  amount: "Amount",
  currency: "Currency",
  fund: "Fund",
  note: "Note",
  email: "Email",
  address: "Address",
  kind: "Kind",
  account: "Donor ID",
  id: "Gift ID",
  refundId: "Refund ID",
  aliases: "Donor aliases",
} as const;

export function headerOf({ header, label }: StoredField): string {
  return header ?? label;
}

/** These headers, and after them those of any fields that they lack. */
export function withFields(headers: readonly string[], fields: readonly StoredField[]): string[] {
  return [...new Set([...headers, ...fields.map(headerOf)])];
}

/** The period and fund of an export that is not of the whole book. */
export const SELECTION = "Selection";

/** A refund has a fee too. The others say what the book knows of a gift's fund and deposit. */
export const LATER_HEADERS = {
  fee: "Fee",
  fundTreatment: "Fund's tax treatment",
  depositDate: "Deposit date",
  depositExpected: "Deposit expected",
} as const;

export const GIFT_HEADERS = withFields(
  [...Object.values(OWN_HEADERS), ...Object.values(LATER_HEADERS)],
  [...GIFT_FIELDS.all, ...DONOR_FIELDS.all],
);
