import { throwAt } from "../rules.ts";
import type { Clue } from "./clues.ts";
import type { Tally } from "./tallies.ts";
import type { Triple } from "./triple.ts";

export const NOTHING_SEEN = "It had seen none of your throws yet, so it threw at random.";
export const NO_FAVOURITE = "No throw looked better than the others, so it threw at random.";
export const OUTPLAYED = "Its guesses about you had been going wrong, so it threw at random.";

const LAST_THROWS = ["", "last throw", "last two throws", "last three throws", "last four throws"];

function situationOf({ watch, depth }: Tally): string {
  if (depth === 0) return "";
  if (watch === "player") return ` after your ${LAST_THROWS[depth]}`;
  if (watch === "computer") return ` after its ${LAST_THROWS[depth]}`;
  if (watch === "both") return depth > 1 ? " after two such rounds" : " after such a round";
  if (watch === "outcome") return depth > 1 ? " after two such results" : " after such a result";
  if (watch === "step") return depth > 1 ? " after two such moves" : " after such a move";
  return " after such a move and result";
}

function topicOf(clue: Clue): string {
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
    return `${threw}, expecting something other than ${topic} would suggest.`;
  }
  return `${threw} as ${throwAt(prey)} looked likelier than ${throwAt(threat)}, going by ${topic}.`;
}
