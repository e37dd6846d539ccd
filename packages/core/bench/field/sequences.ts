import { type Dice, roll } from "../dice.ts";
import type { History, Player } from "../player.ts";

export function cycle(throws: History): Player {
  return () => (own) => throws[own.length % throws.length] ?? 0;
}

/** A shuffled de Bruijn sequence: it holds each run of `order` throws exactly once. */
function deBruijnSequence(dice: Dice, order: number): number[] {
  const nodes = 3 ** (order - 1);
  const exits = Array.from({ length: nodes }, () => [0, 1, 2]);
  const circuit: number[] = [];
  const walk = (node: number): void => {
    const unused = exits[node] ?? [];
    while (unused.length > 0) {
      const [exit = 0] = unused.splice(roll(dice, unused.length), 1);
      walk((node * 3 + exit) % nodes);
      circuit.push(exit);
    }
  };
  walk(0);
  return circuit.reverse();
}

/** Plays `kinds` different de Bruijn sequences end to end, and then starts over. */
export function deBruijn(order: number, kinds: number): Player {
  return (dice) => {
    const sequences = Array.from({ length: kinds }, () => deBruijnSequence(dice, order));
    return cycle(sequences.flat())(dice);
  };
}

/** Draws `length` throws once and repeats them. */
export function loop(length: number): Player {
  return (dice) => cycle(Array.from({ length }, () => roll(dice)))(dice);
}

export function text(words: string): Player {
  return cycle([...words].map((letter) => letter.charCodeAt(0) % 3));
}

/** The first 1,200 digits of pi by Euler's series, less the zeros, which would favour rock. */
export const pi: Player = (dice) => {
  let sum = 0n;
  let term = 2n * 10n ** 1210n;
  for (let index = 1n; term > 0n; index++) {
    sum += term;
    term = (term * index) / (2n * index + 1n);
  }
  const digits = [...String(sum).slice(0, 1200).replaceAll("0", "")];
  return cycle(digits.map((digit) => Number(digit) % 3))(dice);
};
