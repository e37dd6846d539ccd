import { throwAt } from "../rules.ts";
import type { Clue } from "./clues.ts";
import type { Tally, Watch } from "./tallies.ts";
import type { Triple } from "./triple.ts";

export const NOTHING_SEEN = "It had seen none of your throws yet, so it threw at random.";
export const NO_FAVOURITE = "No throw looked better than the others, so it threw at random.";
export const OUTPLAYED = "Its guesses about you had been going wrong, so it threw at random.";

const NUMBERS = ["zero", "one", "two", "three", "four"];

const WATCHED: Readonly<Record<Watch, readonly [noun: string, whose: string]>> = {
  player: ["throw", "your"],
  computer: ["throw", "its"],
  both: ["round", "the"],
  outcome: ["result", "the"],
  step: ["move", "your"],
  "outcome and step": ["move and result", "the"],
};

function situationOf({ watch, depth }: Tally): string {
  if (depth === 0) return "";
  const [noun, whose] = WATCHED[watch];
  if (depth === 1) return ` after a ${noun} like ${whose} last`;
  return ` after ${noun}s like ${whose} last ${NUMBERS[depth]}`;
}

function topicOf(clue: Clue): string {
  if (clue.source === "people") return "what other people throw after rounds like these";
  const ofPlayer = clue.side === "player";
  const who = ofPlayer ? "you" : "it";
  if (clue.source !== "tally") return `what ${who} threw next when play went this way before`;
  const { origin, keep } = clue.tally;
  const has = ofPlayer ? "you have" : "it has";
  const situation = situationOf(clue.tally);
  if (clue.reading === "rarest") return `what ${has} thrown least${situation}`;
  const subject = keep < 1 ? `${has} lately` : has;
  if (origin === "rock") return `what ${subject} thrown${situation}`;
  if (origin === "sum") return `how ${subject} answered the round before`;
  if (origin === clue.side) return `how ${subject} stayed or switched${situation}`;
  return `how ${subject} answered ${ofPlayer ? "its" : "your"} throws`;
}

/** Says how `clue`, which leaned so, led to `choice`. */
export function explain(choice: number, clue: Clue, lean: Triple): string {
  const threw = `It threw ${throwAt(choice)}`;
  const topic = topicOf(clue);
  if (clue.side === "computer") return `${threw}, expecting you to react to ${topic}.`;
  const prey = (choice + 2) % 3;
  const threat = (choice + 1) % 3;
  if ((lean[prey] ?? 0) <= (lean[threat] ?? 0)) {
    return `${threw}, expecting a break from ${topic}.`;
  }
  return `${threw} as ${throwAt(prey)} looked likelier than ${throwAt(threat)}, going by ${topic}.`;
}
