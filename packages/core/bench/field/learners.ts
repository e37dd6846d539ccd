import { greatest, roll, weighted } from "../dice.ts";
import {
  ago,
  bestReply,
  type History,
  type Player,
  payoff,
  situationOf,
  step,
  Tally,
  type Watch,
} from "../player.ts";

/** Counts what the other side threw next in the present situation, a round at a time. */
export function follower(
  watch: Watch,
  depth: number,
  keep = 1,
): (own: History, other: History) => History {
  const tally = new Tally();
  let situation = -1;
  return (own, other) => {
    if (situation >= 0) tally.add(situation, ago(other), keep);
    situation = situationOf(own, other, watch, depth);
    return tally.row(situation);
  };
}

/** Beats the throw that has most often followed the last `depth` rounds. */
export function markov(watch: Watch, depth: number, keep = 1): Player {
  return (dice) => {
    const counts = follower(watch, depth, keep);
    return (own, other) => (greatest(dice, counts(own, other)) + 1) % 3;
  };
}

/** Expects the throw that the other side has made least. */
export const antiFrequency: Player = (dice) => {
  const counts = follower("other", 0);
  return (own, other) => {
    const rarity = counts(own, other).map((count) => -count);
    return (greatest(dice, rarity) + 1) % 3;
  };
};

/** Counts whether the other side stays, steps up or steps down, if asked by last outcome. */
export function stepCounter(byOutcome: boolean): Player {
  return (dice) => {
    const tally = new Tally();
    return (own, other) => {
      const outcome = (rounds: number): number =>
        byOutcome ? step(ago(own, rounds), ago(other, rounds)) : 0;
      if (own.length > 1) tally.add(outcome(2), step(ago(other, 2), ago(other)));
      return (ago(other) + bestReply(dice, tally.row(outcome(1)))) % 3;
    };
  };
}

/** Adds up Markov models of several depths, each weighted by how lopsided its counts are. */
export function blend(watches: readonly Watch[], depths: History, keep = 1): Player {
  return (dice) => {
    const models = watches.flatMap((watch) => depths.map((depth) => follower(watch, depth, keep)));
    return (own, other) => {
      let votes = [0, 0, 0];
      for (const model of models) {
        const counts = model(own, other);
        const total = counts.reduce((sum, count) => sum + count, 2);
        const weight = (Math.max(...counts) - Math.min(...counts)) / total ** 2;
        votes = votes.map((vote, index) => vote + weight * (counts[index] ?? 0));
      }
      return bestReply(dice, votes);
    };
  };
}

/** Finds the round that followed the longest earlier match for the latest rounds, or -1. */
function matcher(watch: Watch, longest: number): (own: History, other: History) => number {
  const seen = Array.from({ length: longest }, () => new Map<number, number>());
  return (own, other) => {
    let found = -1;
    for (const [index, rounds] of seen.slice(0, own.length).entries()) {
      const situation = situationOf(own, other, watch, index + 1);
      found = rounds.get(situation) ?? found;
      rounds.set(situation, own.length);
    }
    return found;
  };
}

export function historySearcher(watch: Watch, longest: number): Player {
  return (dice) => {
    const search = matcher(watch, longest);
    return (own, other) => ((other[search(own, other)] ?? roll(dice)) + 1) % 3;
  };
}

/** A one-layer network over the last `depth` rounds, corrected whenever it guesses wrong. */
export function perceptron(depth: number): Player {
  return (dice) => {
    const weights = new Tally();
    let inputs: number[] = [];
    let guess = 0;
    return (own, other) => {
      if (guess !== ago(other)) for (const input of inputs) weights.add(input, ago(other), 0.97);
      const recent = [...own.slice(-depth), ...other.slice(-depth)];
      inputs = recent.map((thrown, place) => place * 3 + thrown);
      const support = (thrown: number): number =>
        inputs.reduce((sum, input) => sum + (weights.row(input)[thrown] ?? 0), 0);
      guess = greatest(dice, [0, 1, 2].map(support));
      return (guess + 1) % 3;
    };
  };
}

/** Throws at random while `deficit` or more behind. With `keep` under 1, old losses fade. */
export function bailing(player: Player, deficit: number, keep = 1): Player {
  return (dice) => {
    const strategy = player(dice);
    let lead = 0;
    return (own, other) => {
      lead = lead * keep + payoff(ago(own), ago(other));
      const planned = strategy(own, other);
      return lead <= -deficit ? roll(dice) : planned;
    };
  };
}

export function noisy(player: Player, chance: number): Player {
  return (dice) => {
    const strategy = player(dice);
    return (own, other) => {
      const planned = strategy(own, other);
      return dice() < chance ? roll(dice) : planned;
    };
  };
}

/** Draws its guess in proportion to what has followed the last `depth` rounds. */
export function sampler(watch: Watch, depth: number): Player {
  return (dice) => {
    const counts = follower(watch, depth);
    return (own, other) => {
      const odds = counts(own, other).map((count) => count ** 2 + 0.1);
      return (weighted(dice, odds) + 1) % 3;
    };
  };
}

/** A Markov model that remembers the last `span` rounds in full, and nothing before them. */
export function windowed(watch: Watch, depth: number, span: number): Player {
  return (dice) => {
    const situations: number[] = [];
    return (own, other) => {
      const now = situationOf(own, other, watch, depth);
      const counts = new Tally();
      for (let round = Math.max(0, own.length - span); round < own.length; round++) {
        if (situations[round] === now) counts.add(0, other[round] ?? 0);
      }
      situations.push(now);
      return bestReply(dice, counts.row());
    };
  };
}

/** Trusts the deepest Markov model that has seen its situation `enough` times. */
export function backingOff(watch: Watch, depths: History, enough: number): Player {
  return (dice) => {
    const models = depths.map((depth) => follower(watch, depth));
    return (own, other) => {
      const rows = models.map((model) => model(own, other));
      const trusted = rows.findLast((row) => row.reduce((sum, count) => sum + count) >= enough);
      return bestReply(dice, trusted ?? []);
    };
  };
}
