import type { Field, Player } from "../player.ts";
import {
  biased,
  copier,
  deck,
  drifting,
  fixedThrow,
  flat,
  flipping,
  otherLast,
  ownLast,
  padded,
  stepper,
  sumOfLast,
} from "./habits.ts";
import {
  antiFrequency,
  backingOff,
  bailing,
  blend,
  historySearcher,
  markov,
  noisy,
  perceptron,
  sampler,
  stepCounter,
  windowed,
} from "./learners.ts";
import { bestOf, secondGuesser } from "./second-guessers.ts";
import { cycle, deBruijn, loop, pi, text } from "./sequences.ts";

const FAIR = `The fair came to the village on the first Friday of September, and by noon the square
was full of stalls. There were bottles to knock over, rings to throw and a wheel that nobody had
ever seen stop on the big prize. The children spent their coins in the first hour and then stood
about giving advice to those who still had some. An old man by the church gate would play anyone at
rock, paper, scissors for an apple, and he went home every evening with more apples than he could
carry. When they asked him how he did it, he said that he only watched, and that people told him
what they were going to do by what they had just done. Nobody believed him, so they all came back on
Saturday to try again, each with a plan that could not fail. On Sunday his wife baked forty pies and
sold them from a table next to his, at a price that the whole village agreed was very reasonable for
apples of that quality. By Monday the wagons had gone, and the square was swept and quiet again.`;

const HARBOUR = `Boats leave the harbour at six when the tide allows it. Passengers with bicycles
should board first and stand them in the racks on the lower deck. Tea, coffee and soup are served
once we are past the lighthouse. In rough weather the crossing may take twice as long, and the upper
deck is closed. Dogs travel free, but may not sit on the benches. Please keep your ticket, as it
will be asked for again on the island, where the last boat back leaves half an hour before sunset.`;

const SEATS = ["own", "other", "both"] as const;

function searchers(...lengths: number[]): Player[] {
  return lengths.flatMap((longest) => SEATS.map((watch) => historySearcher(watch, longest)));
}

function counters(...keeps: number[]): Player[] {
  return keeps.map((keep) => markov("other", 0, keep));
}

/** The programs that the expert's design and constants were chosen on. */
export const TUNING_PROGRAMS: Field = {
  "always rock": cycle([0]),
  "dice 20/20/60": biased([2, 2, 6]),
  "beat the last": copier(1),
  frequency: markov("other", 0),
  "anti-frequency": antiFrequency,
  "flat counts": flat(0.7),
  "de Bruijn 4, 13 kinds": deBruijn(4, 13),
  "de Bruijn 4, 4 kinds": deBruijn(4, 4),
  "text (fair)": text(FAIR),
  "seldom repeats": stepper([12, 44, 44]),
  "padded, every 2nd": padded(2, [2, 1, 0]),
  "drifting copier": drifting(otherLast, 0.5, 0.1),
  "drifting sum": drifting(sumOfLast, 0.5, 0.05),
  "flipping sum": flipping(sumOfLast, 0.7, 3),
  "step counter, bails": bailing(stepCounter(false), 40),
  "Markov 1, both": noisy(markov("both", 1), 0.15),
  "Markov 2, fading": markov("other", 2, 0.9),
  "Markov 2, both, rests": bailing(markov("both", 2), 5, 0.95),
  "Markov blend 1-5, bails": bailing(blend(["other"], [1, 2, 3, 4, 5]), 60),
  "Markov blend, all seats": bailing(blend(SEATS, [0, 1, 2]), 7, 0.98),
  "Markov 2, sampling": sampler("other", 2),
  "Markov 1, last 50": windowed("other", 1, 50),
  "Markov back-off, both": backingOff("both", [0, 1, 2, 3], 3),
  "Markov back-off 1-5": backingOff("other", [1, 2, 3, 4, 5], 2),
  "history, both": historySearcher("both", 12),
  "history, other, rests": bailing(historySearcher("other", 20), 8, 0.98),
  "best of five": bestOf(
    [...counters(1), copier(1), copier(0), markov("other", 1), markov("own", 1)],
    0.95,
  ),
  "second-guesser, small": secondGuesser(
    [...counters(1), markov("other", 1), markov("both", 1)],
    [0.98],
  ),
  "second-guesser, Iocaine style": secondGuesser(
    [...searchers(12), ...counters(1, 0.99, 0.9, 0.5)],
    [1, 0.99, 0.9, 0.8, 0.5],
  ),
};

/** Kept apart: no choice about the expert may rest on these. */
export const HELD_OUT_PROGRAMS: Field = {
  "cycle of 3": cycle([0, 1, 2]),
  "cycle of 37": loop(37),
  "dice 45/35/20": biased([45, 35, 20]),
  "copy two back": copier(0, 2),
  "frequency, fading": markov("other", 0, 0.93),
  "deck of 12": deck(4),
  "de Bruijn 5, 2 kinds": deBruijn(5, 2),
  "digits of pi": pi,
  "text (harbour)": text(HARBOUR),
  "never repeats": stepper([0, 1, 1]),
  "padded, every 3rd": padded(3, [1, 0]),
  "drifting bias": drifting(fixedThrow, 0.45, 0.02),
  "flipping steps": flipping(ownLast, 0.6, 5),
  "outcome counter, rests": bailing(stepCounter(true), 6, 0.97),
  "Markov 1, own, bails": bailing(markov("own", 1), 50),
  "Markov 3": noisy(markov("other", 3), 0.1),
  "Markov blend, fading": bailing(blend(["other", "both"], [1, 2, 3], 0.95), 10, 0.99),
  "history, short": noisy(historySearcher("other", 6), 0.2),
  perceptron: bailing(perceptron(3), 6, 0.95),
  "second-guesser, Greenberg style": secondGuesser(
    [
      ...searchers(2, 10),
      ...counters(1, 0.95, 0.7),
      ...SEATS.flatMap((watch) => [markov(watch, 1), markov(watch, 2)]),
      stepCounter(false),
    ],
    [1, 0.995, 0.98, 0.95, 0.85],
    0.99,
  ),
};
