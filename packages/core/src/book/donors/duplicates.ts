import { addTo } from "../../base/groups.ts";
import { nameParts, partnersIn } from "../../values/name-parts.ts";
import { windowOf } from "../storage/clauses.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef, Outcome, Paged, Paging } from "../types.ts";
import { donorLabel, donorsWhere } from "./find.ts";
import { twoDonors } from "./merge.ts";
import { withinOneTypo, wordsOf } from "./similar.ts";

export interface LikelyDuplicate {
  readonly reason: string;
  /** The older of the two comes first. */
  readonly donors: readonly [DonorRecord, DonorRecord];
}

type Keyed = readonly [id: number, key: string];
type Pair = readonly [older: number, newer: number];

/** In shorter names, one letter is the difference between people: Ali and Ari. */
const SHORTEST_WITH_TYPO = 7;
/** Sorting brings names that are alike side by side, so there is no need to try every pair. */
const NEIGHBOURS = 6;
/** Of weak likenesses, no donor is in more than this, so the list cannot outgrow the book. */
const MOST_GUESSES = 2;

const FILLER = /^(and|the|mrs?|ms|miss|dr|prof|rev)$/;
const LEGAL_FORM = /^(inc|incorporated|llc|llp|ltd|limited|co|company|corp|corporation|gmbh|plc)$/;

/** Each donor with the oldest few that have the same key, best first. */
function* withEqualKeys(donors: readonly Keyed[]): Generator<Pair[]> {
  const earlier = new Map<string, number[]>();
  for (const [id, key] of donors) {
    const others = earlier.get(key) ?? [];
    if (others.length > 0) yield others.map((other) => [other, id]);
    if (others.length < NEIGHBOURS) addTo(earlier, key, id);
  }
}

function* neighbours(
  donors: readonly Keyed[],
  areAlike: (a: string, b: string) => boolean,
): Generator<Pair> {
  const sorted = donors.toSorted(([, a], [, b]) => (a < b ? -1 : Number(a > b)));
  for (const [index, [id, key]] of sorted.entries()) {
    for (const [otherId, otherKey] of sorted.slice(index + 1, index + 1 + NEIGHBOURS)) {
      if (key !== otherKey && areAlike(key, otherKey))
        yield [Math.min(id, otherId), Math.max(id, otherId)];
    }
  }
}

/** As in "carter|john a|jr", which sorts by last name. */
function personKey(name: string): string {
  const { last, given, generation } = nameParts(name);
  return [last, given.join(" "), generation].map((part) => wordsOf(part).join(" ")).join("|");
}

/** T. and Tom, or Chris and Christopher, with no middle name or "Jr." that tells them apart. */
function mayBeOnePerson(a: string, b: string): boolean {
  const [[lastA, givenA = "", ageA], [lastB, givenB = "", ageB]] = [a.split("|"), b.split("|")];
  if (lastA !== lastB || ageA !== ageB || !givenA || !givenB) return false;
  const others = givenB.split(" ");
  return givenA.split(" ").every((word, at) => {
    const [short = "", long = ""] = [word, others[at] ?? word].sort();
    return short === long || (short.length !== 2 && long.startsWith(short));
  });
}

/** John A Carter and John B Carter are no typo, nor are a Jr. and a Sr. */
function differByTypo(a: string, b: string): boolean {
  const marks = (name: string): string => `${name.match(/(?<!\S)(\S|[js]r|r[js]|[iv]+)(?!\S)/g)}`;
  return withinOneTypo(a, b) && marks(a) === marks(b);
}

function likelyPairs(sql: Sql): [reason: string, ...Pair][] {
  const seen = new Set(
    sql.tuples<Pair>("min(one, other), max(one, other)", "distinct_donors").map(String),
  );
  const distinct = new Set(seen);
  const numbered = new Set(sql.tuples<[number]>("id", "donors WHERE envelope IS NOT NULL").flat());
  const areTwo = (pair: Pair): boolean =>
    distinct.has(`${pair}`) || pair.every((id) => numbered.has(id));
  const found: [reason: string, ...Pair][] = [];
  const add = (reason: string, pair?: Pair): boolean => {
    if (!pair || seen.has(`${pair}`) || areTwo(pair)) return false;
    seen.add(`${pair}`);
    found.push([reason, ...pair]);
    return true;
  };
  const addEqual = (reason: string, donors: readonly Keyed[]): void => {
    for (const pairs of withEqualKeys(donors))
      add(
        reason,
        pairs.find((pair) => !areTwo(pair)),
      );
  };
  const guesses = new Uint8Array(sql.number("SELECT max(id) FROM donors") + 1);
  const addGuesses = (reason: string, pairs: Iterable<Pair>): void => {
    for (const pair of pairs) {
      if (pair.some((id) => guesses[id] === MOST_GUESSES) || !add(reason, pair)) continue;
      for (const id of pair) guesses[id] = (guesses[id] ?? 0) + 1;
    }
  };

  const written = sql.tuples<Keyed>("id, folded_name", "donors NOT INDEXED");
  const keyed = (keyOf: (name: string) => string, donors = written): Keyed[] =>
    donors.map(([id, name]) => [id, keyOf(name)]);
  const without = (name: string, ...patterns: RegExp[]): string[] =>
    wordsOf(name).filter((word) => !patterns.some((pattern) => pattern.test(word)));
  addEqual(
    "same email",
    sql.tuples("id, folded_email", "donors NOT INDEXED WHERE email IS NOT NULL"),
  );
  addEqual(
    "same name",
    keyed((name) => without(name, /^and$/).sort().join(" ") || name),
  );
  addEqual(
    "title or suffix",
    keyed((name) => without(name, FILLER, LEGAL_FORM).join(" ") || name),
  );
  const ids = new Map(written.map(([id, name]) => [name, id]));
  for (const [id, name] of written) {
    for (const other of partnersIn(name).flatMap((partner) => ids.get(partner) ?? []))
      if (other !== id) add("one of a couple", [Math.min(id, other), Math.max(id, other)]);
  }
  // Troop 12 and Troop 13 are neither a typo nor a short form.
  const lettered = written.filter(([, name]) => !/\d/.test(name));
  addGuesses("initial or short name", neighbours(keyed(personKey, lettered), mayBeOnePerson));
  const long = keyed((name) => wordsOf(name).join(" "), lettered).filter(
    ([, name]) => name.length >= SHORTEST_WITH_TYPO,
  );
  addGuesses("similar name", neighbours(long, differByTypo));
  addGuesses(
    "similar name",
    neighbours(
      keyed((name) => [...name].reverse().join(""), long),
      differByTypo,
    ),
  );
  return found;
}

export function findDuplicates(sql: Sql, paging: Paging): Paged<LikelyDuplicate> {
  const found = likelyPairs(sql);
  const [limit, offset] = windowOf(paging);
  const shown = found.slice(offset, limit < 0 ? undefined : offset + limit);
  const ids = JSON.stringify(shown.flatMap(([, ...pair]) => pair));
  const donors = new Map(
    donorsWhere(sql, "id IN (SELECT value FROM json_each(?))", ids).map((donor) => [
      donor.id,
      donor,
    ]),
  );
  const items = shown.map(([reason, older, newer]): LikelyDuplicate => {
    return { reason, donors: [donors.get(older) as DonorRecord, donors.get(newer) as DonorRecord] };
  });
  return { items, count: found.length };
}

export function markDistinct(sql: Sql, oneRef: DonorRef, otherRef: DonorRef): Outcome {
  const [one, other] = twoDonors(sql, oneRef, otherRef);
  const query = "SELECT 1 FROM distinct_donors WHERE (one, other) IN (VALUES (?1, ?2), (?2, ?1))";
  if (!sql.first(query, one.id, other.id))
    sql.insert("distinct_donors", { one: one.id, other: other.id });
  return {
    summary: `Noted that ${donorLabel(one)} and ${donorLabel(other)} are two donors.`,
    details: ["They will not be suggested as duplicates again."],
  };
}
