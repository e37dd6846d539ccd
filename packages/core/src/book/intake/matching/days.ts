import { DAY_MS } from "../../../donors/date.ts";

/** Both days count. */
export interface Span {
  readonly first: string;
  readonly last: string;
}

interface Dated {
  readonly date: string | null;
}

/** With either undated, they may be. */
export function mayBeWithin(
  days: number,
  { date: first }: Dated,
  { date: second }: Dated,
): boolean {
  return !first || !second || Math.abs(Date.parse(first) - Date.parse(second)) <= days * DAY_MS;
}

/** From the first date to the last. Null if there is none. */
export function spanOf(items: readonly Dated[]): Span | null {
  let [first, last] = ["9", ""];
  for (const { date } of items) {
    if (date === null) continue;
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
