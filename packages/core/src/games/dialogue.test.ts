import { expect, test } from "vitest";
import { bottles, type Game, rps } from "../index.ts";
import { Scores } from "../scores/scores.ts";
import { withBoard } from "../scores/signing.ts";
import { scratchPath } from "../testing/scratch.ts";
import { inOrder, TRANSCRIPTS } from "../testing/transcripts.ts";

const GAMES: Record<string, Game> = { rps, bottles };

function shown(game: Game, state: unknown) {
  const { problem, lines, question } = game.view(state);
  return [problem, ...lines.map(({ text }) => text), question].join("\n");
}

test.each(TRANSCRIPTS)("$name", ({ game: name, mode, values, opening, turns }) => {
  const { challenge, friend } = GAMES[name];
  const game =
    { challenge: withBoard(challenge, new Scores(scratchPath())), friend }[mode] ?? GAMES[name];
  let state = game.start(game.readSettings(values), values.seed);
  expect(shown(game, state)).toMatch(inOrder(opening));
  for (const [answer, ...expected] of turns) {
    state = game.answer(state, answer);
    expect(shown(game, state)).toMatch(inOrder(expected));
  }
});

test.each(Object.values(GAMES))(
  "$name: a bad answer leaves all but the problem as it was",
  (game) => {
    const playing = game.answer(game.start(), "yes");
    for (const bad of [
      "",
      "2.5",
      "0",
      "5",
      "1e0",
      "🎉",
      "\x1b[2J",
      "constructor",
      "x".repeat(1e6),
    ]) {
      const after = game.answer(playing, bad);
      expect({ ...after, problem: null }).toEqual(playing);
      expect(game.view(after).problem).toMatch(/^\P{Cc}{20,150}$/u);
    }
  },
);

test.each(Object.values(GAMES))("$name: help adds no question, and quit ends it", (game) => {
  const playing = game.answer(game.start(), "yes");
  const helped = game.answer(playing, "help");
  expect(shown(game, helped)).toContain("quit: leave the game");
  expect(game.view(helped).question).toBe(game.view(playing).question);
  expect(game.view(game.answer(helped, "QUIT"))).toMatchObject({ phase: "over", question: null });
});

test.each([
  [rps, { bestOf: "4" }, "such as 5"],
  [rps, { bestOf: "1e1" }, "whole number"],
  [rps, { opponent: "psychic" }, "random, percentile or expert"],
  [bottles, { bottles: "0" }, "from 1 to 1,000"],
  [bottles, { maxPick: "2.5" }, "whole number"],
  [bottles, { level: "hard" }, "perfect or easy"],
])("bad settings are refused: %#", (game, values, advice) => {
  expect(() => game.readSettings(values)).toThrow(advice);
});
