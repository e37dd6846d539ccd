import { type Adviser, startingAdvisers } from "./advisers.ts";
import { CLUES, type Evidence } from "./clues.ts";
import { greatestOf, netAgainst, type Triple } from "./triple.ts";

interface Seat {
  readonly adviser: Adviser;
  /** What its advice would have netted lately. */
  readonly score: number;
}

export interface Vote {
  readonly seats: readonly Seat[];
  /** A lean to the throw that won the vote. */
  readonly plan: Triple;
  /** What the plans would have netted lately, whether or not they were thrown. */
  readonly lead: number;
}

const KEEP = 0.99;
const SHARPNESS = 0.3;

/** Net losses at which the player seems to be reading the plans. */
const OUTPLAYED_AT = 6;

function pull({ adviser, score }: Seat, choice: number): number {
  return Math.exp(SHARPNESS * score) * (adviser.advice[choice] ?? 0);
}

function holdVote(seats: readonly Seat[], lead: number): Vote {
  const total = (choice: number): number =>
    seats.reduce((sum, seat) => sum + pull(seat, choice), 0);
  // Scaled by the loudest voice, so that what counts as a tie does not depend on the scores.
  const scale = Math.exp(-SHARPNESS * Math.max(...seats.map(({ score }) => score)));
  return { seats, lead, plan: greatestOf([total(0) * scale, total(1) * scale, total(2) * scale]) };
}

export function firstVote(evidence: Evidence): Vote {
  const seats = startingAdvisers(evidence).map((adviser) => ({ adviser, score: 0 }));
  return holdVote(seats, 0);
}

export function nextVote({ seats, plan, lead }: Vote, thrown: number, next: Evidence): Vote {
  const scored = seats.map(({ adviser, score }) => ({
    adviser: adviser.learn(thrown, next),
    score: score * KEEP + netAgainst(adviser.advice, thrown),
  }));
  return holdVote(scored, lead * KEEP + netAgainst(plan, thrown));
}

export function isOutplayed({ lead }: Vote): boolean {
  return lead < -OUTPLAYED_AT;
}

/** The number of the clue that most swayed the adviser that pulled hardest for `choice`. */
export function leadingClue({ seats }: Vote, choice: number): number {
  const { adviser } = seats.reduce((best, seat) =>
    pull(seat, choice) > pull(best, choice) ? seat : best,
  );
  let leader = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let clue = 0; clue < CLUES.length; clue++) {
    const support = adviser.support(clue, choice);
    if (support > most) {
      leader = clue;
      most = support;
    }
  }
  return leader;
}
