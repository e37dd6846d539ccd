import type { Past } from "./past.ts";
import { symbolAt } from "./tallies.ts";
import type { Triple } from "./triple.ts";

/** What recorded games say of people in general. `bench/people.ts` works it out. */
export interface People {
  /** For each place in the tables of customs, how much people like that throw. */
  readonly customs: readonly number[];
  /** For each of the player's own habits, how far it foretells a person's next throw. */
  readonly habits: readonly number[];
}

type Sign = readonly [watch: "player" | "outcome" | "step", ago: number];

/** A table of what people throw next, for each way that a few signs in the last rounds can fall. */
interface Custom {
  readonly signs: readonly Sign[];
  /** It counts steps from the player's throw this long ago. Without it, it counts plain throws. */
  readonly from?: number;
}

const LAST_OUTCOME: Sign = ["outcome", 0];
const LAST_STEP: Sign = ["step", 0];

const CUSTOMS: readonly Custom[] = [
  { signs: [] },
  { signs: [["player", 0]] },
  { signs: [LAST_OUTCOME], from: 0 },
  { signs: [["outcome", 1]], from: 1 },
  { signs: [["outcome", 2]], from: 2 },
  { signs: [["outcome", 3]], from: 3 },
  { signs: [LAST_STEP], from: 0 },
  { signs: [LAST_STEP, LAST_OUTCOME], from: 0 },
  { signs: [LAST_STEP, ["step", 1]], from: 0 },
];

function sizeOf({ signs }: Custom): number {
  return 3 * 3 ** signs.length;
}

export const CUSTOM_PLACES = CUSTOMS.reduce((sum, custom) => sum + sizeOf(custom), 0);

/** The places that speak for each throw now: one in each table that the game is long enough for. */
export function customsInPlay(past: Past): Triple[] {
  const places: Triple[] = [];
  let first = 0;
  for (const custom of CUSTOMS) {
    const { signs, from } = custom;
    if (signs.every(([watch, ago]) => past.rounds > (watch === "step" ? ago + 1 : ago))) {
      const row = signs.reduce((sum, [watch, ago]) => sum * 3 + symbolAt(past, watch, ago), 0);
      const origin = from === undefined ? 0 : symbolAt(past, "player", from);
      const placeOf = (thrown: number): number => first + row * 3 + ((thrown - origin + 3) % 3);
      places.push([placeOf(0), placeOf(1), placeOf(2)]);
    }
    first += sizeOf(custom);
  }
  return places;
}

/** How people lean after rounds like these, in logarithms of odds. It sums to zero. */
export function customLean({ customs }: People, past: Past): Triple {
  let [rock, paper, scissors] = [0, 0, 0];
  for (const places of customsInPlay(past)) {
    rock += customs[places[0]] ?? 0;
    paper += customs[places[1]] ?? 0;
    scissors += customs[places[2]] ?? 0;
  }
  const mean = (rock + paper + scissors) / 3;
  return [rock - mean, paper - mean, scissors - mean];
}
