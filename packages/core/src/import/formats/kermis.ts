import { Refusal } from "../../base/refusal.ts";
import { GIFT_HEADERS, OTHER_AMOUNT, OWN_HEADERS, SELECTION } from "../../export/headers.ts";
import type { Line } from "../rows/line.ts";
import type { Format, Reading } from "./format.ts";

export const OWN_FORMAT = "kermis";

/** Worked out from the other columns when the export was made. */
const DERIVED = ["Total", "Rating", "Last gift", "Gifts", "First name", "Last name"];

/** What the book keeps for later imports. Its money is in no total, so not under Amount. */
function readKept(line: Line): Reading {
  const cents = Math.abs(line.cents("otherAmount") ?? 0);
  const giftRef = line.ref("id");
  if (giftRef === null) throw new Refusal("The gift's id is missing.", "id");
  if (line.word("type") === "waiting refund") {
    if (cents === 0) throw new Refusal("The amount is missing.", "otherAmount");
    return line.refund(cents, giftRef, "refundId");
  }
  return {
    ...line.refund(cents, null),
    kind: "former",
    isOutdated: line.word("type") === "before update",
  };
}

/** The amount says what a row is. The export of donors has none. */
function read(line: Line): Reading {
  const cents = line.cents("amount") ?? 0;
  if (cents > 0) return line.gift(cents);
  if (cents < 0) return line.refund(-cents, line.ref("id"), "refundId");
  if (/^(waiting refund|before (correction|update))$/.test(line.word("type")))
    return readKept(line);
  const payer = line.payer();
  if (payer !== null && line.ref("id") === null) return line.donor(payer);
  const goods = line.gift(0);
  if (goods.inKind) return goods;
  throw new Refusal("The amount is missing.", "amount");
}

export const kermis: Format = {
  name: OWN_FORMAT,
  label: "Kermis export",
  recognizes: (has) =>
    has(OWN_HEADERS.account) &&
    has(OWN_HEADERS.name) &&
    (has(OWN_HEADERS.aliases) ||
      (has(OWN_HEADERS.refundId) &&
        has(OWN_HEADERS.id) &&
        has(OWN_HEADERS.type, OWN_HEADERS.kind))),
  headers: {
    ...Object.fromEntries(Object.entries(OWN_HEADERS).map(([role, name]) => [role, [name]])),
    otherAmount: [OTHER_AMOUNT],
  },
  otherHeaders: [...GIFT_HEADERS, ...DERIVED, "Mailing address", SELECTION],
  read,
};
