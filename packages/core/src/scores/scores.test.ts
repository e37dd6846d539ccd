import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { bottles, rps } from "../index.ts";
import { scratchFile, scratchPath } from "../testing/scratch.ts";
import { todaysBest } from "./board.ts";
import { Scores } from "./scores.ts";
import { withBoard } from "./signing.ts";

const SAMPLE = readFileSync(new URL("./format-1.jsonl", import.meta.url), "utf8");

const thrown = (game, count: number, seed?: string) =>
  [..."r".repeat(count)].reduce((state, word) => game.answer(state, word), game.start({}, seed));
const said = (game, state) => game.view(state).lines.at(-1).text;

/** A run of bottles that ends with exactly this score. */
function runOf(game, wins: number, ending = "stop") {
  let state = game.start();
  for (let won = 0; won < wins; won++) {
    const { caption, scene } = game.view(state);
    const best = (pile: number) =>
      (pile - Number(caption.endsWith("loses"))) % (Number(/up to (\d)/.exec(caption)[1]) + 1);
    state = game.answer(state, best(scene.remaining) > 0 ? "yes" : "no");
    while (game.view(state).question.startsWith("How many"))
      state = game.answer(state, `${best(game.view(state).scene.remaining)}`);
  }
  return game.answer(state, ending);
}

test("a file of format 1 opens", () => {
  expect(new Scores(scratchFile(SAMPLE)).all()).toEqual({
    rps: [
      { initials: "ZOË", score: 7, date: "2026-06-13" },
      { initials: "ANN", score: -2, date: "2026-06-13" },
    ],
    bottles: [{ initials: "BO", score: 3, date: "2026-06-14" }],
  });
});

test("only a finished game with no seed is signed, and only once", () => {
  const path = scratchPath("new/scores.jsonl");
  const scores = new Scores(path);
  for (const state of [thrown(rps.challenge, 29), thrown(rps.challenge, 30, "seed")]) {
    expect(() => scores.sign(rps.challenge, state, "AB")).toThrow("Only a finished");
  }
  const end = thrown(rps.challenge, 30);
  for (const bad of ["", "ABCD", "<b>", "\x1b[m", "🎉"])
    expect(() => scores.sign(rps.challenge, end, bad)).toThrow("up to three");
  expect([scores.all().rps, existsSync(path)]).toEqual([[], false]);
  scores.sign(rps.challenge, end, "j. r.");
  expect(scores.all().rps).toMatchObject([
    { initials: "JR", score: rps.challenge.result(end).score },
  ]);
  expect(scores.remove("jr")).toBe(1);
  expect(() => scores.sign(rps.challenge, end, "XY")).toThrow("signed already");
});

test("ten are kept, a tie does not push one out, and a place can be lost while typing", () => {
  const scores = new Scores(scratchPath());
  const game = withBoard(bottles.challenge, scores);
  const slow = runOf(game, 1);
  expect(said(game, slow)).toBe("That makes the top ten, in place 1!");
  for (let one = 0; one < 10; one++) game.answer(runOf(game, 2), `A${one}`);
  expect(said(game, game.answer(slow, "SLO"))).toContain("filled the top ten");
  const tied = runOf(game, 2);
  expect([said(game, tied), game.view(tied).question]).toEqual([
    "To make the top ten, beat 2.",
    "Do you want to play again?",
  ]);
  expect(said(game, game.answer(runOf(game, 3), "top"))).toBe("TOP is on the board, in place 1!");
  expect(
    scores
      .all()
      .bottles.map(({ initials }) => initials)
      .join(),
  ).toBe("TOP,A0,A1,A2,A3,A4,A5,A6,A7,A8");
  expect([scores.clear(), scores.all().bottles]).toEqual([10, []]);
});

test("half a line spoils neither the scores before it nor the next", () => {
  const path = scratchFile(SAMPLE);
  appendFileSync(path, '{"kermisScores":1,"event":"si');
  const scores = new Scores(path);
  scores.sign(bottles.challenge, runOf(bottles.challenge, 1), "NEW");
  expect(scores.all().bottles).toMatchObject([{ initials: "BO" }, { initials: "NEW" }]);
});

test.each([
  ["SQLite format 3\0", "is not a file of scores"],
  [SAMPLE.replace(":1,", ":2,"), "from a newer Kermis"],
])("a file that is not ours is never changed, and the game goes on: %#", (content, reason) => {
  const path = scratchFile(content);
  const scores = new Scores(path);
  expect(() => scores.clear()).toThrow(reason);
  expect(() => scores.sign(rps.challenge, thrown(rps.challenge, 30), "AB")).toThrow(reason);
  const game = withBoard(rps.challenge, scores);
  expect(said(game, thrown(game, 30))).toContain(reason);
  expect(readFileSync(path, "utf8")).toBe(content);
});

test("removing a prankster brings back the scores that were pushed off, on the signer's page too", () => {
  const scores = new Scores(scratchPath());
  const game = withBoard(bottles.challenge, scores);
  game.answer(runOf(game, 1), "ann");
  const pranks = Array.from({ length: 10 }, () => game.answer(runOf(game, 2), "bad"));
  expect(scores.all().bottles.map(({ initials }) => initials)).not.toContain("ANN");
  expect(scores.remove("bad")).toBe(10);
  expect(scores.all().bottles).toMatchObject([{ initials: "ANN", score: 1 }]);
  expect(JSON.stringify(game.view(pranks[0]))).not.toContain("BAD");
});

test("letters that cannot be seen do not sign, and those of an older file can be removed", () => {
  const scores = new Scores(scratchFile(SAMPLE.replace("ANN", "\u3164")));
  for (const unseen of ["\u3164", "\uffa0", "A\u115f", "A\ufe0f"])
    expect(() => scores.sign(rps.challenge, thrown(rps.challenge, 30), unseen)).toThrow("be seen");
  expect(scores.remove("\u3164")).toBe(1);
});

test("a run of bottles with no win gets no place", () => {
  const game = withBoard(bottles.challenge, new Scores(scratchPath()));
  let state = game.start();
  while (game.result(state)?.score !== 0)
    state = game.result(state)
      ? game.start()
      : game.answer(state, game.view(state).choices[0].answer);
  expect(said(game, state)).toBe("To go on the board, score at least 1.");
  expect(game.view(state).question).toContain("play again");
});

test("a score below an earlier day's top ten can still be one of today's best", () => {
  const scores = new Scores(scratchPath());
  vi.setSystemTime(new Date(2026, 5, 13));
  for (let run = 0; run < 10; run++)
    scores.sign(bottles.challenge, runOf(bottles.challenge, 2), "A");
  vi.useRealTimers();
  const game = withBoard(bottles.challenge, scores);
  expect(said(game, game.answer(runOf(game, 1), "bo"))).toBe("BO is among today's best!");
});

test("today's best leaves out earlier days", () => {
  const scores = new Scores(scratchFile(SAMPLE));
  expect(todaysBest(scores)[1]).toContain("Nobody yet");
  scores.sign(bottles.challenge, runOf(bottles.challenge, 2), "cy");
  expect(todaysBest(scores)).toEqual(["Today's best", "Water bottles challenge: CY 2"]);
});

test("a run of bottles that is left can still be signed", () => {
  const scores = new Scores(scratchPath());
  const game = withBoard(bottles.challenge, scores);
  const left = runOf(game, 2, "quit");
  expect(game.view(left)).toMatchObject({ phase: "between", entry: "text" });
  const skipped = game.answer(left, "");
  expect(game.view(skipped).choices.map(({ label }) => label)).toEqual(["Sign the board", "Leave"]);
  expect(game.view(game.answer(skipped, "quit")).phase).toBe("over");
  expect(game.view(game.answer(game.answer(skipped, "sign"), "bo")).phase).toBe("over");
  expect(scores.all().bottles).toMatchObject([{ initials: "BO", score: 2 }]);
  expect(game.view(runOf(game, 0, "quit")).phase).toBe("over");
});
