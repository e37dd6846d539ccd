import { createHash } from "node:crypto";
import { derive } from "../../base/random.ts";
import type { Throw } from "./rules.ts";

/** A promise of one throw. The hash is shown before the round, and the text after it. */
export interface Seal {
  /** The throw and a secret, as in "rock:9f86…". */
  readonly text: string;
  readonly hash: string;
}

/** 128 bits. */
const SECRET_DIGITS = 32;
/** 128 bits: with many fewer, two throws that share a seal could be searched for. */
const SHOWN_DIGITS = 32;

export function sealOf(choice: Throw, seed: string, roundNumber: number): Seal {
  const secret = derive(seed, `secret/${roundNumber}`).slice(0, SECRET_DIGITS);
  const text = `${choice}:${secret}`;
  return { text, hash: createHash("sha256").update(text).digest("hex") };
}

export function shortHash(seal: Seal): string {
  return seal.hash.slice(0, SHOWN_DIGITS);
}
