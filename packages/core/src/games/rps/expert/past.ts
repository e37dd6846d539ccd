/** How many rounds are kept throw by throw. Older ones live on only as counts and scores. */
export const WINDOW = 1000;

export type Side = "player" | "computer";

/** The latest rounds, newest first. */
export interface Past {
  readonly player: Uint8Array;
  readonly computer: Uint8Array;
  readonly rounds: number;
}

export function emptyPast(): Past {
  return { player: new Uint8Array(WINDOW), computer: new Uint8Array(WINDOW), rounds: 0 };
}

function withNewest(throws: Uint8Array, thrown: number): Uint8Array {
  const moved = throws.slice().copyWithin(1, 0);
  moved[0] = thrown;
  return moved;
}

export function extendPast(past: Past, player: number, computer: number): Past {
  return {
    player: withNewest(past.player, player),
    computer: withNewest(past.computer, computer),
    rounds: Math.min(past.rounds + 1, WINDOW),
  };
}
