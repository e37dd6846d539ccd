import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type Opponent, throwAt } from "../src/games/rps/rules.ts";
import { diceFor, roll } from "./dice.ts";
import { printTable } from "./table.ts";

const CHECKPOINTS = [1000, 100_000];
const TIMED_THROWS = 10_000;
const KEPT_GAMES = 500;

function bytesInUse(): number {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  // The buffers found dead by one collection are only sure to be freed after the next.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const dice = diceFor("cost");

/** Plays against loaded dice, which keep the opponent choosing and explaining, not guessing. */
function playOn(start: Opponent, throws: number): Opponent {
  let opponent = start;
  for (let round = 0; round < throws; round++) {
    const computer = opponent.choose((count) => roll(dice, count)).choice;
    opponent = opponent.learn({ player: throwAt(roll(dice, 4)), computer });
  }
  return opponent;
}

/** Of processor time, which other programs on the machine disturb less than they do the clock. */
function millisecondsAThrow(opponent: Opponent): number {
  const started = process.cpuUsage();
  playOn(opponent, TIMED_THROWS);
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / TIMED_THROWS;
}

function bytesAGame(opponent: Opponent): number {
  const before = bytesInUse();
  const games = Array.from({ length: KEPT_GAMES }, () => playOn(opponent, 1));
  return (bytesInUse() - before) / games.length;
}

export function printCost(blank: Opponent): void {
  const rows = [["throws played", "ms a throw", "kB a game", "kB in the whole process"]];
  // Lets the compiler settle, so that the first checkpoint is not the slower for being first.
  playOn(blank, TIMED_THROWS);
  let opponent = blank;
  let played = 0;
  for (const checkpoint of CHECKPOINTS) {
    opponent = playOn(opponent, checkpoint - played);
    played = checkpoint;
    rows.push([
      String(played),
      millisecondsAThrow(opponent).toFixed(3),
      (bytesAGame(opponent) / 1000).toFixed(1),
      (bytesInUse() / 1000).toFixed(0),
    ]);
  }
  printTable("Cost of the expert: a throw is one choose and one learn", rows);
}
