import { Refusal } from "../../base/refusal.ts";
import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { readTreatment } from "../../book/fields/treatment.ts";
import { checkGift } from "../../book/gifts/rules.ts";
import type { GiftRow } from "../../book/sources/rows.ts";
import { skipped } from "../../book/sources/verdicts.ts";
import { GIFT_HEADERS, OWN_HEADERS, SELECTION } from "../../export/headers.ts";
import { ownRole, readFields } from "../read/extras.ts";
import type { Format, LineResult } from "../read/format.ts";
import type { FileLine } from "../read/line.ts";

const { refundId: _readByItsHeader, ...ROLES } = { ...OWN_HEADERS, fee: "Fee" };

/** Worked out from the other columns when the export was made. */
const DERIVED = ["Total", "Rating", "Last gift", "Gifts", "First name", "Last name", "Deductible"];
const OTHERS = [...GIFT_HEADERS, ...DERIVED, "Other amount", "Mailing address", SELECTION];

function readGift(line: FileLine, cents: number): GiftRow {
  const details = readFields(GIFT_FIELDS.all, line);
  checkGift(cents, details);
  const gift = Object.assign(line.gift(cents), details);
  const fundTreatment = readTreatment(
    line.text("its fund's tax treatment"),
    "its fund's tax treatment",
  );
  if (fundTreatment) Object.assign(gift, { fundTreatment });
  if (!gift.deposit) return gift;
  return {
    ...gift,
    depositDate: line.date("its deposit date"),
    expectedCents: line.cents("its deposit expected"),
  };
}

/** The amount says what a row is. The export of donors has none. */
function read(line: FileLine): LineResult {
  const cents = line.cents("amount") ?? 0;
  if (cents > 0) return readGift(line, cents);
  if (cents < 0) {
    const returned = line.word("type").includes("returned");
    return { ...line.refund(-cents, line.ref("id"), "its refund id"), returned };
  }
  if (/^(waiting refund|before (correction|update))$/.test(line.word("type")))
    return skipped("a note of the book that it is from, not a gift");
  const payer = line.payer();
  if (payer !== null && line.ref("id") === null) return line.donor(payer);
  const goods = readGift(line, 0);
  if (goods.inKind) return goods;
  throw new Refusal("The amount is missing.", "amount");
}

export const kermis: Format = {
  name: "kermis",
  label: "Kermis export",
  recognizes: (has) =>
    has(OWN_HEADERS.account) &&
    has(OWN_HEADERS.name) &&
    (has(OWN_HEADERS.aliases) ||
      (has(OWN_HEADERS.refundId) &&
        has(OWN_HEADERS.id) &&
        has(OWN_HEADERS.type, OWN_HEADERS.kind))),
  headers: Object.fromEntries([
    ...Object.entries(ROLES).map(([role, header]) => [role, [header]]),
    ...OTHERS.filter((it) => !Object.values<string>(ROLES).includes(it)).map((it) => [
      ownRole(it),
      [it],
    ]),
  ]),
  feeSign: 1,
  mayBeOfDonors: true,
  // Our exports put an apostrophe before whatever a spreadsheet might run.
  clean: (text) => (text.startsWith("'") ? text.slice(1) : text),
  read,
};
