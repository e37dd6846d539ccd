import { type Opponent, THROWS, throwAt } from "../src/games/rps/rules.ts";
import { diceFor, roll } from "./dice.ts";
import { ago, type History, type Player, payoff } from "./player.ts";

export interface Game {
  readonly first: History;
  readonly second: History;
}

/** Seats an opponent as a sparring player, which learns from whatever history it is shown. */
export function seated(blank: Opponent): Player {
  return (dice) => {
    let opponent = blank;
    return (own, other) => {
      if (own.length > 0) {
        opponent = opponent.learn({ computer: throwAt(ago(own)), player: throwAt(ago(other)) });
      }
      return THROWS.indexOf(opponent.choose((count) => roll(dice, count)).choice);
    };
  };
}

export function play(one: Player, two: Player, throws: number, seed: string): Game {
  const playFirst = one(diceFor(`${seed}/first`));
  const playSecond = two(diceFor(`${seed}/second`));
  const first: number[] = [];
  const second: number[] = [];
  while (first.length < throws) {
    const thrown = playFirst(first, second);
    second.push(playSecond(second, first));
    first.push(thrown);
  }
  return { first, second };
}

/** What `player` would have thrown in the first seat, shown only the recorded rounds. */
export function replay(player: Player, recorded: Game, seed: string): Game {
  const strategy = player(diceFor(`${seed}/replay`));
  const first = recorded.first.map((_, round) =>
    strategy(recorded.first.slice(0, round), recorded.second.slice(0, round)),
  );
  return { first, second: recorded.second };
}

/** Wins less losses for the first seat, over the first `throws` rounds. */
export function netWins({ first, second }: Game, throws = first.length): number {
  return first
    .slice(0, throws)
    .reduce((net, thrown, round) => net + payoff(thrown, second[round] ?? 0), 0);
}
