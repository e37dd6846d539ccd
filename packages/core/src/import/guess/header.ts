import { headerKey } from "../cells/headers.ts";
import { knownFormat } from "../formats/index.ts";
import type { Grid } from "../grids/grid.ts";
import { checkLimit } from "../limits.ts";
import type { ImportOptions } from "../options.ts";
import { type Header, sheet } from "../read/format.ts";
import { type Candidate, candidateOf, ROWS_JUDGED, SCORES, scoreOf } from "./score.ts";

const TOP_ROWS = 100;

function letterOf(column: number): string {
  const before = column < 26 ? "" : letterOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

function headersOf(names: readonly string[], width: number): string[] {
  const counts = new Map<string, number>();
  return Array.from({ length: width }, (_, column) => {
    const name = names[column] || `Column ${letterOf(column)}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

function asHeader(
  grid: Grid,
  top: readonly Candidate[],
  at: number,
  options: ImportOptions,
): Header {
  const { row, names = [] } = top[at] ?? {};
  const rows = top.map((each) => each.row);
  const sample = rows.slice(at + 1);
  const keys = new Set(names.map(headerKey));
  const format = knownFormat((...wanted) => wanted.some((name) => keys.has(headerKey(name))));
  // In a text file, a cell beyond the header has slipped there. In a workbook it is a column.
  const widths = grid.sheet || at < 0 ? sample.map(({ cells }) => cells.length) : [];
  const headers = headersOf(names, Math.max(names.length, ...widths));
  checkLimit("columns", headers.length);
  const score = format ? SCORES.knownFormat : scoreOf(top, at, options);
  const above = rows.slice(0, Math.max(at, 0));
  return { grid, line: row?.line ?? 0, headers, above, sample, format: format ?? sheet, score };
}

export function best(headers: readonly Header[]): Header | undefined {
  return headers.toSorted((a, b) => b.score - a.score)[0];
}

export function bestHeaderOf(grid: Grid, options: ImportOptions): Header[] {
  const { headerRow } = options;
  const top: Candidate[] = [];
  for (const row of grid.rows()) {
    checkLimit("columns", row.cells.length);
    if (top.push(candidateOf(row)) >= TOP_ROWS && row.line > (headerRow ?? 0) + ROWS_JUDGED) break;
  }
  if (headerRow !== undefined) {
    const at = top.findIndex(({ row }) => row.line === headerRow);
    if (at < 0 && headerRow > 0) return [];
    const header = asHeader(grid, top, at, options);
    return [{ ...header, score: header.score + header.headers.length }];
  }
  const candidates: Header[] = [];
  for (const at of top.keys()) {
    const candidate = asHeader(grid, top, at, options);
    // The first header over gifts stands: a fuller one further down must not hide those rows.
    if (candidate.score >= SCORES.holdsGifts) return [candidate];
    candidates.push(candidate);
  }
  const found = best(candidates);
  return found ? [found] : [];
}
