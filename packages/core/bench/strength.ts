import { OPPONENTS } from "../src/games/rps/opponents.ts";
import { average, type Estimate, estimate } from "./estimate.ts";
import { markov } from "./field/learners.ts";
import { type Game, netWins, play, replay, seated } from "./match.ts";
import type { Field, Player } from "./player.ts";
import { cell, printTable } from "./table.ts";

const CONTENDERS: Field = {
  expert: seated(OPPONENTS.expert),
  "plain count": markov("other", 2),
  random: seated(OPPONENTS.random),
};

const MATCHES = 8;
const MATCH_THROWS = 1000;

export function printAgainstPrograms(title: string, field: Field): void {
  const score = (contender: Player, name: string, program: Player): Estimate => {
    const match = (index: number): Game =>
      play(contender, program, MATCH_THROWS, `${name}/${index}`);
    return estimate(Array.from({ length: MATCHES }, (_, index) => netWins(match(index))));
  };
  const columns = Object.values(CONTENDERS).map((contender) =>
    Object.entries(field).map(([name, program]) => score(contender, name, program)),
  );
  const cells = columns.map((column) => [...column, average(column)].map((each) => cell(each)));
  const rows = [...Object.keys(field), "MEAN"].map((name, row) => [
    name,
    ...cells.map((column) => column[row] ?? ""),
  ]);
  printTable(`${title}: net wins in ${MATCH_THROWS} throws, ${MATCHES} matches a pairing`, [
    ["", ...Object.keys(CONTENDERS)],
    ...rows,
  ]);
}

const LENGTHS = [20, 50, 300];
const PEOPLE = 500;

/** Short games are noisier, so everyone plays 50 throws and only this many go on to 300. */
const STAYERS = 80;

/** Scores a contender at each of the lengths, on one game with each of many people of a kind. */
function againstKind(contender: Player, name: string, person: Player, live: boolean): Estimate[] {
  const games = Array.from({ length: PEOPLE }, (_, index) => {
    const throws = index < STAYERS ? 300 : 50;
    const seed = `${name}/${index}`;
    if (live) return play(contender, person, throws, seed);
    return replay(contender, play(person, person, throws, seed), seed);
  });
  return LENGTHS.map((length) => {
    const longEnough = games.filter((game) => game.first.length >= length);
    return estimate(longEnough.map((game) => (100 * netWins(game, length)) / length));
  });
}

export function printAgainstPeople(title: string, field: Field): void {
  const rows = Object.entries(field).flatMap(([name, person]) =>
    [true, false].flatMap((live) => {
      const columns = Object.values(CONTENDERS).map((contender) =>
        againstKind(contender, name, person, live).map((each) => cell(each, 1)),
      );
      return LENGTHS.map((length, row) => [
        `${name}, ${live ? "live" : "replayed"}, first ${length}`,
        ...columns.map((column) => column[row] ?? ""),
      ]);
    }),
  );
  printTable(`${title}: net wins per 100 throws, ${PEOPLE} of a kind (${STAYERS} play 300)`, [
    ["", ...Object.keys(CONTENDERS)],
    ...rows,
  ]);
}
