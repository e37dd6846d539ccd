import type { Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import type { Row } from "../../book/intake/rows.ts";
import { longDate } from "../../donors/date.ts";
import { formatMoney } from "../../donors/money.ts";
import type { Header } from "../header/header.ts";
import type { DetailedImport } from "../import.ts";
import type { Source } from "../layout.ts";
import type { ColumnField } from "../options.ts";
import { describeRow, noteOf, OUTCOMES } from "../report.ts";
import type { Decision } from "./request.ts";

const LONGEST_SHOWN = 20;

export function decision(label: string, about: string): Decision {
  return { label, value: `${label.split(" ")[0]?.toLowerCase()} ${about}` };
}

export function decisionsFor({ line, kind, verdict }: Row, decisions: Values): Decision[] {
  const about = `line ${line}`;
  if (decisions[about]) return [decision("Undo", about)];
  const isReadable = kind !== "unread" || verdict.answer !== undefined;
  const mayTake = isReadable && !["new", "invalid"].includes(verdict.outcome);
  const mayLeave = ["new", "doubt", "invalid"].includes(verdict.outcome);
  const labels = [...(mayTake ? ["Take"] : []), ...(mayLeave ? ["Leave"] : [])];
  return labels.map((label) => decision(label, about));
}

/** The donor, amount, date and fund as they will be booked. */
function bookedTexts(row: Row, currency: string): string[] {
  const name = row.donor?.details.name ?? "Anonymous";
  if (!("cents" in row)) return [name, "", "", ""];
  const date = row.date ? longDate(row.date) : "No date";
  if (row.kind === "refund") return [name, formatMoney(-row.cents, currency), date, ""];
  return [name, row.inKind ? "In kind" : formatMoney(row.cents, currency), date, row.fund ?? ""];
}

/** The same as they stand in the file, for a row that could not be read. */
function writtenTexts(cells: readonly string[], { headers }: Header, source: Source): string[] {
  const under = (field: ColumnField): string => {
    const text = cells[headers.indexOf(source.columns[field]?.[0] ?? "")] ?? "";
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  };
  const name = under("name") || `${under("first-name")} ${under("last-name")}`.trim();
  return [name, under("amount"), under("date"), under("fund")];
}

export function textsOf(
  row: Row,
  cells: readonly string[],
  header: Header,
  { source, report }: DetailedImport,
): string[] {
  const isUnread = row.kind === "unread";
  const texts = isUnread ? writtenTexts(cells, header, source) : bookedTexts(row, report.currency);
  return [`${row.line}`, OUTCOMES[row.verdict.outcome][0], ...texts];
}

export function reasonOf(row: Row): string {
  const { reason } = noteOf(row);
  if (row.verdict.outcome === "invalid") return describeRow(noteOf(row), false);
  if (reason !== "") return capitalized(reason.replace(/[^.?]$/, "$&."));
  if (row.kind === "refund") return "A refund.";
  return row.donor?.id === null ? "A new donor." : "";
}
