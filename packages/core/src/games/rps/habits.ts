import { type Outcome, outcomeOf, type Round, stepsBetween, THROWS, type Throw } from "./rules.ts";

type Counts = readonly number[];

/** How often the player made each throw, and each step (stay, up, down) after each outcome or throw. */
export type Habits = Readonly<Record<"throws" | Outcome | Throw, Counts>>;

export interface Habit {
  readonly kind: keyof Habits;
  /** Which of the three throws or steps stands out. */
  readonly favourite: number;
  readonly times: number;
  readonly outOf: number;
}

const NONE: Counts = [0, 0, 0];
export const NO_HABITS: Habits = {
  throws: NONE,
  win: NONE,
  loss: NONE,
  tie: NONE,
  rock: NONE,
  paper: NONE,
  scissors: NONE,
};

const FEWEST_CASES = 6;
/** A count is a habit if luck would reach it less often than this. */
const LUCK = 0.01;

function withOneMore(counts: Counts, index: number): Counts {
  return counts.map((count, at) => (at === index ? count + 1 : count));
}

export function noteRound(habits: Habits, before: Round | undefined, round: Round): Habits {
  const throws = withOneMore(habits.throws, THROWS.indexOf(round.player));
  if (!before) return { ...habits, throws };
  const outcome = outcomeOf(before);
  const step = stepsBetween(before.player, round.player);
  return {
    ...habits,
    throws,
    [outcome]: withOneMore(habits[outcome], step),
    [before.player]: withOneMore(habits[before.player], step),
  };
}

/** The chance of `times` or more in `outOf` tries at one in three. Logs keep it from underflowing. */
function chanceOfAtLeast(times: number, outOf: number): number {
  let logChance = outOf * Math.log(1 / 3);
  let total = 0;
  for (let hits = outOf; hits >= times; hits--) {
    total += Math.exp(logChance);
    logChance += Math.log((2 * hits) / (outOf - hits + 1));
  }
  return total;
}

function notable(habits: Habits, kinds: readonly (keyof Habits)[]): Habit[] {
  return kinds
    .map((kind) => {
      const times = Math.max(...habits[kind]);
      const outOf = habits[kind].reduce((sum, count) => sum + count);
      return { kind, favourite: habits[kind].indexOf(times), times, outOf };
    })
    .filter(({ times, outOf }) => outOf >= FEWEST_CASES && chanceOfAtLeast(times, outOf) < LUCK);
}

/** What follows each throw mostly repeats the other habits, so it is told only if there are none. */
export function notableHabits(habits: Habits): Habit[] {
  const broad = notable(habits, ["throws", "win", "loss", "tie"]);
  return broad.length > 0 ? broad : notable(habits, THROWS);
}
