import { greatest, roll, weighted } from "../dice.ts";
import { ago, type History, type Player, payoff, type Strategy, Tally } from "../player.ts";

export function biased(odds: History): Player {
  return (dice) => () => weighted(dice, odds);
}

/** Stays, steps up or steps down from its own last throw with these odds. */
export function stepper(odds: History): Player {
  return (dice) => (own) => (ago(own) + weighted(dice, odds)) % 3;
}

/** Throws what the other side threw `rounds` ago, stepped up `steps` times. */
export function copier(steps: number, rounds = 1): Player {
  return () => (_own, other) => (ago(other, rounds) + steps) % 3;
}

/** Throws what it has thrown least with chance `resolve`, and otherwise at random. */
export function flat(resolve: number): Player {
  return (dice) => {
    const tally = new Tally();
    return (own) => {
      if (own.length > 0) tally.add(0, ago(own));
      const rarity = tally.row().map((count) => -count);
      return dice() < resolve ? greatest(dice, rarity) : roll(dice);
    };
  };
}

/** Deals from a shuffled deck with `copies` of each throw, which also keeps its counts flat. */
export function deck(copies: number): Player {
  return (dice) => {
    let cards: number[] = [];
    return () => {
      if (cards.length === 0) cards = Array.from({ length: copies * 3 }, (_, card) => card % 3);
      return cards.splice(roll(dice, cards.length), 1)[0] ?? 0;
    };
  };
}

/** Every `period`-th throw is the next of `steps` from its last; the rest are random. */
export function padded(period: number, steps: History): Player {
  return (dice) => (own) => {
    if (own.length % period !== period - 1) return roll(dice);
    const due = steps[Math.floor(own.length / period) % steps.length] ?? 0;
    return (ago(own) + due) % 3;
  };
}

export const fixedThrow: Strategy = () => 0;
export const ownLast: Strategy = (own) => ago(own);
export const otherLast: Strategy = (_own, other) => ago(other);
export const sumOfLast: Strategy = (own, other) => (ago(own) + ago(other)) % 3;

/** Follows `rule` with chance `resolve`, shifted by an amount that moves on with chance `drift`. */
export function drifting(rule: Strategy, resolve: number, drift: number): Player {
  return (dice) => {
    let shift = 0;
    return (own, other) => {
      if (dice() < drift) shift++;
      return dice() < resolve ? (rule(own, other) + shift) % 3 : roll(dice);
    };
  };
}

/** Follows `rule` with chance `resolve`, and flips to another shift once `patience` behind. */
export function flipping(rule: Strategy, resolve: number, patience: number): Player {
  return (dice) => {
    let shift = 0;
    let lead = 0;
    return (own, other) => {
      lead = Math.min(patience, lead + payoff(ago(own), ago(other)));
      if (lead <= -patience) {
        shift += 2;
        lead = 0;
      }
      return dice() < resolve ? (rule(own, other) + shift) % 3 : roll(dice);
    };
  };
}
