import { type Dice, greatest } from "./dice.ts";

/** Throws are numbers here: rock 0, paper 1, scissors 2. */
export type History = readonly number[];

/** Gives the next throw. It is called once a round, in order, so it may keep notes. */
export type Strategy = (own: History, other: History) => number;

/** Starts a match with fresh notes. */
export type Player = (dice: Dice) => Strategy;

export type Field = Readonly<Record<string, Player>>;

/** The throw made `rounds` ago, or rock before the match began. */
export function ago(history: History, rounds = 1): number {
  return history[history.length - rounds] ?? 0;
}

/** 0 for the same throw, 1 for a step up to the throw that beats `from`, 2 for a step down. */
export function step(from: number, to: number): number {
  return (to - from + 3) % 3;
}

/** 1 for a win, 0 for a tie and -1 for a loss. */
export function payoff(own: number, other: number): number {
  return ((own - other + 4) % 3) - 1;
}

/** The throw that nets most against these counts of the other side's throws. */
export function bestReply(dice: Dice, [rock = 0, paper = 0, scissors = 0]: History): number {
  return greatest(dice, [scissors - paper, rock - scissors, paper - rock]);
}

/** Counts of the three throws, or of the three steps, for each numbered situation. */
export class Tally {
  private readonly rows = new Map<number, number[]>();

  row(situation = 0): number[] {
    const row = this.rows.get(situation) ?? [0, 0, 0];
    this.rows.set(situation, row);
    return row;
  }

  add(situation: number, seen: number, keep = 1): void {
    const faded = this.row(situation).map((count, index) => count * keep + Number(index === seen));
    this.rows.set(situation, faded);
  }
}

/** Whose throws make up a situation. */
export type Watch = "own" | "other" | "both";

/** A number for the last `depth` rounds, or -1 while there are fewer. */
export function situationOf(own: History, other: History, watch: Watch, depth: number): number {
  if (own.length < depth) return -1;
  let situation = 0;
  for (let rounds = 1; rounds <= depth; rounds++) {
    if (watch !== "other") situation = situation * 3 + ago(own, rounds);
    if (watch !== "own") situation = situation * 3 + ago(other, rounds);
  }
  return situation;
}
