import { Refusal } from "../../base/refusal.ts";
import type { Reading } from "../../book/intake/entries.ts";
import { GIFT_HEADERS, OTHER_AMOUNT, OWN_HEADERS, SELECTION } from "../../export/headers.ts";
import type { Row } from "../rows/row.ts";
import type { Format, FormerReading } from "./format.ts";

export const OWN_FORMAT = "kermis";

/** Worked out from the other columns when the export was made. */
const DERIVED = ["Total", "Rating", "Last gift", "Gifts", "First name", "Last name"];

/** What the book keeps for later imports. Its money is in no total, so not under Amount. */
function readKept(row: Row): Reading | FormerReading {
  const cents = Math.abs(row.cents("otherAmount") ?? 0);
  const giftRef = row.ref("id");
  if (giftRef === null) throw new Refusal("The gift's id is missing.", "id");
  if (row.word("type") === "waiting refund") {
    if (cents === 0) throw new Refusal("The amount is missing.", "otherAmount");
    return row.refund(cents, giftRef, "refundId");
  }
  const date = row.date("date");
  return { kind: "former", line: row.line, giftRef, payer: row.payer(), date, cents };
}

/** The amount says what a row is. The export of donors has none. */
function read(row: Row): Reading | FormerReading {
  const cents = row.cents("amount") ?? 0;
  if (cents > 0) return row.gift(cents);
  if (cents < 0) return row.refund(-cents, row.ref("id"), "refundId");
  if (/^(waiting refund|before correction)$/.test(row.word("type"))) return readKept(row);
  const payer = row.payer();
  if (payer !== null && row.ref("id") === null) return { kind: "donor", line: row.line, payer };
  const goods = row.gift(0);
  if (goods.inKind) return goods;
  throw new Refusal("The amount is missing.", "amount");
}

export const kermis: Format = {
  name: OWN_FORMAT,
  label: "Kermis export",
  recognizes: (has) =>
    has(OWN_HEADERS.account) && (has(OWN_HEADERS.aliases) || has(OWN_HEADERS.refundId)),
  headers: {
    ...Object.fromEntries(Object.entries(OWN_HEADERS).map(([role, name]) => [role, [name]])),
    otherAmount: [OTHER_AMOUNT],
  },
  otherHeaders: [...GIFT_HEADERS, ...DERIVED, "Mailing address", SELECTION],
  read,
};
