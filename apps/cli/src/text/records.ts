import {
  type Chart,
  type Fact,
  type GiftTotals,
  type LikelyDuplicate,
  present,
  type ReportSection,
  type Table,
} from "@kermis/core/book";
import type { ImportPreview } from "@kermis/core/exchange";
import { lists, totalsTables } from "@kermis/core/internal/book";
import { printable } from "@kermis/core/internal/words";
import { fit, widthOf, wrap } from "./width.ts";

// The book's tables, facts and charts as lines of text, for the commands and for Ink alike.

const GAP = "  ";
const NARROWEST_TEXT = 6;
const LONGEST_BAR = 40;
const SHORTEST_BAR = 8;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function widest(texts: readonly string[]): number {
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

/** A pair is too wide for one line, so each donor gets their own. */
export function* duplicateLines(
  pairs: readonly LikelyDuplicate[],
  currency: string,
  width: number,
): Generator<string> {
  if (pairs.length === 0) yield lists.duplicates(currency, false).whenEmpty;
  for (const { donors, reason } of pairs) {
    yield `${reason}:`;
    for (const donor of donors) {
      const line = `${present.donorLabel(donor)}: ${lists.donorDetails(donor, currency)}`;
      yield* wrap(line, width - GAP.length).map((part) => GAP + part);
    }
  }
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

function chartLines({ title, bars }: Chart, width: number): string[] {
  const labels = bars.map(({ label }) => printable(label));
  const figureWidth = widest(bars.map(({ figure }) => figure));
  const labelWidth = Math.min(widest(labels), width - figureWidth - SHORTEST_BAR - 3 * GAP.length);
  const room = Math.max(
    1,
    Math.min(LONGEST_BAR, width - labelWidth - figureWidth - 3 * GAP.length),
  );
  const lines = bars.map(({ figure, share }, at) => {
    const eighths = Math.ceil(share * room * 8);
    const bar = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    return ["", fit(labels[at] ?? "", labelWidth), fit(figure, figureWidth, "right"), bar]
      .join(GAP)
      .trimEnd();
  });
  return ["", title, ...lines];
}

export function reportLines(sections: readonly ReportSection[], width: number): string[] {
  return sections
    .flatMap(({ title, facts, charts, platforms }) => [
      "",
      title.toUpperCase(),
      ...factLines(facts, width),
      ...charts.flatMap((chart) => chartLines(chart, width)),
      ...(platforms ? ["", ...tableLines(platforms, width)] : []),
    ])
    .slice(1);
}

export function previewLines({ facts, lists }: ImportPreview, width: number): string[] {
  const listLines = lists.flatMap(({ title, lines }) => [
    "",
    `${title}:`,
    ...lines.flatMap((line) => wrap(line, width - GAP.length)).map((line) => GAP + line),
  ]);
  return [...factLines(facts, width), ...listLines];
}
