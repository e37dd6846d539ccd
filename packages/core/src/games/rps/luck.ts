import { grouped } from "../../base/text.ts";

/**
 * The chance that random throws end `lead` or more ahead. Whatever the opponent does, each of them
 * wins, ties or loses one time in three, so this is exact.
 */
export function chanceOfLead(lead: number, throws: number): number {
  // The chance of each lead, from the lowest up.
  let chances = [1];
  for (let thrown = 0; thrown < throws; thrown++) {
    const before = chances;
    chances = [...before, 0, 0].map(
      (same, at) => (same + (before[at - 1] ?? 0) + (before[at - 2] ?? 0)) / 3,
    );
  }
  return chances.slice(lead + throws).reduce((sum, chance) => sum + chance, 0);
}

export function howOften(chance: number): string {
  if (chance > 0.99) return "more than 99 times in 100";
  if (chance >= 0.02) return `about ${Math.round(chance * 100)} times in 100`;
  if (chance < 1e-6) return "less than once in a million";
  return `about once in ${grouped(Number((1 / chance).toPrecision(2)))}`;
}
