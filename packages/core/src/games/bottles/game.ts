import { answerYesOrNo, availableExtras, beginState, converse, say } from "../dialogue.ts";
import type { Game, Result, View } from "../types.ts";
import { challenge } from "./challenge.ts";
import { COACH, lessonLines } from "./coach.ts";
import { friend } from "./friend.ts";
import { gamesBefore, newShelf, refilled, winsWith } from "./rules.ts";
import { type BottlesSettings, FIELDS, readSettings } from "./settings.ts";
import type { BottlesScene, BottlesState } from "./state.ts";
import { playTurn, quit, turnView, winnerOf } from "./turns.ts";
import * as words from "./words.ts";

function start(given: Partial<BottlesSettings> = {}, seed?: string): BottlesState {
  const settings = readSettings(given);
  return {
    ...beginState(seed, words.openingLines(settings)),
    ...newShelf(settings),
    step: "first",
  };
}

function reply(state: BottlesState, word: string): BottlesState {
  if (state.step === "again") {
    const next: BottlesState = { ...refilled(state), step: "first" };
    const opening = words.openingLines(state.settings);
    return answerYesOrNo(state, word, (yes) => (yes ? say(next, ...opening) : quit(state)));
  }
  const played = playTurn(state, word);
  const winner = winnerOf(played);
  if (!winner) return played;
  // After the first game there is no score to speak of, and the original's ending stands as it is.
  const score = gamesBefore(played) > 0 ? [words.scoreLine(winsWith(played, winner))] : [];
  return say(played, ...played.said, ...lessonLines(played), ...score);
}

function answer(state: BottlesState, text: string): BottlesState {
  return state.step === "over" ? state : converse(state, text, { extras: COACH, quit, reply });
}

function view(state: BottlesState): View<BottlesScene> {
  return { ...turnView(state), extras: state.step === "over" ? [] : availableExtras(state, COACH) };
}

function result(state: BottlesState): Result | null {
  const winner = winnerOf(state);
  return winner && { winner };
}

export const bottles: Game<BottlesSettings, BottlesState, BottlesScene> = {
  name: "bottles",
  title: "21 water bottles",
  blurb: "Take turns to pick. The last bottle decides who pays the bill.",
  fields: FIELDS,
  readSettings,
  start,
  answer,
  view,
  result,
  friend,
  challenge,
};
