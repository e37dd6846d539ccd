import { bottles, rps } from "@kermis/core";
import { Scores, withBoard } from "@kermis/core/scores";
import { DEMO_RESULTS, scratchPath, TRANSCRIPTS } from "@kermis/core/testing";
import { expect, test } from "vitest";
import { Menu } from "../menu.tsx";
import { DOWN, ENTER, ESC, pass, RIGHT, show, UP } from "../testing/show.tsx";
import { GameScreen } from "./game.tsx";

test.each(TRANSCRIPTS)("$name", async ({ game: name, mode, values, opening, turns }) => {
  const base = { rps, bottles }[name];
  const game =
    mode === "challenge"
      ? withBoard(base.challenge, new Scores(scratchPath()))
      : (base[mode] ?? base);
  const { press } = show(
    <GameScreen game={game} start={game.start(game.readSettings(values), values.seed)} />,
  );
  await press([], ...opening);
  for (const [answer, ...shown] of turns) await press([answer + ENTER], ...shown);
});

test("arrows and Enter alone choose settings and play, with the pick lit first", async () => {
  const { press } = show(<Menu bookPath="unused" />);
  await press([DOWN, ENTER, UP, UP, RIGHT, DOWN, DOWN, ENTER], "the last bottle wins");
  await press([ENTER, RIGHT, RIGHT], "▌ ↑ ↑ ↑ 21 left", "[ 3 ]");
  await press([ENTER], "You last took 3", "Computer has picked 3");
  await press([ESC], "[ Play ]", "Thanks for playing!");
  await press([ESC], "A little fair");
  await press(["3"], ...DEMO_RESULTS);
});

test("a throw is counted in, any key skips the count, and no earlier frame depends on it", async () => {
  const before = new Set();
  for (const seed of ["fair0", "fair1", "fair5"]) {
    const { press, frames } = show(<GameScreen game={rps} start={rps.start({}, seed)} />);
    await press(["y"], "Rock, paper or scissors?");
    before.add([...new Set(frames)].join().replace(/[\da-f]{32}/g, ""));
    await press(["r"], "Rock!");
    await press(["x"], "Computer chose");
  }
  expect(before.size).toBe(1);
});

test("an answer typed letter by letter, with its Enter, is one answer", async () => {
  const hands = show(<GameScreen game={rps} start={rps.start({}, "fair0")} />);
  await hands.press(
    [..."yes", ENTER, ..."stone", ENTER],
    "You chose rock",
    "Score: you 1, computer 0, ties 0",
  );
  const pile = show(<GameScreen game={bottles} start={bottles.start()} />);
  await pile.press([..."yes", ENTER, "3", ENTER, ..."hint", ENTER], "16 left", "Hint");
});

test("past nine choices, digits light a pick and Enter takes it", async () => {
  const { press } = show(
    <GameScreen game={bottles} start={bottles.start({ bottles: 1000, maxPick: 50 })} />,
  );
  await press(["y", "1", "2"], "[ 12 ]");
  await press([ENTER], "You last took 12");
  await press(["7", "7", ENTER], '"77" is not an answer');
  await press(["2", "5", "\x7f", "3", ENTER], "You last took 23");
});

test("a number is still typed when few bottles remain, so its Enter leaves the win on show", async () => {
  const start = bottles.friend.answer(bottles.friend.start({ bottles: 14, maxPick: 10 }), "10");
  const { press } = show(<GameScreen game={bottles.friend} start={start} />);
  await press(["3"], "pick up? 3", "type a number");
  await pass(5000);
  await press([ENTER], "Player 2 wins", "play again");
});

test("the menu offers each mode by name", async () => {
  const { press } = show(<Menu bookPath="unused" />);
  await press([RIGHT], "Rock-paper-scissors", "Play", "[ Challenge ]", "Friend", "30 throws");
  await press([ENTER], "Throw 1 of 30");
  await press([ESC], "A little fair");
  await press([DOWN, "f", ENTER], "Player 1: How many");
});

test.each([
  ["a match", rps, ["yes", "rock"]],
  ["the throws challenge", rps.challenge, ["rock"]],
  ["the bottles challenge", bottles.challenge, ["yes"]],
  ["a game for two", bottles.friend, ["1"]],
])("Esc asks before it ends %s", async (_, game, answers) => {
  const start = answers.reduce(game.answer, game.start({ bestOf: 5 }, "fair0"));
  const { press } = show(<GameScreen game={game} start={start} />);
  const { question } = game.view(start);
  await press(["x"], question);
  await press([ESC], "Leave, and end this game?");
  await press([ESC], question);
  await press(["q"], "Leave, and end this game?");
});

test("a yes to that leaves", async () => {
  const { press } = show(<Menu bookPath="unused" />);
  await press([DOWN, "f", ENTER, "1"], "Player 2: How many");
  await press([ESC], "Leave, and end this game?");
  await press(["y"], "[ Play ]", "Thanks for playing!");
});

test("at one keyboard, no frame depends on the first throw", async () => {
  const seen = new Set();
  for (const first of ["r", "p", "s"]) {
    const { press, frames } = show(<GameScreen game={rps.friend} start={rps.friend.start()} />);
    await press([RIGHT, first], "Player 2: Rock");
    seen.add([...new Set(frames)].join());
  }
  expect(seen.size).toBe(1);
});

test("a held key is one move, and so is a double press", async () => {
  const { press, screen } = show(
    <GameScreen game={bottles} start={bottles.answer(bottles.start(), "y")} />,
  );
  async function tap(key: string, ...pauses: number[]) {
    for (const pause of pauses) {
      await press([key]);
      await pass(pause);
    }
  }
  await tap(ENTER, 500, ...Array(20).fill(0), 1000);
  expect(screen()).toContain("16 left");
  await tap("1", 400, ...Array(20).fill(0), 1000);
  expect(screen()).toContain("11 left");
  await tap("2", 300, 800);
  expect(screen()).toContain("6 left");
  await tap("2", 0, 300);
  await press([], "you are loser");
});

test("the end of an expert match shows every habit, with no scrolling", async () => {
  let state = rps.answer(rps.start({ opponent: "expert", bestOf: 61 }, "habits"), "yes");
  for (let round = 0; !rps.result(state); round++) state = rps.answer(state, "rps"[round % 3]);
  const end = show(<GameScreen game={rps} start={state} />);
  await end.press(
    ["x"],
    "takes the match",
    "you stepped up",
    "Down is the other way.",
    "play again",
  );
  expect(end.screen()).not.toContain("more below");
});

test("initials are typed, and the board is shown with them on it", async () => {
  const scores = new Scores(scratchPath());
  const game = withBoard(rps.challenge, scores);
  const start = [..."r".repeat(29)].reduce((state, word) => game.answer(state, word), game.start());
  const { press } = show(<GameScreen game={game} start={start} />);
  await press(["x", "r"], "Your initials");
  await press(["q", "r", "s", "t", ENTER], "will not fit");
  await press([ESC], "Nothing was signed", "i sign the board");
  await press(["i", "q", "x", "\x7f", "ë", ENTER], "QË is on the board", "1. QË", "play again");
  expect(scores.all().rps).toMatchObject([{ initials: "QË" }]);
});
