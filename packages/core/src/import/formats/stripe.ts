import type { Reading } from "../../book/intake/entries.ts";
import type { Row } from "../rows/row.ts";
import { NO_MONEY, skip } from "../rows/skips.ts";
import type { Format } from "./format.ts";

const RECEIVED = /^(paid|succeeded|refunded|partial(ly)? refund(ed)?|disputed?( \w+)*)$/;

function read(row: Row): Reading {
  if (row.has("status") && !RECEIVED.test(row.word("status"))) return row.skipForStatus();
  if (row.word("captured") === "false") return skip("the payment was never captured");
  const cents = row.requiredCents();
  if (cents <= 0) return skip(NO_MONEY);
  const lost = row.word("disputeStatus") === "lost" ? (row.cents("disputed") ?? cents) : 0;
  const refunded = row.cents("refunded") ?? 0;
  return row.gift(cents, Math.max(refunded, Math.min(cents, refunded + lost)));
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
    name: ["Customer Name", "Customer Description", "Card Name", "Shipping Name"],
    email: ["Customer Email"],
    address: [
      "Card Address Line1",
      "Card Address Line2",
      "Card Address City",
      "Card Address State",
      "Card Address Zip",
      "Card Address Country",
    ],
    amount: ["Amount"],
    date: ["Created date (UTC)", "Created (UTC)", "Created date", "Created"],
    note: ["Description"],
    id: ["id"],
    currency: ["Currency"],
    status: ["Status"],
    account: ["Customer ID"],
    captured: ["Captured"],
    refunded: ["Amount Refunded"],
    refundDate: ["Refunded date (UTC)", "Refunded date"],
    disputed: ["Disputed Amount"],
    disputeStatus: ["Dispute Status"],
  },
  read,
};
