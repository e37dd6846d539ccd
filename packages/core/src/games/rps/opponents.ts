import { expert } from "./expert/index.ts";
import { type Opponent, type Throw, throwAt } from "./rules.ts";

/** An opponent that draws a number from 1 to `highest`, and learns nothing. */
function drawing(highest: number, key: string, throwFor: (draw: number) => Throw): Opponent {
  const opponent: Opponent = {
    choose(random) {
      const draw = random(highest) + 1;
      return { choice: throwFor(draw), why: `It drew ${draw} out of ${highest} (${key}).` };
    },
    learn: () => opponent,
  };
  return opponent;
}

export const OPPONENT_NAMES = ["random", "percentile", "expert"] as const;
export type OpponentName = (typeof OPPONENT_NAMES)[number];

export const OPPONENTS: Readonly<Record<OpponentName, Opponent>> = {
  random: drawing(3, "1 is rock, 2 paper, 3 scissors", (draw) => throwAt(draw - 1)),
  percentile: drawing(100, "under 33 is rock, 33 to 66 paper, over 66 scissors", (draw) => {
    if (draw < 33) return "rock";
    return draw <= 66 ? "paper" : "scissors";
  }),
  expert,
};
