import {
  outcomeOf,
  type Round,
  type RoundOutcome,
  stepsBetween,
  THROWS,
  type Throw,
} from "./rules.ts";

type Counts = readonly number[];

/**
 * "throws" counts each throw. The others count each step (stay, up, down): from the player's own
 * last throw after an outcome or a throw or "any" round, or from the "computer"'s last throw.
 */
type Kind = "throws" | RoundOutcome | Throw | "any" | "computer";

export interface Habits {
  readonly counts: Readonly<Partial<Record<Kind, Counts>>>;
  /** The player's latest throws. */
  readonly recent: readonly Throw[];
}

interface Evidence {
  readonly times: number;
  readonly outOf: number;
  /** How often luck would do as much. */
  readonly chance: number;
}

export interface Habit extends Evidence {
  readonly kind: Kind;
  /** Which of the three throws or steps stands out. */
  readonly favourite: number;
}

/** Its evidence counts the throws that repeated the one a whole loop before. */
export interface Loop extends Evidence {
  readonly throws: readonly Throw[];
}

export const NO_HABITS: Habits = { counts: {}, recent: [] };

const FEWEST_CASES = 6;
/** A count is a habit if luck would reach it less often than this. */
const LUCK = 0.005;
/** Many lengths of loop are tried, so each must be rarer. */
const LOOP_LUCK = 0.003;
/** A loop may have slips, but at least this share of the throws keep to it. */
const LOOP_SHARE = 0.6;
const MOST_RECENT = 60;
/** Later groups mostly repeat the earlier ones, so only the first with a habit is told. */
const GROUPS: readonly (readonly Kind[])[] = [
  ["throws", "win", "loss", "tie"],
  ["any", "computer"],
  THROWS,
];

export function noteRound(habits: Habits, before: Round | undefined, round: Round): Habits {
  const counts = { ...habits.counts };
  function count(kind: Kind, index: number): void {
    counts[kind] = (counts[kind] ?? [0, 0, 0]).map((times, at) => times + Number(at === index));
  }
  count("throws", THROWS.indexOf(round.player));
  if (before) {
    const step = stepsBetween(before.player, round.player);
    for (const kind of [outcomeOf(before), before.player, "any"] as const) count(kind, step);
    count("computer", stepsBetween(before.computer, round.player));
  }
  return { counts, recent: [...habits.recent, round.player].slice(-MOST_RECENT) };
}

/** Of `times` or more hits in `outOf` tries. Logs keep the chance from underflowing. */
function evidenceOf(times: number, outOf: number, chanceOfHit = 1 / 3): Evidence {
  let logChance = outOf * Math.log(chanceOfHit);
  let chance = 0;
  for (let hits = outOf; hits >= times; hits--) {
    chance += Math.exp(logChance);
    logChance += Math.log(((1 / chanceOfHit - 1) * hits) / (outOf - hits + 1));
  }
  return { times, outOf, chance };
}

function leastLikely<Found extends Evidence>(found: readonly Found[]): Found | undefined {
  return found.toSorted((a, b) => a.chance - b.chance)[0];
}

function leanings({ counts }: Habits, kinds: readonly Kind[]): Habit[] {
  return kinds.flatMap((kind) => {
    const tally = counts[kind] ?? [];
    const outOf = tally.reduce((sum, count) => sum + count, 0);
    const times = Math.max(...tally);
    if (outOf < FEWEST_CASES) return [];
    return { kind, favourite: tally.indexOf(times), ...evidenceOf(times, outOf) };
  });
}

export function notableHabits(habits: Habits): Habit[] {
  const groups = GROUPS.map((kinds) => leanings(habits, kinds).filter((one) => one.chance < LUCK));
  return groups.find(({ length }) => length > 0) ?? [];
}

/** The nearest thing to a habit, however weak. */
export function strongestLeaning(habits: Habits): Habit | undefined {
  return leastLikely(leanings(habits, GROUPS.flat()));
}

/** The stretch of this length that comes most often, if any comes twice. */
function commonest(throws: readonly Throw[], length: number): Throw[] {
  const stretches = throws.slice(length - 1).map((_, at) => throws.slice(at, at + length));
  const counts = stretches.map((one) => stretches.filter((two) => `${one}` === `${two}`).length);
  const most = Math.max(...counts);
  return most > 1 ? (stretches[counts.indexOf(most)] ?? []) : [];
}

/** Not a shorter loop, or one throw, several times over. */
function isOneLap(throws: readonly Throw[]): boolean {
  const lap = throws.join("");
  return lap !== "" && (lap + lap).indexOf(lap, 1) === lap.length;
}

export function loopIn({ recent }: Habits): Loop | undefined {
  // A favourite throw often repeats with no loop at all, so luck is judged by the player's own mix.
  const shares = THROWS.map((name) => recent.filter((one) => one === name).length / recent.length);
  const chanceOfRepeat = shares.reduce((sum, share) => sum + share ** 2, 0);
  const loops: Loop[] = [];
  for (let length = 2; length <= recent.length / 2; length++) {
    const later = recent.slice(length);
    const times = later.filter((one, at) => one === recent[at]).length;
    const evidence = evidenceOf(times, later.length, chanceOfRepeat);
    if (times >= later.length * LOOP_SHARE && evidence.chance < LOOP_LUCK)
      loops.push({ throws: commonest(recent, length), ...evidence });
  }
  return leastLikely(loops.filter(({ throws }) => isOneLap(throws)));
}
