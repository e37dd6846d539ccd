import { roll } from "../dice.ts";
import { ago, type History, type Player, payoff } from "../player.ts";

/** Takes the same seat as the other side, to foresee what `player` would throw there. */
function mirrored(player: Player): Player {
  return (dice) => {
    const strategy = player(dice);
    return (own, other) => strategy(other, own);
  };
}

/** Follows whichever of several proposed throws has scored best, old scores fading by `keep`. */
function leader(keep: number): (proposals: History, lastSeen: number) => number {
  const scores: number[] = [];
  let previous: History = [];
  return (proposals, lastSeen) => {
    let best = 0;
    for (let index = 0; index < previous.length; index++) {
      const score = (scores[index] ?? 0) * keep + payoff(previous[index] ?? 0, lastSeen);
      scores[index] = score;
      if (score > (scores[best] ?? 0)) best = index;
    }
    previous = proposals;
    return proposals[best] ?? 0;
  };
}

/** Plays as whichever of `players` would have done best lately. */
export function bestOf(players: readonly Player[], keep: number): Player {
  return (dice) => {
    const strategies = players.map((player) => player(dice));
    const follow = leader(keep);
    return (own, other) => {
      const proposals = strategies.map((strategy) => strategy(own, other));
      return follow(proposals, ago(other));
    };
  };
}

/**
 * In the manner of Iocaine Powder and Greenberg: runs each of `players` from both seats and in all
 * three rotations, finds the leader over each horizon in `keeps`, and follows the best horizon.
 */
export function secondGuesser(players: readonly Player[], keeps: History, topKeep = 1): Player {
  return (dice) => {
    const strategies = [...players, ...players.map(mirrored)].map((player) => player(dice));
    const horizons = keeps.map(leader);
    const top = leader(topKeep);
    return (own, other) => {
      const proposals = [roll(dice)];
      for (const strategy of strategies) {
        const planned = strategy(own, other);
        proposals.push(planned, (planned + 1) % 3, (planned + 2) % 3);
      }
      const leaders = horizons.map((follow) => follow(proposals, ago(other)));
      return top([roll(dice), ...leaders], ago(other));
    };
  };
}
