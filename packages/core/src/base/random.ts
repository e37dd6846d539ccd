import { createHmac, randomBytes } from "node:crypto";

/** Draws a whole number from 0 up to, but not including, `count`, each equally likely. */
export type Random = (count: number) => number;

const RANGE = 2 ** 48;

/** The seed of a game that was given none: 256 bits from the operating system. */
export function freshSeed(): string {
  return randomBytes(32).toString("hex");
}

/** 64 hex digits for one purpose. They tell nothing about the seed, or about any other purpose. */
export function derive(seed: string, purpose: string): string {
  return createHmac("sha256", seed).update(purpose).digest("hex");
}

/** The same seed and purpose always give the same draws, which keeps the games pure. */
export function randomFor(seed: string, purpose: string): Random {
  let draws = 0;
  return (count) => {
    // Values past the last whole multiple of `count` would favour the low numbers.
    const evenRange = RANGE - (RANGE % count);
    for (;;) {
      const value = Number.parseInt(derive(seed, `${purpose}/${draws++}`).slice(0, 12), 16);
      if (value < evenRange) return value % count;
    }
  };
}
