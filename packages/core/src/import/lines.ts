import { readWholeNumber } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import type { Correction } from "./options.ts";

/** "4,7-9" as 4, 7, 8 and 9. */
export function readLines(text: string, field: string): number[] {
  return text.split(",").flatMap((part) => {
    const [, from = "", to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part) ?? [];
    const [first, count] = [Number(from), Number(to) - Number(from) + 1];
    if (first > 0 && count > 0 && count <= IMPORT_LIMITS.rows) {
      return Array.from({ length: count }, (_, at) => first + at);
    }
    throw new Refusal(`${quote(text)} is not a list of lines. Write it like 4,7-9.`, field);
  });
}

export function readHeaderRow(text: string): number {
  const most = IMPORT_LIMITS.rows;
  return readWholeNumber(text, { what: "The header's row", least: 0, most, field: "headerRow" });
}

/** "4:Date=2025-03-01", for the cell of line 4 under the header Date. */
export function readCorrection(text: string): Correction {
  const [, line, column, cell = ""] = /^(\d+):([^=]+)=(.*)$/s.exec(text) ?? [];
  if (line && column) return { line: Number(line), column: column.trim(), text: cell };
  throw new Refusal(`${quote(text)} does not name a cell. Write it like 4:Amount=25.00.`, "cells");
}

/** The reverse of `readLines`, for lines in rising order. */
export function writeLines(lines: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && line - run[1] <= 1) run[1] = line;
    else runs.push([line, line]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join();
}
