import { DAY_MS } from "../../../donors/date.ts";

/** How far a check's date may be from its deposit's. A weekly gift is further from the last. */
export const NEAR_DAYS = 5;
/** Refunds are few, and one is often written down weeks from the day that the bank gives. */
export const REFUND_DAYS = 31;
/** Anonymous money is often alike, so only a time zone's worth of difference means anything. */
export const ANONYMOUS_DAYS = 1;

/** Both days count. */
export interface Span {
  readonly first: string;
  readonly last: string;
}

export interface Dated {
  readonly date: string | null;
}

/** Whether the two are at most so many days apart, or either is undated. */
export function mayBeWithin(days: number, a: Dated, b: Dated): boolean {
  return !a.date || !b.date || Math.abs(Date.parse(a.date) - Date.parse(b.date)) <= days * DAY_MS;
}

/** From the first date to the last. Null if there is none. */
export function spanOf(items: readonly object[]): Span | null {
  let [first, last] = ["9", ""];
  for (const { date } of items as Partial<Dated>[]) {
    if (!date) continue;
    if (date < first) first = date;
    if (date > last) last = date;
  }
  return last === "" ? null : { first, last };
}

export function isWithin(span: Span | null, { date }: Dated): boolean {
  return span !== null && date !== null && date >= span.first && date <= span.last;
}

/** Equal items stay in their order. */
export function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);
}
