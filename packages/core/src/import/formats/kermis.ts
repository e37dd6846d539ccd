import { Refusal } from "../../base/refusal.ts";
import { readTreatment } from "../../book/fields/treatment.ts";
import type { GiftRow } from "../../book/sources/rows.ts";
import { skipped } from "../../book/sources/verdicts.ts";
import { GIFT_HEADERS, LATER_HEADERS, OWN_HEADERS, SELECTION } from "../../export/headers.ts";
import type { Line } from "../rows/line.ts";
import type { Format, Reading } from "./format.ts";

export const OWN_FORMAT = "kermis";

/** Worked out from the other columns when the export was made. */
const DERIVED = ["Total", "Rating", "Last gift", "Gifts", "First name", "Last name"];

function readGift(line: Line, cents: number): GiftRow {
  const gift = line.gift(cents);
  const fundTreatment = readTreatment(line.text("fundTreatment"), "fundTreatment");
  if (fundTreatment) Object.assign(gift, { fundTreatment });
  if (!gift.deposit) return gift;
  return {
    ...gift,
    depositDate: line.date("depositDate"),
    expectedCents: line.cents("depositExpected"),
  };
}

/** The amount says what a row is. The export of donors has none. */
function read(line: Line): Reading {
  const cents = line.cents("amount") ?? 0;
  if (cents > 0) return readGift(line, cents);
  if (cents < 0) return line.refund(-cents, line.ref("id"), "refundId");
  if (/^(waiting refund|before (correction|update))$/.test(line.word("type")))
    return skipped("a note of the book that it is from, not a gift");
  const payer = line.payer();
  if (payer !== null && line.ref("id") === null) return line.donor(payer);
  const goods = readGift(line, 0);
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
  headers: Object.fromEntries(
    Object.entries({ ...OWN_HEADERS, ...LATER_HEADERS }).map(([role, name]) => [role, [name]]),
  ),
  otherHeaders: ["Other amount", ...GIFT_HEADERS, ...DERIVED, "Mailing address", SELECTION],
  read,
};
