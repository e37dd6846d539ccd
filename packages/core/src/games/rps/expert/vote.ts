import { type Adviser, judgeOfPeople, startingAdvisers } from "./advisers.ts";
import { type Evidence, PEOPLE_CLUE } from "./clues.ts";
import type { People } from "./people.ts";
import { greatestOf, netAgainst, type Triple } from "./triple.ts";

interface Seat {
  readonly adviser: Adviser;
  /** What its advice would have netted lately. */
  readonly score: number;
  /** Net wins that it is credited with besides. */
  readonly credit: number;
}

export interface Vote {
  readonly seats: readonly Seat[];
  /** A lean to the throw that won the vote. */
  readonly plan: Triple;
  /** What the plans would have netted lately, whether or not they were thrown. */
  readonly lead: number;
}

const KEEP = 0.99;
const SHARPNESS = 0.15;

/** Net losses at which the player seems to be reading the plans. */
const OUTPLAYED_AT = 6;

/**
 * The head start of the adviser that knows people. In a short game the others are mostly ahead by
 * luck. In a long one they have caught up, so it fades.
 */
const CREDIT = { start: 20, keep: 0.98 } as const;

function pull({ adviser, score, credit }: Seat, choice: number): number {
  return Math.exp(SHARPNESS * (score + credit)) * (adviser.advice[choice] ?? 0);
}

function holdVote(seats: readonly Seat[], lead: number): Vote {
  const total = (choice: number): number =>
    seats.reduce((sum, seat) => sum + pull(seat, choice), 0);
  // Scaled by the loudest voice, so that what counts as a tie does not depend on the scores.
  const scale = Math.exp(
    -SHARPNESS * Math.max(...seats.map(({ score, credit }) => score + credit)),
  );
  return { seats, lead, plan: greatestOf([total(0) * scale, total(1) * scale, total(2) * scale]) };
}

export function firstVote(people: People, evidence: Evidence): Vote {
  const seats = startingAdvisers(evidence).map((adviser) => ({ adviser, score: 0, credit: 0 }));
  const judge = {
    adviser: judgeOfPeople(people, evidence),
    score: 0,
    credit: CREDIT.start,
  };
  return holdVote([...seats, judge], 0);
}

export function nextVote({ seats, plan, lead }: Vote, thrown: number, next: Evidence): Vote {
  const scored = seats.map(({ adviser, score, credit }) => ({
    credit: credit * CREDIT.keep,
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
  let together = 0;
  for (let clue = 0; clue < PEOPLE_CLUE; clue++) {
    const support = adviser.support(clue, choice);
    together += support;
    if (support > most) {
      leader = clue;
      most = support;
    }
  }
  // One habit shows in many clues, so other people get the credit only if they outweigh them all.
  return adviser.support(PEOPLE_CLUE, choice) > Math.max(together, 0) ? PEOPLE_CLUE : leader;
}
