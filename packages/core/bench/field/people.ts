import { type Dice, normal, roll, weighted } from "../dice.ts";
import {
  ago,
  type Field,
  type History,
  type Player,
  payoff,
  type Strategy,
  step,
} from "../player.ts";

// All four kinds are invented. The first two are set so that the plain count nets about 8, 14 and
// 19 per 100 over the first 20, 50 and 300 throws, as it does on recorded games between people.

/** For each of `situations`, a liking for each of three options, some far stronger than others. */
function likings(dice: Dice, situations: number, strength: number): number[] {
  const scale = strength * Math.abs(normal(dice));
  return Array.from({ length: situations * 3 }, () => scale * normal(dice));
}

function drawHabits(dice: Dice, strength: number): (own: History, other: History) => number[] {
  const forThrows = likings(dice, 1, 0.5 * strength);
  const forSteps = likings(dice, 1, strength);
  const forReplies = likings(dice, 1, 0.6 * strength);
  const afterOutcome = likings(dice, 3, 0.7 * strength);
  const afterStep = likings(dice, 3, 0.6 * strength);
  const afterThrow = likings(dice, 3, 0.3 * strength);
  return (own, other) =>
    [0, 1, 2].map((next) => {
      const move = step(ago(own), next);
      return (
        (forThrows[next] ?? 0) +
        (forSteps[move] ?? 0) +
        (forReplies[step(ago(other), next)] ?? 0) +
        (afterOutcome[step(ago(other), ago(own)) * 3 + move] ?? 0) +
        (afterStep[step(ago(own, 2), ago(own)) * 3 + move] ?? 0) +
        (afterThrow[ago(own) * 3 + next] ?? 0)
      );
    });
}

/** Has lasting habits, a mood that changes now and then, and spells of repeating or cycling. */
const creatureOfHabit: Player = (dice) => {
  const strength = 0.36 * Math.exp(0.55 * normal(dice));
  const habits = drawHabits(dice, strength);
  const restlessness = 0.05 * dice();
  const boredom = 0.03 * dice() ** 3;
  let mood = drawHabits(dice, 0.6 * strength);
  let spell: number | undefined;
  return (own, other) => {
    if (own.length === 0) return weighted(dice, [4, 3, 3]);
    if (dice() < restlessness) mood = drawHabits(dice, 0.6 * strength);
    if (dice() < boredom) spell = weighted(dice, [2, 1, 1]);
    if (dice() < (payoff(ago(own), ago(other)) < 0 ? 0.12 : 0.04)) spell = undefined;
    if (spell !== undefined) return (ago(own) + spell) % 3;
    const passing = mood(own, other);
    const odds = habits(own, other).map((liking, next) => Math.exp(liking + (passing[next] ?? 0)));
    return weighted(dice, odds);
  };
};

function drawRule(dice: Dice): Strategy {
  const shift = roll(dice);
  const byOutcome = [roll(dice), weighted(dice, [2, 1, 1]), weighted(dice, [1, 2, 2])];
  const tune = Array.from({ length: 2 + roll(dice, 4) }, () => roll(dice));
  const stay: Strategy = (own) => ago(own);
  const rules: Strategy[] = [
    () => shift,
    (own) => (ago(own) + shift) % 3,
    (_own, other) => (ago(other) + shift) % 3,
    (own, other) => (ago(own) + (byOutcome[step(ago(other), ago(own))] ?? 0)) % 3,
    (own) => tune[own.length % tune.length] ?? 0,
    // Believes that the throw left out of its last two is due.
    (own) => (6 - ago(own) - ago(own, 2) + Number(ago(own) === ago(own, 2))) % 3,
    // Beats something that the other side threw lately.
    (_own, other) => (ago(other, 1 + roll(dice, 3)) + 1) % 3,
  ];
  return rules[weighted(dice, [2, 4, 2, 4, 1, 1, 1])] ?? stay;
}

/** Has three rules of thumb, keeps to one with lapses, and tends to drop it after a loss. */
const ruleSwitcher: Player = (dice) => {
  const rules = [drawRule(dice), drawRule(dice), drawRule(dice)];
  const focus = 0.15 + 0.8 * dice() ** 1.8;
  const fickleness = 0.2 * dice() ** 2;
  let current = 0;
  return (own, other) => {
    // It starts out trying to be random.
    const settled = Math.min(1, 0.5 + own.length / 30);
    const lost = payoff(ago(own), ago(other)) < 0;
    if (dice() < (lost ? fickleness : fickleness / 4)) current = weighted(dice, [4, 2, 1]);
    if (own.length === 0 || dice() > focus * settled) return roll(dice);
    return rules[current]?.(own, other) ?? 0;
  };
};

/** Stays, steps up or steps down with odds of its own for a win, for a tie and for a loss. */
const outcomeFollower: Player = (dice) => {
  const afterOutcome = likings(dice, 3, 0.9);
  const dislikeOfStaying = 0.8 * dice();
  return (own, other) => {
    if (own.length === 0) return roll(dice);
    const outcome = step(ago(other), ago(own));
    const odds = [-dislikeOfStaying, 0, 0].map((liking, move) =>
      Math.exp(liking + (afterOutcome[outcome * 3 + move] ?? 0)),
    );
    return (ago(own) + weighted(dice, odds)) % 3;
  };
};

/** Leans to the throws and steps that would have won lately, and shuns a third throw the same. */
const hindsightLearner: Player = (dice) => {
  const keep = 0.5 + 0.45 * dice();
  const eagerness = 0.8 * dice();
  const forSteps = likings(dice, 1, 0.6);
  let throwWorth = [0, 0, 0];
  let stepWorth = [0, 0, 0];
  return (own, other) => {
    if (own.length < 2) return roll(dice);
    const hindsight = (thrown: number): number => payoff(thrown % 3, ago(other));
    throwWorth = throwWorth.map((worth, thrown) => worth * keep + hindsight(thrown));
    stepWorth = stepWorth.map((worth, move) => worth * keep + hindsight(ago(own, 2) + move));
    const odds = throwWorth.map((worth, next) => {
      const move = step(ago(own), next);
      const thirdAlike = Number(next === ago(own) && next === ago(own, 2));
      const learned = eagerness * (worth + (stepWorth[move] ?? 0));
      return Math.exp(learned + (forSteps[move] ?? 0) - thirdAlike);
    });
    return weighted(dice, odds);
  };
};

/** The people that the expert's design and constants were chosen on. */
export const TUNING_PEOPLE: Field = {
  "creature of habit": creatureOfHabit,
  "rule switcher": ruleSwitcher,
};

/** Kept apart: no choice about the expert may rest on these. */
export const HELD_OUT_PEOPLE: Field = {
  "outcome follower": outcomeFollower,
  "hindsight learner": hindsightLearner,
};
