import { groupedBy } from "../../../base/groups.ts";
import { daysLater } from "../../../donors/date.ts";
import { type Dated, NEAR_DAYS } from "./days.ts";

/** One way to tell that a row and an item, such as a gift in the book, belong together. */
export interface Rule<Row, Item> {
  /** The items to look among, if not the usual ones. */
  readonly among?: readonly Item[];
  /** The two must have equal keys. Null matches nothing. */
  key(side: Row | Item): string | null;
  /** In place of `key`, for a side whose key is made otherwise. */
  rowKey?(row: Row): string | null;
  itemKey?(item: Item): string | null;
  /** Whether the row's key is also tried with the days around its own, the nearest first. */
  readonly onNearDays?: boolean;
  fits?(row: Row, item: Item): boolean;
  paired(row: Row, item: Item): void;
}

/** Among so many alike that do not fit, one that does is not worth a quadratic search. */
const MOST_TRIED = 50;
/** 0, -1, 1, -2, 2 and so on. */
const NEAR = Array.from({ length: NEAR_DAYS * 2 + 1 }, (_, at) => Math.ceil(at / 2) * (-1) ** at);

/** Removes and returns the last that fits. */
function takeFrom<Item>(items: Item[] = [], fits: (item: Item) => boolean): Item | undefined {
  for (let at = items.length - 1; at >= Math.max(0, items.length - MOST_TRIED); at--) {
    if (fits(items[at] as Item)) return items.splice(at, 1)[0];
  }
  return undefined;
}

/**
 * The one pairing loop. Each rule in turn gives each row that is still single the first free item
 * that it fits. Returns the rows that stay single.
 */
export function pair<Row extends Dated, Item>(
  rows: Iterable<Row>,
  items: readonly Item[],
  rules: readonly Rule<NoInfer<Row>, NoInfer<Item>>[],
  isFree: (item: Item) => boolean = () => true,
): Row[] {
  let single = rows;
  for (const rule of rules) {
    const { among = items, key, rowKey = key, itemKey = key, fits = () => true } = rule;
    const byKey = groupedBy(among.toReversed(), (item) => (isFree(item) ? itemKey(item) : null));
    byKey.delete(null);
    if (byKey.size === 0) continue;
    for (const days of rule.onNearDays ? NEAR : [0]) {
      const rest: Row[] = [];
      for (const row of single) {
        const moved = days && row.date ? { ...row, date: daysLater(row.date, days) } : row;
        const alike = rule.onNearDays && !row.date ? [] : byKey.get(rowKey(moved));
        const item = takeFrom(alike, (each) => isFree(each) && fits(row, each));
        if (item) rule.paired(row, item);
        else rest.push(row);
      }
      if (rest.length === 0) return rest;
      single = rest;
    }
  }
  return [...single];
}
