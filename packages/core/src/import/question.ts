import { inFlags, Refusal } from "../base/refusal.ts";
import { capitalized, counted, grouped, listed, listedUpTo, quote } from "../base/text.ts";
import type { Booking } from "../book/sources/booking.ts";
import type { SheetKind } from "../book/sources/identify.ts";
import { describeDifferences } from "../book/sources/merge.ts";
import { localDate, longDate } from "../values/date.ts";
import { formatMoney } from "../values/money.ts";
import { inWords, rowsWith } from "./outcomes.ts";

// What is this file? It is the one thing that only the treasurer can know.

export interface SourceAnswer {
  readonly as: SheetKind;
  readonly label: string;
  /** How many gifts and refunds it would add, change and remove, and would then ask about. */
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
  readonly doubts: number;
  readonly netCents: number;
  /** Those figures in words, and the first rows of each. */
  readonly effect: string;
  readonly rows: readonly string[];
}

export interface SourceQuestion {
  readonly source: string;
  readonly text: string;
  readonly answers: readonly SourceAnswer[];
}

export const SHEET_LABELS: Readonly<Record<SheetKind, string>> = {
  copy: "The whole list, up to date",
  download: "A later download of the same account",
  new: "Other gifts, such as a new week's or year's",
};

const MOST_ROWS = 2;
const MOST_NAMED = 3;

function answerOf(booking: Booking, currency: string): SourceAnswer {
  const { as, netCents, gone } = booking;
  const changed = rowsWith(booking.rows, "updated").filter(({ differences }) => differences);
  // A refund that a changed row shows is a part of that change.
  const lines = new Set(changed.map(({ line }) => line));
  const added = rowsWith(booking.rows, "new").filter(
    (row) => row.kind === "gift" || (row.kind === "refund" && !lines.has(row.line)),
  );
  const removed = gone.filter(({ outcome }) => outcome === "removed");
  const doubts = rowsWith(booking.rows, "doubt").length + gone.length - removed.length;
  const isOfGifts =
    [...added, ...changed].every(({ kind }) => kind !== "refund") &&
    removed.every(({ what }) => what.startsWith("gift"));
  const some = (count: number): string =>
    isOfGifts ? counted(count, "gift") : counted(count, "gift or refund", "gifts and refunds");
  const counts = Object.entries({ adds: added, changes: changed, removes: removed })
    .filter(([, { length }]) => length > 0)
    .map(([verb, { length }], at) => `${verb} ${at === 0 ? some(length) : grouped(length)}`);
  const way = `goes ${netCents < 0 ? "down" : "up"} by ${formatMoney(Math.abs(netCents), currency)}`;
  const total = `The total ${netCents === 0 ? "stays as it is" : way}.`;
  const effect = [
    counts.length > 0
      ? `${capitalized(listed(counts, "and"))}. ${total}`
      : doubts === 0 && "Changes nothing.",
    ...booking.closedNotices,
    doubts > 0 &&
      `First you are asked about ${counted(doubts, "row")}${as === "new" ? " that the book may have already" : ""}.`,
  ];
  const first = <Item>(items: readonly Item[]): Item[] => items.slice(0, MOST_ROWS);
  return {
    as,
    label: SHEET_LABELS[as],
    added: added.length,
    changed: changed.length,
    removed: removed.length,
    doubts,
    netCents,
    effect: effect.filter(Boolean).join(" "),
    rows: [
      ...first(added).map((row) => `New: ${inWords(row, currency, booking)}`),
      ...first(changed).map(
        (row) =>
          `Changed: ${row.donor?.details.name ?? "Anonymous"}, ${describeDifferences(row.differences ?? [])}`,
      ),
      ...first(removed).map(({ what }) => `Removed: ${what}`),
    ],
  };
}

export function questionOf({ question }: Booking, currency: string): SourceQuestion | undefined {
  const [first] = question?.like ?? [];
  if (!question || !first) return undefined;
  const names = listedUpTo(MOST_NAMED, question.like, ({ name }) => quote(name));
  const day = longDate(localDate(new Date(first.importedAt)));
  return {
    source: first.name,
    text: `This file is like ${names}, which you imported on ${day}, but some of those rows are changed or missing. What is this file?`,
    answers: question.answers.map((booking) => answerOf(booking, currency)),
  };
}

/** For a script, which cannot be asked. */
export function unanswered({ text, answers }: SourceQuestion): Refusal {
  const lines = answers.flatMap(({ as, label, effect, rows }) => [
    `${inFlags({ action: `${label}: say so`, option: "as", values: [as] })}`,
    ...[effect, ...rows].map((line) => `  ${line}`),
  ]);
  const older = "If it is an older copy or only a part, do not import it.";
  return new Refusal(["Nothing was imported.", text, ...lines, older].join("\n"), "as");
}
