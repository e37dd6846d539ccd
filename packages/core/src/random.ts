import { createHmac, randomBytes } from "node:crypto";

/** Draws a whole number from 0 up to, but not including, `count`, each equally likely. */
export type Random = (count: number) => number;

const RANGE = 2 ** 48;

/** The seed of a game that was given none: 256 bits from the operating system. */
export function freshSeed(): string {
  return randomBytes(32).toString("hex");
}

/** Bytes for one purpose. They tell nothing about the seed, or about any other purpose. */
export function deriveBytes(seed: string, purpose: string): Buffer {
  return createHmac("sha256", seed).update(purpose).digest();
}

/** The same seed and purpose always give the same draws, which keeps the games pure. */
export function randomFor(seed: string, purpose: string): Random {
  let draws = 0;
  return (count) => {
    // Values past the last whole multiple of `count` would favour the low numbers.
    const evenRange = RANGE - (RANGE % count);
    for (;;) {
      const value = deriveBytes(seed, `${purpose}/${draws++}`).readUIntBE(0, 6);
      if (value < evenRange) return value % count;
    }
  };
}
