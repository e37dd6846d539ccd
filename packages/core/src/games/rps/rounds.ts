// Rounds against the computer, as a match and the challenge both play them.

import { randomFor } from "../../base/random.ts";
import {
  askAgain,
  availableExtras,
  beginState,
  COMPUTER,
  type Conversation,
  converse,
  type Extra,
  headlineFor,
  NO_PROMPT,
  PLAY_AGAIN,
  say,
  YOU,
} from "../dialogue.ts";
import type { Line, View } from "../types.ts";
import { loopIn, NO_HABITS, notableHabits, noteRound } from "./habits.ts";
import { OPPONENTS } from "./opponents.ts";
import { outcomeOf, type Round, readThrow } from "./rules.ts";
import { NO_SCORE, roundsIn, winnerOf, withRound } from "./score.ts";
import { sealOf } from "./seal.ts";
import type { RpsSettings } from "./settings.ts";
import { COUNT, handOf, type RpsScene, type RpsState } from "./state.ts";
import * as words from "./words.ts";

const PHASES = { invite: "between", throw: "playing", again: "between", over: "over" } as const;
const PROMPTS = {
  invite: words.INVITATION,
  throw: words.THROW_PROMPT,
  again: PLAY_AGAIN,
  over: NO_PROMPT,
};

export function beforeAnyRound(settings: RpsSettings, seed?: string): RpsState {
  return {
    ...beginState(seed, []),
    settings,
    step: "invite",
    opponent: OPPONENTS[settings.opponent],
    roundsPlayed: 0,
    score: NO_SCORE,
    habits: NO_HABITS,
    last: null,
    hands: "empty",
    sealed: null,
  };
}

/** The computer chooses here, before the player is asked, and is held to it by the seal. */
export function openRound(state: RpsState): RpsState {
  const { seed, roundsPlayed, opponent } = state;
  const { choice, why } = opponent.choose(randomFor(seed, `throw/${roundsPlayed}`));
  const seal = sealOf(choice, seed, roundsPlayed);
  return { ...state, step: "throw", sealed: { choice, why, seal } };
}

/** What to say of a round that the state already counts, and whether it was the last. */
export type Report = (played: RpsState, round: Round) => { lines: Line[]; isLast: boolean };

export function playRound(state: RpsState, word: string, report: Report): RpsState {
  const { sealed } = state;
  const player = readThrow(word);
  if (!player || !sealed) return askAgain(state, word, words.THROW_ADVICE);
  const round = { player, computer: sealed.choice };
  const played: RpsState = {
    ...state,
    opponent: state.opponent.learn(round),
    roundsPlayed: state.roundsPlayed + 1,
    score: withRound(state.score, round),
    habits: noteRound(state.habits, state.last?.round, round),
    last: { round, why: sealed.why, seal: sealed.seal },
    hands: "just-thrown",
    sealed: null,
  };
  const { lines, isLast } = report(played, round);
  const reported = say(played, ...lines, words.openedSealLine(sealed.seal));
  return isLast ? { ...reported, step: "again" } : openRound(reported);
}

export function habitsOf({ habits }: RpsState): Line[] {
  const loop = loopIn(habits);
  if (!loop) return words.habitLines(notableHabits(habits));
  // A loop makes other counts lopsided by the way, so only those that never failed are added.
  const unfailing = notableHabits(habits).filter(({ times, outOf }) => times === outOf);
  return [words.loopLine(loop), ...words.habitLines(unfailing)];
}

function needsARound(state: RpsState): string | null {
  return state.last ? null : "No round has been played yet. Ask again after a throw.";
}

const EXTRAS: readonly Extra<RpsState>[] = [
  {
    answer: "why",
    label: "Why?",
    key: "w",
    help: "why the computer chose its last throw",
    unavailable: needsARound,
    run: (state) => (state.last ? say(state, { text: state.last.why }) : state),
  },
  {
    answer: "proof",
    label: "Proof",
    key: "f",
    help: "how to check that it chose before you did",
    unavailable: needsARound,
    run: (state) => (state.last ? say(state, ...words.proofLines(state.last.seal)) : state),
  },
];

export function answerWith(
  state: RpsState,
  text: string,
  own: Omit<Conversation<RpsState>, "extras">,
): RpsState {
  if (state.step === "over") return state;
  const hands = state.hands === "empty" ? "empty" : "thrown";
  return converse<RpsState>({ ...state, hands }, text, { ...own, extras: EXTRAS });
}

export function view(state: RpsState): View<RpsScene> {
  const { step, sealed, last, hands, score } = state;
  const round = hands === "empty" ? null : (last?.round ?? null);
  return {
    ...PROMPTS[step],
    phase: PHASES[step],
    isAtStake: step === "throw" && state.settings.bestOf > 1 && roundsIn(score) > 0,
    caption: words.caption(state.settings),
    headline: round && step !== "over" ? headlineFor(winnerOf(round)) : undefined,
    lines: sealed ? [...state.said, words.sealLine(sealed.seal)] : state.said,
    problem: state.problem,
    extras: step === "over" ? [] : availableExtras(state, EXTRAS),
    scene: {
      round: round && { ...round, outcome: outcomeOf(round) },
      count: hands === "just-thrown" ? COUNT : [],
      rounds: roundsIn(score),
      score,
      hands: [handOf(YOU, "You", score, round), handOf(COMPUTER, "Computer", score, round)],
    },
  };
}
