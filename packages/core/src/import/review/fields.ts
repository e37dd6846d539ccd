import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { capitalized, quote } from "../../base/text.ts";
import { thisYear } from "../../values/date.ts";
import { type Grid, type GridRow, textOf } from "../grids/grid.ts";
import { COLUMN_FIELDS, type Question } from "../options.ts";
import { SHEET_LABELS } from "../question.ts";
import type { Header } from "../read/format.ts";
import { NO_COLUMN } from "./columns.ts";

/** As much as is known of a file. Reading it may have stopped at any of these. */
export interface Found {
  grids: readonly Grid[];
  top: readonly GridRow[];
  header?: Header;
  /** The names of the sheets that the book has had. None for a platform's file. */
  sheets?: readonly string[];
  questions: readonly Question[];
}

const AUTOMATIC: FieldOption = { value: "", label: "Automatic" };
const UNANSWERED: FieldOption = { value: "", label: "Choose…" };
const YEARS_OFFERED = 12;
const ENCODINGS = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "gbk",
  "big5",
  "shift_jis",
  "euc-kr",
];

function plainOptions(names: readonly string[]): FieldOption[] {
  return names.map((name) => ({ value: name, label: name }));
}

function automatic(taken?: string | null): FieldOption {
  return taken ? { value: "", label: `Automatic: ${taken}` } : AUTOMATIC;
}

function field(name: string, label: string, options: FieldOption[]): Field {
  return { name, label, options, value: "" };
}

function sourceFields({ grids, top, header }: Found): Field[] {
  const sheets = grids.flatMap(({ sheet, hidden }) =>
    sheet ? [{ value: sheet, label: hidden ? `${sheet} (hidden)` : sheet }] : [],
  );
  const lines = top.map(({ line, cells }) => {
    const start = quote(cells.map(textOf).filter(Boolean).join(", "));
    return { value: `${line}`, label: `Line ${line}: ${start}` };
  });
  const found = header && (header.line > 0 ? `line ${header.line}` : "none");
  const none = { value: "0", label: "None: the columns have no names" };
  return [
    sheets.length > 0
      ? field("sheet", "Sheet", [automatic(header?.grid.sheet), ...sheets])
      : field("encoding", "Encoding", [automatic(grids[0]?.encoding), ...plainOptions(ENCODINGS)]),
    ...(top.length > 0
      ? [field("headerRow", "Header row", [automatic(found), ...lines, none])]
      : []),
  ];
}

function yearField(): Field {
  const years = Array.from({ length: YEARS_OFFERED }, (_, ago) => `${thisYear() - ago}`);
  return field("year", "Year, for dates that have none", plainOptions(years));
}

function readingFields(found: Found, values: Values): Field[] {
  // A column is chosen above its values, unless there is a question about it.
  const asked = COLUMN_FIELDS.filter((name) => found.questions.some((it) => it.field === name));
  const headers = plainOptions([...(found.header?.headers ?? []), NO_COLUMN]);
  const columns = asked.map((name) => field(name, `${capitalized(name)} column`, headers));
  const kinds = Object.entries(SHEET_LABELS).map(([value, label]) => ({ value, label }));
  const asSheet = [
    field("as", "This file is", [AUTOMATIC, ...kinds]),
    field("source", "The earlier file that it follows", [
      AUTOMATIC,
      ...plainOptions(found.sheets ?? []),
    ]),
  ];
  return [
    ...(found.sheets?.length ? asSheet : []),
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
    ...sourceFields(found),
    ...columns,
    { name: "usualFund", label: "Fund, for rows that name none", value: "" },
    ...(values.year || found.questions.some((it) => it.field === "year") ? [yearField()] : []),
  ];
}

/** A question's field offers its likely answers first, and shows the values to answer by. */
function asking(plain: Field, { samples, answers }: Question): Field {
  const others = plain.options?.filter(
    ({ value }) => value !== "" && !answers.some((answer) => answer.value === value),
  );
  const hint = samples.length > 0 ? `${samples.join(". ")}.` : undefined;
  return { ...plain, hint, options: [UNANSWERED, ...answers, ...(others ?? [])] };
}

/** Every choice of how to read the file. Those in question come before the others. */
export function fieldsOf(found: Found, values: Values): Field[] {
  const hasHeader = found.header !== undefined;
  const all = hasHeader ? readingFields(found, values) : sourceFields(found);
  const asked = found.questions.flatMap((question) =>
    all.filter(({ name }) => name === question.field).map((plain) => asking(plain, question)),
  );
  const invalid = field("skipInvalid", "Invalid rows", [
    { value: "", label: "Stop the import" },
    { value: "yes", label: "Skip them" },
  ]);
  const others = all.filter(({ name }) => !asked.some((question) => question.name === name));
  return [...(hasHeader ? [invalid] : []), ...asked, ...others].map((each) => {
    const value = values[each.name] ?? "";
    const isListed = each.options?.some((option) => option.value === value) ?? true;
    const options = isListed ? each.options : [...(each.options ?? []), ...plainOptions([value])];
    return { ...each, value, options };
  });
}
