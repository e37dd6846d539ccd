import { expect, test } from "vitest";
import { randomFor } from "../base/random.ts";
import { bottles, rps } from "../index.ts";
import { chanceOfLead, howOften } from "./rps/challenge.ts";

const text = (game, state) =>
  game
    .view(state)
    .lines.map((line) => line.text)
    .join("\n");

test("the chance of a lead agrees with counting every way that seven throws can go", () => {
  const leads = Array.from({ length: 3 ** 7 }, (_, way) =>
    [...way.toString(3).padStart(7, "0")].reduce((lead, digit) => lead + Number(digit) - 1, 0),
  );
  for (let lead = -7; lead <= 7; lead++) {
    expect(chanceOfLead(lead, 7)).toBeCloseTo(
      leads.filter((one) => one >= lead).length / 3 ** 7,
      12,
    );
  }
});

test.each([
  [-30, "more than 99 times in 100"],
  [0, "about 54 times in 100"],
  [5, "about 16 times in 100"],
  [12, "about once in 210"],
  [30, "less than once in a million"],
])("random throws reach %i in 30 %s", (lead, words) => {
  expect(howOften(chanceOfLead(lead, 30))).toBe(words);
});

test("the score is wins less losses over 30 throws, and no seal comes twice", () => {
  const game = rps.challenge;
  const random = randomFor("throws", "test");
  const seals = new Set();
  let state = game.start({}, "run");
  for (let run = 0; run < 2; run++) {
    let lead = 0;
    for (let thrown = 0; thrown < 30; thrown++) {
      expect(game.result(state)).toBeNull();
      seals.add(/hidden throw: (\w+)/.exec(text(game, state))[1]);
      state = game.answer(state, "rps"[random(3)]);
      lead +=
        Number(/You win/.test(text(game, state))) - Number(/Computer wins/.test(text(game, state)));
    }
    expect(game.result(state)).toMatchObject({ score: lead, runId: null });
    state = game.answer(state, "yes");
  }
  expect(seals.size).toBe(60);
});

test("a player who only alternates is told so", () => {
  const end = [..."rp".repeat(15)].reduce(rps.challenge.answer, rps.challenge.start({}, "run"));
  expect(text(rps.challenge, end)).toMatch(/After .* you stepped (up|down) \d+ times/);
});

test("every game of a run is new, and can be won from what it says", () => {
  const game = bottles.challenge;
  const starts = new Set();
  let state = game.start({}, "run");
  let last = [];
  for (let wins = 0; wins < 100; wins++) {
    const [, pile, largest, ending] = /are (\d+) Water.* and (\d+) .*bottle (wins|loses)/s.exec(
      text(game, state),
    );
    expect([pile === last[0], largest === last[1]]).toEqual([false, false]);
    last = [pile, largest];
    const best = (left: number) => (left - Number(ending === "loses")) % (Number(largest) + 1);
    const start = best(Number(pile)) > 0 ? "yes" : "no";
    starts.add(`${start} ${ending}`);
    state = game.answer(state, start);
    while (game.view(state).question.startsWith("How many")) {
      expect(game.view(state).extras).toEqual([]);
      state = game.answer(state, `${best(game.view(state).scene.remaining)}`);
    }
    expect(game.result(state)).toBeNull();
  }
  expect(starts.size).toBe(4);
  expect(game.result(game.answer(state, "stop")).score).toBe(100);
});

test("in the bottles challenge, help lists only the words that can work", () => {
  const { start, answer, view } = bottles.challenge;
  const words = view(answer(start(), "help")).lines.map(({ text }) => text.split(":")[0]);
  expect(words).toEqual(["stop", "review", "rule", "quit"]);
});
