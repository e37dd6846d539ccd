import { grouped } from "../../base/text.ts";
import { answerYesOrNo, COMPUTER, GOODBYE, runIdOf, say, YOU } from "../dialogue.ts";
import type { Challenge, ChallengeResult, Line, View } from "../types.ts";
import { strongestLeaning } from "./habits.ts";
import {
  answerWith,
  beforeAnyRound,
  habitsOf,
  openRound,
  playRound,
  type Report,
  view as roundView,
} from "./rounds.ts";
import { roundsIn, type Score } from "./score.ts";
import type { RpsSettings } from "./settings.ts";
import type { RpsState } from "./state.ts";
import * as words from "./words.ts";

const THROWS_IN_A_RUN = 30;
/** Random throws lose by this much one time in 6. */
const CLEAR_LOSS = -5;
/** And by this much one time in 60. */
const HEAVY_LOSS = -10;
const SETTINGS: RpsSettings = { opponent: "expert", bestOf: 1 };
const TERMS = `${THROWS_IN_A_RUN} throws against the expert, ties included. Your score is wins less losses.`;

function leadOf({ player, computer }: Score): number {
  return player - computer;
}

function scoreText(lead: number): string {
  return lead > 0 ? `+${lead}` : `${lead}`;
}

function progress(score: Score): string {
  return `Throw ${roundsIn(score) + 1} of ${THROWS_IN_A_RUN}`;
}

function withoutHabits({ habits, score }: RpsState): Line[] {
  const leaning = strongestLeaning(habits);
  if (leadOf(score) > CLEAR_LOSS) return [{ text: "No habit of yours stood out." }];
  if (!leaning || leadOf(score) > HEAVY_LOSS)
    return [{ text: "The expert read you, or was lucky: these throws are too few to tell." }];
  return [
    { text: "The expert probably read you. This is the best clue, though it may be chance:" },
    ...words.habitLines([leaning]),
  ];
}

function closingLines(state: RpsState): Line[] {
  const lead = leadOf(state.score);
  const luck = howOften(chanceOfLead(lead, THROWS_IN_A_RUN));
  const habits = habitsOf(state);
  return [
    { text: `You scored ${scoreText(lead)}. Random throws do as well ${luck}.` },
    ...(habits.length > 0 ? habits : withoutHabits(state)),
  ];
}

const report: Report = (played, round) => {
  const isLast = roundsIn(played.score) === THROWS_IN_A_RUN;
  const next = isLast ? closingLines(played) : [{ text: progress(played.score), isDetail: true }];
  const lines = [
    ...words.roundLines(round, { text: "It's a tie." }),
    words.scoreLine(played.score),
    ...next,
  ];
  return { lines, isLast };
};

function start(_settings?: object, seed?: string): RpsState {
  const state = beforeAnyRound(SETTINGS, seed);
  return openRound(say(state, ...state.said, { text: TERMS }));
}

function quit(state: RpsState): RpsState {
  return say({ ...state, step: "over", sealed: null }, GOODBYE);
}

function reply(state: RpsState, word: string): RpsState {
  if (state.sealed) return playRound(state, word, report);
  // The expert forgets the last run. The rounds count on, so that no secret is used twice.
  const { seed, isSeeded, roundsPlayed } = state;
  return answerYesOrNo(state, word, (yes) => {
    if (!yes) return quit(state);
    return openRound(
      say({ ...beforeAnyRound(SETTINGS), seed, isSeeded, roundsPlayed }, { text: TERMS }),
    );
  });
}

function result(state: RpsState): ChallengeResult | null {
  if (roundsIn(state.score) < THROWS_IN_A_RUN) return null;
  const score = leadOf(state.score);
  const leader = score > 0 ? YOU : COMPUTER;
  return { winner: score === 0 ? null : leader, score, runId: runIdOf(state, state.roundsPlayed) };
}

function view(state: RpsState): View {
  const shown = roundView(state);
  const score = result(state)?.score;
  if (score === undefined) {
    const hasBegun = roundsIn(state.score) > 0 || shown.phase === "over";
    const phase = hasBegun ? shown.phase : "between";
    return { ...shown, caption: progress(state.score), phase, isAtStake: phase === "playing" };
  }
  const headline: Line = {
    text: `Score ${scoreText(score)}`,
    tone: score > 0 ? "good" : undefined,
  };
  return { ...shown, caption: `All ${THROWS_IN_A_RUN} thrown`, headline };
}

export const challenge: Challenge<RpsState> = {
  name: "rps",
  title: "Rock-paper-scissors challenge",
  blurb: TERMS,
  scoredAs: "Wins less losses",
  scoreText,
  fields: [],
  readSettings: () => ({}),
  start,
  answer: (state, text) => answerWith(state, text, { quit, reply }),
  view,
  result,
};

/**
 * The chance that random throws end `lead` or more ahead. Whatever the opponent does, each of them
 * wins, ties or loses one time in three, so this is exact.
 */
export function chanceOfLead(lead: number, throws: number): number {
  // The chance of each lead, from the lowest up.
  let chances = [1];
  for (let thrown = 0; thrown < throws; thrown++) {
    const before = chances;
    chances = [...before, 0, 0].map(
      (same, at) => (same + (before[at - 1] ?? 0) + (before[at - 2] ?? 0)) / 3,
    );
  }
  return chances.slice(lead + throws).reduce((sum, chance) => sum + chance, 0);
}

export function howOften(chance: number): string {
  if (chance > 0.99) return "more than 99 times in 100";
  if (chance >= 0.02) return `about ${Math.round(chance * 100)} times in 100`;
  if (chance < 1e-6) return "less than once in a million";
  return `about once in ${grouped(Number((1 / chance).toPrecision(2)))}`;
}
