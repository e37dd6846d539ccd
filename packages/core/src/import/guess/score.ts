import { isPeriod, monthInHeader } from "../cells/dates.ts";
import { columnNamed, usualRoles } from "../cells/headers.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import type { ImportOptions } from "../options.ts";
import { NAME_ROLES } from "../recipe.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { guessColumns } from "./columns.ts";
import { kindOf, survey } from "./survey.ts";

export const SCORES = { knownFormat: 10_000, namesGifts: 2000, holdsGifts: 1000, role: 10 };
export const ROWS_JUDGED = 20;
/** Below this many rows of titles, a header must have a usual name in it. */
const MOST_TITLES = 15;
const LONGEST_HEADER = 300;

/** One of a file's top rows, seen as a header. */
export interface Candidate {
  readonly row: GridRow;
  readonly names: readonly string[];
  readonly filled: readonly string[];
  readonly roles: readonly string[];
  readonly hasFigures: boolean;
}

function isFigure(text: string): boolean {
  return (
    ["numbers", "dates", "emails"].includes(kindOf(text)) &&
    !isPeriod(wordsOf(text)) &&
    !monthInHeader(text)
  );
}

function namesGifts(roles: readonly string[]): boolean {
  return roles.includes("amount") && NAME_ROLES.some((role) => roles.includes(role));
}

export function candidateOf(row: GridRow): Candidate {
  const names = row.cells.map((cell) => textOf(cell).slice(0, LONGEST_HEADER).replace(/\s+/g, " "));
  const filled = names.filter(Boolean);
  return { row, names, filled, roles: usualRoles(filled), hasFigures: filled.some(isFigure) };
}

/** Whether it shares a cell with most other rows, as "Active" may be in every row of a list. */
function isLikeOtherRows(top: readonly Candidate[], at: number): boolean {
  const { names = [] } = top[at] ?? {};
  const others = top.slice(0, ROWS_JUDGED).filter((other) => `${other.names}` !== `${names}`);
  const isCommon = (name: string, column: number): boolean =>
    name !== "" &&
    others.filter((other) => other.names[column] === name).length * 2 > others.length;
  return names.some(isCommon);
}

/** A header is words, with a table below it whose values bear those words out. */
export function scoreOf(top: readonly Candidate[], at: number, options: ImportOptions): number {
  const { names = [], filled = [], roles: usual = [], hasFigures = false } = top[at] ?? {};
  const chosen = Object.entries(options.columns ?? {})
    .map(([role, name]) => [role, [name ? columnNamed(names, name) : -1]] as const)
    .filter(([, [column]]) => column >= 0);
  const roles = [...usual, ...chosen.map(([role]) => role)];
  const scoreFor = (found: readonly string[]): number =>
    new Set(found).size * SCORES.role + Math.min(filled.length, SCORES.role - 1);
  // "Donors: 2, Total: 70" is a summary, though a header may have a date for each week.
  const kinds = filled.map(kindOf);
  const days = kinds.filter((kind) => kind === "dates").length;
  const isCalendar =
    days > 1 &&
    days >= filled.length - 2 &&
    !kinds.includes("numbers") &&
    kinds[2] === "dates" &&
    NAME_ROLES.some((role) => roles.includes(role));
  if (hasFigures && !isCalendar && (!namesGifts(roles) || isFigure(filled[1] ?? ""))) return 0;
  if (!namesGifts(roles) && isLikeOtherRows(top, at)) return 0;
  if (roles.length === 0 && (filled.length < 2 || at > MOST_TITLES)) return scoreFor([]);

  const below = top.slice(at + 1, at + 1 + ROWS_JUDGED);
  const next = below.findIndex((other) => namesGifts(other.roles) && !other.hasFigures);
  const own = next < 0 ? below : below.slice(0, next);
  const width = Math.max(0, ...own.map((other) => other.filled.length));
  // One word above a wide table is its title, unless it stands right over the amounts.
  const under = below[0]?.names[names.findIndex(Boolean)] ?? "";
  const labelsAmounts = roles.includes("amount") && names[0] === "" && kindOf(under) === "numbers";
  if (next === 0 || (filled.length === 1 && width > 1 && !labelsAmounts)) return 0;
  // A title has a row of words below it that is as wide as the table.
  const firstFigures = own.findIndex((other) => other.hasFigures);
  const titles = own.slice(0, Math.max(firstFigures, 0));
  const isTitle = titles.some((other) => other.filled.length === width);
  if (isTitle && !namesGifts(roles)) return scoreFor(roles);

  const rows = own.map(({ row }) => row);
  const guessed = guessColumns(survey(names, () => rows).columns, Object.fromEntries(chosen));
  const asksAmount = guessed.questions.some(({ field }) => field === "amount");
  const hasNames = guessed.of(...NAME_ROLES).some(({ holds }) => holds !== "numbers");
  if (hasNames && rows.length > 0 && filled.length * 2 > width) {
    if (namesGifts(roles)) return SCORES.namesGifts;
    if (guessed.has("amount", "fundAmounts") || asksAmount) return SCORES.holdsGifts;
  }
  return scoreFor([...roles, ...Object.keys(guessed.columns)]);
}
