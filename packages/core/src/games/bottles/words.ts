import { capitalized, counted, listed } from "../../base/text.ts";
import type { Line } from "../dialogue.ts";
import type { ReviewedPick } from "./review.ts";
import type { BottlesSettings } from "./settings.ts";
import type { Move, Picker } from "./state.ts";

// The odd grammar in these lines is the game's own, and is kept word for word.

export const QUESTIONS = {
  first: "Will you like to play first?",
  pick: "How many you would like to pick up?",
  again: "Do you want to play again?",
  over: null,
} as const;

export function openingLines({ bottles, maxPick, lastWins }: BottlesSettings): Line[] {
  return [
    { text: `There are ${bottles} Water bottles...` },
    { text: "There are 2 players - Computer and you." },
    {
      text: `At a time, each one can pick up any no. of bottles between 1 and ${maxPick} (inclusive)`,
    },
    ...(lastWins ? [{ text: "Whoever picks up the last bottle wins." }] : []),
  ];
}

export function caption({ lastWins, level }: BottlesSettings): string {
  return `${capitalized(level)} level, the last bottle ${lastWins ? "wins" : "loses"}`;
}

export function status(pile: number, playersLatest: Move | undefined): string {
  return playersLatest ? `${pile} left. You last took ${playersLatest.pick}.` : `${pile} left.`;
}

export function computerPickLine(pick: number): Line {
  return { text: `Computer has picked ${pick}` };
}

export function remainingLine(pile: number): Line {
  return { text: `The bottles remaining are: ${pile}` };
}

export function pickAdvice(largest: number): string {
  return largest === 1 ? "You can only pick 1." : `Pick a whole number from 1 to ${largest}.`;
}

const BILLS: Readonly<Record<Picker, Line>> = {
  player: { text: "The computer pays the bill." },
  computer: { text: "You pay the bill." },
};

/** How the game ended, given who gets the last bottle and whether it is still standing. */
export function endingLines(winner: Picker, lastTaker: Picker, standing: boolean): Line[] {
  const taking = {
    player: standing ? "You will have to pick up the last" : "You have picked up the last",
    computer: standing ? "Computer will have to pick up the last" : "Computer picked up the last",
  }[lastTaker];
  const result: Line =
    winner === "player"
      ? { text: `${taking}..You win!`, tone: "good" }
      : { text: `${taking}..you are loser`, tone: "bad" };
  return [result, BILLS[winner]];
}

export function hintLine(pile: number, best: number | null): Line {
  return best === null
    ? { text: "Hint: no pick wins from here against perfect play. Take 1, and hope for a slip." }
    : { text: `Hint: pick ${best}, leaving ${pile - best}.` };
}

export function ruleLines({ bottles, maxPick, lastWins }: BottlesSettings): Line[] {
  const round = maxPick + 1;
  const lostPiles: string[] = [];
  for (let pile = lastWins ? round : 1; pile <= bottles; pile += round) lostPiles.push(`${pile}`);
  const atOnce = lastWins ? bottles : bottles - 1;
  if (atOnce === 0)
    return [{ text: "With one bottle, whoever goes first has to take it, and loses." }];
  if (atOnce <= maxPick) return [{ text: `Whoever goes first picks ${atOnce}, and wins at once.` }];
  const start = lostPiles.at(-1) === `${bottles}` ? "second" : "first";
  if (lostPiles.length > 6) lostPiles.splice(4, lostPiles.length - 5, "…");
  return [
    { text: `Whoever must pick from ${listed(lostPiles)} loses to perfect play.` },
    { text: `Leave one of those. Then answer each pick so that the two add up to ${round}.` },
    { text: `With ${bottles} bottles, the player who goes ${start} can always win.` },
  ];
}

export function reviewLine({ pile, pick, mark, best }: ReviewedPick): Line {
  const took = `From ${pile} you took ${pick}`;
  switch (mark) {
    case "winning":
      return { text: `${took}: winning`, tone: "good" };
    case "losing":
      return { text: `${took}: losing (${best} would have won)`, tone: "bad" };
    case "forced":
      return { text: `${took}: forced (no pick was any better)` };
  }
}

export function slipLine({ pile, pick, best }: ReviewedPick): Line {
  return {
    text: `Taking ${pick} from ${pile} threw the game away: ${best} would have won. You can retry from there.`,
  };
}

export function lostFromStartLine(wentFirst: boolean): Line {
  const otherTurn = wentFirst ? "second" : "first";
  return { text: `No pick could have won against perfect play. Play again, and go ${otherTurn}.` };
}

export function takenBackLine(pile: number): Line {
  return { text: `Back to ${counted(pile, "bottle")}. It is your turn.` };
}
