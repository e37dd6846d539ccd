import { windowOf } from "../storage/paging.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, Page, Paging } from "../types.ts";
import { findDonor } from "./find.ts";
import { withinOneTypo, wordsOf } from "./similar.ts";

export interface LikelyDuplicate {
  readonly reason: string;
  /** The older of the two comes first. */
  readonly donors: readonly [DonorRecord, DonorRecord];
}

type Keyed = readonly [id: number, key: string];

/** In shorter names, one letter is the difference between people: Ali and Ari. */
const SHORTEST_WITH_TYPO = 7;
const NEIGHBOURS = 3;

/** "Dr John A Smith" as "John Smith". A name that would shrink to one word is left as it is. */
function withoutTitles([id, name]: Keyed): Keyed {
  const words = name
    .split(" ")
    .filter((word) => !/^([a-z]|mrs?|ms|miss|dr|prof|rev|the)$/.test(word));
  return [id, words.length > 1 ? words.join(" ") : name];
}

/** Pairs each donor with the oldest that has the same key. */
function* equalPairs(donors: readonly Keyed[]): Generator<[number, number]> {
  const oldest = new Map<string, number>();
  for (const [id, key] of donors) {
    const first = oldest.get(key);
    if (first === undefined) oldest.set(key, id);
    else yield [first, id];
  }
}

/** Sorting brings names that differ late side by side, so there is no need to try every pair. */
function* typoPairs(donors: readonly Keyed[]): Generator<[number, number]> {
  const sorted = donors.toSorted(([, a], [, b]) => (a < b ? -1 : Number(a > b)));
  for (const [index, [id, key]] of sorted.entries()) {
    for (const [otherId, otherKey] of sorted.slice(index + 1, index + 1 + NEIGHBOURS)) {
      if (key !== otherKey && withinOneTypo(key, otherKey)) {
        yield [Math.min(id, otherId), Math.max(id, otherId)];
      }
    }
  }
}

export function findDuplicates(sql: Sql, paging: Paging): Page<LikelyDuplicate> {
  const emails = sql.tuples<Keyed>(
    "id, folded_email",
    "donors NOT INDEXED WHERE email IS NOT NULL",
  );
  const names = sql
    .tuples<Keyed>("id, folded_name", "donors NOT INDEXED")
    .map(([id, name]): Keyed => [id, wordsOf(name).join(" ")]);
  const unordered = names.map(([id, name]): Keyed => [id, name.split(" ").sort().join(" ")]);
  // Troop 12 and Troop 13 are not a typo.
  const long = names.filter(([, name]) => name.length >= SHORTEST_WITH_TYPO && !/\d/.test(name));
  const backwards = long.map(([id, name]): Keyed => [id, [...name].reverse().join("")]);

  const found = new Map<string, { reason: string; ids: [number, number] }>();
  const add = (reason: string, pairs: Iterable<[number, number]>): void => {
    for (const ids of pairs) if (!found.has(`${ids}`)) found.set(`${ids}`, { reason, ids });
  };
  add("same email", equalPairs(emails));
  add("same name", equalPairs(unordered));
  add("title or initial", equalPairs(names.map(withoutTitles)));
  add("similar name", typoPairs(long));
  add("similar name", typoPairs(backwards));

  const [limit, offset] = windowOf(paging);
  const shown = [...found.values()].slice(offset, limit < 0 ? undefined : offset + limit);
  const items = shown.map(({ reason, ids }): LikelyDuplicate => {
    return { reason, donors: [findDonor(sql, ids[0]), findDonor(sql, ids[1])] };
  });
  return { items, count: found.size };
}
