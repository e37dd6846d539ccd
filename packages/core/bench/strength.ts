import { OPPONENTS } from "../src/games/rps/opponents.ts";
import { average, type Estimate, estimate } from "./estimate.ts";
import { markov } from "./field/learners.ts";
import { type Game, netWins, play, seated } from "./match.ts";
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
