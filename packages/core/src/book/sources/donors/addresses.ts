import { folded } from "../../../donors/name.ts";
import type { Payer } from "../rows.ts";
import { orderlessKey } from "./names.ts";

function lettersOf(address: string): string {
  return folded(address).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Equal for "4 Elm St" and "4 Elm Street, Boston": its first number, and the word beside that. */
export function placeOf(address: string): string {
  return lettersOf(/^\d+\W+\p{L}+|\p{L}+\W+\d+/u.exec(address)?.[0] ?? address);
}

/** A country or a line more is no other address. */
export function isOtherAddress(first?: string | null, second?: string | null): boolean {
  if (!first || !second || first === second || placeOf(first) === placeOf(second)) return false;
  const [a, b] = [lettersOf(first), lettersOf(second)];
  return !a.includes(b) && !b.includes(a);
}

/** The names that a file has at more than one address, each with its first. */
export function namesAtTwoAddresses(payers: readonly Payer[]): Set<string> {
  const [firsts, names] = [new Map<string, string>(), new Set<string>()];
  for (const { name, address } of payers) {
    if (!name || !address) continue;
    const key = orderlessKey(name);
    if (isOtherAddress(firsts.get(key), address)) names.add(key);
    if (!firsts.has(key)) firsts.set(key, address);
  }
  return names;
}
