import { answerYesOrNo, availableExtras, beginState, converse, say, YOU } from "../dialogue.ts";
import type { Choice, Game, Result, View } from "../types.ts";
import { challenge } from "./challenge.ts";
import { COACH, lessonLines } from "./coach.ts";
import { friend } from "./friend.ts";
import { gamesBefore, newShelf, refilled, winsWith } from "./rules.ts";
import { type BottlesSettings, FIELDS, readSettings } from "./settings.ts";
import type { BottlesScene, BottlesState } from "./state.ts";
import { winningPick } from "./strategy.ts";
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

const GO_SECOND: Choice = { answer: "second", label: "Go second", key: "s" };
const GO_EASY: Choice = { answer: "easy", label: "Easy level", key: "e" };

/** Ways to a better chance, for someone who went first and lost. */
function offers(state: BottlesState): Choice[] {
  const { step, starter, settings } = state;
  if (step !== "again" || starter !== YOU || winnerOf(state) === YOU) return [];
  return [
    ...(winningPick(settings.bottles, settings) === null ? [GO_SECOND] : []),
    ...(settings.level === "easy" ? [] : [GO_EASY]),
  ];
}

function reply(state: BottlesState, word: string): BottlesState {
  if (state.step === "again") {
    const next: BottlesState = { ...refilled(state), step: "first" };
    const offer = offers(state).find(({ answer, key }) => word === answer || word === key);
    if (offer === GO_SECOND) return reply(next, "no");
    if (offer) return reply({ ...next, settings: { ...state.settings, level: "easy" } }, "yes");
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
  const [shown, offered] = [turnView(state), offers(state)];
  return {
    ...shown,
    hint: [shown.hint, ...offered.map(({ answer }) => answer)].join("/"),
    choices: [...shown.choices, ...offered],
    extras: state.step === "over" ? [] : availableExtras(state, COACH),
  };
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
