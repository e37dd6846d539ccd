import { Refusal } from "../base/refusal.ts";
import { grouped, listedUpTo, printable } from "../base/text.ts";
import type { Entries, Reading, RowNote } from "../book/intake/entries.ts";
import { headerKey } from "./columns/headers.ts";
import type { Role } from "./columns/roles.ts";
import { sheet } from "./formats/sheet.ts";
import { type GridRow, textOf } from "./grids/grid.ts";
import type { Layout } from "./layout.ts";
import { checkLimit, IMPORT_LIMITS, pastLimit } from "./limits.ts";
import { type ImportOptions, Question } from "./options.ts";
import { Row } from "./rows/row.ts";
import { checkShape, isLineOfText } from "./rows/shape.ts";
import { skip } from "./rows/skips.ts";
import { Totals } from "./rows/totals.ts";

const MOST_LINES_NAMED = 6;
/** A file with fewer is done before progress would mean anything. */
export const ROWS_PER_REPORT = 50_000;

function isRepeatedHeader(row: Row, { cells }: GridRow, { headers }: Layout): boolean {
  if (/\d/.test(row.text("amount"))) return false;
  return headers.every((header, column) => headerKey(header) === headerKey(textOf(cells[column])));
}

function checkSize({ line, cells }: GridRow): void {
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

function noticesOf({ gifts, donors }: Entries, row: Row): string[] {
  const notices: string[] = [];
  const tellOf = (rows: readonly { line: number }[], what: string): void => {
    const lines = listedUpTo(MOST_LINES_NAMED, rows, ({ line }) => `${line}`);
    if (rows.length > 0) notices.push(`${what}: ${rows.length > 1 ? "lines" : "line"} ${lines}.`);
  };
  tellOf(
    gifts.filter(({ payer }) => payer === null),
    "No donor, so anonymous",
  );
  tellOf(
    gifts.filter(({ date }) => date === null),
    "No date, so counted toward totals and toward no year",
  );
  tellOf(donors, "No amount, so the donor alone");
  tellOf(row.badEmails, "An email that is not valid is left out");
  return notices;
}

/** Accounts for every row: as a gift, a refund or a donor, as skipped, or as invalid. */
export function readEntries(layout: Layout, currency: string, options: ImportOptions): Entries {
  const row = new Row(layout, layout.format.name, options);
  const entries: Entries = {
    payers: row.payers,
    gifts: [],
    refunds: [],
    donors: [],
    skipped: [],
    invalid: [],
    failed: [],
    notGifts: new Set(),
    hasVagueIds: headerKey(row.header("id") ?? "") === "id",
    notices: [],
  };
  const totals = new Totals();
  let foreignRows = 0;

  function read(gridRow: GridRow): Reading {
    if (gridRow.fault) throw new Refusal(gridRow.fault);
    // Nearly every row has a date, and then it is neither a header nor a labelled total.
    if (!/^\d.*\d$/.test(row.text("date"))) {
      if (isRepeatedHeader(row, gridRow, layout)) return skip("the header again");
      if (totals.isLabelled(row, gridRow.cells)) return skip("a total row");
    }
    if (isLineOfText(layout, gridRow)) return skip("a line of text, not a row");
    if (layout.format === sheet) checkShape(layout, gridRow);
    const reading = layout.format.read(row);
    if (reading.kind === "skip" || reading.kind === "donor") return reading;
    const other = row.otherCurrency(currency);
    if (other) {
      foreignRows++;
      return skip(`in ${printable(other)}, and the book is in ${currency}`);
    }
    return totals.addsUp(row, reading) ? skip("a total row: it adds up the rows above") : reading;
  }

  function keep(reading: Reading): void {
    if (reading.kind === "gift") entries.gifts.push(reading);
    else if (reading.kind === "refund") entries.refunds.push(reading);
    else if (reading.kind === "donor") entries.donors.push(reading);
    else {
      entries.skipped.push({ line: row.line, reason: reading.reason });
      if (reading.failed) entries.failed.push(reading.failed);
      if (reading.ref) entries.notGifts.add(reading.ref);
    }
  }

  let rows = 0;
  for (const gridRow of layout.dataRows()) {
    checkSize(gridRow);
    row.moveTo(gridRow);
    try {
      keep(read(gridRow));
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Question) throw error;
      const column = row.header(error.field as Role);
      const note = { line: row.line, column, reason: error.reason, remedy: error.remedy };
      if (entries.invalid.push(note) > IMPORT_LIMITS.invalidRows) {
        throw pastLimit("invalidRows", describeRow(entries.invalid[0] ?? note));
      }
    }
    checkLimit("rows", ++rows);
    if (rows % ROWS_PER_REPORT === 0) options.onProgress?.(`Read ${grouped(rows)} rows…`);
  }

  if (foreignRows > 0 && entries.gifts.length === 0) {
    entries.notices.push(
      `No gift is in ${currency}. If your book is not, change its currency in the settings.`,
    );
  }
  entries.notices.push(...noticesOf(entries, row));
  return entries;
}
