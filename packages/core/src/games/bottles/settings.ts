import { type Field, readOneOf, readWholeNumber } from "../../base/fields.ts";

const LEVELS = ["perfect", "easy"] as const;

export interface BottlesSettings {
  readonly bottles: number;
  readonly maxPick: number;
  /** Whether the last bottle wins. Otherwise it loses. */
  readonly lastWins: boolean;
  readonly level: (typeof LEVELS)[number];
}

const DEFAULTS: BottlesSettings = { bottles: 21, maxPick: 4, lastWins: false, level: "perfect" };
const MOST_BOTTLES = 1000;

export const FIELDS: readonly Field[] = [
  { name: "bottles", label: "Bottles", value: String(DEFAULTS.bottles), kind: "number" },
  { name: "maxPick", label: "Largest pick", value: String(DEFAULTS.maxPick), kind: "number" },
  {
    name: "lastWins",
    label: "The last bottle",
    value: String(DEFAULTS.lastWins),
    options: [
      { value: "false", label: "Loses" },
      { value: "true", label: "Wins" },
    ],
  },
  {
    name: "level",
    label: "Level",
    value: DEFAULTS.level,
    options: [
      { value: "perfect", label: "Perfect: never slips" },
      { value: "easy", label: "Easy: often picks at random" },
    ],
  },
];

type Given = { readonly [Name in keyof BottlesSettings]?: BottlesSettings[Name] | string };

export function readSettings(given: Given): BottlesSettings {
  const range = { least: 1, most: MOST_BOTTLES };
  const lastWins = String(given.lastWins ?? DEFAULTS.lastWins);
  return {
    bottles: readWholeNumber(given.bottles ?? DEFAULTS.bottles, {
      ...range,
      what: "The number of bottles",
      field: "bottles",
    }),
    maxPick: readWholeNumber(given.maxPick ?? DEFAULTS.maxPick, {
      ...range,
      what: "The largest pick",
      field: "maxPick",
    }),
    lastWins: readOneOf(lastWins, ["true", "false"], "lastWins") === "true",
    level: readOneOf(given.level ?? DEFAULTS.level, LEVELS, "level"),
  };
}
