import { addTo } from "../base/groups.ts";
import { inFlags, type Remedy } from "../base/refusal.ts";
import { counted, grouped, listed, listedUpTo, printable, quote } from "../base/text.ts";
import type { Booking } from "../book/sources/booking.ts";
import { describeDifferences } from "../book/sources/merge.ts";
import type { Gone } from "../book/sources/plan.ts";
import type { Row } from "../book/sources/rows.ts";
import type { Outcome } from "../book/types.ts";
import { formatMoney } from "../values/money.ts";
import type { Fact } from "../views/table.ts";
import type { Guess } from "./guess/recipe.ts";
import { COLUMN_FIELDS, type ColumnField } from "./options.ts";
import { GONE, inWords, OUTCOMES, rowsWith } from "./outcomes.ts";
import type { SourceQuestion } from "./question.ts";
import type { Header } from "./read/format.ts";
import { TOTAL } from "./read/totals.ts";
import { roleOf, useOf } from "./recipe.ts";

export interface RowNote {
  readonly line: number;
  readonly reason: string;
  /** The header of the cell at fault, where one is. */
  readonly column?: string;
  readonly remedy?: Remedy;
}

export interface ChangeNote extends RowNote {
  /** Null for a refund's row, or a donor's. */
  readonly giftId: number | null;
}

export interface GoneNote extends Pick<Gone, "giftId" | "outcome"> {
  readonly reason: string;
}

/** What an import will do, or did. */
export interface ImportReport {
  readonly format: string;
  readonly formatLabel: string;
  readonly sheet: string | null;
  /** The name that the book keeps the file's rows under. */
  readonly source: string;
  /** While it is open, the rest of the report is that of its first answer. */
  readonly question?: SourceQuestion;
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
  /** The new gifts less the new refunds, with what is changed or removed. */
  readonly netCents: number;
  /** What platforms kept of that, with the fees that it fills in. No total is lowered by them. */
  readonly feeCents: number;
  /** The lines whose gifts or refunds it updates. */
  readonly updated: readonly number[];
  /** The money in rows that are skipped, left out or invalid. Totals and refunds are not in it. */
  readonly skippedCents: number;
  /** Those that the book has changed otherwise are in `doubts` too, until they are answered. */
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

export function noteOf({ line, verdict, giftId }: Row): RowNote {
  const { column, remedy, outcome } = verdict;
  const reason = verdict.reason || (outcome === "already" && giftId ? `it is gift #${giftId}` : "");
  return { line, ...(column && { column }), reason, ...(remedy && { remedy }) };
}

function withOutcome(row: Row, currency: string, booking: Booking): string {
  const { outcome, reason } = row.verdict;
  if (outcome === "skipped") return `skipped: ${reason}`;
  const [said, word] = [inWords(row, currency, booking), OUTCOMES[outcome][0].toLowerCase()];
  return said ? `${said} (${word})` : word;
}

export function changeNoteOf({ line, differences = [], verdict, giftId }: Row): ChangeNote[] {
  if (differences.length === 0 || verdict.answer === "leave") return [];
  const reason = `It changes ${describeDifferences(differences)}${giftId ? ` (gift #${giftId})` : ""}.`;
  return [{ line, giftId, reason }];
}

function goneNoteOf({ giftId, what, why, outcome }: Gone): GoneNote {
  const ending = {
    removed: "This import removes it.",
    kept: "You keep it.",
    doubt: `Note that ${why}.`,
  }[outcome];
  return { giftId, outcome, reason: `The file no longer has ${what}. ${ending}` };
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

/** Accounts for every column that has a header or a value. */
function columnsOf({
  recipe,
  samples,
}: Guess): Pick<ImportReport, "columns" | "otherColumns" | "unusedColumns"> {
  const [fields, others] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const unusedColumns: string[] = [];
  for (const [at, header] of recipe.headers.entries()) {
    const [field, use] = [COLUMN_FIELDS.find((it) => it === roleOf(recipe, at)), useOf(recipe, at)];
    if (field ?? use) addTo(field ? fields : others, field ?? use, header);
    else if (samples[at]?.length || !/^Column [A-Z]+$/.test(header)) unusedColumns.push(header);
  }
  return {
    columns: Object.fromEntries(fields),
    otherColumns: Object.fromEntries(others),
    unusedColumns,
  };
}

export function importReport(
  file: Guess & { readonly header: Header; readonly currency: string },
  booking: Booking,
  question?: SourceQuestion,
): ImportReport {
  const { header, currency, recalled } = file;
  const { rows, newDonors, netCents, recalledRows, recalledFund, notices } = booking;
  const count = (kind: Row["kind"]): number =>
    rowsWith(rows, "new").filter((row) => row.kind === kind).length;
  const remembered = [
    recalledFund && `a row that names no fund is for ${quote(recalledFund)}`,
    recalledRows > 0 && `${counted(recalledRows, "row is", "rows are")} taken or left as before`,
  ];
  return {
    format: header.format.name,
    formatLabel: header.format.label,
    sheet: header.grid.sheet ?? null,
    source: booking.source,
    question,
    ...columnsOf(file),
    gifts: count("gift"),
    refunds: count("refund"),
    newDonors,
    netCents,
    feeCents: booking.feeCents,
    updated: [
      ...new Set(
        rowsWith(rows, "updated")
          .filter((row) => row.differences)
          .map(({ line }) => line),
      ),
    ],
    skippedCents: skippedCentsOf(rows),
    changed: rows.filter(({ differences }) => differences).flatMap(changeNoteOf),
    gone: booking.gone.map(goneNoteOf),
    alreadyInBook: rowsWith(rows, "already").length,
    currency,
    skipped: rowsWith(rows, "skipped").map(noteOf),
    invalid: rowsWith(rows, "invalid").map(noteOf),
    doubts: rowsWith(rows, "doubt").map((row) => {
      return {
        ...noteOf(row),
        reason: `${inWords(row, currency, booking)}. ${row.verdict.reason}`,
      };
    }),
    // Only the JSON shows them, and a million take 150 MB.
    get matched(): RowNote[] {
      return rowsWith(rows, "already").map(noteOf);
    },
    firstRows: rows.slice(0, FIRST_ROWS).map((row) => {
      return { line: row.line, reason: withOutcome(row, currency, booking) };
    }),
    remembered: [...recalled, ...remembered.filter((text) => typeof text === "string")],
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

function removedBy({ gone }: ImportReport): number {
  return gone.filter(({ outcome }) => outcome === "removed").length;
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
    "Kept as": printable(report.source),
    "New gifts": grouped(report.gifts),
    "New refunds": grouped(report.refunds),
    ...(updated.length > 0 && { Changed: grouped(updated.length) }),
    ...(removedBy(report) > 0 && { Removed: grouped(removedBy(report)) }),
    "Net amount": formatMoney(report.netCents, report.currency),
    ...(report.feeCents && {
      "Fees, not taken off": formatMoney(report.feeCents, report.currency),
    }),
    "New donors": grouped(report.newDonors),
    "Already in the book": grouped(report.alreadyInBook),
    ...(skippedCents > 0 && { "Left out": formatMoney(skippedCents, report.currency) }),
  };
  const done = new Set(updated);
  const updates = changed.filter(({ line }) => done.has(line));
  const forget = flags ? [inFlags({ action: "Drop these", option: "forget" })] : [];
  const lists = [
    { title: `${counted(doubts.length, "row")} in doubt`, lines: rowLines(doubts, flags) },
    {
      title: counted(report.invalid.length, "invalid row"),
      lines: rowLines(report.invalid, flags),
    },
    { title: counted(updates.length, "changed row"), lines: rowLines(updates, flags) },
    { title: GONE, lines: upToMost(gone, ({ reason }) => reason, flags) },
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

export function whatItAdds(report: ImportReport): string {
  const { gifts, refunds, newDonors, netCents, currency } = report;
  const rows = [counted(gifts, "gift"), counted(refunds, "refund")];
  const added = listed([...rows, counted(newDonors, "new donor")], "and");
  const others = Object.entries({ changed: report.updated.length, removed: removedBy(report) })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${grouped(count)} ${what}`);
  return `${added}${others.length > 0 ? `, with ${listed(others, "and")}` : ""}, ${formatMoney(netCents, currency)} in all`;
}

export function importOutcome(
  report: ImportReport,
  fileName: string,
  effect: Booking["effect"],
): Outcome {
  const name = printable(fileName);
  const count = new Set([...report.skipped, ...report.invalid].map(({ line }) => line)).size;
  const { skippedCents, currency } = report;
  const money = skippedCents > 0 ? `, with ${formatMoney(skippedCents, currency)}` : "";
  const leftOut = count > 0 ? ` ${counted(count, "row was", "rows were")} left out${money}.` : "";
  const details: string[] = [];
  if (effect !== "the book") {
    const answers = effect === "only answers" ? " Its rows and your answers are remembered." : "";
    return {
      summary: `Nothing was imported: ${name} has nothing new.${leftOut}${answers}`,
      details,
    };
  }
  const summary = `Imported ${name}: ${whatItAdds(report)}.${leftOut}`;
  if (
    report.gifts + report.refunds + report.newDonors + report.updated.length + removedBy(report) ===
    0
  ) {
    details.push("It filled in what the book lacked, such as ids, fees or donors' details.");
  }
  return { summary, details: [...details, "One undo takes it all back."] };
}
