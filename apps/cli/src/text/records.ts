import { type Fact, type GiftTotals, type Table, totalsTables } from "@kermis/core/book";
import type { ImportPreview } from "@kermis/core/exchange";
import { printable } from "@kermis/core/words";
import { fit, widthOf, wrap } from "./width.ts";

// The book's tables and facts as lines of text, for the commands and for Ink alike.

export const GAP = "  ";
const NARROWEST_TEXT = 6;

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** The header first. Only free text is cut short to fit: never an amount, a date or an id. */
export function tableLines({ columns, rows, whenEmpty }: Table, width: number): string[] {
  if (rows.length === 0) return [whenEmpty];
  const shown = columns
    .map((column, at) => {
      const cells = [column.label, ...rows.map((row) => printable(row[at] ?? ""))];
      return { ...column, cells, width: widest(cells) };
    })
    .filter(({ cells }) => cells.findLastIndex(Boolean) > 0);
  const texts = shown.filter(({ text }) => text);
  let excess = shown.reduce((sum, column) => sum + column.width + GAP.length, -GAP.length) - width;
  for (; excess > 0; excess--) {
    const [longest] = texts.toSorted((a, b) => b.width - a.width);
    if (!longest || longest.width <= NARROWEST_TEXT) break;
    longest.width--;
  }
  return Array.from({ length: rows.length + 1 }, (_, row) =>
    shown
      .map(({ cells, width, figures }) => fit(cells[row] ?? "", width, figures ? "right" : "left"))
      .join(GAP)
      .trimEnd(),
  );
}

export function totalsLines(totals: GiftTotals, currency: string, width: number): string[] {
  return totalsTables(totals, currency).flatMap((table) => ["", ...tableLines(table, width)]);
}

export function factLines(facts: readonly Fact[], width: number): string[] {
  const indent = widest(facts.map(({ label }) => label)) + GAP.length;
  return facts.flatMap(({ label, value }) =>
    wrap(value, width - indent).map((line, at) => fit(at === 0 ? label : "", indent) + line),
  );
}

export function previewLines({ facts, lists }: ImportPreview, width: number): string[] {
  const listLines = lists.flatMap(({ title, lines }) => [
    "",
    `${title}:`,
    ...lines.flatMap((line) => wrap(line, width - GAP.length)).map((line) => GAP + line),
  ]);
  return [...factLines(facts, width), ...listLines];
}
