import { inFlags, Refusal } from "../base/refusal.ts";
import { counted, listed } from "../base/text.ts";
import type { Row } from "../book/sources/rows.ts";
import { CHANGED, KNOWN } from "../book/sources/verdicts.ts";
import { writeLines } from "./lines.ts";
import type { ImportOptions, Question } from "./options.ts";
import { rowsWith } from "./outcomes.ts";
import { type ImportReport, noteOf, rowLines } from "./report.ts";

// Why an import cannot go on, in words for a command. A form has its own fields for all of this.

const MOST_GONE = 50;
const LONGEST_LINES = 1000;

export function allAtOnce(questions: readonly Question[]): Refusal | null {
  const [first = null, second] = questions;
  if (!first || (!second && first.samples.length === 0)) return first;
  const lines = questions.flatMap(({ message, samples }) => [
    message,
    ...samples.map((sample) => `  ${sample}`),
  ]);
  const opening = second ? [`Nothing was imported. There are ${questions.length} questions.`] : [];
  return new Refusal([...opening, ...lines].join("\n"), first.field);
}

function misplacedAnswer(rows: readonly Row[], options: ImportOptions): Refusal | null {
  const { take = [], leave = [], update = [] } = options;
  const notOn = (lines: readonly number[], which: (row: Row) => boolean): number[] => {
    const rest = new Set(lines);
    for (const row of rest.size > 0 ? rows : []) if (which(row)) rest.delete(row.line);
    return [...rest];
  };
  const [left, updated] = [new Set(leave), new Set(update)];
  const both = [...take, ...leave].filter((line) => updated.has(line));
  // An invalid row that is taken shows its own fault.
  const unreadable = notOn(
    take,
    (row) => row.kind !== "unread" || row.verdict.outcome === "invalid",
  );
  const faults = [
    ["take", take.filter((line) => left.has(line)), "cannot be both taken and left"],
    ["update", both, "cannot be both updated, and taken or left"],
    ["take", unreadable, "cannot be taken: no gift or refund can be read there"],
    ["leave", notOn(leave, () => true), "cannot be left: the file has no row there"],
  ] as const;
  for (const [field, lines, fault] of faults) {
    if (lines.length === 0) continue;
    const which = `${lines.length > 1 ? "Lines" : "Line"} ${writeLines(lines)}`;
    return new Refusal(`${which} ${fault}. Check the lines against a preview.`, field);
  }
  return null;
}

/** A mistyped number must not lose the gift that was meant. */
function misplacedKeep({ gone }: ImportReport, { keep = [] }: ImportOptions): Refusal | null {
  if (keep.length === 0 || gone.length === 0 || gone.some(({ outcome }) => outcome === "kept"))
    return null;
  return new Refusal(
    `No row of gift #${keep[0]} has gone. Check the number against a preview.`,
    "keep",
  );
}

/** Skipping invalid rows does not skip one that the treasurer has asked for. */
export function blockingInvalid(rows: readonly Row[], { skipInvalid }: ImportOptions): Row[] {
  return rowsWith(rows, "invalid").filter(({ verdict }) => !skipInvalid || verdict.answer);
}

/** A refund with no gift to come off cannot, nor a row that made its gift. */
export function canBeTaken({ kind, verdict }: Row): boolean {
  return verdict !== KNOWN && !(kind === "refund" && verdict.isFault && !verdict.lasting);
}

export function refusalOf(
  report: ImportReport,
  rows: readonly Row[],
  options: ImportOptions,
): Refusal | null {
  const { doubts } = report;
  const gone = report.gone.filter(({ outcome }) => outcome === "doubt");
  const invalid = blockingInvalid(rows, options).map(noteOf);
  const misplaced = misplacedAnswer(rows, options) ?? misplacedKeep(report, options);
  if (misplaced || doubts.length + invalid.length + gone.length === 0) return misplaced;
  const causes: string[] = [];
  const lines: string[] = [];
  if (doubts.length > 0) {
    const inDoubt = rowsWith(rows, "doubt");
    const advice = (action: string, option: string, which: readonly Row[]): string[] => {
      const written = writeLines(which.map(({ line }) => line));
      const values = [written.length > LONGEST_LINES ? "LINES" : written];
      return which.length > 0 ? [inFlags({ action, option, values })] : [];
    };
    const changed = inDoubt.filter(({ verdict }) => verdict.kind === CHANGED);
    causes.push(`${counted(doubts.length, "row is", "rows are")} in doubt`);
    lines.push(
      ...rowLines(doubts),
      ...advice("Make the book follow what has changed", "update", changed),
      ...advice("Import what is new money", "take", inDoubt.filter(canBeTaken)),
      ...advice(
        changed.length > 0 ? "Keep the book as it is" : "Leave out what is not",
        "leave",
        inDoubt,
      ),
    );
  }
  if (gone.length > 0) {
    const ids = gone.map(({ giftId }) => giftId).sort((a, b) => a - b);
    const all =
      writeLines(ids).length > LONGEST_LINES ? `${ids[0]}-${ids.at(-1)}` : writeLines(ids);
    causes.push(`${counted(gone.length, "gift", "gifts")} cannot be removed unasked`);
    lines.push(
      ...gone.slice(0, MOST_GONE).map(({ reason }) => reason),
      "Remove each mistake with remove-gift or remove-refund, and import again.",
      inFlags({ action: "Keep the others", option: "keep", values: [all] }),
    );
  }
  if (invalid.length > 0) {
    causes.push(`${counted(invalid.length, "row is", "rows are")} invalid`);
    lines.push(
      ...rowLines(invalid),
      inFlags({ action: "Correct the file, or take the other rows", option: "skipInvalid" }),
    );
  }
  const opening = `Nothing was imported, because ${listed(causes, "and")}.`;
  const field = (doubts.length > 0 && "take") || (gone.length > 0 ? "keep" : "skipInvalid");
  return new Refusal([opening, ...lines].join("\n"), field);
}
