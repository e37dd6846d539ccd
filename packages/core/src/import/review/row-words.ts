import type { Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import type { Row } from "../../book/sources/rows.ts";
import { CHANGED } from "../../book/sources/verdicts.ts";
import { longDate } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import type { PreparedImport } from "../import.ts";
import { OUTCOMES } from "../outcomes.ts";
import type { Recipe, Role } from "../recipe.ts";
import { canBeTaken } from "../refusals.ts";
import { changeNoteOf, describeRow, noteOf } from "../report.ts";
import type { Decision } from "./request.ts";

const LONGEST_SHOWN = 20;

const LABELS = {
  update: ["Update", "d"],
  take: ["Take", "t"],
  leave: ["Leave out", "l"],
  keep: ["Keep", "k"],
  remove: ["Remove", "x"],
  forget: ["Forget", "f"],
  restore: ["Put back", "p"],
  undo: ["Undo", "u"],
} as const;

export function decision(answer: keyof typeof LABELS, about: string, label?: string): Decision {
  const [usual, key] = LABELS[answer];
  return { label: label ?? usual, key, value: `${answer} ${about}` };
}

export function decisionsFor(row: Row, decisions: Values): Decision[] {
  const { outcome, answer, kind } = row.verdict;
  const about = `line ${row.line}`;
  if (decisions[about]) return [decision("undo", about)];
  const isReadable = row.kind !== "unread" || answer !== undefined;
  const mayTake = isReadable && canBeTaken(row) && !["new", "invalid"].includes(outcome);
  const mayLeave = ["new", "updated", "doubt", "invalid"].includes(outcome);
  return [
    ...(kind === CHANGED ? [decision("update", about)] : []),
    ...(mayTake ? [decision("take", about, row.differences && "Take as one more")] : []),
    ...(mayLeave ? [decision("leave", about, row.differences && "Keep the book's")] : []),
  ];
}

/** Puts what the book has now before each cell that changes. */
function withBefore({ differences, verdict }: Row, texts: readonly string[]): string[] {
  const isShown = verdict.answer !== "leave";
  const keys = ["donor", "amount", "date", "fund"];
  return texts.map((text, at) => {
    const found = isShown && differences?.find(({ what }) => what === keys[at]);
    return found ? `${found.before} → ${found.after}`.replaceAll('"', "") : text;
  });
}

/** The donor, amount, date and fund as they will be booked. */
function bookedTexts(row: Row, { report: { currency }, booking }: PreparedImport): string[] {
  const name = row.donor?.details.name ?? "Anonymous";
  if (!("cents" in row)) return [name, "", "", ""];
  const date = row.date ? longDate(row.date) : "No date";
  if (row.kind === "refund") return [name, formatMoney(-row.cents, currency), date, ""];
  return [
    name,
    row.inKind ? "In kind" : formatMoney(row.cents, currency),
    date,
    booking.spellFund(row.fund) ?? "",
  ];
}

/** The same as they stand in the file, for a row that could not be read. */
function writtenTexts(cells: readonly string[], { columns }: Recipe): string[] {
  const under = (role: Role): string => {
    const text = cells[columns[role]?.[0] ?? -1] ?? "";
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  };
  const name = under("name") || `${under("first-name")} ${under("last-name")}`.trim();
  return [name, under("amount"), under("date"), under("fund")];
}

export function textsOf(
  row: Row,
  cells: readonly string[],
  recipe: Recipe,
  prepared: PreparedImport,
): string[] {
  const texts = row.kind === "unread" ? writtenTexts(cells, recipe) : bookedTexts(row, prepared);
  return [`${row.line}`, OUTCOMES[row.verdict.outcome][0], ...withBefore(row, texts)];
}

export function reasonOf(row: Row): string {
  const { reason } = noteOf(row);
  if (row.verdict.outcome === "invalid") return describeRow(noteOf(row), false);
  if (row.verdict.outcome === "updated")
    return changeNoteOf(row)[0]?.reason ?? "A refund of a gift that has changed.";
  if (reason !== "") return capitalized(reason.replace(/[^.?]$/, "$&."));
  if (row.kind === "refund") return "A refund.";
  return row.donor?.id === null ? "A new donor." : "";
}
