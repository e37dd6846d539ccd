import type { Field, FieldOption, Values } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { capitalized, counted } from "../base/text.ts";
import type { Book } from "../book/book.ts";
import type { Outcome } from "../book/types.ts";
import { findHeader } from "./header.ts";
import { openFile, prepareFrom } from "./import.ts";
import { COLUMN_FIELDS, DATE_ORDERS, DECIMALS, type ImportOptions } from "./options.ts";
import { type ImportPreview, type ImportReport, previewOf } from "./report.ts";

export interface ImportRequest {
  readonly path: string;
  readonly fileName: string;
  /** What the form's fields hold. At first, nothing. */
  readonly values: Values;
  readonly commit: boolean;
}

/** An import as a form: what would happen, what can be changed, and what stands in the way. */
export interface ImportStep {
  /** None if no choice could make the file readable. */
  readonly fields: readonly Field[];
  readonly preview?: ImportPreview;
  readonly problem?: { readonly message: string; readonly field?: string };
  /** Once it is imported. */
  readonly outcome?: Outcome;
}

const NO_COLUMN = "(none)";
const AUTOMATIC: FieldOption = { value: "", label: "Automatic" };
const ENCODINGS = [
  "utf-8",
  "utf-16",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "gbk",
  "big5",
  "shift_jis",
  "euc-kr",
];

function optionsOf(values: Values): ImportOptions {
  const chosen = COLUMN_FIELDS.filter((field) => values[field]);
  const columns = chosen.map((field) => [field, values[field] === NO_COLUMN ? "" : values[field]]);
  return {
    columns: Object.fromEntries(columns),
    dateOrder: DATE_ORDERS.find((order) => order === values.dateOrder),
    decimal: DECIMALS.find((decimal) => decimal === values.decimal),
    encoding: values.encoding,
    sheet: values.sheet,
    skipInvalid: values.skipInvalid === "yes",
  };
}

function plainOptions(names: readonly string[]): FieldOption[] {
  return names.filter(Boolean).map((name) => ({ value: name, label: name }));
}

interface Found {
  sheets: string[];
  headers: readonly string[];
  report?: ImportReport;
}

function fieldsOf({ sheets, headers, report }: Found, values: Values): Field[] {
  const field = (name: string, label: string, options: FieldOption[]): Field => {
    return { name, label, options, value: values[name] ?? "" };
  };
  const source =
    sheets.length > 0
      ? field("sheet", "Sheet", [AUTOMATIC, ...plainOptions(sheets)])
      : field("encoding", "Encoding", [AUTOMATIC, ...plainOptions(ENCODINGS)]);
  if (headers.length === 0) return [source];
  const columns = COLUMN_FIELDS.map((name) => {
    const taken = values[name] ? undefined : report?.columns[name]?.[0];
    const automatic = taken ? { value: "", label: `Automatic: ${taken}` } : AUTOMATIC;
    const label = `${capitalized(name.replace("-", " "))} column`;
    return field(name, label, [automatic, ...plainOptions([...headers, NO_COLUMN])]);
  });
  return [
    field("skipInvalid", "Invalid rows", [
      { value: "", label: "Stop the import" },
      { value: "yes", label: "Skip them" },
    ]),
    field("dateOrder", "Dates", [
      AUTOMATIC,
      { value: "dmy", label: "Day first: 31/12/2025" },
      { value: "mdy", label: "Month first: 12/31/2025" },
    ]),
    field("decimal", "Amounts", [
      AUTOMATIC,
      { value: "point", label: "Decimal point: 1,234.50" },
      { value: "comma", label: "Decimal comma: 1.234,50" },
    ]),
    source,
    ...columns,
  ];
}

export async function importStep(
  book: Book,
  { path, fileName, values, commit }: ImportRequest,
  onProgress: (text: string) => void,
): Promise<ImportStep> {
  const options = { ...optionsOf(values), fileName, onProgress };
  const found: Found = { sheets: [], headers: [] };
  try {
    const file = await openFile(book, path, options);
    const { grids } = file;
    found.sheets = grids.flatMap(({ sheet }) => sheet ?? []);
    const header = findHeader(grids, file.options);
    found.headers = header.headers;
    const prepared = prepareFrom(book, file, header);
    if (prepared.questions[0]) throw prepared.questions[0];
    found.report = prepared.report;
    const step = {
      fields: fieldsOf(found, values),
      preview: previewOf(prepared.report, { flags: false }),
    };
    if (prepared.refusal) {
      const rows = counted(prepared.report.invalid.length, "row is", "rows are");
      const message = `${rows} invalid. Correct the file, or choose to skip invalid rows.`;
      return { ...step, problem: { message, field: prepared.refusal.field } };
    }
    if (!commit) return step;
    const { summary, details, entryId } = prepared.commit();
    return { ...step, outcome: { summary, details, entryId } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = error.reason;
    const isHopeless =
      error.field === "file" && found.headers.length === 0 && found.sheets.length < 2;
    return {
      fields: isHopeless ? [] : fieldsOf(found, values),
      problem: { message, field: error.field },
    };
  }
}
