import { YOU } from "../dialogue.ts";
import { ending, type Move, type Shelf } from "./rules.ts";
import { winningPick } from "./strategy.ts";

export interface ReviewedPick extends Move {
  /** Its place among all the moves. */
  readonly index: number;
  /** "forced" is a pick from a lost position, where none was better than another. */
  readonly mark: "winning" | "losing" | "forced";
  readonly best: number | null;
}

export function reviewPicks({ moves, settings }: Shelf): ReviewedPick[] {
  return moves.flatMap((move, index): ReviewedPick[] => {
    if (move.by !== YOU) return [];
    const best = winningPick(move.pile, settings);
    if (best === null) return [{ ...move, index, best, mark: "forced" }];
    return [{ ...move, index, best, mark: move.pick === best ? "winning" : "losing" }];
  });
}

/** In a finished game that the player lost, the slip that they never recovered from. */
export function fatalSlip(state: Shelf): ReviewedPick | undefined {
  if (ending(state).winner === YOU) return undefined;
  const lastChance = reviewPicks(state).findLast(({ mark }) => mark !== "forced");
  return lastChance?.mark === "losing" ? lastChance : undefined;
}
