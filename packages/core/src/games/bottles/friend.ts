import { otherThan, whyNot } from "../dialogue.ts";
import {
  friendGame,
  friendHeadline,
  friendScore,
  labelFor,
  nameOf,
  sidesFor,
  toneFor,
} from "../friends.ts";
import type { FriendGame, Line, Player, View } from "../types.ts";
import {
  ending,
  isFinished,
  newShelf,
  readPick,
  refilled,
  remaining,
  type Shelf,
  take,
  toMove,
  winsWith,
} from "./rules.ts";
import { FIELDS, readSettings } from "./settings.ts";
import type { ShelfScene } from "./state.ts";
import * as words from "./words.ts";

function move(shelf: Shelf, _player: Player, word: string): Shelf | string {
  const pick = readPick(shelf, word);
  return pick ? take(shelf, pick) : whyNot(word, words.pickAdvice(shelf));
}

function winner(shelf: Shelf): Player | null {
  return isFinished(shelf) ? ending(shelf).winner : null;
}

function scoreLine(shelf: Shelf): Line {
  const wins = winsWith(shelf, winner(shelf));
  return { text: friendScore(wins[1], wins[2]) };
}

function endingLines(shelf: Shelf, viewer?: Player): Line[] {
  const { winner, lastTaker } = ending(shelf);
  const takes = remaining(shelf) === 1 ? "will have to pick up" : "picked up";
  return [
    {
      text: `${nameOf(lastTaker)} ${takes} the last. ${nameOf(winner)} wins!`,
      tone: toneFor(winner, viewer),
    },
    { text: `${nameOf(otherThan(winner))} pays the bill.` },
    scoreLine(shelf),
  ];
}

function show(
  shelf: Shelf,
  viewer?: Player,
): Pick<View<ShelfScene>, "caption" | "headline" | "lines" | "scene"> {
  const { settings, moves, starter } = shelf;
  const last = moves.at(-1);
  const lines = last
    ? [
        { text: `${nameOf(last.by)} has picked ${last.pick}` },
        words.remainingLine(remaining(shelf)),
      ]
    : [
        ...words.openingLines(settings, `${nameOf(1)} and ${nameOf(2)}`),
        { text: `${nameOf(starter)} starts.` },
      ];
  const won = winner(shelf);
  const wins = winsWith(shelf, won);
  return {
    caption: `Two players: ${words.termsInShort(settings)}`,
    headline: won ? friendHeadline(won, viewer) : undefined,
    lines: won ? [...lines, ...endingLines(shelf, viewer)] : lines,
    scene: {
      remaining: remaining(shelf),
      status: words.status(remaining(shelf), undefined),
      picks: moves.map(({ pick }) => ({ count: pick })),
      wins: sidesFor(viewer).map((one) => ({ name: labelFor(one, viewer), score: wins[one] })),
    },
  };
}

export const friend: FriendGame = friendGame<Shelf>({
  name: "bottles",
  title: "Water bottles for two",
  blurb: "Play a friend. You take turns to start.",
  fields: FIELDS.filter(({ name }) => name !== "level"),
  readSettings,
  begin: (given) => newShelf(readSettings(given)),
  rematch: (shelf) => ({ ...refilled(shelf), starter: otherThan(shelf.starter) }),
  toMove: (shelf) => [toMove(shelf)],
  move,
  winner,
  hasBegun: ({ moves }) => moves.length > 0,
  prompt: words.pickPrompt,
  show,
  scoreLine,
});
