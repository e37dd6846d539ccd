import type { Reading } from "../../book/intake/entries.ts";
import type { Row } from "../rows/row.ts";
import {
  NO_MONEY,
  OUR_PAYMENT,
  REFUND_TO_US,
  skip,
  TRANSFER,
  UNTIED_REFUND,
} from "../rows/skips.ts";
import type { Format } from "./format.ts";

/** Any way of being paid. One that is not here is asked about. */
const PAYMENT = /\b(payments?|donation|checkout|invoice|money request|gift)\b/;
const WON_BACK = /^chargeback (reversal|reversed|cancell?ation)$/;
const REFUND = /^(payment )?(refund|reversal)$|^chargeback( settlement)?$/;
/** A gift that was given back later keeps its row, and gets one of these for its status. */
const RECEIVED = /^(completed|cleared|refunded|partially refunded|reversed)$/;

function whyNoGift(type: string, cents: number): string | undefined {
  if (/conversion/.test(type)) return "a currency conversion, not a gift";
  if (/\bhold\b|release|authorization|\breserve|^order$/.test(type)) {
    return "a hold or its release, not a gift";
  }
  if (/deposit|withdraw|funding|transfer|top ?up|add funds|buyer credit/.test(type))
    return TRANSFER;
  if (/\bfee\b/.test(type)) return "a fee, not a gift";
  if (/bonus|cash ?back|reward|voucher|coupon|interest/.test(type)) return "a reward, not a gift";
  if (REFUND.test(type) && cents < 0) return undefined;
  if (/refund|reversal|chargeback/.test(type) && cents > 0 && !WON_BACK.test(type)) {
    return REFUND_TO_US;
  }
  return cents < 0 ? OUR_PAYMENT : undefined;
}

function readRefund(row: Row, cents: number): Reading {
  const giftRef = row.ref("giftId");
  if (giftRef !== null) return row.refund(cents, giftRef);
  if (row.payer() === null) return skip(UNTIED_REFUND, row.ref("id"));
  return { ...row.refund(cents, null), payment: "possible" };
}

function read(row: Row): Reading {
  const type = row.word("type");
  const cents = row.requiredCents();
  if (cents === 0) return skip(NO_MONEY);
  const reason = whyNoGift(type, cents);
  if (reason) return skip(reason, row.ref("id"));
  if (row.has("status") && !RECEIVED.test(row.word("status"))) return row.skipForStatus();
  if (row.word("direction") === "memo") return skip(`a memo: ${NO_MONEY}`);
  if (cents < 0) return readRefund(row, -cents);
  if (PAYMENT.test(type) || WON_BACK.test(type)) return row.gift(cents);
  if (row.payer() === null) return row.skipForType("type");
  row.doubtWord(row.header("type") ?? "type", row.text("type"));
  return row.gift(cents);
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
  read,
};
