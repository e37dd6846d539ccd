import type { Payer, Row } from "../../book/sources/rows.ts";
import { skipped } from "../../book/sources/verdicts.ts";
import { type Format, type LineResult, NO_MONEY } from "../read/format.ts";
import type { FileLine } from "../read/line.ts";

const DONATION = "Total Donation to be Acknowledged";

/** A foundation pays, and gives the receipt. */
function moneyFrom(line: FileLine, payer: Payer | null, cents: number): Row {
  if (cents < 0) return { ...line.refund(-cents, null), payer };
  return { ...line.gift(cents), payer, ownTaxTreatment: "advised-fund" };
}

/** A line has the donor's own gift and their company's match, which share its fees. */
function read(line: FileLine): LineResult {
  if (!line.text("date") && !line.text("id")) return skipped("one of the report's totals", "total");
  const [own, match] = [line.cents("amount") ?? 0, line.cents("its company's match") ?? 0];
  const fees = line.fee();
  const ownFee = own && Math.round((fees * Math.abs(own)) / (Math.abs(own) + Math.abs(match)));
  const ref = line.ref("id");
  const rows: Row[] = [];
  if (own) rows.push({ ...moneyFrom(line, line.payer(), own), feeCents: ownFee } as Row);
  if (match) {
    const row = moneyFrom(line, line.organization(line.text("its company")), match);
    const details = { note: "Matching gift", ref: ref && `${ref}#match`, feeCents: fees - ownFee };
    rows.push({ ...row, ...details } as Row);
  }
  return rows.length > 0 ? rows : skipped(NO_MONEY);
}

export const benevity: Format = {
  name: "benevity",
  label: "Benevity donations",
  recognizes: (has) => has(DONATION) || (has("Donation Amount") && has("Cause Support Fee")),
  headers: {
    "first-name": ["Donor First Name"],
    "last-name": ["Donor Last Name"],
    email: ["Email"],
    address: ["Address", "City", "State/Province", "Postal Code"],
    amount: [DONATION, "Donation Amount"],
    fee: ["Cause Support Fee", "Merchant Fee"],
    date: ["Donation Date"],
    fund: ["Project"],
    note: ["Comment"],
    id: ["Transaction ID"],
    currency: ["Currency"],
    "its company": ["Company"],
    "its company's match": ["Match Amount"],
  },
  clean: (text) => (/^not shared by donor$/i.test(text) ? "" : text),
  read,
};
