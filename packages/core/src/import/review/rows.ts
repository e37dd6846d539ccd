import type { Field, Values } from "../../base/fields.ts";
import type { Column, Table } from "../../views/table.ts";
import type { Correction } from "../options.ts";
import { GONE } from "../outcomes.ts";
import type { RowView } from "./request.ts";
import type { ShownRow, ShownSheet } from "./sheet.ts";

// What a front end needs to page through a preview and correct it. None of it reads the file.

export const REVIEW = {
  rows: "The rows as they will be booked",
  notices: "Worth knowing",
  remembered: "Remembered from earlier imports",
  columns: "How each column is taken",
  options: "More options",
  kinds: "Settle many rows at once",
  gone: GONE,
  cancel: "Cancel: it is an older copy, or only a part",
  lookFirst: "Look at the rows first",
  asFirstAnswer: "Below is what the first answer would do.",
  questions: "The file can be read in more than one way. Answer the questions below.",
  correction:
    "The correction is remembered for this row, until you put it back. Your file is not changed.",
} as const;

const ROW_COLUMNS: readonly Column[] = [
  { label: "Line", figures: true },
  { label: "Outcome" },
  { label: "Donor", text: true },
  { label: "Amount", figures: true },
  { label: "Date" },
  { label: "Fund", text: true },
];

export function rowTable(rows: readonly ShownRow[], withReasons = false): Table {
  return {
    columns: withReasons ? [...ROW_COLUMNS, { label: "Why", text: true }] : ROW_COLUMNS,
    rows: rows.map(({ texts, reason }) => (withReasons ? [...texts, reason] : texts)),
    whenEmpty: "There are no such rows.",
  };
}

/** Undefined if the sheet does not have them at hand, and must be asked for again. */
export function rowsAt(sheet: ShownSheet, view: RowView, limit: number): ShownRow[] | undefined {
  const isOffered = sheet.filters.some(({ filter }) => filter === view.filter);
  if (isOffered && view.filter !== sheet.filter) return undefined;
  const end = Math.min(view.offset + limit, sheet.count);
  const start = Math.min(view.offset, end);
  if (start < sheet.offset || end > sheet.offset + sheet.rows.length) return undefined;
  return sheet.rows.slice(start - sheet.offset, end - sheet.offset);
}

export function cellFields({ headers }: ShownSheet, { cells }: ShownRow): Field[] {
  return headers.map((label, at) => {
    const value = cells[at] ?? "";
    return {
      name: `cell${at}`,
      label,
      value,
      kind: value.includes("\n") ? "paragraph" : undefined,
    };
  });
}

export function correctionsIn(sheet: ShownSheet, row: ShownRow, values: Values): Correction[] {
  return cellFields(sheet, row).flatMap(({ name, label, value }) => {
    const text = values[name] ?? value;
    return text === value ? [] : [{ line: row.line, column: label, text }];
  });
}

/** What is wrong with the row, at the field of the cell at fault. */
export function faultOf(
  sheet: ShownSheet,
  row: ShownRow,
): { message: string; field: string } | undefined {
  if (row.outcome !== "invalid") return undefined;
  return { message: row.reason, field: `cell${sheet.headers.indexOf(row.column ?? "")}` };
}
