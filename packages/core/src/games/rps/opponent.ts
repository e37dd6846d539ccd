import type { Random } from "../../base/random.ts";
import type { Round, Throw } from "./rules.ts";

export interface Decision {
  readonly choice: Throw;
  /** Why it chose so, as a sentence to show the player once the round is over. */
  readonly why: string;
}

/** An opponent never changes: learning gives a new one. It is only ever shown finished rounds. */
export interface Opponent {
  choose(random: Random): Decision;
  learn(round: Round): Opponent;
}
