import { NO_GIFT, skipped } from "../../book/sources/verdicts.ts";
import {
  type Format,
  type LineResult,
  NO_MONEY,
  REFUND_TO_US,
  type Sample,
  UNTIED_REFUND,
} from "../read/format.ts";
import type { FileLine } from "../read/line.ts";
import type { Columns } from "../recipe.ts";

const ACCOUNT = ["oppositeAccountSlug", "Opposite Account Handle"];

/** The single column is net of the fee beside it. */
function grossCents(line: FileLine): number {
  return (
    line.cents("its gross amount") ??
    line.requiredCents() - (line.cents("its processor's fee") ?? 0)
  );
}

function refine(found: Columns, columns: readonly Sample[]): Columns {
  const isNet = columns[found.amount?.[0] ?? -1]?.words === "amount single column";
  return isNet ? {} : { "its processor's fee": [], "its gross amount": [] };
}

function read(line: FileLine): LineResult {
  const group = line.ref("group");
  const cents = grossCents(line);
  if (cents === 0) return skipped(NO_MONEY);
  // A refund and the row that it refunds each name the other.
  const otherRef = line.ref("giftId");
  const isSet = (role: "its refund mark" | "its refunded mark"): boolean =>
    !/^(|false|no)$/.test(line.word(role));
  const isDebit = line.word("its side") === "debit" || cents < 0;
  const isRefund = line.has("its refund mark")
    ? isSet("its refund mark")
    : isDebit && otherRef !== null && !isSet("its refunded mark");
  if (!isDebit && isRefund) return skipped(REFUND_TO_US, NO_GIFT);
  if (!isDebit) return { ...line.gift(cents), group };
  if (!isRefund) return skipped("our own gift to others", NO_GIFT);
  return otherRef ? { ...line.refund(Math.abs(cents), otherRef), group } : skipped(UNTIED_REFUND);
}

export const openCollective: Format = {
  name: "open-collective",
  label: "Open Collective transactions",
  recognizes: (has) => has(...ACCOUNT) && has("kind"),
  headers: {
    name: ["oppositeAccountName"],
    email: ["oppositeAccountEmail"],
    amount: ["amount", "Amount Single Column", "Gross Amount"],
    fee: ["Payment Processor Fee", "Host Fee", "Platform Fee"],
    group: ["shortGroup", "Short Group ID", "Group ID"],
    date: ["datetime", "Effective Date & Time", "Date & Time", "date"],
    note: ["description"],
    id: ["shortId", "Short Transaction ID", "Transaction ID"],
    currency: ["currency"],
    account: ACCOUNT,
    type: ["kind"],
    giftId: [
      "shortRefundId",
      "Short Refund Transaction ID",
      "Reverse Transaction ID",
      "Refund Transaction ID",
      "Short Reverse Transaction ID",
    ],
    "its gross amount": ["Gross Amount"],
    "its processor's fee": ["Payment Processor Fee"],
    "its side": ["type", "Credit/Debit"],
    "its refund mark": ["isRefund", "Is Reverse"],
    "its refunded mark": ["isRefunded", "Is Reversed"],
  },
  words: {
    type: {
      // Added funds are money that the host entered by hand, such as a check.
      gift: /^(contribution|added funds)$/,
      fee: /^(host|platform|payment processor)( dispute)? (fee|cover)$/,
      notGift: /^(expense|tax|balance transfer|prepaid .*|(platform tip|host fee share)( debt)?)$/,
    },
  },
  isUtc: true,
  feeSign: -1,
  // A name may be "Legal Name (Display Name)".
  payer: (line) => [line.text("name").replace(/(?<=\S) \([^()]+\)$/, ""), line.text("email")],
  refine,
  read,
};
