import { checkOptions, type FieldOption, readOneOf, readWholeNumber } from "../base/fields.ts";
import { Refusal, type Remedy } from "../base/refusal.ts";
import type { RowAnswers } from "../book/sources/answers.ts";
import { SHEET_KINDS, type SheetKind } from "../book/sources/identify.ts";
import { DATE_ORDERS, type DateOrder } from "../values/date.ts";

/** The fields that a report names the columns for. */
export const COLUMN_FIELDS = [
  "name",
  "first-name",
  "last-name",
  "email",
  "address",
  "amount",
  "date",
  "fund",
  "note",
  "id",
  "currency",
  "status",
  "method",
  "check",
  "benefit",
  "phone",
  "fee",
  "tax-treatment",
  "envelope",
] as const;
export type ColumnField = (typeof COLUMN_FIELDS)[number];

/** And what else a column can be taken as. "ignore" takes it as nothing. */
export const CHOOSABLE = [
  ...COLUMN_FIELDS,
  ...([
    "organization",
    "donor-number",
    "type",
    "money-out",
    "refunded",
    "deductible",
    "ignore",
  ] as const),
] as const;
export type Choosable = (typeof CHOOSABLE)[number];

export { DATE_ORDERS, type DateOrder };

export const DECIMALS = ["point", "comma"] as const;
export type Decimal = (typeof DECIMALS)[number];

/** What to read in place of a cell. The file itself is not changed. */
export interface Correction {
  readonly line: number;
  /** Its header. */
  readonly column: string;
  readonly text: string;
}

export interface ImportOptions extends RowAnswers {
  /** What a sheet is, where that cannot be told: see the report's `question`. */
  readonly as?: SheetKind;
  /** The source that it is of, if not the one that it is most like, or the name for a new one. */
  readonly source?: string;
  /** Drops the columns that are remembered for its header, and the fund for its source. */
  readonly forget?: boolean;
  /** The header to take for a field. An empty text takes none, and an amount of "A+B" two funds. */
  readonly columns?: Partial<Record<Choosable, string>>;
  readonly dateOrder?: DateOrder;
  readonly decimal?: Decimal;
  /** For dates that have none. */
  readonly year?: number;
  /** For rows that name none. */
  readonly fund?: string;
  readonly encoding?: string;
  readonly sheet?: string;
  /** The line that names the columns, or 0 if none does. */
  readonly headerRow?: number;
  readonly cells?: readonly Correction[];
  /** What to call the file in the history, if not by its own name. */
  readonly fileName?: string;
  onProgress?(text: string): void;
}

const OPTION_NAMES = [
  ...["as", "source", "forget", "columns", "dateOrder", "decimal", "year", "fund", "encoding"],
  ...["sheet", "headerRow", "cells", "fileName", "onProgress", "take", "leave", "update"],
  ...["takeKinds", "leaveKinds", "updateKinds", "keep", "remove", "skipInvalid"],
];

/** With what only our own screens ask for. */
export interface ReviewOptions extends ImportOptions {
  /** Lines whose remembered corrections are to be dropped. */
  readonly restore?: readonly number[];
}

export function readImportYear(year: string | number): number {
  return readWholeNumber(year, { what: "The year", least: 1900, most: 2100, field: "year" });
}

/** For options that were typed, which the compiler has not seen. */
export function checkImportOptions(options: ImportOptions): void {
  const { columns = {}, year, as } = options;
  checkOptions(options, OPTION_NAMES);
  if (as !== undefined) readOneOf(as, SHEET_KINDS, "as");
  if (year !== undefined) readImportYear(year);
  for (const field of Object.keys(columns)) readOneOf(field, CHOOSABLE, "column");
}

/** The file can be read in more than one way. An option settles it, and nothing is guessed. */
export class Question extends Refusal {
  override readonly name = "Question";
  /** Some of the file's values, to answer by. */
  readonly samples: readonly string[];
  /** The likely answers, for a form to offer first. */
  readonly answers: readonly FieldOption[];
  /** Whether it is asked in spite of a remembered answer, which the file speaks against. */
  isNew = false;

  constructor(
    reason: string,
    field: string,
    remedy: Omit<Remedy, "action">,
    { samples = [], answers = [] }: Partial<Pick<Question, "samples" | "answers">> = {},
  ) {
    super(reason, field, { action: "Say so", ...remedy });
    this.samples = samples;
    this.answers = answers;
  }
}
