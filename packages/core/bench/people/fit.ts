import { emptyMemory, evidenceFrom, HABITS, remember } from "../../src/games/rps/expert/clues.ts";
import { CUSTOM_PLACES, customsInPlay, type People } from "../../src/games/rps/expert/people.ts";
import { softmax, type Triple, tripleAt } from "../../src/games/rps/expert/triple.ts";
import type { Recording } from "./recordings.ts";

// One softmax regression on the person's next throw, from the very clues that the expert sees.

/** Later on, people who face a fixed rule are only exploiting it. */
const ROUNDS_USED = { adaptive: 100, fixed: 25 } as const;
/** How hard each weight is drawn to zero, so that a rare situation teaches little. */
const SHRINKAGE = 20;
/** Gradient descent with momentum. Twice the steps move no weight by 0.01. */
const DESCENT = { steps: 200, rate: 2, momentum: 0.9 } as const;

const NOBODY: People = { customs: [], habits: [] };

/** One round: what spoke for each throw, and which the person made. */
interface Example {
  readonly customs: readonly Triple[];
  readonly habits: readonly Triple[];
  readonly thrown: number;
}

function examplesIn({ kind, first, second }: Recording): Example[] {
  let memory = emptyMemory();
  const examples = second.slice(0, ROUNDS_USED[kind]).map((thrown, round) => {
    const { leans } = evidenceFrom(memory, NOBODY);
    const habits = HABITS.map((clue) => tripleAt(leans, clue));
    const customs = customsInPlay(memory.past);
    memory = remember(memory, thrown, first[round] ?? 0);
    return { customs, habits, thrown };
  });
  // The expert's first throw is random, whatever people do.
  return examples.slice(1);
}

/** The weights are the customs', and then the habits'. */
function liking(weights: Float64Array, { customs, habits }: Example, thrown: 0 | 1 | 2): number {
  let sum = 0;
  for (const places of customs) sum += weights[places[thrown]] ?? 0;
  habits.forEach((lean, habit) => {
    sum += (weights[CUSTOM_PLACES + habit] ?? 0) * lean[thrown];
  });
  return sum;
}

/** Of the logarithm of the likelihood, less the shrinkage. */
function gradient(weights: Float64Array, examples: readonly Example[]): Float64Array {
  const slopes = weights.map((weight) => -SHRINKAGE * weight);
  const add = (index: number, amount: number): void => {
    slopes[index] = (slopes[index] ?? 0) + amount;
  };
  for (const example of examples) {
    const odds = softmax([
      liking(weights, example, 0),
      liking(weights, example, 1),
      liking(weights, example, 2),
    ]);
    for (const thrown of [0, 1, 2] as const) {
      const surprise = Number(thrown === example.thrown) - odds[thrown];
      for (const places of example.customs) add(places[thrown], surprise);
      example.habits.forEach((lean, habit) => {
        add(CUSTOM_PLACES + habit, surprise * lean[thrown]);
      });
    }
  }
  return slopes;
}

export function fitPeople(recordings: readonly Recording[]): People {
  const examples = recordings.flatMap(examplesIn);
  let weights = new Float64Array(CUSTOM_PLACES + HABITS.length);
  let speeds = new Float64Array(weights.length);
  for (let step = 0; step < DESCENT.steps; step++) {
    speeds = gradient(weights, examples).map(
      (slope, index) => DESCENT.momentum * (speeds[index] ?? 0) + slope / examples.length,
    );
    weights = weights.map((weight, index) => weight + DESCENT.rate * (speeds[index] ?? 0));
  }
  const rounded = Array.from(weights, (weight) => Number(weight.toFixed(2)));
  return { customs: rounded.slice(0, CUSTOM_PLACES), habits: rounded.slice(CUSTOM_PLACES) };
}
