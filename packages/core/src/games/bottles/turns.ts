// One game against the computer, as the original and the challenge both play it.

import { randomFor } from "../../base/random.ts";
import {
  answerYesOrNo,
  askAgain,
  COMPUTER,
  GOODBYE,
  headlineFor,
  NO_PROMPT,
  PLAY_AGAIN,
  say,
  YOU,
} from "../dialogue.ts";
import type { Line, Player, View } from "../types.ts";
import {
  ending,
  gamesBefore,
  isFinished,
  readPick,
  remaining,
  take,
  toMove,
  winsWith,
} from "./rules.ts";
import type { BottlesScene, BottlesState } from "./state.ts";
import { computerPick } from "./strategy.ts";
import * as words from "./words.ts";

const PHASES = { first: "between", pick: "playing", again: "between", over: "over" } as const;
const PROMPTS = { first: words.WHO_STARTS, again: PLAY_AGAIN, over: NO_PROMPT };

/** Ends the game if it is decided. Otherwise lets the computer move, or asks the player to. */
function passTurn<State extends BottlesState>(state: State, lines: readonly Line[]): State {
  if (isFinished(state))
    return say({ ...state, step: "again" }, ...lines, ...words.endingLines(state));
  if (toMove(state) === YOU) return say({ ...state, step: "pick" }, ...lines);
  const pile = remaining(state);
  // The draw belongs to the position, so taking a turn back does not roll it again.
  const random = randomFor(state.seed, `pick/${gamesBefore(state)}/${pile}`);
  const pick = computerPick(pile, state.settings, random);
  return passTurn(take(state, pick), [
    words.computerPickLine(pick),
    words.remainingLine(pile - pick),
  ]);
}

/** Takes the answer to who starts, or a pick. */
export function playTurn<State extends BottlesState>(state: State, word: string): State {
  if (state.step === "first") {
    return answerYesOrNo(state, word, (yes) =>
      passTurn({ ...state, starter: yes ? YOU : COMPUTER }, []),
    );
  }
  const pick = readPick(state, word);
  return pick ? passTurn(take(state, pick), []) : askAgain(state, word, words.pickAdvice(state));
}

export function quit<State extends BottlesState>(state: State): State {
  return say({ ...state, step: "over" }, GOODBYE);
}

export function winnerOf(state: BottlesState): Player | null {
  // A pile of one is finished from the start, but has no winner until someone is to go first.
  return state.step !== "first" && isFinished(state) ? ending(state).winner : null;
}

export function turnView(state: BottlesState): Omit<View<BottlesScene>, "extras"> {
  const { step, moves } = state;
  const winner = winnerOf(state);
  const wins = winsWith(state, winner);
  return {
    ...(step === "pick" ? words.pickPrompt(state) : PROMPTS[step]),
    phase: PHASES[step],
    caption: words.caption(state.settings),
    headline: step === "again" ? headlineFor(winner) : undefined,
    lines: state.said,
    problem: state.problem,
    scene: {
      remaining: remaining(state),
      status: words.status(
        remaining(state),
        moves.findLast(({ by }) => by === YOU),
      ),
      picks: moves.map(({ by, pick }) => ({ by: by === YOU ? "player" : "computer", count: pick })),
      wins: [
        { name: "You", score: wins[YOU] },
        { name: "Computer", score: wins[COMPUTER] },
      ],
    },
  };
}
