import type { BaseState } from "../dialogue.ts";
import type { BottlesSettings } from "./settings.ts";

export type Picker = "player" | "computer";

const OTHER = { player: "computer", computer: "player" } as const;

export interface Move {
  readonly by: Picker;
  /** The bottles that stood before the pick. */
  readonly pile: number;
  readonly pick: number;
}

export interface BottlesState extends BaseState {
  readonly settings: BottlesSettings;
  readonly step: "first" | "pick" | "again" | "over";
  readonly gamesBefore: number;
  readonly starter: Picker;
  readonly moves: readonly Move[];
}

export interface BottlesScene {
  readonly remaining: number;
  /** The picture in words, as in "16 left. You last took 3." */
  readonly status: string;
  /** The picks so far, in order. */
  readonly picks: readonly { readonly by: Picker; readonly count: number }[];
}

export function remaining({ moves, settings }: BottlesState): number {
  const last = moves.at(-1);
  return last ? last.pile - last.pick : settings.bottles;
}

/** Who gets the last bottle of a finished game, and who wins by that. */
export function ending(state: BottlesState): { lastTaker: Picker; winner: Picker } {
  // The turns alternate, so a bottle still standing goes to the one who did not pick last.
  const lastMover = state.moves.at(-1)?.by;
  const next = lastMover ? OTHER[lastMover] : state.starter;
  const lastTaker = remaining(state) === 1 ? next : OTHER[next];
  return { lastTaker, winner: state.settings.lastWins ? lastTaker : OTHER[lastTaker] };
}

/** A lone bottle that loses needs no pick: the game ends with it still standing. */
export function isFinished(state: BottlesState): boolean {
  return remaining(state) <= (state.settings.lastWins ? 0 : 1);
}
