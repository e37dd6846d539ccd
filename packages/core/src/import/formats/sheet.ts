import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import type { Reading } from "../../book/intake/entries.ts";
import { type Status, statusOf } from "../cells/statuses.ts";
import type { Row } from "../rows/row.ts";
import { skip } from "../rows/skips.ts";
import type { Format } from "./format.ts";

const NOT_A_GIFT = /^(expenses?|fees?|withdrawal|purchase|pledged?|in kind)$/;

/** How much of a gift its own row marks as given back. */
function givenBack(row: Row, status: Status, cents: number): number {
  const marked = row.word("refunded");
  if (status === "received" && marked === "") return 0;
  if (/^(yes|y|x|true|refunded)$/.test(marked)) return cents;
  const amount = /^(no|n|false|)$/.test(marked) ? 0 : Math.abs(row.cents("refunded") ?? 0);
  if (amount > 0) return amount;
  if (status === "partly refunded") {
    throw new Refusal("It does not say how much was refunded. Add a Refunded column.", "status");
  }
  return status === "refunded" ? cents : 0;
}

function readStatus(row: Row): Status {
  const status = statusOf(row.word("status"));
  if (status) return status;
  const advice = "Write paid, pending, failed or refunded.";
  const remedy = { action: "Or take no status column", option: "column", values: ["status="] };
  const cause = `${quote(row.text("status"))} does not say if the money came.`;
  throw new Refusal(`${cause} ${advice}`, "status", remedy);
}

function read(row: Row): Reading {
  const status = readStatus(row);
  const type = row.word("type");
  if (status === "awaited") return row.skipForStatus();
  if (NOT_A_GIFT.test(type)) return row.skipForType("type");
  const cents = row.cents("amount") ?? 0;
  if (status === "failed")
    return { ...row.skipForStatus(), failed: cents > 0 ? row.gift(cents) : undefined };
  if (cents < 0 || (cents > 0 && type === "refund")) return row.refund(Math.abs(cents), null);
  if (cents > 0) return row.gift(cents, givenBack(row, status, cents));
  const payer = row.payer();
  if (payer === null) return skip("no donor and no amount");
  return { kind: "donor", line: row.line, payer };
}

/** Any other sheet. Its columns are found by `guessColumns`. */
export const sheet: Format = {
  name: "sheet",
  label: "a plain sheet",
  recognizes: () => true,
  headers: {},
  read,
};
