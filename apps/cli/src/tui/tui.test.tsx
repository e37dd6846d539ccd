import { setImmediate as tick } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { bottles, rps } from "@kermis/core";
import { Book } from "@kermis/core/book";
import { DEMO_RESULTS, inOrder, scratchPath, TRANSCRIPTS } from "@kermis/core/testing";
import { render } from "ink-testing-library";
import type { ReactNode } from "react";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { App } from "./app.tsx";
import { homeScreen } from "./book/home.tsx";
import { GameScreen } from "./games/game.tsx";
import { Menu } from "./menu.tsx";

const [UP, DOWN, RIGHT, ENTER, ESC] = ["\x1b[A", "\x1b[B", "\x1b[C", "\r", "\x1b"];

// With the clock held, a slow machine cannot turn one typed answer into two.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

function holdTheCount() {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout"] });
}

function show(first: ReactNode) {
  const { stdin, lastFrame, frames, unmount } = render(<App first={first} />);
  onTestFinished(unmount);
  const screen = () => stripVTControlCharacters(lastFrame());
  /** Presses the keys, and waits for the screen to show the texts in order. */
  async function press(keys: string[], ...shown: string[]) {
    for (const key of keys) {
      await tick();
      stdin.write(key);
    }
    await vi.waitFor(() => expect(screen()).toMatch(inOrder(shown)), {
      timeout: 20_000,
      interval: 10,
    });
  }
  return { press, screen, frames };
}

test.each(TRANSCRIPTS)("$name", async ({ game: name, values, opening, turns }) => {
  const game = { rps, bottles }[name];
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
    holdTheCount();
    await press(["r"], "Rock!");
    await press(["x"], "Computer chose");
    vi.useRealTimers();
  }
  expect(before.size).toBe(1);
});

test("an answer typed letter by letter, with its Enter, is one answer", async () => {
  holdTheCount();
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

test("the book: samples, a search as you type, a refused and a taken gift, and undo", async () => {
  const path = scratchPath();
  const { press, screen } = show(homeScreen(path));
  await press(["s", ENTER], "Ali", "John", "Ahmed", "Added the sample donors");
  await press(["s"], "Sort: Name", "Ahmed", "Ali", "John");
  await press(["f"], "High", "Ali", "John");
  expect(screen()).not.toContain("Ahmed");
  await press(["/", "JÖx", "\x7f"], "1 of 1", "John");
  await press([ENTER, "g", "1,5", UP, ENTER], "› Amount 1,5", "does not mark thousands");
  await press(
    ["\x7f\x7f", "0", DOWN, DOWN, "e\u0301👍🏽", "\x7f", DOWN, DOWN, ENTER],
    "John has now given $1,110.00",
  );
  expect(new Book(path).gift(6).fund).toBe("é");
  await press([ENTER, "r", UP, ENTER], "Refunded $10.00 of gift #6");
  await press(["x", ENTER], "Total $1,100.00", "Removed gift #6");
  await press(["u", ENTER], "Undone: Removed gift #6");
  await press(["m", DOWN, "Ali", DOWN, ENTER], "John has now given $4,000.00");
});
