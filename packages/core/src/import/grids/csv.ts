import Papa from "papaparse";
import { Refusal } from "../../base/refusal.ts";
import { checkLimit, IMPORT_LIMITS, pastLimit } from "../limits.ts";
import { type Grid, type GridRow, isBlank, readOnce } from "./grid.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** A quote that stays open for this long was never meant to hold so much. */
const LONGEST_ROW = 4 * IMPORT_LIMITS.cellLength;
const MOST_STRAY_QUOTES = 1000;
const MOST_ROWS_KEPT = 10_000;

export const STRAY_QUOTE = 'A quote (") is opened and not properly closed. Remove or close it.';

function withPlainEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

type Block = [text: string, kind: "rows" | "blank" | "last"];

/** The text in blocks of whole lines. A long run of blank ones is a block of its own. */
function* blocksOf(pieces: Iterable<string>, separator: string): Generator<Block> {
  const blankRun = new RegExp(`(\\n)([${separator} \\r\\n]{200,}\\n)`);
  let rest = "";
  for (const piece of pieces) {
    const text = rest + piece;
    // A "\r" at the very end may be the first half of "\r\n".
    const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r", text.length - 2)) + 1;
    rest = text.slice(end);
    if (rest.length > LONGEST_ROW) {
      checkLimit("columns", rest.split(/[,;\t|]/).length);
      throw pastLimit("cellLength");
    }
    const parts = text.slice(0, end).split(blankRun);
    for (let at = 0; at < parts.length; at += 3) {
      yield [parts.slice(at, at + 2).join(""), "rows"];
      yield [parts[at + 2] ?? "", "blank"];
    }
  }
  yield [`${withPlainEnds(rest)}\n`, "last"];
}

function afterLines(text: string, count: number): string {
  let start = 0;
  for (let skipped = 0; skipped < count; skipped++) start = text.indexOf("\n", start) + 1;
  return text.slice(start);
}

/** In `a, "b, c"` the quotes only count once the space before them is gone. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  const quotedCell = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, "gm");
  return text.replace(quotedCell, "$1$2");
}

/** Some programs write JSON into a cell, and put no quotes around it. */
function withJsonQuoted(text: string, separator: string): string {
  const json = new RegExp(
    `(?<=^|[${separator}])\\[?\\{"[^"\\n]+":[^\\n]*?[}\\]](?=$|[${separator}](?!\\{?"[^"\\n]+":))`,
    "gm",
  );
  return text.includes('{"')
    ? text.replace(json, (cell) => `"${cell.replaceAll('"', '""')}"`)
    : text;
}

function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++)
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) count++;
  return count;
}

function* parseRows(pieces: Iterable<string>, separator: string): Generator<GridRow> {
  let line = 1;
  let pending = "";
  let strayQuotes = 0;
  let spaced: boolean | undefined;
  for (const [text, kind] of blocksOf(pieces, separator)) {
    // Excel may save a million blank rows. Passing over them saves 3 s of the 4 s that takes.
    if (kind === "blank" && pending === "") {
      line += lineEndsIn(text);
      continue;
    }
    const block = withPlainEnds(text);
    if (block.includes(separator)) spaced ??= block[block.indexOf(separator) + 1] === " ";
    pending += withJsonQuoted(block, separator);
    if (spaced) pending = withoutSpacesBeforeQuotes(pending, separator);
    while (pending !== "") {
      const config = { delimiter: separator, newline: "\n" } as const;
      const { data, errors } = Papa.parse<string[]>(pending.slice(0, -1), config);
      const [error] = errors;
      const firstLine = line;
      for (const cells of error ? data.slice(0, error.row) : data) {
        const lines =
          1 + (cells.some((cell) => cell.includes("\n")) ? lineEndsIn(cells.join()) : 0);
        if (!isBlank(cells)) yield { line, cells, spansLines: lines > 1 };
        line += lines;
      }
      // An empty text has no row, but it was a line.
      if (data.length === 0) line++;
      pending = error ? afterLines(pending, line - firstLine) : "";
      const mayCloseLater = error?.code === "MissingQuotes" && pending.length < LONGEST_ROW;
      if (!error || (mayCloseLater && kind !== "last")) break;
      if (++strayQuotes > MOST_STRAY_QUOTES) {
        throw new Refusal("The file is full of stray quotes. Save it as CSV again.", "file");
      }
      // Only this line is given up, so that the quote swallows none of the rows after it.
      yield { line: line++, cells: [], unsplit: pending.slice(0, pending.indexOf("\n")) };
      pending = afterLines(pending, 1);
    }
  }
}

/** The text as split at each usual separator. The header then shows which one is right. */
export function textGrids(pieces: () => Iterable<string>, encoding?: string): Grid[] {
  return SEPARATORS.map((separator) => ({
    separator,
    encoding,
    rows: readOnce(() => parseRows(pieces(), separator), MOST_ROWS_KEPT),
  }));
}
