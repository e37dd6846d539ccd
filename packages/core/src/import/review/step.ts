import type { Field } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import type { Outcome } from "../../book/types.ts";
import { topOf } from "../grids/grid.ts";
import { findHeader } from "../header/find.ts";
import { type DetailedImport, openFile, prepareFrom } from "../import.ts";
import { Question } from "../options.ts";
import { type ImportPreview, previewOf } from "../report.ts";
import { type Found, fieldsOf } from "./fields.ts";
import { optionsOf, type ReviewRequest } from "./request.ts";
import { type ShownSheet, shownSheet } from "./sheet.ts";

interface Problem {
  readonly message: string;
  readonly field?: string;
}

/** An import as a form: what would happen, what can be changed, and what stands in the way. */
export interface ImportStep {
  /** None if no choice could make the file readable. */
  readonly fields: readonly Field[];
  readonly preview?: ImportPreview;
  readonly problem?: Problem;
  /** Once it is imported. */
  readonly outcome?: Outcome;
}

export interface ReviewStep extends ImportStep {
  /** Every open question, each at its field. */
  readonly questions?: readonly Problem[];
  /** Once no question is open. */
  readonly sheet?: ShownSheet;
}

/** The lines that are offered as the header. */
const TOP_ROWS = 8;

function problemOf({ refusal, report }: DetailedImport): Problem | undefined {
  if (!refusal) return undefined;
  const [doubt = 0, invalid] = [report.doubts?.length, report.invalid.length];
  const are = (count: number): string => counted(count, "row is", "rows are");
  const messages: Record<string, string> = {
    take: `${are(doubt)} in doubt. Take what is new to the book, and leave the rest.`,
    skipInvalid: `${are(invalid)} invalid. Correct or leave each, or choose to skip invalid rows.`,
  };
  return { message: messages[refusal.field ?? ""] ?? refusal.reason, field: refusal.field };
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
  const found: Found = { grids: [], top: [], headers: [], questions: [] };
  try {
    const file = await openFile(book, request.path, { ...optionsOf(request), onProgress });
    found.grids = file.grids;
    const header = findHeader(file.grids, file.options);
    found.headers = header.headers;
    found.top = topOf(header.grid, TOP_ROWS, header.line + 1);
    const prepared = prepareFrom(book, file, header);
    found.source = prepared.source;
    found.questions = prepared.questions;
    if (prepared.questions.length > 0) return askingStep(found, request);
    const fields = fieldsOf(found, request.values);
    const preview = previewOf(prepared.report, { flags: false });
    const problem = problemOf(prepared);
    if (problem || !request.commit) {
      return {
        fields,
        preview,
        problem,
        sheet: shownSheet(prepared, header, request, file.options.cells),
      };
    }
    const { summary, details, entryId } = prepared.commit();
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
    const isHopeless = error.field === "file" && found.headers.length === 0 && sheets < 2;
    return {
      fields: isHopeless ? [] : fieldsOf(found, request.values),
      problem: { message: error.reason, field: error.field },
    };
  }
}
