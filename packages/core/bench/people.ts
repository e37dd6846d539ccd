import { writeFileSync } from "node:fs";
import { fitPeople } from "./people/fit.ts";
import { type Recording, readRecordings } from "./people/recordings.ts";
import { heldOutSplit, printAgainstPeople, tuningSplits } from "./people/score.ts";

const WEIGHTS = new URL("../src/games/rps/expert/weights.ts", import.meta.url);

function writeWeights(recordings: readonly Recording[]): void {
  const { customs, habits } = fitPeople(recordings);
  const source = `import type { People } from "./people.ts";

// Written by bench/people.ts, from ${recordings.length} people's games. They were recorded by Erik Brockbank and
// Edward Vul for "Repeated rock, paper, scissors play reveals limits in adaptive sequential
// behavior", Cognitive Psychology (2024), and released under CC0.

export const RECORDED_PEOPLE: People = {
  customs: [${customs.join(", ")}],
  habits: [${habits.join(", ")}],
};
`;
  writeFileSync(WEIGHTS, source);
  console.log(`Wrote ${WEIGHTS.pathname}. Format it with: npx biome format --write`);
}

const TASKS: ReadonlyMap<string, (recordings: readonly Recording[]) => void> = new Map([
  ["tuning", (recordings) => printAgainstPeople("Tuning people", tuningSplits(recordings))],
  ["held-out", (recordings) => printAgainstPeople("Held-out people", [heldOutSplit(recordings)])],
  ["fit", writeWeights],
]);

const [name = "", path] = process.argv.slice(2);
const task = TASKS.get(name);
if (task && path) task(readRecordings(path));
else {
  console.error(`Name one of ${[...TASKS.keys()].join(", ")}, and then a file of recorded games.`);
  process.exitCode = 2;
}
