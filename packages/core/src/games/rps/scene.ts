import { capitalized } from "../../base/text.ts";
import type { Player } from "../types.ts";
import { type Round, THROWS, type Throw } from "./rules.ts";
import { type Score, sideOf, winnerOf } from "./score.ts";

export interface Hand {
  readonly name: string;
  readonly score: number;
  /** Null until a finished round is on show. */
  readonly shape: Throw | null;
  readonly hasWon: boolean;
}

/** What a picture needs, in every mode. */
export interface HandsScene {
  /** Left, then right. */
  readonly hands: readonly [Hand, Hand];
  /** The words to count in before showing the round. Empty unless it has just been thrown. */
  readonly count: readonly string[];
  /** The rounds that the score counts, which tells one round from another just like it. */
  readonly rounds: number;
}

export const COUNT: readonly string[] = THROWS.map((name) => `${capitalized(name)}!`);

export function handOf(player: Player, name: string, score: Score, round: Round | null): Hand {
  const side = sideOf(player);
  const hasWon = round !== null && winnerOf(round) === player;
  return { name, score: score[side], shape: round?.[side] ?? null, hasWon };
}
