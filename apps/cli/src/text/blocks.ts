import type { Values } from "@kermis/core";
import {
  type Block,
  type ChartBlock,
  type Content,
  type Table,
  type TableBlock,
  tableOf,
} from "@kermis/core/book";
import { grouped, printable } from "@kermis/core/words";
import { factLines, GAP, tableLines, widest } from "./records.ts";
import { fit, wrap } from "./width.ts";

// A page's blocks as lines of text, for the commands and for Ink alike.

const LONGEST_BAR = 40;
const SHORTEST_BAR = 8;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function chartLines({ title, bars }: ChartBlock, width: number): string[] {
  const labels = bars.map(({ label }) => printable(label));
  const figureWidth = widest(bars.map(({ figure }) => figure));
  const free = width - figureWidth - 3 * GAP.length;
  const labelWidth = Math.min(widest(labels), free - SHORTEST_BAR);
  const room = Math.max(1, Math.min(LONGEST_BAR, free - labelWidth));
  const lines = bars.map(({ figure, share }, at) => {
    const eighths = Math.ceil(share * room * 8);
    const bar = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    const cells = [fit(labels[at] ?? "", labelWidth), fit(figure, figureWidth, "right"), bar];
    return (GAP + cells.join(GAP)).trimEnd();
  });
  return [title, ...lines];
}

export function detailLines(details: Table | string, width: number): string[] {
  return typeof details === "string" ? wrap(details, width) : [...tableLines(details, width), ""];
}

/** Rows that have details are given at that length, since none can be chosen here. */
function rowLines(block: TableBlock, width: number, limit?: string): string[] {
  const { items, count, more } = block.rows({ limit });
  const lines = items[0]?.details
    ? items.flatMap(({ details }) => detailLines(details?.() ?? "", width))
    : tableLines(tableOf(block, items), width);
  const rest =
    items.length < count ? [`Showing ${grouped(items.length)} of ${grouped(count)}.`] : [];
  return [...lines, ...rest, ...(more ? ["", ...tableLines(more, width)] : [])];
}

export function blockLines(block: Block, width: number, limit?: string): string[] {
  if (block.kind === "text") return wrap(block.isTotal ? `${block.text}.` : block.text, width);
  if (block.kind === "chart") return chartLines(block, width);
  if (block.kind === "table") return rowLines(block, width, limit);
  return [...(block.title ? [block.title.toUpperCase()] : []), ...factLines(block.facts, width)];
}

/** What was asked for comes first, and a total after its table. */
export function contentLines(
  { above = [], blocks }: Content,
  asked: Values,
  width: number,
): string[] {
  const isAsked = ["year", "fiscalYear", "from", "to", "fund"].some((name) => asked[name]);
  const isTotal = (block: Block): number => Number(block.kind === "text" && !!block.isTotal);
  return (isAsked ? [...blocks, ...above] : [...above, ...blocks])
    .toSorted((a, b) => isTotal(a) - isTotal(b))
    .flatMap((block) => ["", ...blockLines(block, width, asked.limit)])
    .slice(1);
}
