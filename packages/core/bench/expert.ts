import { expert } from "../src/games/rps/expert/index.ts";
import { printCost } from "./cost.ts";
import { HELD_OUT_PROGRAMS, TUNING_PROGRAMS } from "./field/programs.ts";
import { printAgainstPrograms } from "./strength.ts";

const PARTS: ReadonlyMap<string, () => void> = new Map([
  ["cost", () => printCost(expert)],
  ["tuning", () => printAgainstPrograms("Tuning programs", TUNING_PROGRAMS)],
  ["held-out", () => printAgainstPrograms("Held-out programs", HELD_OUT_PROGRAMS)],
]);

const asked = process.argv.slice(2);
if (asked.every((name) => PARTS.has(name))) {
  for (const name of asked.length > 0 ? asked : PARTS.keys()) PARTS.get(name)?.();
} else {
  console.error(`Name any of ${[...PARTS.keys()].join(", ")}, or nothing to run them all.`);
  process.exitCode = 2;
}
