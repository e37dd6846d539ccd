import { capitalized, counted, listed } from "../../base/text.ts";
import { COMPUTER, type Prompt, YOU, yesOrNo } from "../dialogue.ts";
import type { Line } from "../types.ts";
import type { ReviewedPick } from "./review.ts";
import { ending, type Move, remaining, type Shelf } from "./rules.ts";
import type { BottlesSettings } from "./settings.ts";
import { largestPick } from "./strategy.ts";

// The odd grammar in these lines is the game's own, and is kept word for word.

export const WHO_STARTS: Prompt = yesOrNo("Will you like to play first?");

/** Past this, one digit no longer names a pick. */
const LARGEST_BY_KEY = 9;

export function pickPrompt(shelf: Shelf): Prompt {
  const { settings } = shelf;
  const choices = Array.from({ length: largestPick(remaining(shelf), settings) }, (_, index) => {
    const pick = String(index + 1);
    return { answer: pick, label: pick, key: pick };
  });
  // By the whole pile, so that the way to answer does not change as the game nears its end.
  const entry = largestPick(settings.bottles, settings) > LARGEST_BY_KEY ? "number" : undefined;
  return {
    question: "How many you would like to pick up?",
    hint: `1-${choices.length}`,
    choices,
    entry,
  };
}

export function openingLines(
  { bottles, maxPick, lastWins }: BottlesSettings,
  players = "Computer and you",
): Line[] {
  return [
    { text: `There are ${bottles} Water bottles...` },
    { text: `There are 2 players - ${players}.` },
    {
      text: `At a time, each one can pick up any no. of bottles between 1 and ${maxPick} (inclusive)`,
    },
    ...(lastWins ? [lastBottleLine(lastWins)] : []),
  ];
}

export function lastBottleLine(lastWins: boolean): Line {
  return { text: `Whoever picks up the last bottle ${lastWins ? "wins" : "loses"}.` };
}

export function caption({ lastWins, level }: BottlesSettings): string {
  return `${capitalized(level)} level, the last bottle ${lastWins ? "wins" : "loses"}`;
}

export function termsInShort({ maxPick, lastWins }: BottlesSettings): string {
  return `pick up to ${maxPick}, the last bottle ${lastWins ? "wins" : "loses"}`;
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

export function pickAdvice(shelf: Shelf): string {
  const largest = largestPick(remaining(shelf), shelf.settings);
  return largest === 1 ? "You can only pick 1." : `Pick a whole number from 1 to ${largest}.`;
}

/** How a game against the computer ended. The last bottle may still be standing. */
export function endingLines(shelf: Shelf): Line[] {
  const { winner, lastTaker } = ending(shelf);
  const standing = remaining(shelf) === 1;
  const byYou = standing ? "You will have to pick up" : "You have picked up";
  const byComputer = standing ? "Computer will have to pick up" : "Computer picked up";
  const taking = `${lastTaker === YOU ? byYou : byComputer} the last`;
  return winner === YOU
    ? [{ text: `${taking}..You win!`, tone: "good" }, { text: "The computer pays the bill." }]
    : [{ text: `${taking}..you are loser`, tone: "bad" }, { text: "You pay the bill." }];
}

export function scoreLine(wins: Shelf["winsBefore"]): Line {
  return { text: `Score: you ${wins[YOU]}, computer ${wins[COMPUTER]}`, isDetail: true };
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

export function slipLine({ pile, pick, best }: ReviewedPick, canRetry: boolean): Line {
  const slip = `Taking ${pick} from ${pile} threw the game away: ${best} would have won.`;
  return { text: canRetry ? `${slip} You can retry from there.` : slip };
}

export function lostFromStartLine(wentFirst: boolean, canRetry: boolean): Line {
  const otherTurn = wentFirst ? "second" : "first";
  const advice = canRetry ? `Play again, and go ${otherTurn}.` : `Going ${otherTurn} would have.`;
  return { text: `No pick could have won against perfect play. ${advice}` };
}

export function takenBackLine(pile: number): Line {
  return { text: `Back to ${counted(pile, "bottle")}. It is your turn.` };
}
