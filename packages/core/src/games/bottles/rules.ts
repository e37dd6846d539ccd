import { otherThan } from "../dialogue.ts";
import type { Player } from "../types.ts";
import type { BottlesSettings } from "./settings.ts";
import { largestPick } from "./strategy.ts";

export interface Move {
  readonly by: Player;
  /** The bottles that stood before the pick. */
  readonly pile: number;
  readonly pick: number;
}

/** The game on the shelf, whoever plays it. */
export interface Shelf {
  readonly settings: BottlesSettings;
  readonly starter: Player;
  readonly moves: readonly Move[];
  /** Each player's wins before this game. */
  readonly winsBefore: Readonly<Record<Player, number>>;
}

export function newShelf(settings: BottlesSettings): Shelf {
  return { settings, starter: 1, moves: [], winsBefore: { 1: 0, 2: 0 } };
}

export function remaining({ moves, settings }: Shelf): number {
  const last = moves.at(-1);
  return last ? last.pile - last.pick : settings.bottles;
}

export function toMove({ moves, starter }: Shelf): Player {
  return moves.length % 2 === 0 ? starter : otherThan(starter);
}

/** The pick that a word names, if it can be made now. */
export function readPick(shelf: Shelf, word: string): number | undefined {
  const pick = /^\d+$/.test(word) ? Number(word) : 0;
  return pick >= 1 && pick <= largestPick(remaining(shelf), shelf.settings) ? pick : undefined;
}

export function take<State extends Shelf>(state: State, pick: number): State {
  return { ...state, moves: [...state.moves, { by: toMove(state), pile: remaining(state), pick }] };
}

/** A lone bottle that loses needs no pick: the game ends with it still standing. */
export function isFinished(shelf: Shelf): boolean {
  return remaining(shelf) <= (shelf.settings.lastWins ? 0 : 1);
}

/** Who gets the last bottle of a finished game, and who wins by that. */
export function ending(shelf: Shelf): { lastTaker: Player; winner: Player } {
  const lastTaker = remaining(shelf) === 1 ? toMove(shelf) : otherThan(toMove(shelf));
  return { lastTaker, winner: shelf.settings.lastWins ? lastTaker : otherThan(lastTaker) };
}

export function gamesBefore({ winsBefore }: Shelf): number {
  return winsBefore[1] + winsBefore[2];
}

/** Each player's wins, with this game's if it has a winner. */
export function winsWith({ winsBefore }: Shelf, winner: Player | null): Shelf["winsBefore"] {
  return winner ? { ...winsBefore, [winner]: winsBefore[winner] + 1 } : winsBefore;
}

/** The shelf filled again, after a finished game. */
export function refilled<State extends Shelf>(state: State): State {
  return { ...state, moves: [], winsBefore: winsWith(state, ending(state).winner) };
}
