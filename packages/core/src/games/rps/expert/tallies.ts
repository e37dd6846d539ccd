import type { Past, Side } from "./past.ts";

/** What a tally notes of each recent round: whose throws, who won, or how the player stepped. */
export type Watch = Side | "both" | "outcome" | "step" | "outcome and step";

/** The last throw that a tally counts steps from. With "rock" it counts plain throws. */
export type Origin = Side | "sum" | "rock";

/** Counts what one side threw next, in each situation that the last `depth` rounds can make. */
export interface Tally {
  readonly side: Side;
  readonly watch: Watch;
  readonly depth: number;
  readonly origin: Origin;
  /** The share of a situation's counts that is kept each time it comes round again. */
  readonly keep: number;
  /** Where its rows begin among the counts of all tallies. */
  readonly firstRow: number;
}

type Kind = readonly [watch: Watch, depth: number, origin: Origin, keeps: readonly number[]];

const KINDS_FOR_BOTH_SIDES: readonly Kind[] = [
  ["player", 0, "rock", [1, 0.9, 0.6]],
  ["player", 0, "player", [1, 0.9, 0.6]],
  ["player", 0, "computer", [1, 0.9, 0.6]],
  ["player", 1, "rock", [1, 0.8]],
  ["player", 2, "rock", [1, 0.7]],
  ["player", 3, "rock", [1]],
  ["player", 4, "rock", [1]],
  ["computer", 1, "rock", [1, 0.8]],
  ["computer", 2, "rock", [1, 0.7]],
  ["computer", 3, "rock", [1]],
  ["computer", 4, "rock", [1]],
  ["both", 1, "rock", [1, 0.8]],
  ["both", 2, "rock", [1, 0.7]],
];

// Counting steps pools situations that differ only by a rotation, so a habit shows sooner.
const KINDS_FOR_THE_PLAYER: readonly Kind[] = [
  ["player", 0, "sum", [1, 0.9, 0.6]],
  ["outcome", 1, "player", [1, 0.8]],
  ["outcome", 2, "player", [1]],
  ["step", 1, "player", [1, 0.8]],
  ["step", 2, "player", [1]],
  ["outcome and step", 1, "player", [1]],
];

function symbolsOf(watch: Watch): number {
  return watch === "both" || watch === "outcome and step" ? 9 : 3;
}

function layOut(): { tallies: readonly Tally[]; rows: number } {
  const tallies: Tally[] = [];
  let rows = 0;
  const add = (side: Side, kinds: readonly Kind[]): void => {
    for (const [watch, depth, origin, keeps] of kinds) {
      for (const keep of keeps) {
        tallies.push({ side, watch, depth, origin, keep, firstRow: rows });
        rows += symbolsOf(watch) ** depth;
      }
    }
  };
  add("player", KINDS_FOR_BOTH_SIDES);
  add("player", KINDS_FOR_THE_PLAYER);
  // A player who adapts is counting the computer's throws, so the computer counts them too.
  add("computer", KINDS_FOR_BOTH_SIDES);
  return { tallies, rows };
}

const LAYOUT = layOut();
export const TALLIES = LAYOUT.tallies;

export function symbolAt(past: Past, watch: Watch, ago: number): number {
  const player = past.player[ago] ?? 0;
  const computer = past.computer[ago] ?? 0;
  if (watch === "player") return player;
  if (watch === "computer") return computer;
  if (watch === "both") return player * 3 + computer;
  const outcome = (player - computer + 3) % 3;
  if (watch === "outcome") return outcome;
  const step = (player - (past.player[ago + 1] ?? 0) + 3) % 3;
  return watch === "step" ? step : outcome * 3 + step;
}

/** The row of counts for the present situation, or -1 while the game is too short to have one. */
export function rowOf({ watch, depth, origin, firstRow }: Tally, past: Past): number {
  const needed = watch === "step" || watch === "outcome and step" ? depth + 1 : depth;
  if (past.rounds < needed || (past.rounds === 0 && origin !== "rock")) return -1;
  let situation = 0;
  for (let ago = 0; ago < depth; ago++) {
    situation = situation * symbolsOf(watch) + symbolAt(past, watch, ago);
  }
  return firstRow + situation;
}

export function originOf({ origin }: Tally, past: Past): number {
  if (origin === "rock") return 0;
  if (origin !== "sum") return symbolAt(past, origin, 0);
  return (symbolAt(past, "player", 0) + symbolAt(past, "computer", 0)) % 3;
}

export function emptyCounts(): Float32Array {
  return new Float32Array(LAYOUT.rows * 3);
}

/** The counts once they include the round that followed `past`. */
export function countRound(
  before: Float32Array,
  past: Past,
  player: number,
  computer: number,
): Float32Array {
  const counts = before.slice();
  for (const tally of TALLIES) {
    const start = rowOf(tally, past) * 3;
    if (start < 0) continue;
    const thrown = tally.side === "player" ? player : computer;
    const seen = (thrown - originOf(tally, past) + 3) % 3;
    for (let step = 0; step < 3; step++) {
      counts[start + step] = (counts[start + step] ?? 0) * tally.keep + Number(step === seen);
    }
  }
  return counts;
}
