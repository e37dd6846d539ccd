import { inFlags } from "../base/refusal.ts";
import { counted, grouped, listed, printable, quote } from "../base/text.ts";
import type { Plan } from "../book/intake/draft.ts";
import type { RowNote } from "../book/intake/entries.ts";
import type { Outcome } from "../book/types.ts";
import { formatMoney } from "../donors/money.ts";
import type { Fact } from "../views/tables.ts";
import type { Source } from "./layout.ts";
import type { ColumnField } from "./options.ts";

/** What an import will do, or did. */
export interface ImportReport {
  readonly format: string;
  readonly formatLabel: string;
  readonly sheet: string | null;
  /** The headers that were taken for each field. */
  readonly columns: Partial<Record<ColumnField, readonly string[]>>;
  readonly gifts: number;
  readonly refunds: number;
  readonly newDonors: number;
  readonly alreadyInBook: number;
  readonly currency: string;
  /** The new gifts less the new refunds. */
  readonly netCents: number;
  readonly skipped: readonly RowNote[];
  readonly invalid: readonly RowNote[];
  readonly notices: readonly string[];
}

/** A report in words, for any front end to lay out. */
export interface ImportPreview {
  readonly facts: readonly Fact[];
  readonly lists: readonly { readonly title: string; readonly lines: readonly string[] }[];
}

const MOST_ROWS_SHOWN = 50;

function sumOf(items: readonly { cents: number }[]): number {
  return items.reduce((sum, { cents }) => sum + cents, 0);
}

export function reportOf(
  { format, formatLabel, sheet, columns }: Source,
  plan: Plan,
): ImportReport {
  return {
    format,
    formatLabel,
    sheet,
    columns,
    gifts: plan.gifts.length,
    refunds: plan.refundCount,
    newDonors: plan.newDonors.length,
    alreadyInBook: plan.alreadyInBook,
    currency: plan.currency,
    netCents: sumOf(plan.gifts) - sumOf(plan.refunds),
    skipped: plan.skipped,
    invalid: plan.invalid,
    notices: plan.notices,
  };
}

export function describeRow({ line, column, reason, remedy }: RowNote, flags = true): string {
  const advice = remedy && flags ? ` ${inFlags(remedy)}` : "";
  return `Line ${line}${column ? `, ${printable(column)}` : ""}: ${reason}${advice}`;
}

export function rowLines(notes: readonly RowNote[], flags = true): string[] {
  const lines = notes.slice(0, MOST_ROWS_SHOWN).map((note) => describeRow(note, flags));
  const more = notes.length - lines.length;
  const advice = flags ? ` ${inFlags({ action: "List them all", option: "json" })}` : "";
  return more > 0 ? [...lines, `…and ${grouped(more)} more.${advice}`] : lines;
}

/** A form has its own fields for what a command does with `flags`. */
export function previewOf(report: ImportReport, { flags = true } = {}): ImportPreview {
  const columns = Object.entries(report.columns).map(
    ([field, from]) => `${field}: ${from.map(quote).join(", ")}`,
  );
  const facts = {
    Format: report.formatLabel + (report.sheet ? `, sheet ${report.sheet}` : ""),
    "New gifts": grouped(report.gifts),
    "New refunds": grouped(report.refunds),
    "Net amount": formatMoney(report.netCents, report.currency),
    "New donors": grouped(report.newDonors),
    "Already in the book": grouped(report.alreadyInBook),
  };
  const lists = [
    {
      title: counted(report.invalid.length, "invalid row"),
      lines: rowLines(report.invalid, flags),
    },
    { title: "Worth knowing", lines: report.notices.slice(0, MOST_ROWS_SHOWN) },
    { title: "Columns taken", lines: columns },
    {
      title: counted(report.skipped.length, "skipped row"),
      lines: rowLines(report.skipped, flags),
    },
  ];
  return {
    facts: Object.entries(facts).map(([label, value]) => ({ label, value })),
    lists: lists.filter(({ lines }) => lines.length > 0),
  };
}

export function outcomeOf(report: ImportReport, fileName: string, changed: boolean): Outcome {
  const name = printable(fileName);
  if (!changed) return { summary: `Nothing was imported: ${name} has nothing new.`, details: [] };
  const added = [
    counted(report.gifts, "gift"),
    counted(report.refunds, "refund"),
    counted(report.newDonors, "new donor"),
  ];
  const net = formatMoney(report.netCents, report.currency);
  return {
    summary: `Imported ${name}: ${listed(added, "and")}, ${net} in all.`,
    details: ["One undo takes it all back."],
  };
}
