import type { Column, Table } from "../table.ts";
import type { Action, Target } from "./actions.ts";

export interface ListColumn<Item> extends Column {
  cell(item: Item): string;
  link?(item: Item): Target | undefined;
}

/** How one kind of record is listed: the cells of its row, and what can be done with it. */
export interface List<Item> {
  readonly columns: readonly ListColumn<Item>[];
  readonly whenEmpty: string;
  actions?(item: Item): Action[];
}

export function tableOf<Item>({ columns, whenEmpty }: List<Item>, items: readonly Item[]): Table {
  return {
    columns: columns.map(({ cell, link, ...column }) => column),
    rows: items.map((item) => columns.map(({ cell }) => cell(item))),
    whenEmpty,
  };
}
