import { statSync } from "node:fs";
import type { Field } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import type { Row } from "../../book/sources/rows.ts";
import { sheetNames } from "../../book/sources/stored.ts";
import type { Outcome } from "../../book/types.ts";
import { bookStamp } from "../../views/backup.ts";
import { BOOK } from "../../views/words.ts";
import { topOf } from "../grids/grid.ts";
import { findHeader } from "../guess/table.ts";
import { guessFile, openFile, type PreparedImport, prepareFrom } from "../import.ts";
import { type ImportOptions, Question } from "../options.ts";
import { rowsWith } from "../outcomes.ts";
import { blockingInvalid } from "../refusals.ts";
import { type ImportPreview, previewOf } from "../report.ts";
import { type ColumnChoice, columnChoices } from "./columns.ts";
import { type Found, fieldsOf } from "./fields.ts";
import { optionsOf, type ReviewRequest } from "./request.ts";
import { type ShownSheet, shownSheet } from "./sheet.ts";

interface Problem {
  readonly message: string;
  readonly field?: string;
}

/** An import as a form: what would happen, what can be changed, and what stands in the way. */
export interface ReviewStep {
  /** None if no choice could make the file readable. */
  readonly fields: readonly Field[];
  /** Once no question is open. */
  readonly columns?: readonly ColumnChoice[];
  readonly preview?: ImportPreview;
  readonly problem?: Problem;
  /** Once it is imported. */
  readonly outcome?: Outcome;
  /** Every open question, each at its field. */
  readonly questions?: readonly Problem[];
  /** Once no question is open. */
  readonly sheet?: ShownSheet;
  /** For the request that imports it. */
  readonly previewId?: string;
}

/** The lines that are offered as the header. */
const TOP_ROWS = 8;

function problemOf(
  { refusal, booking, report }: PreparedImport,
  options: ImportOptions,
): Problem | undefined {
  if (!refusal) return undefined;
  if (report.question) return { message: report.question.text };
  const { rows, gone } = booking;
  const doubts = rowsWith(rows, "doubt");
  const invalid = blockingInvalid(rows, options);
  const are = ({ length }: readonly Row[]): string => counted(length, "row is", "rows are");
  const messages = [
    doubts.some(({ differences }) => differences) &&
      `${are(doubts)} in doubt. Say for each whether the file or the book is right.`,
    doubts.length > 0 &&
      `${are(doubts)} in doubt. Take what is new to the book, and leave the rest out.`,
    gone.some(({ outcome }) => outcome === "doubt") &&
      "Some gifts have gone from the file, and are not removed unasked. Keep or remove each.",
    invalid.length > 0 &&
      `${are(invalid)} invalid. Correct or leave out each, or choose to skip invalid rows.`,
  ];
  return { message: messages.find(Boolean) || refusal.reason, field: refusal.field };
}

/** Equal as long as the book and the file are the same. */
function previewIdOf(book: Book, path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${bookStamp(book)} ${book.history({ limit: 1 }).items[0]?.id} ${size} ${mtimeMs}`;
}

function askingStep(found: Found, request: ReviewRequest): ReviewStep {
  const questions = found.questions.map(({ reason, field }) => ({ message: reason, field }));
  const message = questions.map((question) => question.message).join("\n");
  const problem = { message, field: questions[0]?.field };
  return { fields: fieldsOf(found, request.values), questions, problem };
}

export async function importStep(
  book: Book,
  request: ReviewRequest,
  onProgress: (text: string) => void,
): Promise<ReviewStep> {
  const found: Found = { grids: [], top: [], questions: [] };
  let columns: ColumnChoice[] | undefined;
  try {
    const file = await openFile(book, request.path, { ...optionsOf(request), onProgress });
    found.grids = file.grids;
    const header = findHeader(file.grids, file.options);
    found.header = header;
    found.top = topOf(header.grid, TOP_ROWS, header.line + 1);
    const previewId = previewIdOf(book, request.path);
    const guessed = guessFile(book, file, header);
    if (header.format.name === "sheet") found.sheets = storeOf(book).read(sheetNames);
    found.questions = guessed.questions;
    if (guessed.questions.length > 0) return askingStep(found, request);
    const fields = fieldsOf(found, request.values);
    columns = columnChoices(guessed);
    const prepared = prepareFrom(book, guessed);
    const preview = previewOf(prepared.report, { flags: false });
    const problem = problemOf(prepared, file.given);
    const isStale = request.commit && (request.previewId ?? previewId) !== previewId;
    if (problem || isStale || !request.commit) {
      const sheet = shownSheet(prepared, guessed, request);
      const notices = isStale ? [BOOK.importStale, ...sheet.notices] : sheet.notices;
      return { fields, columns, preview, problem, previewId, sheet: { ...sheet, notices } };
    }
    const { summary, details, entryId } = prepared.commitAsPreviewed();
    return { fields, preview, outcome: { summary, details, entryId } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof Question) return askingStep({ ...found, questions: [error] }, request);
    if (error.field === "headerRow") {
      const named = found.grids.find(({ sheet }) => sheet === request.values.sheet);
      const grid = named ?? found.grids[0];
      found.top = grid ? topOf(grid, TOP_ROWS) : [];
    }
    const sheets = found.grids.filter(({ sheet }) => sheet).length;
    const isHopeless = error.field === "file" && !found.header && sheets < 2;
    return {
      fields: isHopeless ? [] : fieldsOf(found, request.values),
      columns,
      problem: { message: error.reason, field: error.field },
    };
  }
}
