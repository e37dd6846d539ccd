import { blend, edge, part, reinforce } from "./blend.ts";
import { type Evidence, fittedWeights, startingWeights } from "./clues.ts";
import type { People } from "./people.ts";
import { bestReplyTo, byThrow, greatestOf, softmax, type Triple } from "./triple.ts";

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

interface Pace {
  readonly rate: number;
  readonly keep: number;
}

const FROM_SCRATCH = { rate: 0.05, keep: 0.999, trust: 0.2 } as const;
/** It starts out nearly right about a person, so it has less to learn than to lose. */
const FROM_PEOPLE: Pace = { rate: 0.01, keep: 1 };

/** Online softmax regression on the player's throw. It adds up clues that are each too weak. */
function mixer(pace: Pace, weights: Float32Array, { leans }: Evidence): Adviser {
  const odds = softmax(blend(weights, leans));
  return {
    advice: bestReplyTo(odds),
    support: (clue, choice) => edge(weights, leans, clue, choice),
    learn(thrown, next) {
      const step = byThrow((each) => pace.rate * (Number(each === thrown) - (odds[each] ?? 0)));
      return mixer(pace, reinforce(weights, pace.keep, leans, step), next);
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

/** The share of belief that is spread afresh each round, since a player may change. */
const OPEN_MIND = 0.001;
/** A clue that ruled out the throw that came keeps this share of its belief. */
const LEAST_LIKELIHOOD = 0.01;

/** Believes each clue as far as it has foretold the throws, by Bayes' rule. It sees faint biases. */
function believer(beliefs: Float32Array, { leans }: Evidence): Adviser {
  return {
    advice: bestReplyTo(blend(beliefs, leans)),
    support: (clue, choice) => edge(beliefs, leans, clue, choice),
    learn(thrown, next) {
      const revised = reinforce(
        beliefs,
        0,
        leans,
        byThrow((each) => Number(each === thrown)),
      );
      let total = 0;
      for (let index = 0; index < revised.length; index++) {
        // A lean is a chance less one third, so this is the chance beside that of dice.
        const likelihood = Math.max(1 + 3 * (revised[index] ?? 0), LEAST_LIKELIHOOD);
        revised[index] = (beliefs[index] ?? 0) * likelihood;
        total += revised[index] ?? 0;
      }
      for (let index = 0; index < revised.length; index++) {
        revised[index] = (revised[index] ?? 0) / total + OPEN_MIND / revised.length;
      }
      return believer(revised, next);
    },
  };
}

export function judgeOfPeople(people: People, evidence: Evidence): Adviser {
  return mixer(FROM_PEOPLE, fittedWeights(people), evidence);
}

export function startingAdvisers(evidence: Evidence): Adviser[] {
  return [
    mixer(FROM_SCRATCH, startingWeights(FROM_SCRATCH.trust), evidence),
    believer(startingWeights(0).fill(1), evidence),
    ...HORIZONS.map((horizon) => panel(horizon, startingWeights(0), evidence)),
  ];
}
