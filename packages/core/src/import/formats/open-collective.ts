import type { Reading } from "../../book/intake/entries.ts";
import type { Row } from "../rows/row.ts";
import { NO_MONEY, REFUND_TO_US, skip, UNTIED_REFUND } from "../rows/skips.ts";
import type { Format } from "./format.ts";

const ACCOUNT = ["oppositeAccountSlug", "Opposite Account Handle"];

function read(row: Row): Reading {
  if (row.word("kind") !== "contribution") return row.skipForType("kind");
  const cents = row.requiredCents();
  if (cents === 0) return skip(NO_MONEY);
  // A refund and the row that it refunds each name the other.
  const otherRef = row.ref("giftId");
  const isMarked = (role: "isRefund" | "isRefunded"): boolean =>
    !/^(|false|no)$/.test(row.word(role));
  const isDebit = row.word("type") === "debit" || cents < 0;
  const isRefund = row.has("isRefund")
    ? isMarked("isRefund")
    : isDebit && otherRef !== null && !isMarked("isRefunded");
  if (!isDebit) return isRefund ? skip(REFUND_TO_US, row.ref("id")) : row.gift(cents);
  if (!isRefund) return skip("our own gift to others", row.ref("id"));
  return otherRef ? row.refund(Math.abs(cents), otherRef) : skip(UNTIED_REFUND);
}

export const openCollective: Format = {
  name: "open-collective",
  label: "Open Collective transactions",
  recognizes: (has) => has(...ACCOUNT) && has("kind"),
  headers: {
    name: ["oppositeAccountName"],
    email: ["oppositeAccountEmail"],
    amount: ["amount", "Amount Single Column"],
    date: ["datetime", "Effective Date & Time", "Date & Time", "date"],
    note: ["description"],
    id: ["shortId", "Short Transaction ID", "Transaction ID"],
    currency: ["currency"],
    account: ACCOUNT,
    kind: ["kind"],
    type: ["type", "Credit/Debit"],
    isRefund: ["isRefund", "Is Reverse"],
    isRefunded: ["isRefunded", "Is Reversed"],
    giftId: ["shortRefundId", "Short Refund Transaction ID", "Reverse Transaction ID"],
  },
  read,
};
