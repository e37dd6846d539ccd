import type { Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import type { BookedRow, RowOutcome } from "../../book/intake/booked.ts";
import { longDate } from "../../donors/date.ts";
import { formatMoney } from "../../donors/money.ts";
import type { Header } from "../header/header.ts";
import type { Source } from "../layout.ts";
import type { ColumnField } from "../options.ts";
import { describeRow } from "../report.ts";
import type { Decision } from "./request.ts";

const LONGEST_SHOWN = 20;

export const OUTCOMES: Readonly<Record<RowOutcome, [word: string, one: string, many: string]>> = {
  new: ["New", "new row", "new rows"],
  already: ["In the book", "row in the book", "rows in the book"],
  doubt: ["In doubt", "row in doubt", "rows in doubt"],
  skipped: ["Skipped", "skipped row", "skipped rows"],
  invalid: ["Invalid", "invalid row", "invalid rows"],
};

export function decision(label: string, about: string): Decision {
  return { label, value: `${label.split(" ")[0]?.toLowerCase()} ${about}` };
}

export function decisionsFor(
  { line, outcome, canAnswer }: BookedRow,
  decisions: Values,
): Decision[] {
  const about = `line ${line}`;
  if (decisions[about]) return [decision("Undo", about)];
  const mayTake = canAnswer && outcome !== "new" && outcome !== "invalid";
  const mayLeave = outcome === "invalid" || (canAnswer && ["new", "doubt"].includes(outcome));
  return [mayTake && "Take", mayLeave && "Leave"].flatMap((label) =>
    label ? [decision(label, about)] : [],
  );
}

export function textsOf(row: BookedRow, currency: string): string[] {
  const { line, outcome, what, donor, cents, date, inKind } = row;
  const money = cents === null || what === "donor" ? "" : formatMoney(cents, currency);
  const undated = what === "donor" ? "" : "No date";
  return [
    `${line}`,
    OUTCOMES[outcome][0],
    donor ?? "Anonymous",
    inKind ? "In kind" : money,
    date ? longDate(date) : undated,
    row.fund ?? "",
  ];
}

/** A row that was not read as money shows its cells as they stand. */
export function writtenTexts(
  { line, outcome }: BookedRow,
  cells: readonly string[],
  { headers }: Header,
  { columns }: Source,
): string[] {
  const under = (field: ColumnField): string => {
    const text = cells[headers.indexOf(columns[field]?.[0] ?? "")] ?? "";
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  };
  const name = under("name") || `${under("first-name")} ${under("last-name")}`.trim();
  return [`${line}`, OUTCOMES[outcome][0], name, under("amount"), under("date"), under("fund")];
}

export function reasonOf(row: BookedRow): string {
  if (row.outcome === "invalid") return describeRow(row, false);
  if (row.reason === "" && row.what === "refund") return "A refund.";
  if (row.reason === "") return row.isNewDonor ? "A new donor." : "";
  return capitalized(row.reason.replace(/[^.?]$/, "$&."));
}
