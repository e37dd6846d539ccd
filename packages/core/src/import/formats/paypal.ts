import { NO_GIFT, OUR_PAYMENT, skipped } from "../../book/sources/verdicts.ts";
import { doubtOfWord, type Line } from "../rows/line.ts";
import {
  type Format,
  NO_MONEY,
  REFUND_TO_US,
  type Reading,
  TRANSFER,
  UNTIED_REFUND,
} from "./format.ts";

/** Any way of being paid. One that is not here is asked about. */
const PAYMENT = /\b(payments?|donation|checkout|invoice|money request|gift)\b/;
const WON_BACK = /^chargeback (reversal|reversed|cancell?ation)$/;
/** PayPal has many names for taking money back, such as "Instant Payment Review (IPR)reversal". */
const TAKING_BACK = /refund|reversal|chargeback/;
/** A gift that was given back later keeps its row, and gets one of these for its status. */
const RECEIVED = /^(completed|cleared|refunded|partially refunded|reversed)$/;

const A_FEE = "a fee, not a gift";

function whyNoGift(type: string): string | undefined {
  if (/conversion/.test(type)) return "a currency conversion, not a gift";
  if (/\bhold\b|release|authorization|\breserve|^order$/.test(type)) {
    return "a hold or its release, not a gift";
  }
  if (/deposit|withdraw|funding|transfer|top ?up|add funds|buyer credit/.test(type))
    return TRANSFER;
  if (/\bfee\b/.test(type)) return A_FEE;
  if (/bonus|cash ?back|reward|voucher|coupon|interest/.test(type)) return "a reward, not a gift";
  return undefined;
}

/** Money going out. Whatever its type, it is a refund if it names a gift. */
function readOutflow(line: Line, cents: number): Reading {
  const giftRef = line.ref("giftId");
  const isRefund = TAKING_BACK.test(line.word("type"));
  if (giftRef !== null && isRefund) return line.refund(cents, giftRef);
  if (giftRef === null && !isRefund) return skipped(OUR_PAYMENT, NO_GIFT);
  if (giftRef === null && line.payer() === null) return skipped(UNTIED_REFUND, NO_GIFT);
  return { ...line.refund(cents, giftRef), payment: "possible" as const };
}

function read(line: Line): Reading {
  const type = line.word("type");
  const cents = line.requiredCents();
  if (cents === 0) return skipped(NO_MONEY);
  const reason = whyNoGift(type);
  if (reason === A_FEE) line.addFee(line.ref("giftId"), -cents);
  if (reason) return skipped(reason, NO_GIFT);
  if (line.has("status") && !RECEIVED.test(line.word("status"))) return line.skipForStatus();
  if (line.word("direction") === "memo") return skipped(`a memo: ${NO_MONEY}`);
  if (cents < 0) return readOutflow(line, -cents);
  if (WON_BACK.test(type) || (PAYMENT.test(type) && !TAKING_BACK.test(type)))
    return line.gift(cents);
  if (TAKING_BACK.test(type)) {
    const verdict = skipped(REFUND_TO_US, NO_GIFT);
    return { ...line.gift(cents), verdict, undoes: line.ref("giftId") };
  }
  if (line.payer() === null) return line.skipForType("type");
  return {
    ...line.gift(cents),
    verdict: doubtOfWord(line.header("type") ?? "type", line.text("type")),
  };
}

export const paypal: Format = {
  name: "paypal",
  label: "PayPal activity",
  recognizes: (has) =>
    has("Gross") && has("Transaction ID")
      ? has("Type", "Description") &&
        has("From Email Address", "Reference Txn ID", "Time Zone", "Balance Impact")
      : has("Gross", "Amount") && has("Type") && has("Status") && has("Name") && has("Time Zone"),
  headers: {
    name: ["Name"],
    email: ["From Email Address"],
    recipientEmail: ["To Email Address"],
    address: [
      "Address Line 1",
      "Address Line 2/District/Neighborhood",
      "Town/City",
      "State/Province/Region/County/Territory/Prefecture/Republic",
      "Zip/Postal Code",
      "Country",
    ],
    amount: ["Gross", "Amount"],
    fee: ["Fee"],
    fund: ["Item Title"],
    date: ["Date"],
    note: ["Note"],
    id: ["Transaction ID"],
    currency: ["Currency"],
    status: ["Status"],
    type: ["Type", "Description"],
    giftId: ["Reference Txn ID"],
    direction: ["Balance Impact"],
    phone: ["Contact Phone Number"],
    zone: ["Time Zone"],
  },
  namesSender: true,
  hasNegativeFees: true,
  read,
};
