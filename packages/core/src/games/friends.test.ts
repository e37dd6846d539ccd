import { expect, test } from "vitest";
import { bottles, type FriendGame, type Player, rps } from "../index.ts";

function after(game: FriendGame, moves: string, settings = {}) {
  return moves
    .split(", ")
    .reduce(
      (state, move) => game.answerAs(state, Number(move[0]) as Player, move.slice(2)),
      game.start(settings),
    );
}

test.each([1, 2] as const)("player %i's throw is in no other view until both are in", (first) => {
  const other = first === 1 ? 2 : 1;
  const seen = ["rock", "paper", "scissors"].map((choice) => {
    const state = after(rps.friend, `1 rock, 2 rock, ${first} ${choice}`);
    const probed = ["oops", "help", "quit"].map((word) => rps.friend.answerAs(state, other, word));
    const views = [state, ...probed].flatMap((one) => [
      rps.friend.viewFor(one, other),
      rps.friend.view(one),
    ]);
    return JSON.stringify(views);
  });
  expect(new Set(seen).size).toBe(1);
});

test("a throw cannot be changed, nor a pick made out of turn", () => {
  const thrown = after(rps.friend, "2 rock, 2 paper");
  expect(rps.friend.viewFor(thrown, 2)).toMatchObject({
    problem: "It is Player 1's turn.",
    choices: [],
  });
  expect(rps.friend.result(rps.friend.answerAs(thrown, 1, "scissors"))).toEqual({ winner: 2 });
  expect(bottles.friend.viewFor(after(bottles.friend, "2 3"), 2).scene).toMatchObject({
    remaining: 21,
  });
});

test("each sees the result from their own side", () => {
  const state = after(bottles.friend, "1 4", { bottles: 4, lastWins: true });
  expect(bottles.friend.viewFor(state, 1).headline).toEqual({ text: "You win!", tone: "good" });
  expect(bottles.friend.viewFor(state, 2).headline).toEqual({ text: "Player 1 wins", tone: "bad" });
});

test("a rematch needs both, and one who says no has left", () => {
  const asked = after(rps.friend, "1 r, 2 s, 2 yes, 2 yes");
  expect(rps.friend.result(asked)).toEqual({ winner: 1 });
  expect(rps.friend.viewFor(asked, 1).lines.at(-1).text).toBe("Player 2 wants a rematch.");
  expect(rps.friend.result(rps.friend.answerAs(asked, 1, "yes"))).toBeNull();
  const left = rps.friend.viewFor(rps.friend.answerAs(asked, 1, "no"), 2);
  expect([left.phase, left.lines[0].text]).toEqual(["over", "Player 1 has left the table."]);
});
