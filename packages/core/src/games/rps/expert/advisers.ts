import { type Evidence, startingWeights } from "./clues.ts";
import { bestReplyTo, greatestOf, type Triple } from "./triple.ts";

/**
 * Turns the evidence into a throw. It weighs each clue in all three rotations, which covers a
 * player who keeps to the clue, one who counters it and one who counters the counter.
 */
export interface Adviser {
  /** A lean to the throw it proposes. */
  readonly advice: Triple;
  /** How hard the clue with this number pushed it to `choice`. */
  support(clue: number, choice: number): number;
  /** The adviser for the next round, once the player has `thrown`. */
  learn(thrown: number, next: Evidence): Adviser;
}

/** One clue's part of `blend`, for one throw. */
function part(weights: Float32Array, triples: Float32Array, clue: number, thrown: number): number {
  const start = clue * 3;
  return (
    (weights[start] ?? 0) * (triples[start + (thrown % 3)] ?? 0) +
    (weights[start + 1] ?? 0) * (triples[start + ((thrown + 2) % 3)] ?? 0) +
    (weights[start + 2] ?? 0) * (triples[start + ((thrown + 1) % 3)] ?? 0)
  );
}

/** The weighted sum of all the triples in all their rotations. */
function blend(weights: Float32Array, triples: Float32Array): Triple {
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
function reinforce(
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

function byThrow(value: (thrown: number) => number): Triple {
  return [value(0), value(1), value(2)];
}

function softmax(logits: Triple): Triple {
  const most = Math.max(...logits);
  const odds = byThrow((thrown) => Math.exp((logits[thrown] ?? 0) - most));
  const total = odds[0] + odds[1] + odds[2];
  return [odds[0] / total, odds[1] / total, odds[2] / total];
}

const MIXER = { rate: 0.05, keep: 0.999, trust: 0.2 } as const;

/** Online softmax regression on the player's throw. It adds up clues that are each too weak. */
function mixer(weights: Float32Array, { leans }: Evidence): Adviser {
  const odds = softmax(blend(weights, leans));
  return {
    advice: bestReplyTo(odds),
    support: (clue, choice) =>
      part(weights, leans, clue, choice + 2) - part(weights, leans, clue, choice + 1),
    learn(thrown, next) {
      const step = byThrow((each) => MIXER.rate * (Number(each === thrown) - (odds[each] ?? 0)));
      return mixer(reinforce(weights, MIXER.keep, leans, step), next);
    },
  };
}

interface Horizon {
  readonly keep: number;
  /** How strongly one more net win sways the panel. */
  readonly sharpness: number;
}

const HORIZONS: readonly Horizon[] = [
  { keep: 0.999, sharpness: 0.3 },
  { keep: 0.98, sharpness: 0.7 },
  { keep: 0.85, sharpness: 1.5 },
];

/** The net wins that the player's habits are credited with before the first round. */
const HEAD_START = 5;

/** A clue this many powers of e behind the leader cannot matter, so it costs no exponential. */
const NEGLIGIBLE = 8;

function voicesOf(scores: Float32Array, sharpness: number): Float32Array {
  let best = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < scores.length; index++) best = Math.max(best, scores[index] ?? 0);
  const voices = new Float32Array(scores.length);
  for (let index = 0; index < scores.length; index++) {
    const behind = (best - (scores[index] ?? 0)) * sharpness;
    if (behind < NEGLIGIBLE) voices[index] = Math.exp(-behind);
  }
  return voices;
}

/** Lets the clues vote by what they would have won. It is quick to find one that is right. */
function panel(horizon: Horizon, scores: Float32Array, { replies }: Evidence): Adviser {
  const voices = voicesOf(scores, horizon.sharpness);
  return {
    advice: greatestOf(blend(voices, replies)),
    support: (clue, choice) => part(voices, replies, clue, choice),
    learn(thrown, next) {
      const payoffs = byThrow((reply) => ((reply - thrown + 4) % 3) - 1);
      return panel(horizon, reinforce(scores, horizon.keep, replies, payoffs), next);
    },
  };
}

export function startingAdvisers(evidence: Evidence): Adviser[] {
  return [
    mixer(startingWeights(MIXER.trust), evidence),
    ...HORIZONS.map((horizon) => panel(horizon, startingWeights(HEAD_START), evidence)),
  ];
}
