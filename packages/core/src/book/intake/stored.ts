import { addTo } from "../../base/groups.ts";
import { readOwnId } from "../storage/keys.ts";
import type { Sql } from "../storage/sqlite.ts";

// What the book already holds, fetched only for the donors and ids that a file names.

export interface StoredGift {
  readonly id: number;
  readonly donorId: number | null;
  readonly date: string | null;
  readonly cents: number;
  readonly refunded: number;
  readonly ref: string | null;
}

/** A gift as it stood before a correction. */
export interface FormerGift {
  /** Its donor then: an id, null for anonymous, or the alias of a removed donor's name. */
  readonly who: number | string | null;
  readonly date: string | null;
  readonly cents: number;
  readonly gift: StoredGift;
}

export interface StoredRefund {
  readonly id: number;
  readonly date: string | null;
  readonly cents: number;
  readonly ref: string | null;
}

type Text = string | null;
type GiftTuple = [id: number, donorId: number | null, Text, cents: number, refunded: number, Text];

const GIFT = "gifts.id, gifts.donor_id, gifts.date, gifts.cents, refunded";
const REFS_PER_QUERY = 5000;
const DONORS_PER_QUERY = 100;

function giftOf(tuple: readonly [...GiftTuple, ...unknown[]]): StoredGift {
  const [id, donorId, date, cents, refunded, ref] = tuple;
  return { id, donorId, date, cents, refunded, ref };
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
        `${GIFT}, ref, key`,
        `json_each(?) CROSS JOIN gifts ON ${condition}`,
        JSON.stringify(keys),
      );
    for (const tuple of [
      ...matches(some, "ref = value"),
      ...matches(own, "gifts.id = value ->> 'id' AND batch = value ->> 'batch'"),
    ]) {
      found.set(some[tuple[6]] as string, giftOf(tuple));
    }
  }
  return found;
}

/** Each donor's gifts, with null for the anonymous. Without their refs, the index alone has them. */
export function* giftsOf(
  sql: Sql,
  donorIds: readonly (number | null)[],
  withRefs = false,
): Generator<[number | null, StoredGift[]]> {
  const columns = `${GIFT}, ${withRefs ? "ref" : "NULL"}`;
  const from = "json_each(?) CROSS JOIN gifts ON donor_id IS value";
  for (let start = 0; start < donorIds.length; start += DONORS_PER_QUERY) {
    const some = donorIds.slice(start, start + DONORS_PER_QUERY);
    const byDonor = new Map(some.map((id): [number | null, StoredGift[]] => [id, []]));
    for (const gift of sql.tuples<GiftTuple>(columns, from, JSON.stringify(some)).map(giftOf)) {
      addTo(byDonor, gift.donorId, gift);
    }
    yield* byDonor;
  }
}

export function giftsOfOne(sql: Sql, donorId: number | null): StoredGift[] {
  return new Map(giftsOf(sql, [donorId])).get(donorId) ?? [];
}

export function formerGifts(sql: Sql): FormerGift[] {
  const tuples = sql.tuples<[...GiftTuple, FormerGift["who"], Text, number]>(
    `${GIFT}, ref, coalesce(removed_donor, former.donor_id), former.date, former.cents`,
    "former_gifts former JOIN gifts ON gifts.id = gift_id",
  );
  return tuples.map((tuple) => ({
    gift: giftOf(tuple),
    who: tuple[6],
    date: tuple[7],
    cents: tuple[8],
  }));
}

const REFUND = "SELECT id, date, cents, ref FROM refunds";

export function refundsOfGift(sql: Sql, giftId: number): StoredRefund[] {
  return sql.all(`${REFUND} WHERE gift_id = ?`, giftId);
}

/** With those of gifts that have been moved to someone else since. */
export function refundsOfDonor(sql: Sql, donorId: number | null): StoredRefund[] {
  const theirs = `SELECT id FROM gifts WHERE donor_id IS ?
    UNION SELECT gift_id FROM former_gifts WHERE donor_id IS ? AND removed_donor IS NULL`;
  return sql.all(`${REFUND} WHERE gift_id IN (${theirs}) ORDER BY id`, donorId, donorId);
}
