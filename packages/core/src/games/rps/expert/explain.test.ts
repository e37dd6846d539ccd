import { expect, test } from "vitest";
import { CLUES, type Clue } from "./clues.ts";
import { explain } from "./explain.ts";
import type { Triple } from "./triple.ts";

const TO_ROCK: Triple = [0.4, -0.2, -0.2];
const TO_PAPER: Triple = [-0.2, 0.4, -0.2];
const TO_SCISSORS: Triple = [-0.2, -0.2, 0.4];
const PAPER = 1;

function plainCountOf(side: Clue["side"]): Clue {
  const found = CLUES.find((clue) => clue.side === side);
  if (!found) throw new Error(`No clue is about the ${side}.`);
  return found;
}

test("every reason is one short sentence that cannot be taken for the result of a round", () => {
  for (const clue of CLUES) {
    for (const choice of [0, 1, 2]) {
      for (const lean of [TO_ROCK, TO_PAPER, TO_SCISSORS]) {
        const why = explain(choice, clue, lean);
        expect(why).toMatch(/^It threw [a-z, ]+\.$/);
        expect(why).not.toContain("undefined");
        expect(why.length, why).toBeLessThanOrEqual(140);
      }
    }
  }
});

test("a throw is called likelier only when the clue leaned to it", () => {
  expect(explain(PAPER, plainCountOf("player"), TO_ROCK)).toBe(
    "It threw paper as rock looked likelier than scissors, going by what you have thrown.",
  );
  expect(explain(PAPER, plainCountOf("player"), TO_SCISSORS)).toBe(
    "It threw paper, expecting a break from what you have thrown.",
  );
});

test("a clue about its own throws is not passed off as the player's habit", () => {
  expect(explain(PAPER, plainCountOf("computer"), TO_ROCK)).toBe(
    "It threw paper, expecting you to react to what it has thrown.",
  );
});
