import { Refusal } from "../../base/refusal.ts";
import type { GiftRow } from "../../book/sources/rows.ts";
import { skipped } from "../../book/sources/verdicts.ts";
import { meansCurrency } from "../../values/money.ts";
import { type Format, type LineResult, NO_MONEY, type Sample } from "../read/format.ts";
import type { FileLine } from "../read/line.ts";
import { doubtOfWord } from "../read/words.ts";
import type { Columns } from "../recipe.ts";

const CREATED = ["Created date (UTC)", "Created (UTC)", "Created date", "Created"];

function recognizes(has: (...names: string[]) => boolean): boolean {
  if (has("balance_transaction_id") && has("reporting_category", "gross")) {
    throw new Refusal(
      "This is Stripe's balance report, which names no payer. In Stripe, open Payments, choose Export, and import that file.",
      "file",
    );
  }
  return has("id") && has("Amount") && has("Amount Refunded") && has(...CREATED);
}

function readGift(line: FileLine, cents: number): GiftRow {
  const lost = line.word("its dispute") === "lost" ? line.cents("its disputed amount") || cents : 0;
  const refunded = line.cents("refunded") ?? 0;
  const givenBack = Math.max(refunded, Math.min(cents, refunded + lost));
  const { currency } = line.context;
  const converted = line.convertedCents();
  if (converted === null) {
    // The fee is in the currency that the payment was converted to.
    const isOurs = meansCurrency(line.text("convertedCurrency") || currency, currency);
    return Object.assign(line.gift(cents, givenBack), isOurs || { feeCents: 0 });
  }
  // A refund is converted at a later day's rate, so it may come to more than the gift did.
  const stated = lost === 0 && givenBack < cents ? line.cents("its converted refund") : null;
  const share = stated || Math.round(converted * (givenBack / cents));
  return line.gift(converted, Math.min(share, converted));
}

function read(line: FileLine): LineResult {
  const cents = line.requiredCents();
  if (cents <= 0) return skipped(NO_MONEY);
  // A status such as "Disputed" is known only beside the column that says how that went.
  const isOpen = line.word("status").startsWith("dispute") && !line.text("its dispute");
  const gift = readGift(line, cents);
  if (isOpen) gift.verdict = doubtOfWord({ header: "Status", text: line.text("status") });
  return gift;
}

/** A customer's description is free text. If different people share one, it is no name. */
function refine(found: Columns, columns: readonly Sample[]): Columns {
  const whoIs = (row: number): string | undefined =>
    [...(found.email ?? []), ...(found.account ?? [])]
      .map((at) => columns[at]?.cells[row]?.toLowerCase())
      .find(Boolean);
  const isNames = ({ words, cells, values }: Sample): boolean => {
    const people = new Set(cells.map((cell, row) => cell && whoIs(row)).filter(Boolean));
    return words !== "customer description" || values.length * 2 > people.size;
  };
  return { name: found.name?.filter((at) => columns[at] && isNames(columns[at])) };
}

export const stripe: Format = {
  name: "stripe",
  label: "Stripe payments",
  recognizes,
  headers: {
    name: [
      "Customer Name",
      "donorbox_name (metadata)",
      "Card Name",
      "Shipping Name",
      "Customer Description",
    ],
    email: ["Customer Email", "donorbox_email (metadata)"],
    address: [
      "Card Address Line1",
      "Card Address Line2",
      "Card Address City",
      "Card Address State",
      "Card Address Zip",
      "Card Address Country",
    ],
    amount: ["Amount"],
    fee: ["Fee"],
    date: CREATED,
    note: ["Description"],
    id: ["id"],
    currency: ["Currency"],
    status: ["Status"],
    account: ["Customer ID"],
    phone: ["Customer Phone"],
    converted: ["Converted Amount"],
    refunded: ["Amount Refunded"],
    refundDate: ["Refunded date (UTC)", "Refunded date"],
    "its converted refund": ["Converted Amount Refunded"],
    convertedCurrency: ["Converted Currency"],
    "its mode": ["Mode", "Livemode"],
    "its capture": ["Captured"],
    "its disputed amount": ["Disputed Amount"],
    "its dispute": ["Dispute Status"],
  },
  words: {
    status: {
      gift: /^(paid|succeeded|refunded|partial(ly)? refund(ed)?|dispute.*)$/,
      awaited: /^(uncaptured|blocked|requires .*)$/,
    },
    "its mode": { test: /^(test|false)$/ },
    "its capture": { awaited: /^false$/ },
  },
  isUtc: true,
  refine,
  read,
};
