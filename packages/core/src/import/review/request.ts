import type { Values } from "../../base/fields.ts";
import { SHEET_KINDS } from "../../book/sources/identify.ts";
import type { RowOutcome } from "../../book/sources/verdicts.ts";
import { readLines } from "../lines.ts";
import {
  CHOOSABLE,
  type Correction,
  DATE_ORDERS,
  DECIMALS,
  type ReviewOptions,
  readImportYear,
} from "../options.ts";
import { OUTCOMES } from "../outcomes.ts";
import { type ColumnChoice, changedRoles, NO_COLUMN } from "./columns.ts";

export type RowFilter = RowOutcome | "all";

/** The rows to look at. With no filter, those that stand in the way, or else all. */
export interface RowView {
  readonly filter?: RowFilter;
  readonly offset: number;
}

/** A request with all that the treasurer has decided in the preview so far. */
export interface ReviewRequest {
  readonly path: string;
  readonly fileName: string;
  /** What the form's fields hold. At first, nothing. */
  readonly values: Values;
  readonly commit: boolean;
  readonly view?: RowView;
  /** By "line 4", "kind total", "gifts 7-12" or "remembered answers". */
  readonly decisions?: Values;
  readonly cells?: readonly Correction[];
  /** Of the step that was shown. Nothing is imported unless the file and the book still give it. */
  readonly previewId?: string;
}

/** A button or a key. */
export interface Decision {
  readonly label: string;
  /** Its key in the terminal. */
  readonly key: string;
  /** For `decided`, as in "take line 4". */
  readonly value: string;
}

export const REMEMBERED = "remembered answers";

export function isRowFilter(text: string | undefined): text is RowFilter {
  return text === "all" || Object.hasOwn(OUTCOMES, text ?? "");
}

/** The request after a decision. "undo" takes an earlier one back. */
export function decided(request: ReviewRequest, value: string): ReviewRequest {
  const [, answer, about] =
    /^(take|leave|update|keep|remove|forget|restore|undo) (.{1,200})$/s.exec(value) ?? [];
  if (!about) return request;
  if (answer === "restore") {
    const cells = request.cells?.filter(({ line }) => `line ${line}` !== about);
    return {
      ...request,
      cells,
      decisions: { ...request.decisions, [`cells of ${about}`]: answer },
    };
  }
  const decisions = { ...request.decisions, [about]: answer === "undo" ? undefined : answer };
  return { ...request, decisions };
}

/** One press says what the file is and imports it, unless that leaves something in doubt. */
export function answered(request: ReviewRequest, as: string, previewId?: string): ReviewRequest {
  return {
    ...request,
    values: { ...request.values, as },
    commit: true,
    view: undefined,
    previewId,
  };
}

/** The request with a row's cells as they were typed. Only those that changed are kept. */
export function corrected(request: ReviewRequest, changes: readonly Correction[]): ReviewRequest {
  const isKept = (old: Correction): boolean =>
    !changes.some(({ line, column }) => line === old.line && column === old.column);
  return { ...request, cells: [...(request.cells ?? []).filter(isKept), ...changes] };
}

/** What was said of one table's columns and rows does not hold for another. */
export function withValues(
  request: ReviewRequest,
  columns: readonly ColumnChoice[],
  typed: Values,
): ReviewRequest {
  const values = { ...request.values, ...typed, ...changedRoles(columns, typed, request.values) };
  const changes = (name: string): boolean => (values[name] ?? "") !== (request.values[name] ?? "");
  if (!changes("sheet") && !changes("headerRow")) return { ...request, values };
  const stale = [...CHOOSABLE, ...(changes("sheet") ? ["headerRow"] : [])];
  const dropped = stale.filter((name) => !changes(name)).map((name) => [name, ""]);
  const { path, fileName, commit } = request;
  return { path, fileName, commit, values: { ...values, ...Object.fromEntries(dropped) } };
}

export function optionsOf({
  values,
  decisions = {},
  cells,
  fileName,
}: ReviewRequest): ReviewOptions {
  const chosen = CHOOSABLE.filter((field) => values[field]);
  const columns = chosen.map((field) => [field, values[field] === NO_COLUMN ? "" : values[field]]);
  const having = (answer: string, what: string): string[] =>
    Object.keys(decisions)
      .filter((about) => decisions[about] === answer && about.startsWith(what))
      .map((about) => about.slice(what.length));
  const gifts = (answer: string): number[] =>
    having(answer, "gifts ").flatMap((ids) => readLines(ids, "keep"));
  return {
    fileName,
    as: SHEET_KINDS.find((kind) => kind === values.as),
    source: values.source || undefined,
    keep: gifts("keep"),
    remove: gifts("remove"),
    columns: Object.fromEntries(columns),
    dateOrder: DATE_ORDERS.find((order) => order === values.dateOrder),
    decimal: DECIMALS.find((decimal) => decimal === values.decimal),
    year: values.year ? readImportYear(values.year) : undefined,
    fund: values.usualFund || undefined,
    encoding: values.encoding || undefined,
    sheet: values.sheet || undefined,
    headerRow: values.headerRow ? Number(values.headerRow) : undefined,
    skipInvalid: values.skipInvalid === "yes",
    cells,
    take: having("take", "line ").map(Number),
    leave: having("leave", "line ").map(Number),
    update: having("update", "line ").map(Number),
    restore: having("restore", "cells of line ").map(Number),
    updateKinds: having("update", "kind "),
    takeKinds: having("take", "kind "),
    leaveKinds: having("leave", "kind "),
    forget: decisions[REMEMBERED] === "forget",
  };
}
