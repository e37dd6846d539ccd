import type { Reading } from "../../book/intake/entries.ts";
import type { Column } from "../columns/profile.ts";
import type { Columns } from "../columns/roles.ts";
import type { Row } from "../rows/row.ts";
import { NO_MONEY, REFUND_TO_US, skip, UNTIED_REFUND } from "../rows/skips.ts";
import type { Format } from "./format.ts";

const ACCOUNT = ["oppositeAccountSlug", "Opposite Account Handle"];

/** The single column is net of the fee beside it. */
function grossCents(row: Row): number {
  return row.cents("gross") ?? row.requiredCents() - (row.cents("fee") ?? 0);
}

/** A name may be "Legal Name (Display Name)". */
function legalName(row: Row): string {
  return row.text("name").replace(/(?<=\S) \([^()]+\)$/, "");
}

function refine(found: Columns, columns: readonly Column[]): Columns {
  const isNet = columns[found.amount?.[0] ?? -1]?.words === "amount single column";
  return isNet ? found : { ...found, fee: [], gross: [] };
}

function read(row: Row): Reading {
  // Added funds are money that the host entered by hand, such as a check.
  if (!/^(contribution|added funds)$/.test(row.word("kind"))) return row.skipForType("kind");
  const cents = grossCents(row);
  if (cents === 0) return skip(NO_MONEY);
  // A refund and the row that it refunds each name the other.
  const otherRef = row.ref("giftId");
  const isMarked = (role: "isRefund" | "isRefunded"): boolean =>
    !/^(|false|no)$/.test(row.word(role));
  const isDebit = row.word("type") === "debit" || cents < 0;
  const isRefund = row.has("isRefund")
    ? isMarked("isRefund")
    : isDebit && otherRef !== null && !isMarked("isRefunded");
  if (!isDebit && isRefund) return skip(REFUND_TO_US, row.ref("id"));
  if (!isDebit) return row.gift(cents, 0, row.payer(legalName(row)));
  if (!isRefund) return skip("our own gift to others", row.ref("id"));
  return otherRef
    ? row.refund(Math.abs(cents), otherRef, "id", row.payer(legalName(row)))
    : skip(UNTIED_REFUND);
}

export const openCollective: Format = {
  name: "open-collective",
  label: "Open Collective transactions",
  recognizes: (has) => has(...ACCOUNT) && has("kind"),
  headers: {
    name: ["oppositeAccountName"],
    email: ["oppositeAccountEmail"],
    amount: ["amount", "Amount Single Column", "Gross Amount"],
    gross: ["Gross Amount"],
    fee: ["Payment Processor Fee"],
    date: ["datetime", "Effective Date & Time", "Date & Time", "date"],
    note: ["description"],
    id: ["shortId", "Short Transaction ID", "Transaction ID"],
    currency: ["currency"],
    account: ACCOUNT,
    kind: ["kind"],
    type: ["type", "Credit/Debit"],
    isRefund: ["isRefund", "Is Reverse"],
    isRefunded: ["isRefunded", "Is Reversed"],
    giftId: [
      "shortRefundId",
      "Short Refund Transaction ID",
      "Reverse Transaction ID",
      "Refund Transaction ID",
      "Short Reverse Transaction ID",
    ],
  },
  isUtc: true,
  refine,
  read,
};
