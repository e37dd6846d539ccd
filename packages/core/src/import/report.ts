import { addTo } from "../base/groups.ts";
import { inFlags } from "../base/refusal.ts";
import { counted, grouped, listed, listedUpTo, printable, quote } from "../base/text.ts";
import type { BookedRow } from "../book/intake/booked.ts";
import type { Booking } from "../book/intake/booking.ts";
import type { RowNote } from "../book/intake/entries.ts";
import type { Effect } from "../book/intake/intake.ts";
import type { Outcome } from "../book/types.ts";
import { longDate } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import type { Fact } from "../views/table.ts";
import type { Source } from "./layout.ts";
import type { ColumnField } from "./options.ts";

/** What an import will do, or did. The optional members are always there in a report of ours. */
export interface ImportReport {
  readonly format: string;
  readonly formatLabel: string;
  readonly sheet: string | null;
  /** The headers that were taken for each field. */
  readonly columns: Partial<Record<ColumnField, readonly string[]>>;
  /** The same for what else is read, such as a row's type, by its use in words. */
  readonly otherColumns?: Readonly<Record<string, readonly string[]>>;
  readonly unusedColumns?: readonly string[];
  readonly gifts: number;
  readonly refunds: number;
  readonly newDonors: number;
  readonly alreadyInBook: number;
  readonly currency: string;
  /** The new gifts less the new refunds. */
  readonly netCents: number;
  readonly skipped: readonly RowNote[];
  readonly invalid: readonly RowNote[];
  readonly doubts?: readonly RowNote[];
  /** The rows that the book has already. */
  readonly matched?: readonly RowNote[];
  /** The first rows, as they were read. */
  readonly firstRows?: readonly RowNote[];
  /** The remembered answers that were used, in words. */
  readonly remembered?: readonly string[];
  readonly notices: readonly string[];
}

/** A report in words, for any front end to lay out. */
export interface ImportPreview {
  readonly facts: readonly Fact[];
  readonly lists: readonly { readonly title: string; readonly lines: readonly string[] }[];
}

const MOST_ROWS_SHOWN = 50;
const MOST_LINES_NAMED = 8;
const FIRST_ROWS = 5;
const OUTCOMES = {
  new: "new",
  already: "in the book",
  doubt: "in doubt",
  invalid: "invalid",
};

/** As in "Ann Lee, $50.00, March 14, 2025, for Roof". Empty for a row that could not be read. */
export function describeBooked(row: BookedRow, currency: string): string {
  const { what, donor, cents, date, fund, inKind } = row;
  if (what === null || cents === null) return printable(donor ?? "");
  const worth = inKind ? `in kind: ${inKind}` : formatMoney(cents, currency);
  const who = donor ?? (what === "gift" ? "Anonymous" : "A refund");
  const parts = [who, worth, date ? longDate(date) : "undated", ...(fund ? [`for ${fund}`] : [])];
  return printable(parts.join(", "));
}

function otherColumnsOf({ columns, columnUses }: Source): Record<string, string[]> {
  const named = new Set(Object.values(columns).flat());
  const others = new Map<string, string[]>();
  for (const { header, use } of columnUses)
    if (use && !named.has(header)) addTo(others, use, header);
  return Object.fromEntries(others);
}

export function reportOf(
  source: Source,
  booking: Booking,
  currency: string,
  recalled: readonly string[],
): ImportReport {
  const { format, formatLabel, sheet, columns, unusedColumns } = source;
  const { recalledRows, ...tally } = booking.tally;
  const inDoubt = booking.rows({ outcome: "doubt" }).items;
  const doubts = booking.notes("doubt").map((note, at) => {
    return {
      ...note,
      reason: `${describeBooked(inDoubt[at] as BookedRow, currency)}. ${note.reason}`,
    };
  });
  const firstRows = booking.rows({ limit: FIRST_ROWS }).items.map((row) => {
    const { line, outcome, reason } = row;
    const said = outcome === "skipped" ? `skipped: ${reason}` : describeBooked(row, currency);
    const note = outcome === "skipped" ? "" : OUTCOMES[outcome];
    return { line, reason: said && note ? `${said} (${note})` : said || note };
  });
  const rows =
    recalledRows > 0
      ? [`${counted(recalledRows, "row is", "rows are")} taken or left as before`]
      : [];
  return {
    format,
    formatLabel,
    sheet,
    columns,
    otherColumns: otherColumnsOf(source),
    unusedColumns,
    ...tally,
    alreadyInBook: booking.counts.already,
    currency,
    skipped: booking.notes("skipped"),
    invalid: booking.notes("invalid"),
    doubts,
    // Only the JSON shows them, and a million take 150 MB.
    get matched(): RowNote[] {
      return booking.notes("already");
    },
    firstRows,
    remembered: [...recalled, ...rows],
    notices: booking.notices,
  };
}

export function describeRow({ line, column, reason, remedy }: RowNote, flags = true): string {
  const advice = remedy && flags ? ` ${inFlags(remedy)}` : "";
  return `Line ${line}${column ? `, ${printable(column)}` : ""}: ${reason}${advice}`;
}

function upToMost<Item>(
  items: readonly Item[],
  lineOf: (item: Item) => string,
  flags: boolean,
): string[] {
  const lines = items.slice(0, MOST_ROWS_SHOWN).map(lineOf);
  const more = items.length - lines.length;
  const advice = flags ? ` ${inFlags({ action: "List them all", option: "json" })}` : "";
  return more > 0 ? [...lines, `…and ${grouped(more)} more.${advice}`] : lines;
}

export function rowLines(notes: readonly RowNote[], flags = true): string[] {
  return upToMost(notes, (note) => describeRow(note, flags), flags);
}

function byReason(notes: readonly RowNote[], flags: boolean): string[] {
  const groups = new Map<string, number[]>();
  for (const { line, reason } of notes) addTo(groups, reason, line);
  const lineOf = ([reason, lines]: [string, number[]]): string =>
    `${lines.length > 1 ? "Lines" : "Line"} ${listedUpTo(MOST_LINES_NAMED, lines, String)}: ${reason}`;
  return upToMost([...groups], lineOf, flags);
}

/** A form has its own fields for what a command does with `flags`. */
export function previewOf(report: ImportReport, { flags = true } = {}): ImportPreview {
  const { doubts = [], firstRows = [], unusedColumns = [], remembered = [] } = report;
  const columns = [report.columns, report.otherColumns ?? {}]
    .flatMap(Object.entries)
    .map(([field, from]) => `${field}: ${from.map(quote).join(", ")}`);
  const facts = {
    Format: report.formatLabel + (report.sheet ? `, sheet ${printable(report.sheet)}` : ""),
    "New gifts": grouped(report.gifts),
    "New refunds": grouped(report.refunds),
    "Net amount": formatMoney(report.netCents, report.currency),
    "New donors": grouped(report.newDonors),
    "Already in the book": grouped(report.alreadyInBook),
  };
  const forget = flags ? [inFlags({ action: "Drop these", option: "forget" })] : [];
  const lists = [
    { title: `${counted(doubts.length, "row")} in doubt`, lines: rowLines(doubts, flags) },
    {
      title: counted(report.invalid.length, "invalid row"),
      lines: rowLines(report.invalid, flags),
    },
    { title: "First rows", lines: rowLines(firstRows) },
    { title: "Worth knowing", lines: upToMost(report.notices, (notice) => notice, flags) },
    { title: "Remembered answers", lines: remembered.length > 0 ? [...remembered, ...forget] : [] },
    { title: "Columns taken", lines: columns },
    {
      title: "Columns not taken",
      lines: unusedColumns.length > 0 ? [unusedColumns.map(quote).join(", ")] : [],
    },
    {
      title: counted(report.skipped.length, "skipped row"),
      lines: byReason(report.skipped, flags),
    },
  ];
  return {
    facts: Object.entries(facts).map(([label, value]) => ({ label, value })),
    lists: lists.filter(({ lines }) => lines.length > 0),
  };
}

export function outcomeOf(report: ImportReport, fileName: string, effect: Effect): Outcome {
  const name = printable(fileName);
  const count = new Set([...report.skipped, ...report.invalid].map(({ line }) => line)).size;
  const leftOut = count > 0 ? ` ${counted(count, "row was", "rows were")} left out.` : "";
  if (effect !== "the book") {
    const answers = effect === "only answers" ? " The answers for it are up to date." : "";
    return {
      summary: `Nothing was imported: ${name} has nothing new.${leftOut}${answers}`,
      details: [],
    };
  }
  const added = [
    counted(report.gifts, "gift"),
    counted(report.refunds, "refund"),
    counted(report.newDonors, "new donor"),
  ];
  const net = formatMoney(report.netCents, report.currency);
  return {
    summary: `Imported ${name}: ${listed(added, "and")}, ${net} in all.${leftOut}`,
    details: ["One undo takes it all back."],
  };
}
