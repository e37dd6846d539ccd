import { quote } from "../../base/text.ts";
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

const GIFT =
  /^((donation|subscription|recurring|mobile|website|general|express checkout) payment|(donation|payment|(mobile|recurring|subscription|web accept) payment) received)$/;
const REFUND = /^(payment )?(refund|reversal)$|^chargeback( settlement)?$/;
/** A gift that was given back later keeps its row, and gets one of these for its status. */
const RECEIVED = /^(completed|cleared|refunded|partially refunded|reversed)$/;

function whyNoGift(row: Row, cents: number): string {
  const type = row.word("type");
  if (/conversion/.test(type)) return "a currency conversion, not a gift";
  if (/\bhold\b|release|authorization/.test(type)) return "a hold or its release, not a gift";
  if (/bank|deposit|withdraw|funding|transfer/.test(type)) return TRANSFER;
  if (/\bfee\b/.test(type)) return "a fee, not a gift";
  if (/chargeback/.test(type) && cents > 0) {
    return "a chargeback was reversed: if it was of a gift, record that gift again yourself";
  }
  if (REFUND.test(type)) return cents > 0 ? REFUND_TO_US : UNTIED_REFUND;
  if (cents < 0) return OUR_PAYMENT;
  return `its type is ${quote(row.text("type"))}, which is not a gift`;
}

function read(row: Row): Reading {
  const type = row.word("type");
  const cents = row.requiredCents();
  const giftRef = row.ref("giftId");
  const isGift = GIFT.test(type) && cents > 0;
  const isRefund = REFUND.test(type) && cents < 0 && giftRef !== null;
  if (cents === 0) return skip(NO_MONEY);
  if (!isGift && !isRefund) return skip(whyNoGift(row, cents), row.ref("id"));
  if (row.has("status") && !RECEIVED.test(row.word("status"))) return row.skipForStatus();
  if (row.word("direction") === "memo") return skip(`a memo: ${NO_MONEY}`);
  return isGift ? row.gift(cents) : row.refund(-cents, giftRef);
}

export const paypal: Format = {
  name: "paypal",
  label: "PayPal activity",
  recognizes: (has) =>
    has("Gross") &&
    has("Transaction ID") &&
    has("Type", "Description") &&
    has("From Email Address", "Reference Txn ID", "Time Zone", "Balance Impact"),
  headers: {
    name: ["Name"],
    email: ["From Email Address"],
    address: [
      "Address Line 1",
      "Address Line 2/District/Neighborhood",
      "Town/City",
      "State/Province/Region/County/Territory/Prefecture/Republic",
      "Zip/Postal Code",
      "Country",
    ],
    amount: ["Gross"],
    date: ["Date"],
    note: ["Note"],
    id: ["Transaction ID"],
    currency: ["Currency"],
    status: ["Status"],
    type: ["Type", "Description"],
    giftId: ["Reference Txn ID"],
    direction: ["Balance Impact"],
    zone: ["Time Zone"],
  },
  read,
};
