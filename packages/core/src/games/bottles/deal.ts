import type { Random } from "../../base/random.ts";
import type { BottlesSettings } from "./settings.ts";

const LARGEST_PICK = 9;

/** A game for the challenge, with another pile and largest pick than the last. Wins make it harder. */
export function deal(random: Random, wins: number, last?: BottlesSettings): BottlesSettings {
  for (;;) {
    const maxPick = 2 + random(Math.min(3 + wins, LARGEST_PICK - 1));
    const lastWins = random(2) === 0;
    const rounds = 2 + random(Math.min(2 + wins, 4));
    // With none to spare, the one who goes second wins. Left to chance, that would be rare.
    const spare = random(3) === 0 ? 0 : 1 + random(maxPick);
    const bottles = rounds * (maxPick + 1) + spare + (lastWins ? 0 : 1);
    if (bottles !== last?.bottles && maxPick !== last?.maxPick) {
      return { bottles, maxPick, lastWins, level: "perfect" };
    }
  }
}
