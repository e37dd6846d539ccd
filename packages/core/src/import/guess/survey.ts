import { looksLikeAmount } from "../cells/amounts.ts";
import { currencyNamedBy } from "../cells/currencies.ts";
import { looksLikeDate } from "../cells/dates.ts";
import { headerWords } from "../cells/headers.ts";
import { yesOrNo } from "../cells/meanings.ts";
import { type Cell, type GridRow, textOf } from "../grids/grid.ts";
import { checkLimit, IMPORT_LIMITS, pastLimit } from "../limits.ts";
import { AMOUNT, IN } from "../vocabulary/headers.ts";
import { whole, wordsOf } from "../vocabulary/patterns.ts";

export type Kind = "nothing" | "numbers" | "dates" | "flags" | "emails" | "currencies" | "text";

/** A column, and what a sample of the rows shows it to hold. */
export interface FileColumn {
  readonly at: number;
  readonly header: string;
  /** The header's words: "giftDate" and "GIFT_DATE" are "gift date". */
  readonly words: string;
  /** One for each row of the sample. */
  readonly cells: readonly string[];
  /** Each of those once, unless it is empty. */
  readonly values: readonly string[];
  readonly holds: Kind;
  /** Every filled cell of the whole file with its line, mostly without the repeats. */
  everyCell(): Iterable<readonly [Cell, number]>;
}

/** The sample is the first rows, and the first filled cells of a column that starts further down. */
const FIRST_ROWS = 1000;
const FIRST_CELLS = 10;
/** A column with more different cells is read again when they are wanted. */
const MOST_KEPT = 20_000;
/** No number, date or name is longer, and patterns need not wade through a long note. */
const LONGEST_VALUE = 100;
const MOST_JUDGED = 200;
const STANDING = whole("(in)?active|lapsed|current|former|new|(non ?)?member");
const FULL_NAME =
  /^[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*,?(?: [\p{L}\p{M}&'’.-]+,?){0,4} \p{Lu}[\p{L}\p{M}'’.-]*$/u;

export function kindOf(text: string): Kind {
  if (text === "") return "nothing";
  if (text.length > LONGEST_VALUE) return "text";
  if (/\d/.test(text)) {
    if (looksLikeDate(text)) return "dates";
    if (looksLikeAmount(text)) return "numbers";
  }
  if (/^\S+@\S+$/.test(text)) return "emails";
  if (currencyNamedBy(text)) return "currencies";
  if (/^[-–]$/.test(text)) return "nothing";
  return yesOrNo(text) !== undefined || STANDING.test(wordsOf(text)) ? "flags" : "text";
}

function commonest(cells: readonly string[]): Kind {
  const judged = cells.filter(Boolean).slice(0, MOST_JUDGED);
  const kinds = judged.map(kindOf).filter((kind) => kind !== "nothing");
  if (kinds.length === 0) return "nothing";
  const isMost = (kind: Kind): boolean =>
    kinds.filter((other) => other === kind).length * 2 >= kinds.length + Number(kind === "flags");
  return (["dates", "numbers", "emails", "currencies", "flags"] as const).find(isMost) ?? "text";
}

/** Beside a column of real amounts, one of only 0 and 1 says no and yes, and one of only 0 nothing. */
function withoutFalseNumbers(columns: readonly FileColumn[]): FileColumn[] {
  const numbers = columns.filter(({ holds }) => holds === "numbers");
  const isBits = ({ values, words }: FileColumn): boolean =>
    values.every((text) => /^[01]$/.test(text)) &&
    !/amount|donat|contribut|gift$|given|gave/.test(words);
  const isZeros = ({ values }: FileColumn): boolean => !values.some((text) => /[1-9]/.test(text));
  const hasMoney = numbers.some(
    (it) => !isZeros(it) && (AMOUNT.test(it.words) || IN.test(it.words)),
  );
  return columns.map((column) => {
    if (!numbers.includes(column)) return column;
    if (isBits(column) && !numbers.every(isBits)) return { ...column, holds: "flags" };
    return hasMoney && isZeros(column) ? { ...column, holds: "nothing" } : column;
  });
}

/** Looks through all of the rows once, and refuses a file that is past a limit. */
export function survey(
  headers: readonly string[],
  rows: () => Iterable<GridRow>,
): { columns: FileColumn[]; sample: GridRow[] } {
  const sample: GridRow[] = [];
  const seen = headers.map(() => new Map<Cell, number>());
  let count = 0;
  for (const row of rows()) {
    checkLimit("rows", ++count);
    checkLimit("columns", row.cells.length);
    let isWanted = count <= FIRST_ROWS;
    for (const [at, cell] of row.cells.entries()) {
      if (typeof cell === "string" && cell.length > IMPORT_LIMITS.cellLength)
        throw pastLimit("cellLength", `It is on line ${row.line}.`);
      const lines = seen[at];
      if (cell === "" || !lines || lines.size > MOST_KEPT || lines.has(cell)) continue;
      lines.set(cell, row.line);
      isWanted ||= lines.size <= FIRST_CELLS;
    }
    if (isWanted) sample.push(row);
  }
  function* cellsAt(at: number): Generator<[Cell, number]> {
    for (const { cells, line } of rows()) if (cells[at]) yield [cells[at], line];
  }
  const columns = seen.map((lines, at): FileColumn => {
    const header = headers[at] ?? "";
    const cells = sample.map((row) => textOf(row.cells[at]).slice(0, LONGEST_VALUE + 1));
    const values = [...new Set(cells)].filter(Boolean);
    const everyCell: FileColumn["everyCell"] = () => (lines.size > MOST_KEPT ? cellsAt(at) : lines);
    const words = headerWords(header);
    return { at, header, words, cells, values, holds: commonest(cells), everyCell };
  });
  return { columns: withoutFalseNumbers(columns), sample };
}

export function holding(...kinds: Kind[]): (column: FileColumn) => boolean {
  return ({ holds }) => kinds.includes(holds);
}

/** Whether most of the column's different values pass. */
export function mostly({ values }: FileColumn, passes: (text: string) => boolean): boolean {
  const judged = values.slice(0, MOST_JUDGED);
  return judged.filter(passes).length * 2 > judged.length;
}

/** Numbers that are written as only money is: with a currency, or with two decimals. */
export function holdsMoney(column: FileColumn): boolean {
  return column.holds === "numbers" && mostly(column, (text) => /\p{Sc}|[.,]\d\d\)?$/u.test(text));
}

export function holdsFullNames(column: FileColumn): boolean {
  return column.holds === "text" && mostly(column, (text) => FULL_NAME.test(text));
}

/** One row proves nothing about a column. */
export function hasSeveralRows({ cells }: FileColumn): boolean {
  return cells.filter(Boolean).length > 1;
}

export function areAlike(
  columns: readonly FileColumn[],
  essence = (text: string) => text,
): boolean {
  const first = columns[0]?.cells.map(essence);
  return columns.every(({ cells }) => cells.every((cell, row) => essence(cell) === first?.[row]));
}
