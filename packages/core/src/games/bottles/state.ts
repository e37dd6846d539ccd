import type { BaseState } from "../dialogue.ts";
import type { Shelf } from "./rules.ts";

export interface BottlesState extends BaseState, Shelf {
  readonly step: "first" | "pick" | "again" | "over";
}

/** What a picture needs, in every mode. */
export interface ShelfScene {
  readonly remaining: number;
  /** The picture in words, as in "16 left. You last took 3." */
  readonly status: string;
  /** The picks so far, in order. */
  readonly picks: readonly { readonly count: number }[];
  /** The games that each side has won. */
  readonly wins: readonly { readonly name: string; readonly score: number }[];
}

export interface BottlesScene extends ShelfScene {
  readonly picks: readonly { readonly by: "player" | "computer"; readonly count: number }[];
}
