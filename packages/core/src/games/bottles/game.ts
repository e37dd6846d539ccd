import { randomFor } from "../../base/random.ts";
import {
  answerYesOrNo,
  askAgain,
  availableExtras,
  beginState,
  type Choice,
  converse,
  type Game,
  GOODBYE,
  type Line,
  say,
  type View,
  YES_OR_NO,
} from "../dialogue.ts";
import { COACH, lessonLines } from "./coach.ts";
import { type BottlesSettings, FIELDS, readSettings } from "./settings.ts";
import {
  type BottlesScene,
  type BottlesState,
  ending,
  isFinished,
  type Picker,
  remaining,
} from "./state.ts";
import { computerPick, largestPick } from "./strategy.ts";
import * as words from "./words.ts";

const PHASES = { first: "between", pick: "playing", again: "between", over: "over" } as const;

function start(given: Partial<BottlesSettings> = {}, seed?: string): BottlesState {
  const settings = readSettings(given);
  const base = beginState(seed, words.openingLines(settings));
  return { ...base, settings, step: "first", gamesBefore: 0, starter: "player", moves: [] };
}

function take(state: BottlesState, by: Picker, pick: number): BottlesState {
  return { ...state, moves: [...state.moves, { by, pile: remaining(state), pick }] };
}

/** Ends the game if it is decided. Otherwise lets the computer move, or asks the player to. */
function passTurn(state: BottlesState, to: Picker, lines: readonly Line[]): BottlesState {
  const pile = remaining(state);
  if (isFinished(state)) {
    const { winner, lastTaker } = ending(state);
    const result = words.endingLines(winner, lastTaker, pile === 1);
    return say({ ...state, step: "again" }, ...lines, ...result, ...lessonLines(state));
  }
  if (to === "player") return say({ ...state, step: "pick" }, ...lines);
  // The draw belongs to the position, so taking a turn back does not roll it again.
  const random = randomFor(state.seed, `pick/${state.gamesBefore}/${pile}`);
  const pick = computerPick(pile, state.settings, random);
  const reported = [words.computerPickLine(pick), words.remainingLine(pile - pick)];
  return passTurn(take(state, "computer", pick), "player", reported);
}

function pickChoices(state: BottlesState): Choice[] {
  return Array.from({ length: largestPick(remaining(state), state.settings) }, (_, index) => {
    const pick = String(index + 1);
    return { answer: pick, label: pick, key: pick };
  });
}

function quit(state: BottlesState): BottlesState {
  return say({ ...state, step: "over" }, GOODBYE);
}

function reply(state: BottlesState, word: string): BottlesState {
  if (state.step === "first") {
    return answerYesOrNo(state, word, (yes) => {
      const starter = yes ? "player" : "computer";
      return passTurn({ ...state, starter }, starter, []);
    });
  }
  if (state.step === "again") {
    const gamesBefore = state.gamesBefore + 1;
    const next: BottlesState = { ...state, step: "first", gamesBefore, moves: [] };
    const opening = words.openingLines(state.settings);
    return answerYesOrNo(state, word, (yes) => (yes ? say(next, ...opening) : quit(state)));
  }
  const largest = largestPick(remaining(state), state.settings);
  const pick = /^\d+$/.test(word) ? Number(word) : 0;
  if (pick < 1 || pick > largest) return askAgain(state, word, words.pickAdvice(largest));
  return passTurn(take(state, "player", pick), "computer", []);
}

function answer(state: BottlesState, text: string): BottlesState {
  return state.step === "over" ? state : converse(state, text, { extras: COACH, quit, reply });
}

function view(state: BottlesState): View<BottlesScene> {
  const { step } = state;
  const choices = step === "pick" ? pickChoices(state) : YES_OR_NO;
  return {
    phase: PHASES[step],
    caption: words.caption(state.settings),
    lines: state.said,
    problem: state.problem,
    question: words.QUESTIONS[step],
    hint: step === "pick" ? `1-${choices.length}` : "yes/no",
    choices: step === "over" ? [] : choices,
    extras: step === "over" ? [] : availableExtras(state, COACH),
    scene: {
      remaining: remaining(state),
      status: words.status(
        remaining(state),
        state.moves.findLast(({ by }) => by === "player"),
      ),
      picks: state.moves.map(({ by, pick }) => ({ by, count: pick })),
    },
  };
}

export const bottles: Game<BottlesSettings, BottlesState, BottlesScene> = {
  name: "bottles",
  title: "21 water bottles",
  blurb: "Take turns to pick. The last bottle pays the bill.",
  fields: FIELDS,
  readSettings,
  start,
  answer,
  view,
};
