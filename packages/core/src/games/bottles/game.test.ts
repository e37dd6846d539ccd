import { expect, test } from "vitest";
import { type BottlesState, bottles } from "../../index.ts";

const text = (state: BottlesState) =>
  bottles
    .view(state)
    .lines.map((line) => line.text)
    .join("\n");

/** How every possible game from here ends. */
function endings(state: BottlesState): string[] {
  const { phase, choices } = bottles.view(state);
  if (phase !== "playing") return [text(state)];
  return choices.flatMap(({ answer }) => endings(bottles.answer(state, answer)));
}

test("the computer wins every game in which the user goes first", () => {
  const all = endings(bottles.answer(bottles.start(), "yes"));
  expect(all).toHaveLength(4 ** 4);
  for (const ending of all) expect(ending).toContain("you are loser\nYou pay the bill.");
});

test("a user who goes second wins by one line of play, and is shown the slip in every other", () => {
  const all = endings(bottles.answer(bottles.start(), "no"));
  const losses = all.filter((ending) => !ending.includes("You win"));
  expect(all.length - losses.length).toBe(1);
  for (const ending of losses) expect(ending).toContain("threw the game away");
});

test.each([false, true])("picks and hints agree with brute force (last wins: %s)", (lastWins) => {
  for (let maxPick = 1; maxPick <= 8; maxPick++) {
    // Whoever faces an empty table did not take the last bottle.
    const moverWins = [!lastWins];
    for (let pile = 1; pile <= 60; pile++) {
      const picks = Array.from({ length: Math.min(pile, maxPick) }, (_, at) => at + 1);
      const [winning] = picks.filter((pick) => !moverWins[pile - pick]);
      moverWins[pile] = winning !== undefined;
      if (pile === 1 && !lastWins) continue;
      const start = bottles.start({ bottles: pile, maxPick, lastWins });
      // From a lost position, the smallest pick leaves the player the most to get wrong.
      expect(bottles.view(bottles.answer(start, "no")).scene.picks[0].count).toBe(winning ?? 1);
      const hint = text(bottles.answer(bottles.answer(start, "yes"), "hint"));
      expect(hint).toContain(winning ? `pick ${winning},` : "no pick wins");
    }
  }
});

test("the easy level picks at random about half the time", () => {
  const games = Array.from({ length: 800 }, (_, game) =>
    bottles.start({ level: "easy", bottles: 20 }, `${game}`),
  );
  const slips = games.filter(
    (game) => !text(bottles.answer(game, "no")).includes("picked 4"),
  ).length;
  // Three random picks in four are wrong, so 300 are expected.
  expect(slips).toBeGreaterThan(250);
  expect(slips).toBeLessThan(350);
});

test("a winner is never told that they threw the game away", () => {
  const games = Array.from({ length: 20 }, (_, seed) =>
    bottles.start({ level: "easy", bottles: 9 }, `${seed}`),
  );
  const wins = games
    .flatMap((game) => endings(bottles.answer(game, "yes")))
    .filter((ending) => ending.includes("You win"));
  expect(wins.length).toBeGreaterThan(20);
  for (const win of wins) expect(win).toMatch(/The computer pays the bill\.$/);
});

test("a pick cannot be more than what remains", () => {
  const state = ["yes", "4"].reduce(bottles.answer, bottles.start({ bottles: 3 }));
  expect(bottles.view(state)).toMatchObject({
    problem: expect.stringContaining("1 to 3"),
    scene: { remaining: 3 },
  });
});

test("a review marks each pick", () => {
  const state = ["no", "4", "1", "2", "3", "review"].reduce(bottles.answer, bottles.start());
  expect(text(state).split("\n").slice(0, 3)).toEqual([
    "From 20 you took 4: winning",
    "From 15 you took 1: losing (4 would have won)",
    "From 11 you took 2: forced (no pick was any better)",
  ]);
});

test.each(["hint", "back", "review", "retry"])(
  "%s with nothing to give changes nothing",
  (word) => {
    const start = bottles.start();
    const after = bottles.answer(start, word);
    expect(after).toEqual({ ...start, problem: expect.any(String) });
  },
);

test("a score is kept between games, and a game that is taken back does not count", () => {
  const won = ["yes", "4"].reduce(bottles.answer, bottles.start({ bottles: 5 }));
  expect(bottles.result(won)).toEqual({ winner: 1 });
  const lost = ["yes", "yes", "1"].reduce(bottles.answer, won);
  expect(text(lost)).toContain("Score: you 1, computer 1");
  expect(text(["retry", "4"].reduce(bottles.answer, lost))).toContain("Score: you 2, computer 0");
});

test("a setting can be written as its refusal writes it", () => {
  expect(bottles.readSettings({ bottles: "1,000" }).bottles).toBe(1000);
  for (const bad of ["1,00", ",100", "1,001"])
    expect(() => bottles.readSettings({ bottles: bad })).toThrow("from 1 to 1,000");
});

test("someone who goes first and loses is one answer from going second, or from the easy level", () => {
  const lost = ["yes", "3", "2", "3", "4"].reduce(bottles.answer, bottles.start());
  expect(bottles.view(lost).hint).toBe("yes/no/second/easy");
  expect(bottles.view(bottles.answer(lost, "s")).scene.picks).toMatchObject([{ by: "computer" }]);
  expect(bottles.view(bottles.answer(lost, "easy"))).toMatchObject({
    caption: expect.stringContaining("Easy level"),
    question: "How many you would like to pick up?",
    scene: { remaining: 21, wins: [{ score: 0 }, { score: 1 }] },
  });
  const couldHaveWon = ["yes", "1"].reduce(bottles.answer, bottles.start({ bottles: 4 }));
  expect(bottles.view(couldHaveWon).hint).toBe("yes/no/easy");
});
