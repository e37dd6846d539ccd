import { isPersonName } from "../../donors/name.ts";
import { Refusal } from "../../refusal.ts";
import { quote } from "../../text.ts";
import type { Reading } from "../entries.ts";
import type { Row } from "../row.ts";
import { type Format, skip } from "./format.ts";

const RECEIVED =
  /^(|paid|paid in full|complete|completed|succeeded|success|successful|received|cleared|settled|deposited|posted|processed|confirmed|approved|captured|recorded|done|ok|yes|active|thanked|acknowledged|bezahlt|paye|betaald|pagado)$/;
const NOT_RECEIVED =
  /fail|pending|declin|denied|cancel|void|bounc|reject|expired|pledge|promis|unpaid|incomplete|uncaptured|processing|await|outstanding|\b(not|no|due|hold|nsf|open|offen)\b/;
const GIVEN_BACK = /^(fully )?(refund(ed)?|returned|reversed|charge(d )?back|erstattet)$/;
const PARTLY_GIVEN_BACK = /^part(ial|ially|ly) refund/;

/** How much of a gift its own row marks as given back. */
function givenBack(row: Row, cents: number): number {
  const status = row.word("status");
  const marked = row.word("refunded");
  if (status === "" && marked === "") return 0;
  if (/^(yes|y|x|true|refunded)$/.test(marked)) return cents;
  const amount = /^(no|n|false|)$/.test(marked) ? 0 : Math.abs(row.cents("refunded") ?? 0);
  if (amount > 0) return amount;
  if (PARTLY_GIVEN_BACK.test(status)) {
    throw new Refusal("It does not say how much was refunded. Add a Refunded column.", "status");
  }
  return GIVEN_BACK.test(status) ? cents : 0;
}

function read(row: Row): Reading {
  // A line with no separator in it at all.
  if (row.isLoneCell() && !isPersonName(row.text("name")) && !/\d/.test(row.firstCell())) {
    return skip("a line of text, not a row");
  }
  row.checkShape();
  const status = row.word("status");
  if (!RECEIVED.test(status) && !GIVEN_BACK.test(status) && !PARTLY_GIVEN_BACK.test(status)) {
    if (NOT_RECEIVED.test(status)) return row.skipForStatus();
    throw new Refusal(
      `${quote(row.text("status"))} does not say if the money came. Write paid, pending, failed or refunded, or leave the column out with --column status=`,
      "status",
    );
  }
  const cents = row.cents("amount") ?? 0;
  const isRefund = cents < 0 || (cents > 0 && row.word("type") === "refund");
  if (isRefund) return row.refund(Math.abs(cents), null);
  if (cents > 0) return row.gift(cents, givenBack(row, cents));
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
