import { currenciesInTitle } from "./cells/currencies.ts";
import { Choice, samplesOf } from "./columns/choice.ts";
import { chosenColumns, formatColumns } from "./columns/columns.ts";
import { guessColumns } from "./columns/guess.ts";
import { headerKey } from "./columns/headers.ts";
import { meaningColumnsOf, payerColumnsOf, treatmentColumnsOf } from "./columns/meanings.ts";
import { hasAccountNumbers, hasBalance } from "./columns/money.ts";
import { type Column, profile } from "./columns/profile.ts";
import { type Columns, type MeaningColumn, OTHER_ROLES, type Sheet } from "./columns/roles.ts";
import type { Format } from "./formats/format.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { sheet } from "./formats/sheet.ts";
import type { GridRow } from "./grids/grid.ts";
import type { Header } from "./header/header.ts";
import { COLUMN_FIELDS, type ColumnField, type ImportOptions, type Question } from "./options.ts";
import { correcting } from "./rows/edits.ts";

export interface ColumnUse {
  readonly header: string;
  /** What it is taken as, in words. Null if it is not taken. */
  readonly use: string | null;
  readonly samples: readonly string[];
}

/** The part of a report that the file alone decides. */
export interface Source {
  readonly format: string;
  readonly formatLabel: string;
  readonly sheet: string | null;
  readonly headerRow: number;
  /** The headers that were taken for each field. */
  readonly columns: Partial<Record<ColumnField, readonly string[]>>;
  readonly unusedColumns: readonly string[];
  readonly columnUses: readonly ColumnUse[];
}

export interface Layout extends Sheet {
  readonly source: Source;
  readonly questions: readonly Question[];
  readonly notices: readonly string[];
}

/** A column's kind shows long before this. Its rare words are looked for in every row. */
const ROWS_PROFILED = 1000;
const ROLE_NAMES: Readonly<Record<string, string>> = OTHER_ROLES;

function knownColumns(format: Format, all: readonly Column[], chosen: Columns): Choice {
  const found = formatColumns(
    format.headers,
    all.map(({ header }) => header),
  );
  const choice = new Choice(all, { ...(format.refine?.(found, all) ?? found), ...chosen });
  // The export of donors is the one known file with no gifts, and so no ids of gifts.
  const hasGifts = format.name !== OWN_FORMAT || choice.has("id");
  for (const field of hasGifts ? (["amount", "date"] as const) : []) {
    if (choice.has(field) || chosen[field]) continue;
    const reason = `This is ${format.label} without its ${field}. Which column has it?`;
    const kind = field === "amount" ? "numbers" : "dates";
    const candidates = choice.free().filter(({ holds }) => holds === kind);
    choice.ask(field, reason, candidates);
  }
  return choice;
}

/** Accounts for every column that has a header or a value. */
function usesOf(
  { all, columns }: Choice,
  meaningColumns: readonly MeaningColumn[],
  format: Format,
): ColumnUse[] {
  const uses = new Map(meaningColumns.map(({ column, use }) => [column, use]));
  for (const [role, found] of Object.entries(columns)) {
    for (const at of found ?? []) uses.set(at, ROLE_NAMES[role] ?? role.replace("-", " "));
  }
  const known = new Set(format.otherHeaders?.map(headerKey));
  return all
    .filter(({ header, values }) => values.length > 0 || !/^Column [A-Z]+$/.test(header))
    .map((column) => {
      const { at, header } = column;
      const use = uses.get(at) ?? (known.has(headerKey(header)) ? header.toLowerCase() : null);
      return { header, use, samples: samplesOf(column) };
    });
}

function sourceOf(
  { format, grid, line }: Header,
  choice: Choice,
  meaningColumns: readonly MeaningColumn[],
): Source {
  const columnUses = usesOf(choice, meaningColumns, format);
  const fields = COLUMN_FIELDS.filter((field) => choice.has(field)).map((field) => {
    return [field, choice.of(field).map(({ header }) => header)];
  });
  return {
    format: format.name,
    formatLabel: format.label,
    sheet: grid.sheet ?? null,
    headerRow: line,
    columns: Object.fromEntries(fields),
    unusedColumns: columnUses.filter(({ use }) => use === null).map(({ header }) => header),
    columnUses,
  };
}

export function layoutOf(header: Header, options: ImportOptions): Layout {
  const { grid, headers, format } = header;
  const corrected = correcting(headers, options.cells ?? []);
  function* dataRows(): Generator<GridRow> {
    for (const row of grid.rows()) if (row.line > header.line) yield corrected(row);
  }
  const sample: GridRow[] = [];
  for (const row of dataRows()) if (sample.push(row) === ROWS_PROFILED) break;

  const all = profile(headers, sample);
  const chosen = chosenColumns(headers, options);
  const isPlain = format === sheet;
  const choice = isPlain ? guessColumns(all, chosen) : knownColumns(format, all, chosen);
  const meaningColumns = [
    ...(isPlain ? meaningColumnsOf(choice) : []),
    ...treatmentColumnsOf(choice),
  ];
  const showsDirection = meaningColumns.some(({ column, meaningOf }) =>
    all[column]?.values.some((text) => ["out", "spent"].includes(meaningOf(text) ?? "")),
  );
  const isAccount =
    showsDirection || choice.has("spent") || hasBalance(choice) || hasAccountNumbers(choice);
  if (isPlain && isAccount) meaningColumns.push(...payerColumnsOf(choice));
  const { columns, questions, notices } = choice;
  return {
    grid,
    headers,
    columns,
    meaningColumns,
    isAccount,
    hasBalance: hasBalance(choice),
    titleCurrencies: header.above.flatMap(({ cells }) => currenciesInTitle(cells.join(" "))),
    dataRows,
    source: sourceOf(header, choice, meaningColumns),
    questions,
    notices,
  };
}
