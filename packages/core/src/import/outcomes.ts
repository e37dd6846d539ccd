import { printable } from "../base/text.ts";
import { TREATMENT_LABELS } from "../book/fields/treatment.ts";
import type { Booking } from "../book/sources/booking.ts";
import type { Row } from "../book/sources/rows.ts";
import type { RowOutcome } from "../book/sources/verdicts.ts";
import { longDate } from "../values/date.ts";
import { formatMoney } from "../values/money.ts";

export const OUTCOMES: Readonly<Record<RowOutcome, [word: string, one: string, many: string]>> = {
  new: ["New", "new row", "new rows"],
  updated: ["Changed", "changed row", "changed rows"],
  already: ["In the book", "row in the book", "rows in the book"],
  doubt: ["In doubt", "row in doubt", "rows in doubt"],
  skipped: ["Skipped", "skipped row", "skipped rows"],
  invalid: ["Invalid", "invalid row", "invalid rows"],
};

export function rowsWith(rows: readonly Row[], outcome: RowOutcome): Row[] {
  return rows.filter(({ verdict }) => verdict.outcome === outcome);
}

/** As in "Ann Lee, $50.00, March 14, 2025, for Roof". Empty for a row that could not be read. */
export function inWords(row: Row, currency: string, { spellFund }: Booking): string {
  const name = row.donor?.details.name;
  if (row.kind === "donor" || row.kind === "unread") return printable(name ?? "");
  const date = row.date ? longDate(row.date) : "undated";
  if (row.kind === "refund") {
    return printable(`${name ?? "A refund"}, ${formatMoney(-row.cents, currency)}, ${date}`);
  }
  const own = row.ownTaxTreatment ?? "deductible";
  const treatment = own === "deductible" ? "" : `, ${TREATMENT_LABELS[own]}`;
  const worth = row.inKind ? `in kind: ${row.inKind}` : formatMoney(row.cents, currency);
  const fund = row.fund ? `, for ${spellFund(row.fund)}` : "";
  return printable(`${name ?? "Anonymous"}, ${worth}, ${date}${fund}${treatment}`);
}

export const GONE = "Gone from the file, or void in it";
