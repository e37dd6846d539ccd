import { OUR_PAYMENT, skipped } from "../../book/sources/verdicts.ts";
import type { Line } from "../rows/line.ts";
import { type Format, type Reading, TRANSFER, UNTIED_REFUND } from "./format.ts";

function read(line: Line): Reading {
  const type = line.word("type");
  if (type === "" && line.text("amount") === "")
    return skipped("a balance or a notice, not a gift");
  if (/transfer|add funds/.test(type)) return skipped(TRANSFER);
  const cents = line.requiredCents();
  if (cents <= 0) return skipped(type === "refund" ? UNTIED_REFUND : OUR_PAYMENT);
  if (!/^(payment|charge|donation)$/.test(type)) return line.skipForType("type");
  if (line.has("status") && !/^completed?$/.test(line.word("status"))) return line.skipForStatus();
  // We asked for a charge, so it is "from" us and "to" the one who paid.
  return line.gift(cents, 0, line.payer(line.text(type === "charge" ? "recipient" : "name")));
}

export const venmo: Format = {
  name: "venmo",
  label: "Venmo statement",
  recognizes: (has) => has("Amount (total)") && has("From") && has("To") && has("Type"),
  headers: {
    name: ["From"],
    amount: ["Amount (total)"],
    fee: ["Amount (fee)"],
    date: ["Datetime", "Date"],
    note: ["Note"],
    id: ["ID", "Transaction ID"],
    status: ["Status"],
    type: ["Type"],
    email: ["Donor email"],
    time: ["Time (UTC)"],
    recipient: ["To"],
  },
  dateOrder: "mdy",
  isUtc: true,
  namesSender: true,
  read,
};
