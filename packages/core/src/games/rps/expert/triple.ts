/** A number for each throw. Throws are numbers here: rock 0, paper 1, scissors 2. */
export type Triple = readonly [number, number, number];

/** Differences smaller than this are rounding errors, and count as ties. */
const TIE = 1e-6;

/** The triple with this number, in an array that holds many end to end. */
export function tripleAt(triples: Float32Array, index: number): Triple {
  const start = index * 3;
  return [triples[start] ?? 0, triples[start + 1] ?? 0, triples[start + 2] ?? 0];
}

/** Stores a triple, with each of its numbers moved `turn` throws up. */
export function putTriple(triples: Float32Array, index: number, triple: Triple, turn = 0): void {
  const start = index * 3;
  triples[start + (turn % 3)] = triple[0];
  triples[start + ((turn + 1) % 3)] = triple[1];
  triples[start + ((turn + 2) % 3)] = triple[2];
}

/** How far counts lean to each throw. It sums to zero, and is faint while the counts are few. */
export function leanOf(counts: Triple): Triple {
  const total = counts[0] + counts[1] + counts[2];
  const mean = total / 3;
  const scale = 1 / (total + 2);
  return [(counts[0] - mean) * scale, (counts[1] - mean) * scale, (counts[2] - mean) * scale];
}

/** A lean wholly to the greatest value, shared among ties. It is all zeros if all three tie. */
export function greatestOf(values: Triple, strength = 1): Triple {
  const floor = Math.max(values[0], values[1], values[2]) - TIE;
  const rock = Number(values[0] > floor);
  const paper = Number(values[1] > floor);
  const scissors = Number(values[2] > floor);
  const share = strength / (rock + paper + scissors);
  const mean = strength / 3;
  return [rock * share - mean, paper * share - mean, scissors * share - mean];
}

/** A lean to the throw that nets most against these odds of the other side's throws. */
export function bestReplyTo(odds: Triple): Triple {
  return greatestOf([odds[2] - odds[1], odds[0] - odds[2], odds[1] - odds[0]]);
}

/** What throwing as `advice` leans would have netted against `thrown`, from -1 to 1. */
export function netAgainst(advice: Triple, thrown: number): number {
  return (advice[(thrown + 1) % 3] ?? 0) - (advice[(thrown + 2) % 3] ?? 0);
}

export function byThrow(value: (thrown: number) => number): Triple {
  return [value(0), value(1), value(2)];
}

export function softmax(logits: Triple): Triple {
  const most = Math.max(...logits);
  const odds = byThrow((thrown) => Math.exp((logits[thrown] ?? 0) - most));
  const total = odds[0] + odds[1] + odds[2];
  return [odds[0] / total, odds[1] / total, odds[2] / total];
}
