import { answerYesOrNo, GOODBYE, say } from "../dialogue.ts";
import type { Game, Result } from "../types.ts";
import { challenge } from "./challenge.ts";
import { friend } from "./friend.ts";
import {
  answerWith,
  beforeAnyRound,
  habitsOf,
  openRound,
  playRound,
  type Report,
  view,
} from "./rounds.ts";
import { matchWinner, scoreForNext, winnerOf } from "./score.ts";
import { FIELDS, type RpsSettings, readSettings } from "./settings.ts";
import type { RpsScene, RpsState } from "./state.ts";
import * as words from "./words.ts";

const report: Report = (played, round) => {
  const { score, settings } = played;
  const isLast = matchWinner(score, round, settings.bestOf) !== null;
  const lines = words.roundLines(round);
  if (winnerOf(round)) lines.push(words.scoreLine(score));
  if (isLast && settings.bestOf > 1) lines.push(words.matchLine(score), ...habitsOf(played));
  return { lines, isLast };
};

function quit(state: RpsState): RpsState {
  const areHabitsShown = state.settings.bestOf > 1 && state.step === "again";
  const habits = areHabitsShown ? [] : habitsOf(state);
  return say({ ...state, step: "over", sealed: null }, ...habits, GOODBYE);
}

function reply(state: RpsState, word: string): RpsState {
  if (state.sealed) return playRound(state, word, report);
  return answerYesOrNo(state, word, (yes) => {
    if (!yes) return quit(state);
    const score = scoreForNext(state.score, state.settings.bestOf);
    return openRound(say({ ...state, score, hands: "empty" }));
  });
}

function result({ last, hands, score, settings }: RpsState): Result | null {
  const winner = last && hands !== "empty" ? matchWinner(score, last.round, settings.bestOf) : null;
  return winner && { winner };
}

export const rps: Game<RpsSettings, RpsState, RpsScene> = {
  name: "rps",
  title: "Rock-paper-scissors",
  blurb: "The computer seals its throw before you make yours.",
  fields: FIELDS,
  readSettings,
  start: (given = {}, seed) => beforeAnyRound(readSettings(given), seed),
  answer: (state, text) => answerWith(state, text, { quit, reply }),
  view,
  result,
  friend,
  challenge,
};
