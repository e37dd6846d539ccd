import { inFlags, Refusal } from "../base/refusal.ts";
import { counted, listed } from "../base/text.ts";
import type { Row } from "../book/intake/rows.ts";
import { writeLines } from "./lines.ts";
import type { ImportOptions, Question } from "./options.ts";
import { type ImportReport, rowLines } from "./report.ts";

// Why an import cannot go on, in words for a command. A form has its own fields for all of this.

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
  const { take = [], leave = [] } = options;
  const notOn = (lines: readonly number[], which: (row: Row) => boolean): number[] => {
    const rest = new Set(lines);
    for (const row of rows) if (which(row)) rest.delete(row.line);
    return [...rest];
  };
  const left = new Set(leave);
  const unreadable = notOn(take, ({ kind }) => kind !== "unread");
  const faults = [
    ["take", take.filter((line) => left.has(line)), "cannot be both taken and left"],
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

export function refusalOf(
  report: ImportReport,
  rows: readonly Row[],
  options: ImportOptions,
): Refusal | null {
  const { doubts = [] } = report;
  const invalid = options.skipInvalid ? [] : report.invalid;
  const misplaced = misplacedAnswer(rows, options);
  if (misplaced || doubts.length + invalid.length === 0) return misplaced;
  const causes: string[] = [];
  const lines: string[] = [];
  if (doubts.length > 0) {
    const written = writeLines(doubts.map(({ line }) => line));
    const values = [written.length > LONGEST_LINES ? "LINES" : written];
    causes.push(`${counted(doubts.length, "row is", "rows are")} in doubt`);
    lines.push(
      ...rowLines(doubts),
      inFlags({ action: "Import what is new money", option: "take", values }),
      inFlags({ action: "Leave out what is not", option: "leave", values }),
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
  return new Refusal([opening, ...lines].join("\n"), doubts.length > 0 ? "take" : "skipInvalid");
}
