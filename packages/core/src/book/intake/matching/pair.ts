import { groupedBy } from "../../../base/groups.ts";
import { Refusal } from "../../../base/refusal.ts";
import { daysLater } from "../../../donors/date.ts";
import { type Dated, NEAR_DAYS } from "./days.ts";

/** One way to tell that a row and an item, such as a gift in the book, belong together. */
export interface Rule<Row, Item> {
  /** In place of `items`. For gifts those are only the ones near the file's dates. */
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

/** Some seconds' worth. To stop looking sooner would change what is imported, so it is refused. */
const MOST_TRIED = 50_000_000;
const TOO_ALIKE = "Too many of these rows are alike to compare them with the book. Split the file.";
/** 0, -1, 1, -2, 2 and so on. */
const NEAR = Array.from({ length: NEAR_DAYS * 2 + 1 }, (_, at) => Math.ceil(at / 2) * (-1) ** at);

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
  let tried = 0;
  for (const rule of rules) {
    const { among = items, key, rowKey = key, itemKey = key, fits = () => true } = rule;
    const byKey = groupedBy(among.toReversed(), (item) => (isFree(item) ? itemKey(item) : null));
    byKey.delete(null);
    if (byKey.size === 0) continue;
    for (const days of rule.onNearDays ? NEAR : [0]) {
      const rest: Row[] = [];
      for (const row of single) {
        const moved = days && row.date ? { ...row, date: daysLater(row.date, days) } : row;
        const alike = (rule.onNearDays && !row.date ? [] : byKey.get(rowKey(moved))) ?? [];
        const at = alike.findLastIndex((item) => isFree(item) && fits(row, item));
        tried += alike.length - 1 - at;
        if (tried > MOST_TRIED) throw new Refusal(TOO_ALIKE, "file");
        if (at < 0) rest.push(row);
        else rule.paired(row, alike.splice(at, 1)[0] as Item);
      }
      if (rest.length === 0) return rest;
      single = rest;
    }
  }
  return [...single];
}
