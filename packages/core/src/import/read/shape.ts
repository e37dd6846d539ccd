import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { isPersonName } from "../../values/name.ts";
import { looksLikeAmount } from "../cells/amounts.ts";
import { isPeriod } from "../cells/dates.ts";
import { headerKey } from "../cells/headers.ts";
import { STRAY_QUOTE } from "../grids/csv.ts";
import { type Cell, type GridRow, textOf } from "../grids/grid.ts";
import type { Recipe } from "../recipe.ts";
import { OCCASION } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";

// In a file typed by hand, cells can slip out of their columns and still be valid CSV.

const FOOTER =
  /^(generated|printed|exported|downloaded|created|updated|prepared|source|page \d|end of|report)\b|\b(accrual|cash) basis\b/i;

/** A line with no separator, no figure and no name, or a report's footer. */
function isLineOfText({ headers }: Recipe, { cells }: GridRow): boolean {
  const text = textOf(cells[0]);
  if (headers.length < 2 || cells.slice(1).some((cell) => textOf(cell) !== "")) return false;
  if (FOOTER.test(text) && /[\d:]|^end| basis/i.test(text) && !/[;\t|]/.test(text)) return true;
  return cells.length === 1 && !/\d/.test(text) && !isPersonName(text);
}

/** As in `Ann,1,000.00`, where the second half lands in a note or a fund. */
function isAmountCut({ columns }: Recipe, { cells }: GridRow): boolean {
  const [amount = -1] = columns.amount ?? [];
  const isBesideText = columns.note?.[0] === amount + 1 || columns.fund?.[0] === amount + 1;
  return (
    isBesideText &&
    /^(000|\d{3}\.\d\d)$/.test(textOf(cells[amount + 1])) &&
    !textOf(cells[amount]).includes(".")
  );
}

/** Two stray quotes make one valid cell of all the rows between them. */
function holdsOtherRows(
  { headers, columns }: Recipe,
  { cells }: GridRow,
  separator: string,
): boolean {
  const [amount = -1] = columns.amount ?? [];
  const lines = cells
    .join(separator)
    .split("\n")
    .map((line) => line.split(separator));
  const rows = lines.filter(
    (parts) => parts.length === headers.length && looksLikeAmount(textOf(parts[amount])),
  );
  return rows.length > 1;
}

export function checkShape(recipe: Recipe, row: GridRow, separator: string | undefined): void {
  const [{ headers }, { cells, spansLines }] = [recipe, row];
  if (separator === undefined) return;
  if (cells.length > headers.length && cells.slice(headers.length).some((cell) => textOf(cell))) {
    const advice = `Put quotes around a value that has ${quote(separator)} in it.`;
    throw new Refusal(`It has more cells than the header. ${advice}`);
  }
  if (cells.length === 1 && headers.length > 1 && /\d/.test(textOf(cells[0]))) {
    throw new Refusal(`It is not split into cells by ${quote(separator)}, as the header is.`);
  }
  if (separator === "," && isAmountCut(recipe, row)) {
    throw new Refusal(
      "A comma seems to have cut the amount in two. Put quotes around it.",
      "amount",
    );
  }
  if (spansLines && holdsOtherRows(recipe, row, separator)) throw new Refusal(STRAY_QUOTE);
}

export function whyNoRow(recipe: Recipe, row: GridRow): string | undefined {
  if (isRepeatedHeader(recipe, row)) return "the header again";
  if (isLineOfText(recipe, row)) return "a line of text, not a row";
  return isHeading(recipe, row) ? "a heading, not a row" : undefined;
}

export function isRepeatedHeader({ headers }: Recipe, { cells }: GridRow): boolean {
  const isSame = (cell: Cell, column: number): boolean =>
    cell === "" || headerKey(textOf(cell)) === headerKey(headers[column] ?? "");
  return cells.every(isSame) && cells.filter(Boolean).length >= Math.min(headers.length, 2);
}

/** One cell, such as "January" or "Spring fair:". In a list of names alone, April is a donor. */
function isHeading({ columns }: Recipe, { cells }: GridRow): boolean {
  const filled = cells.flatMap((cell, column) => (textOf(cell) === "" ? [] : [column]));
  const [column = -1] = filled;
  const text = textOf(cells[column]);
  if (filled.length > 1 || columns.amount?.includes(column)) return false;
  const mayBeName = !columns.date?.length && /^(april|may|june|august|jan)$/i.test(text);
  if (columns.date?.length && OCCASION.test(wordsOf(text))) return true;
  return (isPeriod(wordsOf(text)) && !mayBeName) || /:$|^[-=*#]{2}/.test(text);
}
