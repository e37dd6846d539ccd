import { readWholeNumber } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { listed, quote } from "../../base/text.ts";
import { encodingNotices } from "../grids/encoding.ts";
import type { Grid } from "../grids/grid.ts";
import { type ImportOptions, Question } from "../options.ts";
import type { Header } from "../read/format.ts";
import { GIFTS_SHEET, OTHER_SHEET } from "../vocabulary/headers.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { best, bestHeaderOf } from "./header.ts";
import { SCORES } from "./score.ts";

function isCalled({ sheet = "" }: Grid, words: RegExp): boolean {
  return words.test(wordsOf(sheet));
}

function isAboutOther(grid: Grid): boolean {
  return (
    isCalled(grid, OTHER_SHEET) && !isCalled(grid, /^(gifts|donations|income) (and )?expenses/)
  );
}

export function holdsGifts(grid: Grid, options: ImportOptions): boolean {
  if (grid.hidden || isAboutOther(grid)) return false;
  const found = bestHeaderOf(grid, { ...options, headerRow: undefined });
  return found.some(({ score }) => score >= SCORES.holdsGifts);
}

function sheetsIn(grids: readonly Grid[]): string[] {
  return grids.flatMap((grid) => (grid.sheet ? [quote(grid.sheet)] : []));
}

function chosenGrids(grids: readonly Grid[], name: string | undefined): readonly Grid[] {
  const shown = grids.filter(({ hidden }) => !hidden);
  if (!name) return shown.length > 0 ? shown : grids;
  const found = grids.filter((grid) => grid.sheet?.toLowerCase() === name.toLowerCase());
  if (found.length > 0) return found;
  const sheets = sheetsIn(grids);
  const known = sheets.length > 0 ? `It has ${listed(sheets, "and")}.` : "It is not a workbook.";
  throw new Refusal(`The file has no sheet ${quote(name)}. ${known}`, "sheet");
}

/** The first sheet with gifts, going by its name as well: a tidy sheet may be of expenses. */
function bestSheet(headers: readonly Header[]): Header | undefined {
  const likely = headers.filter(({ grid }) => !isAboutOther(grid));
  const named = likely.filter(
    ({ grid, sample }) => isCalled(grid, GIFTS_SHEET) && sample.length > 0,
  );
  const isSure = (header: Header): boolean =>
    header.score >= (named.includes(header) ? SCORES.holdsGifts : SCORES.namesGifts);
  const found =
    likely.find(isSure) ??
    likely.find(({ score }) => score >= SCORES.holdsGifts) ??
    best(named) ??
    best(headers);
  const isOutnamed =
    named.length > 0 &&
    named.every(({ score }) => score < SCORES.holdsGifts && score >= SCORES.role);
  if (!found || named.includes(found) || (likely.includes(found) && !isOutnamed)) return found;
  if (headers.length === 1 && !isCalled(found.grid, /expens|expenditure|bills/)) return found;
  const sheets = listed(sheetsIn(headers.map(({ grid }) => grid)));
  const remedy = { option: "sheet", values: ["NAME"] };
  throw new Question(`Which sheet has the gifts: ${sheets}?`, "sheet", remedy);
}

/** The header of the sheet that holds the gifts, or at the separator that reads best. */
export function findHeader(grids: readonly Grid[], options: ImportOptions): Header {
  const { headerRow } = options;
  const rule = { what: "The header's row", least: 0, most: 10_000, field: "headerRow" };
  if (headerRow !== undefined) readWholeNumber(headerRow, rule);
  const headers = chosenGrids(grids, options.sheet).flatMap((grid) => bestHeaderOf(grid, options));
  const header = grids[0]?.sheet && !options.sheet ? bestSheet(headers) : best(headers);
  if (!header && headerRow) {
    throw new Refusal(`Line ${headerRow} is empty, so it is not the header.`, "headerRow");
  }
  if (!header) throw new Refusal("The file is empty. Save it again as CSV or .xlsx.", "file");
  if (header.score < 2 && headerRow === undefined) {
    const reason =
      "No header was found. Put a row on top that names the columns, such as Name, Amount, Date.";
    const remedy = { action: "Or go without one", option: "headerRow", values: ["0"] };
    const notices = encodingNotices(header.grid.encoding);
    throw new Refusal([...notices, reason].join(" "), "headerRow", remedy);
  }
  if (header.sample.length === 0) {
    const reason = "The file has no rows below its header, so there is nothing to import.";
    throw new Refusal(reason, header.above.length > 0 ? "headerRow" : "file");
  }
  return header;
}
