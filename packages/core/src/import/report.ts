import { addTo } from "../base/groups.ts";
import { inFlags, type Remedy } from "../base/refusal.ts";
import { counted, grouped, listed, listedUpTo, printable, quote } from "../base/text.ts";
import { TREATMENT_LABELS } from "../book/fields/treatment.ts";
import type { Effect } from "../book/intake/apply.ts";
import { describeChange } from "../book/intake/changes/differences.ts";
import type { Booking } from "../book/intake/intake.ts";
import type { Row } from "../book/intake/rows.ts";
import { reasonFor } from "../book/intake/verdicts.ts";
import type { Outcome } from "../book/types.ts";
import { longDate } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import type { Fact } from "../views/table.ts";
import type { Source } from "./layout.ts";
import type { ColumnField } from "./options.ts";
import { GONE, OUTCOMES, rowsWith, shownOutcome, someGone } from "./outcomes.ts";
import { TOTAL } from "./rows/totals.ts";

export interface RowNote {
  readonly line: number;
  readonly reason: string;
  /** The header of the cell at fault, where one is. */
  readonly column?: string;
  readonly remedy?: Remedy;
}

/** A row that differs from the gift that it is, or may be. */
export interface ChangeNote extends RowNote {
  readonly giftId: number;
}

/** What still counts in the book, though the file no longer has it. Nothing is removed. */
export interface GoneNote {
  readonly giftId: number;
  readonly reason: string;
}

/** What an import will do, or did. */
export interface ImportReport {
  readonly format: string;
  readonly formatLabel: string;
  readonly sheet: string | null;
  /** The headers that were taken for each field. */
  readonly columns: Partial<Record<ColumnField, readonly string[]>>;
  /** The same for what else is read, such as a row's type, by its use in words. */
  readonly otherColumns: Readonly<Record<string, readonly string[]>>;
  readonly unusedColumns: readonly string[];
  readonly gifts: number;
  readonly refunds: number;
  readonly newDonors: number;
  readonly alreadyInBook: number;
  readonly currency: string;
  /** The new gifts less the new refunds, with what the updates add or take off. */
  readonly netCents: number;
  /** What platforms kept of that, with the fees that it fills in. No total is lowered by them. */
  readonly feeCents: number;
  /** The lines whose gifts or refunds it updates. */
  readonly updated: readonly number[];
  /** The money in rows that are skipped, left out or invalid. Totals and refunds are not in it. */
  readonly skippedCents: number;
  /** Those whose donor, date or amount has changed are in `doubts` too, until they are answered. */
  readonly changed: readonly ChangeNote[];
  readonly gone: readonly GoneNote[];
  readonly skipped: readonly RowNote[];
  readonly invalid: readonly RowNote[];
  readonly doubts: readonly RowNote[];
  /** The rows that the book has already. */
  readonly matched: readonly RowNote[];
  /** The first rows, as they were read. */
  readonly firstRows: readonly RowNote[];
  /** The remembered answers that were used, in words. */
  readonly remembered: readonly string[];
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

export function noteOf({ line, verdict }: Row): RowNote {
  const [{ column, remedy }, reason] = [verdict, reasonFor(verdict)];
  return { line, ...(column && { column }), reason, ...(remedy && { remedy }) };
}

/** As in "Ann Lee, $50.00, March 14, 2025, for Roof". Empty for a row that could not be read. */
function inWords(row: Row, currency: string): string {
  const name = row.donor?.details.name;
  if (row.kind === "donor" || row.kind === "unread") return printable(name ?? "");
  const date = row.date ? longDate(row.date) : "undated";
  if (row.kind === "refund") {
    return printable(`${name ?? "A refund"}, ${formatMoney(-row.cents, currency)}, ${date}`);
  }
  const own = row.ownTaxTreatment ?? "deductible";
  const treatment = own === "deductible" ? "" : `, ${TREATMENT_LABELS[own]}`;
  const worth = row.inKind ? `in kind: ${row.inKind}` : formatMoney(row.cents, currency);
  return printable(
    `${name ?? "Anonymous"}, ${worth}, ${date}${row.fund ? `, for ${row.fund}` : ""}${treatment}`,
  );
}

function withOutcome(row: Row, currency: string): string {
  const { outcome, reason } = row.verdict;
  if (outcome === "skipped") return `skipped: ${reason}`;
  const [said, word] = [inWords(row, currency), OUTCOMES[shownOutcome(row)][0].toLowerCase()];
  return said ? `${said} (${word})` : word;
}

function changeNoteOf({ kind, line, change, verdict }: Row): ChangeNote[] {
  if (!change || verdict.outcome === "new" || verdict.answer === "leave") return [];
  const reason = `It changes ${describeChange(change)} (${kind === "refund" ? "a refund of " : ""}gift #${change.giftId}).`;
  return [{ line, giftId: change.giftId, reason }];
}

function skippedCentsOf(rows: readonly Row[]): number {
  let sum = 0;
  for (const row of rows) {
    const { outcome, kind, answer } = row.verdict;
    if ((outcome !== "skipped" && outcome !== "invalid") || (kind === TOTAL.kind && !answer))
      continue;
    if (row.kind === "gift") sum += row.cents;
    if (row.kind === "unread") sum += Math.max(row.writtenCents, 0);
  }
  return sum;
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
  const { rows, gifts, refunds, newDonors, netCents, recalledRows, notices } = booking;
  const asBefore = `${counted(recalledRows, "row is", "rows are")} taken or left as before`;
  return {
    format,
    formatLabel,
    sheet,
    columns,
    otherColumns: otherColumnsOf(source),
    unusedColumns,
    gifts,
    refunds,
    newDonors,
    netCents,
    feeCents: booking.feeCents,
    updated: [...new Set(rowsWith(rows, "updated").map(({ line }) => line))],
    skippedCents: skippedCentsOf(rows),
    changed: rows.filter(({ change }) => change).flatMap(changeNoteOf),
    gone: booking.gone.map(({ giftId, reason }) => ({ giftId, reason })),
    alreadyInBook: rowsWith(rows, "already").length,
    currency,
    skipped: rowsWith(rows, "skipped").map(noteOf),
    invalid: rowsWith(rows, "invalid").map(noteOf),
    doubts: rowsWith(rows, "doubt").map((row) => {
      return { ...noteOf(row), reason: `${inWords(row, currency)}. ${row.verdict.reason}` };
    }),
    // Only the JSON shows them, and a million take 150 MB.
    get matched(): RowNote[] {
      return rowsWith(rows, "already").map(noteOf);
    },
    firstRows: rows.slice(0, FIRST_ROWS).map((row) => {
      return { line: row.line, reason: withOutcome(row, currency) };
    }),
    remembered: recalledRows > 0 ? [...recalled, asBefore] : recalled,
    notices,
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

/** Without those that the list of what has gone repeats. */
export function otherNotices({ notices, gone }: ImportReport): string[] {
  const told = new Set(gone.map(({ reason }) => reason));
  return notices.filter((notice) => !told.has(notice));
}

/** A form has its own fields for what a command does with `flags`. */
export function previewOf(report: ImportReport, { flags = true } = {}): ImportPreview {
  const { changed, gone, updated, skippedCents, doubts, firstRows, unusedColumns, remembered } =
    report;
  const columns = [report.columns, report.otherColumns]
    .flatMap(Object.entries)
    .map(([field, from]) => `${field}: ${from.map(quote).join(", ")}`);
  const facts = {
    Format: report.formatLabel + (report.sheet ? `, sheet ${printable(report.sheet)}` : ""),
    "New gifts": grouped(report.gifts),
    "New refunds": grouped(report.refunds),
    ...(updated.length > 0 && { Updated: grouped(updated.length) }),
    "Net amount": formatMoney(report.netCents, report.currency),
    ...(report.feeCents && {
      "Fees, not taken off": formatMoney(report.feeCents, report.currency),
    }),
    "New donors": grouped(report.newDonors),
    "Already in the book": grouped(report.alreadyInBook),
    ...(skippedCents > 0 && { "Left out": formatMoney(skippedCents, report.currency) }),
  };
  const [asked, done] = [new Set(doubts.map(({ line }) => line)), new Set(updated)];
  const updates = changed.filter(({ line }) => done.has(line));
  const others = changed.filter(({ line }) => !asked.has(line) && !done.has(line));
  const remedy = {
    action: "The book keeps its own, unless you update it",
    option: "update",
    values: ["LINES"],
  };
  const another = { action: "If it is one more gift, say so", option: "take", values: ["LINES"] };
  const update = flags && others.length > 0 ? [`${inFlags(remedy)} ${inFlags(another)}`] : [];
  const forget = flags ? [inFlags({ action: "Drop these", option: "forget" })] : [];
  const lists = [
    { title: `${counted(doubts.length, "row")} in doubt`, lines: rowLines(doubts, flags) },
    {
      title: counted(report.invalid.length, "invalid row"),
      lines: rowLines(report.invalid, flags),
    },
    { title: counted(updates.length, "updated row"), lines: rowLines(updates, flags) },
    {
      title: counted(others.length, "changed row"),
      lines: [...rowLines(others, flags), ...update],
    },
    { title: GONE, lines: upToMost(gone, ({ reason }) => reason, flags) },
    { title: "First rows", lines: rowLines(firstRows) },
    { title: "Worth knowing", lines: upToMost(otherNotices(report), (notice) => notice, flags) },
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

export function whatItAdds(report: ImportReport): string {
  const { gifts, refunds, newDonors, netCents, currency } = report;
  const rows = [counted(gifts, "gift"), counted(refunds, "refund")];
  const added = listed([...rows, counted(newDonors, "new donor")], "and");
  const updates = report.updated.length ? `, with ${counted(report.updated.length, "update")}` : "";
  return `${added}${updates}, ${formatMoney(netCents, currency)} in all`;
}

export function outcomeOf(report: ImportReport, fileName: string, effect: Effect): Outcome {
  const name = printable(fileName);
  const count = new Set([...report.skipped, ...report.invalid].map(({ line }) => line)).size;
  const { skippedCents, gone, currency } = report;
  const money = skippedCents > 0 ? `, with ${formatMoney(skippedCents, currency)}` : "";
  const leftOut = count > 0 ? ` ${counted(count, "row was", "rows were")} left out${money}.` : "";
  const details = gone.length > 0 ? [`${someGone(gone.length)} Nothing was removed.`] : [];
  if (effect !== "the book") {
    const answers = effect === "only answers" ? " Your answers are remembered." : "";
    return {
      summary: `Nothing was imported: ${name} has nothing new.${leftOut}${answers}`,
      details,
    };
  }
  const summary = `Imported ${name}: ${whatItAdds(report)}.${leftOut}`;
  if (report.gifts + report.refunds + report.newDonors + report.updated.length === 0) {
    details.push("It filled in what the book lacked, such as ids, fees or donors' details.");
  }
  return { summary, details: [...details, "One undo takes it all back."] };
}
