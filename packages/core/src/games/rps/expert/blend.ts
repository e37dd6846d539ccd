import type { Triple } from "./triple.ts";

// An adviser has three weights for each clue, one for each rotation of its triple.

/** One clue's part of `blend`, for one throw. */
export function part(
  weights: Float32Array,
  triples: Float32Array,
  clue: number,
  thrown: number,
): number {
  const start = clue * 3;
  return (
    (weights[start] ?? 0) * (triples[start + (thrown % 3)] ?? 0) +
    (weights[start + 1] ?? 0) * (triples[start + ((thrown + 2) % 3)] ?? 0) +
    (weights[start + 2] ?? 0) * (triples[start + ((thrown + 1) % 3)] ?? 0)
  );
}

/** The weighted sum of all the triples in all their rotations. */
export function blend(weights: Float32Array, triples: Float32Array): Triple {
  let rock = 0;
  let paper = 0;
  for (let clue = 0; clue * 3 < weights.length; clue++) {
    rock += part(weights, triples, clue, 0);
    paper += part(weights, triples, clue, 1);
  }
  // Every triple sums to zero, and so does their blend.
  return [rock, paper, -rock - paper];
}

/** Fades the weights by `keep`, and adds to each the `reward` that its rotated triple earns. */
export function reinforce(
  weights: Float32Array,
  keep: number,
  triples: Float32Array,
  reward: Triple,
): Float32Array {
  const next = new Float32Array(weights.length);
  for (let turn = 0; turn < 3; turn++) {
    const forRock = reward[turn] ?? 0;
    const forPaper = reward[(turn + 1) % 3] ?? 0;
    const forScissors = reward[(turn + 2) % 3] ?? 0;
    for (let start = 0; start < weights.length; start += 3) {
      const earned =
        (triples[start] ?? 0) * forRock +
        (triples[start + 1] ?? 0) * forPaper +
        (triples[start + 2] ?? 0) * forScissors;
      next[start + turn] = (weights[start + turn] ?? 0) * keep + earned;
    }
  }
  return next;
}

/** How much likelier one clue makes the throw that `choice` beats than the one that beats it. */
export function edge(
  weights: Float32Array,
  leans: Float32Array,
  clue: number,
  choice: number,
): number {
  return part(weights, leans, clue, choice + 2) - part(weights, leans, clue, choice + 1);
}
