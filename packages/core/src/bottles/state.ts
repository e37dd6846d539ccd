import type { Talk } from "../dialogue.ts";
import type { BottlesSettings } from "./settings.ts";

export type Picker = "player" | "computer";

export interface Move {
  readonly by: Picker;
  /** The bottles that stood before the pick. */
  readonly pile: number;
  readonly pick: number;
}

export interface BottlesState extends Talk {
  readonly settings: BottlesSettings;
  readonly step: "first" | "pick" | "again" | "over";
  readonly gamesBefore: number;
  readonly moves: readonly Move[];
}

export interface BottlesScene {
  readonly remaining: number;
  /** The picture in words, as in "16 left. You took 3, and the computer took 2." */
  readonly status: string;
  /** The picks so far, in order. */
  readonly picks: readonly { readonly by: Picker; readonly count: number }[];
}

export function remaining({ moves, settings }: BottlesState): number {
  const last = moves.at(-1);
  return last ? last.pile - last.pick : settings.bottles;
}

/** A lone bottle that loses needs no pick: the game ends with it still standing. */
export function isFinished(state: BottlesState): boolean {
  return remaining(state) <= (state.settings.lastWins ? 0 : 1);
}
