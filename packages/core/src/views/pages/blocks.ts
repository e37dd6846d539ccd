import type { Values } from "../../base/fields.ts";
import type { Paged, Paging } from "../../book/types.ts";
import type { Column, Fact, Table } from "../table.ts";

// What a page is made of. Links and actions go by `to`, never by a label or a place.

/** A page, a form or another screen by its path, and what it is about. */
export interface Target {
  readonly to: string;
  readonly id?: number;
  readonly otherId?: number;
  /** For what has no id, such as a fund. */
  readonly values?: Values;
}

export interface Action extends Target {
  readonly label: string;
  /** Whether it is about all that the page's filters find. */
  readonly takesFilters?: boolean;
}

export interface TextBlock {
  readonly kind: "text";
  readonly text: string;
  /** Whether it sums up the table that follows it. */
  readonly isTotal?: boolean;
  readonly actions?: readonly Action[];
}

export interface FactsBlock {
  readonly kind: "facts";
  /** With one, they are headline figures. */
  readonly title?: string;
  readonly facts: readonly Fact[];
  readonly actions?: readonly Action[];
}

export interface Bar {
  readonly label: string;
  readonly figure: string;
  /** Its length, from 0 to 1 for the chart's longest. */
  readonly share: number;
  readonly link?: Target;
}

export interface ChartBlock {
  readonly kind: "chart";
  readonly title: string;
  readonly bars: readonly Bar[];
}

export interface TableRow {
  readonly id?: number;
  readonly cells: readonly string[];
  /** Where each cell leads, if anywhere. */
  readonly links: readonly (Target | undefined)[];
  readonly actions: readonly Action[];
  /** What choosing the row does. */
  readonly open?: Action;
  /** The row at length, for where it has too little room. */
  details?(): Table | string;
}

export interface TableBlock extends Omit<Table, "rows"> {
  readonly kind: "table";
  readonly title?: string;
  /** What its rows' details are, if they have any. */
  readonly details?: "text" | "table";
  /** Only the rows that are in view are read. `more` says what they have no column for. */
  rows(paging: Paging): Paged<TableRow> & { readonly more?: Table };
  /** Where the row with this id stands, from 0, so that a cursor can follow it. */
  placeOf?(id: number): number | undefined;
}

export type Block = TextBlock | FactsBlock | ChartBlock | TableBlock;

export interface ListColumn<Item> extends Column {
  cell(item: Item): string;
  link?(item: Item): Target | undefined;
}

/** How one kind of record is listed. */
export interface List<Item>
  extends Pick<TableBlock, "title" | "whenEmpty" | "details" | "placeOf"> {
  readonly columns: readonly ListColumn<Item>[];
  row?(item: Item): Partial<Pick<TableRow, "id" | "actions" | "open" | "details">>;
  more?(items: readonly Item[]): Table | undefined;
}

/** Of records that are in hand, or that are read a page at a time. */
export function table<Item>(
  { columns, row, more, ...list }: List<Item>,
  records: readonly Item[] | ((paging: Paging) => Paged<Item>),
): TableBlock {
  function load({ offset = 0, limit = Infinity }: Paging): Paged<Item> {
    const all = records as readonly Item[];
    return { items: all.slice(offset, offset + Number(limit)), count: all.length };
  }
  const rowOf = (item: Item): TableRow => ({
    cells: columns.map(({ cell }) => cell(item)),
    links: columns.map(({ link }) => link?.(item)),
    actions: [],
    ...row?.(item),
  });
  return {
    ...list,
    kind: "table",
    columns: columns.map(({ cell, link, ...column }) => column),
    rows(paging) {
      const { items, count } = (typeof records === "function" ? records : load)(paging);
      return { items: items.map(rowOf), count, more: more?.(items) };
    },
  };
}

/** Only the words of these rows, or else of all. */
export function tableOf(block: TableBlock, rows = block.rows({}).items): Table {
  return { ...block, rows: rows.map(({ cells }) => cells) };
}
