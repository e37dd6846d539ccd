import { COMPUTER, YOU } from "../dialogue.ts";
import type { Player } from "../types.ts";
import { outcomeOf, type Round } from "./rules.ts";

/** Between friends, "player" is the first of them and "computer" the second, as in a Round. */
export interface Score {
  readonly player: number;
  readonly computer: number;
  readonly ties: number;
}

export const NO_SCORE: Score = { player: 0, computer: 0, ties: 0 };

const SCORED_AS = { win: "player", loss: "computer", tie: "ties" } as const;
const WINNERS = { win: YOU, loss: COMPUTER, tie: null } as const;

export function sideOf(player: Player): keyof Round {
  return player === YOU ? "player" : "computer";
}

export function winnerOf(round: Round): Player | null {
  return WINNERS[outcomeOf(round)];
}

export function withRound(score: Score, round: Round): Score {
  const scorer = SCORED_AS[outcomeOf(round)];
  return { ...score, [scorer]: score[scorer] + 1 };
}

export function roundsIn({ player, computer, ties }: Score): number {
  return player + computer + ties;
}

/** Who took the match with this round, which the score already counts. */
export function matchWinner(score: Score, round: Round, bestOf: number): Player | null {
  const winner = winnerOf(round);
  return winner && score[sideOf(winner)] > bestOf / 2 ? winner : null;
}

/** Single rounds add up. A match starts from nothing. */
export function scoreForNext(score: Score, bestOf: number): Score {
  return bestOf > 1 ? NO_SCORE : score;
}
