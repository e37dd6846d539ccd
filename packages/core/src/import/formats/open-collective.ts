import { NO_GIFT, skipped } from "../../book/sources/verdicts.ts";
import type { Column } from "../columns/profile.ts";
import type { Columns } from "../columns/roles.ts";
import type { Line } from "../rows/line.ts";
import { type Format, NO_MONEY, REFUND_TO_US, type Reading, UNTIED_REFUND } from "./format.ts";

const ACCOUNT = ["oppositeAccountSlug", "Opposite Account Handle"];

/** The single column is net of the fee beside it. */
function grossCents(line: Line): number {
  return line.cents("gross") ?? line.requiredCents() - (line.cents("feeToAddBack") ?? 0);
}

/** A name may be "Legal Name (Display Name)". */
function legalName(line: Line): string {
  return line.text("name").replace(/(?<=\S) \([^()]+\)$/, "");
}

function refine(found: Columns, columns: readonly Column[]): Columns {
  const isNet = columns[found.amount?.[0] ?? -1]?.words === "amount single column";
  return isNet ? found : { ...found, feeToAddBack: [], gross: [] };
}

function read(line: Line): Reading {
  const group = line.ref("group");
  if (/^(host|platform|payment processor)( dispute)? (fee|cover)$/.test(line.word("kind"))) {
    line.addFee(group, -(line.cents("amount") ?? 0));
  }
  const reading = readMoney(line);
  return "cents" in reading ? { ...reading, group } : reading;
}

function readMoney(line: Line): Reading {
  // Added funds are money that the host entered by hand, such as a check.
  if (!/^(contribution|added funds)$/.test(line.word("kind"))) return line.skipForType("kind");
  const cents = grossCents(line);
  if (cents === 0) return skipped(NO_MONEY);
  // A refund and the row that it refunds each name the other.
  const otherRef = line.ref("giftId");
  const isSet = (role: "isRefund" | "isRefunded"): boolean =>
    !/^(|false|no)$/.test(line.word(role));
  const isDebit = line.word("type") === "debit" || cents < 0;
  const isRefund = line.has("isRefund")
    ? isSet("isRefund")
    : isDebit && otherRef !== null && !isSet("isRefunded");
  if (!isDebit && isRefund) return skipped(REFUND_TO_US, NO_GIFT);
  if (!isDebit) return line.gift(cents, 0, line.payer(legalName(line)));
  if (!isRefund) return skipped("our own gift to others", NO_GIFT);
  return otherRef
    ? line.refund(Math.abs(cents), otherRef, "id", line.payer(legalName(line)))
    : skipped(UNTIED_REFUND);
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
    feeToAddBack: ["Payment Processor Fee"],
    fee: ["Payment Processor Fee", "Host Fee", "Platform Fee"],
    group: ["shortGroup", "Short Group ID", "Group ID"],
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
  hasNegativeFees: true,
  refine,
  read,
};
