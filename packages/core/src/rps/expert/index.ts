import type { Opponent } from "../opponent.ts";
import { THROWS, type Throw, throwAt } from "../rules.ts";

function counting(counts: readonly number[]): Opponent {
  return {
    choose(random) {
      const most = Math.max(...counts);
      if (most === 0) return { choice: throwAt(random(3)), why: "It threw at random." };
      const expected: Throw = throwAt(counts.indexOf(most));
      const choice = throwAt(counts.indexOf(most) + 1);
      return { choice, why: `You had thrown ${expected} most often, so it threw ${choice}.` };
    },
    learn: ({ player }) => counting(counts.map((n, i) => (THROWS[i] === player ? n + 1 : n))),
  };
}

/** The expert before it has seen a round. */
export const expert: Opponent = counting([0, 0, 0]);
