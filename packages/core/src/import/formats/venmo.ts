import type { Reading } from "../../book/intake/entries.ts";
import type { Row } from "../rows/row.ts";
import { OUR_PAYMENT, skip, TRANSFER, UNTIED_REFUND } from "../rows/skips.ts";
import type { Format } from "./format.ts";

function read(row: Row): Reading {
  const type = row.word("type");
  if (type === "" && row.text("amount") === "") return skip("a balance or a notice, not a gift");
  if (/transfer|add funds/.test(type)) return skip(TRANSFER);
  const cents = row.requiredCents();
  if (cents <= 0) return skip(type === "refund" ? UNTIED_REFUND : OUR_PAYMENT);
  if (!/^(payment|charge|donation)$/.test(type)) return row.skipForType("type");
  if (row.has("status") && !/^completed?$/.test(row.word("status"))) return row.skipForStatus();
  // We asked for a charge, so it is "from" us and "to" the one who paid.
  return row.gift(cents, 0, row.payer(row.text(type === "charge" ? "recipient" : "name")));
}

export const venmo: Format = {
  name: "venmo",
  label: "Venmo statement",
  recognizes: (has) => has("Amount (total)") && has("From") && has("To") && has("Type"),
  headers: {
    name: ["From"],
    amount: ["Amount (total)"],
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
