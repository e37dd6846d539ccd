import type { Random } from "../../base/random.ts";

/** In this order each throw beats the one before it, and rock beats scissors. */
export const THROWS = ["rock", "paper", "scissors"] as const;
export type Throw = (typeof THROWS)[number];

/** How a round went for the player. */
export type RoundOutcome = "win" | "loss" | "tie";

export interface Round {
  readonly player: Throw;
  readonly computer: Throw;
}

/** The throw with this number, counting round and round from rock at 0. */
export function throwAt(index: number): Throw {
  return THROWS[index % 3] as Throw;
}

/** 0 if `to` is the same throw, 1 if it is the throw that beats `from`, 2 if it loses to `from`. */
export function stepsBetween(from: Throw, to: Throw): number {
  return (THROWS.indexOf(to) - THROWS.indexOf(from) + 3) % 3;
}

export function outcomeOf({ player, computer }: Round): RoundOutcome {
  if (player === computer) return "tie";
  return stepsBetween(computer, player) === 1 ? "win" : "loss";
}

export const SPELLINGS: Readonly<Record<Throw, readonly string[]>> = {
  rock: ["rock", "stone", "r"],
  paper: ["paper", "p"],
  scissors: ["scissors", "scissor", "s"],
};

/** The throw that a lower-case word names, if any. */
export function readThrow(word: string): Throw | undefined {
  return THROWS.find((name) => SPELLINGS[name].includes(word));
}

export interface RoundResult {
  readonly choice: Throw;
  /** Why it chose so, as a sentence to show the player once the round is over. */
  readonly why: string;
}

/** An opponent never changes: learning gives a new one. It is only ever shown finished rounds. */
export interface Opponent {
  choose(random: Random): RoundResult;
  learn(round: Round): Opponent;
}
