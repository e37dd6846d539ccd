import type { Random } from "../../base/random.ts";
import type { BottlesSettings } from "./settings.ts";

export function largestPick(pile: number, { maxPick }: BottlesSettings): number {
  return Math.min(pile, maxPick);
}

/** The one pick that leaves the other player lost, or null if the player to move is lost. */
export function winningPick(pile: number, { maxPick, lastWins }: BottlesSettings): number | null {
  const pick = (lastWins ? pile : pile - 1) % (maxPick + 1);
  return pick === 0 ? null : pick;
}

export function computerPick(pile: number, settings: BottlesSettings, random: Random): number {
  if (settings.level === "easy" && random(2) === 0) return random(largestPick(pile, settings)) + 1;
  // When lost, taking one leaves the largest pile, and so the most wrong picks to make.
  return winningPick(pile, settings) ?? 1;
}
