import { randomFor } from "../../base/random.ts";
import {
  answerYesOrNo,
  askAgain,
  availableExtras,
  beginState,
  converse,
  type Extra,
  type Game,
  GOODBYE,
  type Line,
  say,
  type View,
  YES_OR_NO,
} from "../dialogue.ts";
import { NO_HABITS, notableHabits, noteRound } from "./habits.ts";
import { OPPONENTS } from "./opponents.ts";
import { outcomeOf, readThrow, type Throw } from "./rules.ts";
import { sealOf } from "./seal.ts";
import { FIELDS, type RpsSettings, readSettings } from "./settings.ts";
import type { RpsScene, RpsState, Score, SealedThrow } from "./state.ts";
import * as words from "./words.ts";

const NO_SCORE: Score = { player: 0, computer: 0, ties: 0 };
const SCORED_AS = { win: "player", loss: "computer", tie: "ties" } as const;
const PHASES = { invite: "between", throw: "playing", again: "between", over: "over" } as const;

function start(given: Partial<RpsSettings> = {}, seed?: string): RpsState {
  const settings = readSettings(given);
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
function openRound(state: RpsState): RpsState {
  const { seed, roundsPlayed, opponent } = state;
  const { choice, why } = opponent.choose(randomFor(seed, `throw/${roundsPlayed}`));
  const seal = sealOf(choice, seed, roundsPlayed);
  return { ...state, step: "throw", sealed: { choice, why, seal } };
}

function playRound(state: RpsState, sealed: SealedThrow, player: Throw): RpsState {
  const round = { player, computer: sealed.choice };
  const outcome = outcomeOf(round);
  const scorer = SCORED_AS[outcome];
  const score = { ...state.score, [scorer]: state.score[scorer] + 1 };
  const played: RpsState = {
    ...state,
    opponent: state.opponent.learn(round),
    roundsPlayed: state.roundsPlayed + 1,
    score,
    habits: noteRound(state.habits, state.last?.round, round),
    last: { round, why: sealed.why, seal: sealed.seal },
    hands: "just-thrown",
    sealed: null,
  };
  const { bestOf } = state.settings;
  const decided = outcome !== "tie" && score[scorer] > bestOf / 2;
  const lines: Line[] = words.roundLines(round);
  if (outcome !== "tie") lines.push(words.scoreLine(score));
  if (decided && bestOf > 1) lines.push(words.matchLine(score), ...habitsOf(played));
  const reported = say(played, ...lines, words.openedSealLine(sealed.seal));
  return decided ? { ...reported, step: "again" } : openRound(reported);
}

function habitsOf(state: RpsState): Line[] {
  return words.habitLines(notableHabits(state.habits));
}

function quit(state: RpsState): RpsState {
  const areHabitsShown = state.settings.bestOf > 1 && state.step === "again";
  const habits = areHabitsShown ? [] : habitsOf(state);
  return say({ ...state, step: "over", sealed: null }, ...habits, GOODBYE);
}

function reply(state: RpsState, word: string): RpsState {
  if (state.sealed) {
    const player = readThrow(word);
    if (!player) return askAgain(state, word, words.THROW_ADVICE);
    return playRound(state, state.sealed, player);
  }
  return answerYesOrNo(state, word, (yes) => {
    if (!yes) return quit(state);
    const score = state.settings.bestOf > 1 ? NO_SCORE : state.score;
    return openRound(say({ ...state, score, hands: "empty" }));
  });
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

function answer(state: RpsState, text: string): RpsState {
  if (state.step === "over") return state;
  const hands = state.hands === "empty" ? "empty" : "thrown";
  return converse<RpsState>({ ...state, hands }, text, { extras: EXTRAS, quit, reply });
}

function view(state: RpsState): View<RpsScene> {
  const { step, sealed, last, hands } = state;
  const choices = sealed ? words.THROW_CHOICES : YES_OR_NO;
  const round = hands === "empty" ? undefined : last?.round;
  return {
    phase: PHASES[step],
    caption: words.caption(state.settings),
    lines: sealed ? [...state.said, words.sealLine(sealed.seal)] : state.said,
    problem: state.problem,
    question: words.QUESTIONS[step],
    hint: sealed ? "r/p/s" : "yes/no",
    choices: step === "over" ? [] : choices,
    extras: step === "over" ? [] : availableExtras(state, EXTRAS),
    scene: {
      round: round ? { ...round, outcome: outcomeOf(round) } : null,
      count: hands === "just-thrown" ? words.COUNT : [],
      score: state.score,
    },
  };
}

export const rps: Game<RpsSettings, RpsState, RpsScene> = {
  name: "rps",
  title: "Rock-paper-scissors",
  blurb: "The computer seals its throw before you make yours.",
  fields: FIELDS,
  readSettings,
  start,
  answer,
  view,
};
