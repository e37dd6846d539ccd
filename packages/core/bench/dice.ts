import { derive } from "../src/base/random.ts";

/** Draws a fraction from 0 up to, but not including, 1. */
export type Dice = () => number;

/** A seeded xorshift generator: the game's own hashes every draw, too slow for millions. */
export function diceFor(purpose: string): Dice {
  const seed = Buffer.from(derive("bench", purpose), "hex");
  let a = seed.readInt32BE(0);
  let b = seed.readInt32BE(4);
  let c = seed.readInt32BE(8);
  let d = seed.readInt32BE(12);
  return () => {
    const mixed = a ^ (a << 11);
    a = b;
    b = c;
    c = d;
    d ^= (d >>> 19) ^ mixed ^ (mixed >>> 8);
    return (d >>> 0) / 2 ** 32;
  };
}

export function roll(dice: Dice, sides = 3): number {
  return Math.floor(dice() * sides);
}

/** An index, drawn in proportion to its weight. */
export function weighted(dice: Dice, weights: readonly number[]): number {
  let left = dice() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return index;
  }
  return weights.length - 1;
}

/** The index of the greatest value, with ties drawn by lot. */
export function greatest(dice: Dice, values: readonly number[]): number {
  const most = Math.max(...values);
  const tied = values.map((value) => Number(value === most));
  return weighted(dice, tied);
}
