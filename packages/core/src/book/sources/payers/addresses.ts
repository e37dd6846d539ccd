import { folded } from "../../../values/name.ts";
import { orderlessKey } from "./names.ts";
import type { Payer } from "./payer.ts";

function lettersOf(address: string): string {
  return folded(address).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Equal for "4 N Elm St" and "4 North Elm Street, Boston". */
export function houseOf(address: string): string {
  return /\d+/.exec(address)?.[0] ?? lettersOf(address);
}

/** A country or a line more is no other address, and "on file" is none at all. */
export function isOtherAddress(first?: string | null, second?: string | null): boolean {
  if (!first || !second || houseOf(first) === houseOf(second)) return false;
  if (![first, second].every((address) => /[\d,\n]/.test(address))) return false;
  const [a, b] = [lettersOf(first), lettersOf(second)];
  return !a.includes(b) && !b.includes(a);
}

/** The names that a file has at more than one address. */
export function namesAtTwoAddresses(payers: readonly Payer[]): Set<string> {
  const [firsts, names] = [new Map<string, string>(), new Set<string>()];
  for (const { name, address } of payers) {
    if (!name || !address) continue;
    const key = orderlessKey(name);
    if (isOtherAddress(firsts.get(key), address)) names.add(key);
    if (!firsts.has(key) && /[\d,\n]/.test(address)) firsts.set(key, address);
  }
  return names;
}
