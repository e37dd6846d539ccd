import { skipped } from "../../book/sources/verdicts.ts";
import { meansCurrency } from "../../donors/money.ts";
import type { Column } from "../columns/profile.ts";
import type { Columns } from "../columns/roles.ts";
import type { Line } from "../rows/line.ts";
import { A_TEST, type Format, NO_MONEY, type Reading } from "./format.ts";

const RECEIVED = /^(paid|succeeded|refunded|partial(ly)? refund(ed)?|disputed?( \w+)*)$/;

function read(line: Line): Reading {
  if (line.has("status") && !RECEIVED.test(line.word("status"))) return line.skipForStatus();
  if (line.word("captured") === "false") return skipped("the payment was never captured");
  if (/^(test|false)$/.test(line.word("mode"))) return skipped(A_TEST);
  const cents = line.requiredCents();
  if (cents <= 0) return skipped(NO_MONEY);
  const lost = line.word("disputeStatus") === "lost" ? (line.cents("disputed") ?? cents) : 0;
  const refunded = line.cents("refunded") ?? 0;
  const givenBack = Math.max(refunded, Math.min(cents, refunded + lost));
  const converted = line.convertedCents();
  if (converted === null) {
    // The fee is in the currency that the payment was converted to.
    const isOurs = meansCurrency(line.text("convertedCurrency") || line.currency, line.currency);
    return Object.assign(line.gift(cents, givenBack), isOurs || { feeCents: 0 });
  }
  // A refund is converted at a later day's rate, so it may come to more than the gift did.
  const stated = lost === 0 && givenBack < cents ? line.cents("convertedRefunded") : null;
  const share = stated || Math.round(converted * (givenBack / cents));
  return line.gift(converted, Math.min(share, converted));
}

/** A customer's description is free text. If different people share one, it is no name. */
function refine(found: Columns, columns: readonly Column[]): Columns {
  const whoIs = (row: number): string | undefined =>
    [...(found.email ?? []), ...(found.account ?? [])]
      .map((at) => columns[at]?.cells[row]?.toLowerCase())
      .find(Boolean);
  const isNames = ({ words, cells, values }: Column): boolean => {
    const people = new Set(cells.map((cell, row) => cell && whoIs(row)).filter(Boolean));
    return words !== "customer description" || values.length * 2 > people.size;
  };
  return { ...found, name: found.name?.filter((at) => columns[at] && isNames(columns[at])) };
}

export const stripe: Format = {
  name: "stripe",
  label: "Stripe payments",
  recognizes: (has) =>
    has("id") &&
    has("Amount") &&
    has("Amount Refunded") &&
    has("Created date (UTC)", "Created (UTC)", "Created date", "Created"),
  headers: {
    name: [
      "Customer Name",
      "donorbox_name (metadata)",
      "Card Name",
      "Shipping Name",
      "Customer Description",
    ],
    email: ["Customer Email", "donorbox_email (metadata)"],
    address: [
      "Card Address Line1",
      "Card Address Line2",
      "Card Address City",
      "Card Address State",
      "Card Address Zip",
      "Card Address Country",
    ],
    amount: ["Amount"],
    fee: ["Fee"],
    date: ["Created date (UTC)", "Created (UTC)", "Created date", "Created"],
    note: ["Description"],
    id: ["id"],
    currency: ["Currency"],
    status: ["Status"],
    account: ["Customer ID"],
    phone: ["Customer Phone"],
    converted: ["Converted Amount"],
    convertedRefunded: ["Converted Amount Refunded"],
    convertedCurrency: ["Converted Currency"],
    mode: ["Mode", "Livemode"],
    captured: ["Captured"],
    refunded: ["Amount Refunded"],
    refundDate: ["Refunded date (UTC)", "Refunded date"],
    disputed: ["Disputed Amount"],
    disputeStatus: ["Dispute Status"],
  },
  isUtc: true,
  refine,
  read,
};
