import { type Cell, NO_VALUE } from "../grid.ts";
import type { Text } from "./strings.ts";
import type { Style } from "./styles.ts";

/** What all the sheets of a workbook share. */
export interface Workbook {
  readonly strings: readonly Text[];
  readonly styles: readonly Style[];
  /** Whether it counts days from 1904, as old Macs did, and not from 1900. */
  readonly isFrom1904: boolean;
  /** Whether the program that wrote it left its formulas for a spreadsheet to work out. */
  readonly isUncalculated: boolean;
}

/** A cell as the sheet stores it. */
export interface StoredCell {
  readonly column: number;
  readonly type: string | undefined;
  readonly style: Style;
  hasFormula: boolean;
  hasValue: boolean;
}

/** A double holds this many digits. Past them, 0.1 + 0.2 shows its dust. */
const EXACT_DIGITS = 15;
const DAY_SECONDS = 86_400;
const DAY_ZERO = { from1900: Date.UTC(1899, 11, 30), from1904: Date.UTC(1904, 0, 1) };
const LAST_DAY = Date.UTC(9999, 11, 31);

function withoutDust(number: number): number {
  return Number(number.toPrecision(EXACT_DIGITS));
}

/** From ISO 8601, as written: a spreadsheet knows no time zones. */
function momentText(moment: string, { shows }: Style): string {
  return shows === "day and time" ? moment.slice(0, 19).replace("T", " ") : moment.slice(0, 10);
}

function dateText(days: number, style: Style, { isFrom1904 }: Workbook): string {
  // Rounded, since midnight is at times stored a hair short.
  const time =
    Math.round(days * DAY_SECONDS) * 1000 + DAY_ZERO[isFrom1904 ? "from1904" : "from1900"];
  if (days < 0 || time > LAST_DAY) return "#DATE";
  const moment = new Date(time).toISOString();
  return days < 1 ? moment.slice(11, 19) : momentText(moment, style);
}

/** A half goes away from zero, as on the screen. */
function toCents(number: number): number {
  return (Math.sign(number) * Math.round(withoutDust(Math.abs(number) * 100))) / 100;
}

function padded(text: string, pattern: string): string {
  const [, tail = ""] = pattern.split("-");
  const digits = text.padStart(pattern.replace("-", "").length, "0");
  return tail ? `${digits.slice(0, -tail.length)}-${digits.slice(-tail.length)}` : digits;
}

function numberIn(text: string, { style, hasFormula }: StoredCell, workbook: Workbook): Cell {
  const number = Number(text);
  if (!Number.isFinite(number) || text.trim() === "") return text;
  if (style.shows === "percent") return `${withoutDust(number * 100)}%`;
  if (style.shows !== "number") return dateText(number, style, workbook);
  if (style.digits && /^\d+$/.test(text)) return padded(text, style.digits);
  // Only a formula's: what was typed with a third decimal is more likely a slip.
  if (hasFormula && style.showsCents) return toCents(number);
  if (text.length <= EXACT_DIGITS) return number;
  const isLongId = /^\d+$/.test(text);
  return isLongId ? text : withoutDust(number);
}

export function valueIn(cell: StoredCell, text: string, workbook: Workbook): Cell {
  const { type, style, hasFormula, hasValue } = cell;
  if (hasFormula) {
    const isMissing = text === "" && !(type === "str" && hasValue);
    if (isMissing || (text === "0" && workbook.isUncalculated)) return NO_VALUE;
  }
  if (text === "") return "";
  if (type === undefined || type === "n") return numberIn(text, cell, workbook);
  if (type === "b") return String(text === "1" || text === "true");
  return type === "d" && /^\d{4}-/.test(text) ? momentText(text, style) : text;
}
