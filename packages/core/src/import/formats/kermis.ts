import { Refusal } from "../../base/refusal.ts";
import type { Reading } from "../../book/intake/entries.ts";
import type { Row } from "../rows/row.ts";
import type { Format } from "./format.ts";

export const OWN_FORMAT = "kermis";

/** The columns of an export, in order. Old exports must stay readable: only ever add to them. */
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

/** The amount says what a row is. The export of donors has none. */
function read(row: Row): Reading {
  const cents = row.cents("amount") ?? 0;
  if (cents > 0) return row.gift(cents);
  if (cents < 0) return row.refund(-cents, row.ref("id"), "refundId");
  const payer = row.payer();
  if (payer !== null && row.ref("id") === null) return { kind: "donor", line: row.line, payer };
  throw new Refusal("The amount is missing.", "amount");
}

export const kermis: Format = {
  name: OWN_FORMAT,
  label: "Kermis export",
  recognizes: (has) =>
    has(OWN_HEADERS.account) && (has(OWN_HEADERS.aliases) || has(OWN_HEADERS.refundId)),
  headers: Object.fromEntries(Object.entries(OWN_HEADERS).map(([role, name]) => [role, [name]])),
  read,
};
