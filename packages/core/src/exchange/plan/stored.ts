import { readOwnId } from "../../book/keys.ts";
import type { Sql } from "../../book/sqlite.ts";
import { addTo } from "./groups.ts";

// What the book already holds, fetched only for the donors and ids that a file names.

export interface StoredGift {
  readonly id: number;
  readonly date: string | null;
  readonly cents: number;
  readonly refunded: number;
}

export interface StoredRefund {
  readonly id: number;
  readonly date: string | null;
  readonly cents: number;
  readonly ref: string | null;
}

type GiftTuple = [id: number, date: string | null, cents: number, refunded: number];

const GIFT = "gifts.id, date, cents, refunded";
const REFS_PER_QUERY = 5000;
const DONORS_PER_QUERY = 100;

function giftOf([id, date, cents, refunded]: readonly [...GiftTuple, ...unknown[]]): StoredGift {
  return { id, date, cents, refunded };
}

/** The gifts with these ids, whether imported under one or exported under one. */
export function giftsByRef(sql: Sql, refs: readonly string[]): Map<string, StoredGift> {
  const found = new Map<string, StoredGift>();
  if (!sql.first("SELECT 1 FROM gifts")) return found;
  for (let start = 0; start < refs.length; start += REFS_PER_QUERY) {
    const some = refs.slice(start, start + REFS_PER_QUERY);
    const own = some.map((ref) => readOwnId("g", ref));
    const matches = (keys: unknown[], condition: string): [...GiftTuple, number][] =>
      sql.tuples(
        `${GIFT}, key`,
        `json_each(?) CROSS JOIN gifts ON ${condition}`,
        JSON.stringify(keys),
      );
    for (const tuple of [
      ...matches(some, "ref = value"),
      ...matches(own, "gifts.id = value ->> 'id' AND batch = value ->> 'batch'"),
    ]) {
      found.set(some[tuple[4]] as string, giftOf(tuple));
    }
  }
  return found;
}

/** Each donor's gifts. Null is for the anonymous. `bare` leaves out those that came with an id. */
export function* giftsOf(
  sql: Sql,
  donorIds: readonly (number | null)[],
  bare = false,
): Generator<[number | null, StoredGift[]]> {
  const from = `json_each(?) CROSS JOIN gifts ON donor_id IS value${bare ? " AND +ref IS NULL" : ""}`;
  for (let start = 0; start < donorIds.length; start += DONORS_PER_QUERY) {
    const some = donorIds.slice(start, start + DONORS_PER_QUERY);
    const byDonor = new Map(some.map((id): [number | null, StoredGift[]] => [id, []]));
    type Tuple = [...GiftTuple, number | null];
    for (const tuple of sql.tuples<Tuple>(`${GIFT}, donor_id`, from, JSON.stringify(some))) {
      addTo(byDonor, tuple[4], giftOf(tuple));
    }
    yield* byDonor;
  }
}

export function giftsOfOne(sql: Sql, donorId: number | null): StoredGift[] {
  return new Map(giftsOf(sql, [donorId])).get(donorId) ?? [];
}

/** Gifts as they stood before a correction, by the donor that they had then. */
export function formerGifts(sql: Sql): Map<number | null, StoredGift[]> {
  const byDonor = new Map<number | null, StoredGift[]>();
  const tuples = sql.tuples<[...GiftTuple, number | null]>(
    "gift_id, former.date, former.cents, refunded, former.donor_id",
    "former_gifts former JOIN gifts ON gifts.id = gift_id",
  );
  for (const tuple of tuples) addTo(byDonor, tuple[4], giftOf(tuple));
  return byDonor;
}

export function refundsOf(sql: Sql, condition: string, id: number | null): StoredRefund[] {
  return sql.all<StoredRefund>(
    `SELECT refunds.id, refunds.date, refunds.cents, refunds.ref
     FROM gifts JOIN refunds ON gift_id = gifts.id WHERE ${condition} ORDER BY refunds.id`,
    id,
  );
}
