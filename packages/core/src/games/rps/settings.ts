import { type Field, readOneOf, readWholeNumber } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { OPPONENT_NAMES, type OpponentName } from "./opponents.ts";

export interface RpsSettings {
  readonly opponent: OpponentName;
  /** An odd number of rounds. With 1, each round stands alone. */
  readonly bestOf: number;
}

const DEFAULTS: RpsSettings = { opponent: "random", bestOf: 1 };

export const FIELDS: readonly Field[] = [
  {
    name: "opponent",
    label: "Opponent",
    value: DEFAULTS.opponent,
    options: [
      { value: "random", label: "Random: draws 1 to 3" },
      { value: "percentile", label: "Percentile: draws 1 to 100" },
      { value: "expert", label: "Expert: learns your habits" },
    ],
  },
  {
    name: "bestOf",
    label: "Best of",
    value: String(DEFAULTS.bestOf),
    hint: "An odd number of rounds. Ties do not count.",
    kind: "number",
  },
];

export function readSettings(given: { opponent?: string; bestOf?: string | number }): RpsSettings {
  const opponent = readOneOf(given.opponent ?? DEFAULTS.opponent, OPPONENT_NAMES, "opponent");
  const bestOf = readWholeNumber(given.bestOf ?? DEFAULTS.bestOf, {
    what: "The number of rounds",
    least: 1,
    most: 999_999,
    field: "bestOf",
  });
  if (bestOf % 2 === 0) {
    throw new Refusal(`A match needs an odd number of rounds, such as ${bestOf + 1}.`, "bestOf");
  }
  return { opponent, bestOf };
}
