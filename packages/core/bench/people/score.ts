import { expertOn } from "../../src/games/rps/expert/index.ts";
import { estimate } from "../estimate.ts";
import { markov } from "../field/learners.ts";
import { type Game, netWins, replay, seated } from "../match.ts";
import type { Player } from "../player.ts";
import { cell, printTable } from "../table.ts";
import { fitPeople } from "./fit.ts";
import type { Recording } from "./recordings.ts";

/** Past 20 throws, people who face a fixed rule have found it, and are too easy to foretell. */
const COLUMNS = [
  ["fixed", 20],
  ["adaptive", 20],
  ["adaptive", 50],
  ["adaptive", 300],
] as const;

/** People to score, and the others, whom the expert may be fitted to. */
interface Split {
  readonly scored: readonly Recording[];
  readonly fitted: readonly Recording[];
}

function split(recordings: readonly Recording[], folds: number, fold: number): Split {
  return {
    scored: recordings.filter((_, index) => index % folds === fold),
    fitted: recordings.filter((_, index) => index % folds !== fold),
  };
}

/** Every fourth person is kept apart: no choice about the expert may rest on them. */
export function heldOutSplit(recordings: readonly Recording[]): Split {
  return split(recordings, 4, 3);
}

/** Each third of the rest, beside the other two. */
export function tuningSplits(recordings: readonly Recording[]): Split[] {
  return [0, 1, 2].map((fold) => split(heldOutSplit(recordings).fitted, 3, fold));
}

const CONTENDERS: Readonly<Record<string, (fitted: readonly Recording[]) => Player>> = {
  expert: (fitted) => seated(expertOn(fitPeople(fitted))),
  "plain count": () => markov("other", 2),
};

function perHundred(game: Game, length: number): number {
  return (100 * netWins(game, length)) / Math.min(length, game.first.length);
}

export function printAgainstPeople(title: string, splits: readonly Split[]): void {
  const rows = Object.entries(CONTENDERS).map(([name, contenderFrom]) => {
    const replays = splits.flatMap(({ scored, fitted }, fold) => {
      const contender = contenderFrom(fitted);
      return scored.map((each, index) => ({
        ...each,
        ...replay(contender, each, `${fold}/${index}`),
      }));
    });
    const scores = COLUMNS.map(([kind, length]) =>
      replays.filter((game) => game.kind === kind).map((game) => perHundred(game, length)),
    );
    return [name, ...scores.map((each) => cell(estimate(each), 1))];
  });
  const header = ["", ...COLUMNS.map(([kind, length]) => `${kind}, first ${length}`)];
  printTable(`${title}: net wins per 100 throws`, [header, ...rows]);
}
