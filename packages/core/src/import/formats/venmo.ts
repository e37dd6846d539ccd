import { OUR_PAYMENT, skipped } from "../../book/sources/verdicts.ts";
import type { Cells } from "../read/cells.ts";
import { type Format, type LineResult, REFUND_TO_US, UNTIED_REFUND } from "../read/format.ts";
import type { FileLine } from "../read/line.ts";

function read(line: FileLine): LineResult {
  const type = line.word("type");
  if (type === "" && line.text("amount") === "")
    return skipped("a balance or a notice, not a gift");
  const cents = line.requiredCents();
  if (cents <= 0) return skipped(type === "refund" ? UNTIED_REFUND : OUR_PAYMENT);
  return type === "refund" ? skipped(REFUND_TO_US) : line.gift(cents);
}

/** We asked for a charge, so it is "from" us and "to" the one who paid. */
function payer(line: Cells): [string, string] {
  const isTo = (line.word("type") === "charge") !== (line.cents("amount") ?? 0) < 0;
  return [line.text(isTo ? "its recipient" : "name"), line.text("email")];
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
    "its recipient": ["To"],
  },
  words: {
    type: {
      gift: /^(payment|charge|donation|refund)$/,
      notGift: /transfer|add funds|merchant|card|reward|cash ?back|direct deposit|crypto/,
    },
    status: { gift: /^completed?$/ },
  },
  dateOrder: "mdy",
  isUtc: true,
  payer,
  read,
};
