import { Refusal } from "../refusal.ts";
import { counted, grouped, printable } from "../text.ts";
import type { Entries, Reading, RowNote } from "./entries.ts";
import { type Role, skip } from "./formats/format.ts";
import { headerKey } from "./headers.ts";
import type { Layout } from "./layout.ts";
import { checkLimit, IMPORT_LIMITS, pastLimit } from "./limits.ts";
import { type ImportOptions, Question } from "./options.ts";
import { Row } from "./row.ts";
import { type TableRow, textOf } from "./tables/table.ts";

const TOTAL =
  /^((grand|year|monthly|[\d/-]+|q\d) )?((sub[- ]?)?totals?|sum|summe|gesamt|totaal)( (for |of )?([\d/-]+|q\d|gifts|donations|amount|raised|received|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*))* ?:?$/i;
/** A file with fewer is done before progress would mean anything. */
export const ROWS_PER_REPORT = 50_000;

/** A firm called Total that gave on a date is still a donor. */
function isTotalRow(row: Row, { cells }: TableRow): boolean {
  const isFree = (role: Role): boolean => row.text(role) === "" || TOTAL.test(row.text(role));
  const roles: Role[] = ["date", "id", "account", "name", "first-name", "last-name"];
  return roles.every(isFree) && cells.some((cell) => TOTAL.test(textOf(cell)));
}

function isRepeatedHeader(row: Row, { cells }: TableRow, { headers }: Layout): boolean {
  if (/\d/.test(row.text("amount"))) return false;
  return headers.every((header, column) => headerKey(header) === headerKey(textOf(cells[column])));
}

function checkSize({ line, cells }: TableRow): void {
  checkLimit("rows", line - 1);
  checkLimit("columns", cells.length);
  for (const cell of cells) {
    if (typeof cell === "string" && cell.length > IMPORT_LIMITS.cellLength) {
      throw pastLimit("cellLength", `It is on line ${line}.`);
    }
  }
}

export function describeRow({ line, column, reason }: RowNote): string {
  return `Line ${line}${column ? `, ${printable(column)}` : ""}: ${reason}`;
}

/** Accounts for every row: as a gift, a refund or a donor, as skipped, or as invalid. */
export function readEntries(layout: Layout, currency: string, options: ImportOptions): Entries {
  const row = new Row(layout, options);
  const entries: Entries = {
    payers: row.payers,
    gifts: [],
    refunds: [],
    donors: [],
    skipped: [],
    invalid: [],
    notGifts: new Set(),
    notices: [],
  };
  let sum = 0;
  let foreignRows = 0;

  function read(tableRow: TableRow): Reading {
    if (tableRow.fault) throw new Refusal(tableRow.fault);
    // Nearly every row has a date, and that clears it of both.
    if (!/^\d.*\d$/.test(row.text("date"))) {
      if (isRepeatedHeader(row, tableRow, layout)) return skip("the header again");
      if (isTotalRow(row, tableRow)) return skip("a total row");
    }
    const reading = layout.format.read(row);
    if (reading.kind === "skip" || reading.kind === "donor") return reading;
    const other = row.otherCurrency(currency);
    if (other) {
      foreignRows++;
      return skip(`in ${printable(other)}, and the book is in ${currency}`);
    }
    const isBare = reading.payer === null && reading.date === null && reading.ref === null;
    if (isBare && reading.cents === sum && entries.gifts.length > 1) {
      return skip("a total row: it has no name or date, and is the sum of the rows above");
    }
    sum += reading.kind === "gift" ? reading.cents : -reading.cents;
    return reading;
  }

  function keep(reading: Reading): void {
    if (reading.kind === "gift") entries.gifts.push(reading);
    else if (reading.kind === "refund") entries.refunds.push(reading);
    else if (reading.kind === "donor") entries.donors.push(reading);
    else {
      entries.skipped.push({ line: row.line, reason: reading.reason });
      if (reading.ref) entries.notGifts.add(reading.ref);
    }
  }

  let rows = 0;
  for (const tableRow of layout.dataRows()) {
    checkSize(tableRow);
    row.moveTo(tableRow);
    try {
      keep(read(tableRow));
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Question) throw error;
      const column = row.header(error.field as Role);
      const note = { line: row.line, column, reason: error.message };
      if (entries.invalid.push(note) > IMPORT_LIMITS.invalidRows) {
        throw pastLimit("invalidRows", describeRow(entries.invalid[0] ?? note));
      }
    }
    if (++rows % ROWS_PER_REPORT === 0) options.onProgress?.(`Read ${grouped(rows)} rows…`);
  }

  const { notices, gifts, donors } = entries;
  if (foreignRows > 0 && gifts.length === 0) {
    notices.push(
      `No gift is in ${currency}. If your book is not, change its currency in the settings.`,
    );
  }
  if (gifts.length > 0 && !row.has("date")) {
    notices.push("No column gives a date, so these gifts count toward totals and toward no year.");
  }
  if (donors.length > 0) {
    notices.push(
      `${counted(donors.length, "row has", "rows have")} a donor and no amount, so no gift.`,
    );
  }
  if (row.badEmails.length > 0) {
    const emails = counted(row.badEmails.length, "email that is", "emails that are");
    notices.push(`Left out ${emails} not valid, such as ${row.badEmails[0]}.`);
  }
  return entries;
}
