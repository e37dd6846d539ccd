import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { randomFor } from "../../base/random.ts";
import { createBot, type RpsState, rps } from "../../index.ts";
import { OPPONENT_NAMES, OPPONENTS } from "./opponents.ts";

const text = (state: RpsState) =>
  rps
    .view(state)
    .lines.map((line) => line.text)
    .join("\n");
const ready = (seed?: string, settings = {}) => rps.answer(rps.start(settings, seed), "yes");
const SEED_FOR = { rock: "fair1", paper: "fair5", scissors: "fair0" };

test.each([
  ["rock", "rock", "It's a tie"],
  ["rock", "paper", "Paper wraps rock. Computer wins"],
  ["rock", "scissors", "Rock smashes scissors. You win"],
  ["paper", "rock", "Paper wraps rock. You win"],
  ["paper", "paper", "It's a tie"],
  ["paper", "scissors", "Scissors cut paper. Computer wins"],
  ["scissors", "rock", "Rock smashes scissors. Computer wins"],
  ["scissors", "paper", "Scissors cut paper. You win"],
  ["scissors", "scissors", "It's a tie"],
])("%s against %s", (player, computer, verdict) => {
  const [chose, result] = rps.view(rps.answer(ready(SEED_FOR[computer]), player)).lines;
  expect(chose.text).toMatch(new RegExp(`^Computer chose ${computer}`));
  expect(result.text).toContain(verdict);
});

test.each([
  [
    "percentile",
    100,
    { 1: "rock", 32: "rock", 33: "paper", 66: "paper", 67: "scissors", 100: "scissors" },
  ],
  ["random", 3, { 1: "rock", 2: "paper", 3: "scissors" }],
])("%s draws from 1 to %i", (name, highest, throws) => {
  for (const [draw, choice] of Object.entries(throws)) {
    const random = (count: number) => (count === highest ? Number(draw) - 1 : Number.NaN);
    expect(OPPONENTS[name].choose(random).choice).toBe(choice);
  }
});

test.each(OPPONENT_NAMES)(
  "%s: the view is the same whatever the hidden throw, and the throw whatever the answer",
  (opponent) => {
    const views = new Set();
    const hidden = new Set();
    for (let game = 0; game < 30; game++) {
      const state = ready(`game ${game}`, { opponent });
      const asked = ["oops", "help", "why", "proof"].map((word) => rps.answer(state, word));
      views.add(JSON.stringify([state, ...asked].map(rps.view)).replace(/[\da-f]{32}/g, "SEAL"));
      const thrown = ["r", "p", "s"].map(
        (word, at) => rps.view(rps.answer(asked[at], word)).scene.round?.computer,
      );
      expect(new Set(thrown).size).toBe(1);
      hidden.add(thrown[0]);
    }
    expect([views.size, hidden.size]).toEqual([1, 3]);
  },
);

test("each seal opens to the throw that was played, with a new 128-bit secret", () => {
  let state = ready(undefined, { bestOf: 999, opponent: "expert" });
  const secrets = new Set();
  for (let round = 0; round < 50; round++) {
    const [, seal] = /hidden throw: (\w+)/.exec(text(state));
    state = rps.answer(state, "rock");
    const [, opened, choice, secret] = /printf ((\w+):([\da-f]{32})) /.exec(
      text(rps.answer(state, "proof")),
    );
    expect(createHash("sha256").update(opened).digest("hex").slice(0, 32)).toBe(seal);
    expect(text(state)).toContain(`Computer chose ${choice}`);
    secrets.add(secret);
  }
  expect(secrets.size).toBe(50);
});

test("a seed repeats a game, and without one no two are alike", () => {
  expect(text(ready("same"))).toBe(text(ready("same")));
  expect(text(ready())).not.toBe(text(ready()));
});

test("habits are told only when the counts mean something", () => {
  const after = (throws: string) =>
    text([...throws, "quit"].reduce(rps.answer, ready("habits", { bestOf: 99 })));
  expect(after("rrrrr")).toBe("Thanks for playing!");
  expect(after("rrpsspprs")).toBe("Thanks for playing!");
  expect(after("rrrrrrrrp")).toContain("You threw rock 8 times in 9.");
  expect(after("rps".repeat(12))).toMatch(/After a loss you stepped up (\d+) times in \1\./);
});

test("the bot replies only to move, learns, and forgets at new", () => {
  const bot = createBot("expert", "bot");
  for (let round = 0; round < 20; round++) expect(bot("saw paper rock")).toBeUndefined();
  expect(bot("move")).toBe("scissors");
  bot("new");
  for (let round = 0; round < 5; round++) bot("saw scissors paper");
  expect(bot("move")).toBe("rock");
});

test("a bad line is refused, and changes nothing for the bot", () => {
  const play = (noise: string[]) => {
    const bot = createBot("expert", "bot");
    return Array.from({ length: 15 }, () => {
      expect(() => bot("saw rock")).toThrow("no move to answer");
      const move = bot("move");
      for (const line of noise) expect(() => bot(line)).toThrow("is not understood");
      bot("saw rock");
      return move;
    });
  };
  expect(
    play(["", "saw", "saw lizard", "saw rock lizard", "saw r p s", "move on", "new match"]),
  ).toEqual(play([]));
});

/** The score and the closing words of a challenge. */
function challenged(seed: string, throwAt: (round: number) => string) {
  let state = rps.challenge.start({}, seed);
  for (let round = 0; round < 30; round++) state = rps.challenge.answer(state, throwAt(round));
  return { score: rps.challenge.result(state).score, said: text(state) };
}

test("a loop is named as a loop, even with a throw left out, and a favourite throw is not", () => {
  const loop = "psprssprr";
  const { said } = challenged("loop", (round) => loop[round % 9]);
  expect(said).toContain(
    "a loop of 9: paper, scissors, paper, rock, scissors, scissors, paper, rock, rock. You kept to it 21 times in 21.",
  );
  expect(said).not.toContain("After");
  expect(challenged("loop", (round) => loop[(round + Number(round > 14)) % 9]).said).toContain(
    "a loop of 9",
  );
  expect(challenged("loop", (round) => "rp"[round % 2]).said).toContain(
    "a loop of 2: rock, paper.",
  );
  expect(challenged("loop", () => "r").said).not.toContain("loop");
});

test("random throws are seldom told of a habit, and a clear loss is never told that there was none", () => {
  const runs = Array.from({ length: 500 }, (_, run) => {
    const random = randomFor("thrower", `${run}`);
    return challenged(`run ${run}`, () => "rps"[random(3)]);
  });
  expect(
    runs.filter(({ said }) => /\d times in \d+\.\n/.test(said.replace(/.*You scored.*/, "")))
      .length,
  ).toBeLessThan(50);
  const losses = runs.filter(({ score }) => score <= -5);
  expect(losses.length).toBeGreaterThan(40);
  expect(losses.filter(({ said }) => said.includes("No habit"))).toEqual([]);
});
