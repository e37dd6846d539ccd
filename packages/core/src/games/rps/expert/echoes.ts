import { type Past, type Side, WINDOW } from "./past.ts";
import type { Triple } from "./triple.ts";

/** Tracks where the latest rounds have happened before. It sees patterns too long for a tally. */
export interface Echo {
  readonly watch: Side | "both";
  /** For each lag, how many of the latest rounds agree with those that many rounds earlier. */
  readonly runs: Uint8Array;
  /** The nearest lag with the longest run, or 0 if there is no run. */
  readonly longest: number;
  /** What each side threw next, counted over all the long runs. */
  readonly sequels: Readonly<Record<Side, Triple>>;
}

export const ECHO_WATCHES: readonly Echo["watch"][] = ["player", "computer", "both"];

const LONGEST_RUN = 30;

/** One round deeper than the deepest tally. */
const LONG_RUN = { player: 5, computer: 5, both: 3 } as const;

export function emptyEcho(watch: Echo["watch"]): Echo {
  const sequels = { player: [0, 0, 0], computer: [0, 0, 0] } as const;
  return { watch, runs: new Uint8Array(WINDOW), longest: 0, sequels };
}

function countSequels(throws: Uint8Array, lags: readonly number[]): Triple {
  const counts: [number, number, number] = [0, 0, 0];
  for (const lag of lags) {
    const sequel = throws[lag - 1] ?? 0;
    counts[sequel] = (counts[sequel] ?? 0) + 1;
  }
  return counts;
}

/** The echo once it includes the newest round of `past`. */
export function extendEcho({ watch, runs: before }: Echo, past: Past): Echo {
  const first = watch === "computer" ? past.computer : past.player;
  const second = watch === "player" ? past.player : past.computer;
  const firstNow = first[0] ?? 0;
  const secondNow = second[0] ?? 0;
  const longRun = LONG_RUN[watch];
  const runs = new Uint8Array(WINDOW);
  const longLags: number[] = [];
  let longest = 0;
  let record = 0;
  for (let lag = 1; lag < past.rounds; lag++) {
    const difference = ((first[lag] ?? 0) ^ firstNow) | ((second[lag] ?? 0) ^ secondNow);
    // Multiplying avoids a branch that the processor would often guess wrong.
    const run = Math.min((before[lag] ?? 0) + 1, LONGEST_RUN) * Number(difference === 0);
    runs[lag] = run;
    if (run >= longRun) longLags.push(lag);
    if (run > record) {
      record = run;
      longest = lag;
    }
  }
  const player = countSequels(past.player, longLags);
  const computer = countSequels(past.computer, longLags);
  return { watch, runs, longest, sequels: { player, computer } };
}

/** A count of one for what `side` threw after the longest run, if there is a run. */
export function longestSequel({ longest }: Echo, past: Past, side: Side): Triple {
  return countSequels(past[side], longest > 0 ? [longest] : []);
}
