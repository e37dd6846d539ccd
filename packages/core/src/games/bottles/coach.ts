import { type Extra, say, YOU } from "../dialogue.ts";
import type { Line } from "../types.ts";
import { fatalSlip, reviewPicks } from "./review.ts";
import { ending, remaining } from "./rules.ts";
import type { BottlesState } from "./state.ts";
import { winningPick } from "./strategy.ts";
import * as words from "./words.ts";

/** What a player who lost should know about why. A winner needs no such line. */
export function lessonLines(state: BottlesState, canRetry = true): Line[] {
  const slip = fatalSlip(state);
  if (slip) return [words.slipLine(slip, canRetry)];
  const picks = ending(state).winner === YOU ? [] : reviewPicks(state);
  if (picks.length === 0 || picks.some(({ mark }) => mark !== "forced")) return [];
  return [words.lostFromStartLine(state.starter === YOU, canRetry)];
}

function rewind(state: BottlesState, moveIndex: number): BottlesState {
  const earlier: BottlesState = { ...state, step: "pick", moves: state.moves.slice(0, moveIndex) };
  return say(earlier, words.takenBackLine(remaining(earlier)));
}

function lastPickIndex({ moves }: BottlesState): number {
  return moves.findLastIndex(({ by }) => by === YOU);
}

export function reviewLines(state: BottlesState, canRetry = true): Line[] {
  return [...reviewPicks(state).map(words.reviewLine), ...lessonLines(state, canRetry)];
}

export const COACH: readonly Extra<BottlesState>[] = [
  {
    answer: "hint",
    label: "Hint",
    key: "h",
    help: "the best pick from here",
    unavailable: ({ step }) =>
      step === "pick" ? null : "Hints come when it is your turn to pick.",
    run(state) {
      const pile = remaining(state);
      return say(state, words.hintLine(pile, winningPick(pile, state.settings)));
    },
  },
  {
    answer: "back",
    label: "Take back",
    key: "b",
    help: "take back your last pick",
    unavailable: (state) => (lastPickIndex(state) < 0 ? "You have no pick to take back." : null),
    run: (state) => rewind(state, lastPickIndex(state)),
  },
  {
    answer: "review",
    label: "Review",
    key: "v",
    help: "after a game, each of your picks marked",
    unavailable: (state) =>
      state.step === "again" && lastPickIndex(state) >= 0
        ? null
        : "A review comes after a game in which you picked.",
    run: (state) => say(state, ...reviewLines(state)),
  },
  {
    answer: "retry",
    label: "Retry",
    key: "t",
    help: "after a game, try again from the pick that threw it away",
    unavailable: (state) =>
      state.step === "again" && fatalSlip(state)
        ? null
        : "A retry comes after a game that one of your picks threw away.",
    run: (state) => rewind(state, fatalSlip(state)?.index ?? 0),
  },
  {
    answer: "rule",
    label: "The trick",
    key: "r",
    help: "how to win with this pile and these picks",
    unavailable: () => null,
    run: (state) => say(state, ...words.ruleLines(state.settings)),
  },
];
