import { writeFileSync } from "node:fs";
import { rps } from "@kermis/core";
import { Scores } from "@kermis/core/scores";
import { inOrder, scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../testing/listen.ts";
import { openSite } from "../testing/visitor.ts";

function sign(path: string, initials: string) {
  const end = [..."r".repeat(30)].reduce(rps.challenge.answer, rps.challenge.start());
  new Scores(path).sign(rps.challenge, end, initials);
}

test("a run is signed once, with the score that was played", async () => {
  const scoresPath = scratchPath();
  const { visitor } = await openSite({ scoresPath });
  expect((await visitor.post("/rps/challenge", { turn: "first", answer: "rock" })).status).toBe(
    410,
  );
  await visitor.post("/rps/challenge/new", {});
  for (let thrown = 0; thrown < 30; thrown++) await visitor.answer("rock");
  const score = Number(/You scored (\S+)\./.exec(visitor.text)[1]);
  const form = { turn: visitor.field("turn"), answer: "ab", score: "30" };
  expect((await visitor.post("/rps/challenge", form)).text).toMatch(
    inOrder(["AB is on the board", `1 AB ${score}`]),
  );
  expect((await visitor.post("/rps/challenge", form)).status).toBe(409);
  expect(new Scores(scoresPath).all().rps).toMatchObject([{ initials: "AB", score }]);
});

test("the big screen hears of a signature made elsewhere", async () => {
  const scoresPath = scratchPath();
  const { visitor } = await openSite({ scoresPath });
  const stream = await listen(visitor, "/scores/events");
  sign(scoresPath, "ZOË");
  const [, version] = /data-version="(\w+)"/.exec((await visitor.get("/scores")).html);
  expect(visitor.text).toContain("1 ZOË");
  await vi.waitFor(() => expect(stream.heard).toContain(`data: ${version}`), { timeout: 20_000 });
});

test("only the holder of the key removes scores", async () => {
  const scoresPath = scratchPath();
  const { site, visitor } = await openSite({
    scoresPath,
    publicUrl: new URL("http://fair.example.org"),
  });
  const left = () => new Scores(scoresPath).all().rps.map(({ initials }) => initials);
  for (const initials of ["BAD", "OK"]) sign(scoresPath, initials);
  expect((await visitor.post("/book/scores", { clear: "yes" })).status).toBe(403);
  await visitor.post("/book/unlock", { key: site.accessKey });
  expect((await visitor.post("/book/scores", { initials: "zz" })).text).toContain(
    "No score is signed",
  );
  expect((await visitor.post("/book/scores", { initials: "bad" })).text).toContain(
    "Removed 1 score.",
  );
  expect(left()).toEqual(["OK"]);
  await visitor.post("/book/scores", { clear: "yes" });
  expect(left()).toEqual([]);
});

test("a broken board stops no game, and tells guests no path", async () => {
  const scoresPath = scratchPath();
  writeFileSync(scoresPath, "something else");
  const { visitor } = await openSite({ scoresPath });
  expect((await visitor.get("/scores")).text).toContain("cannot be used");
  await visitor.post("/rps/challenge/new", {});
  for (let thrown = 0; thrown < 30; thrown++) await visitor.answer("rock");
  expect(visitor.text).toMatch(inOrder(["You scored", "play again"]));
  expect(visitor.received).not.toContain(scoresPath);
});

test("a stall drops a game after two minutes by its own clock, and leads with today's best", async () => {
  const scoresPath = scratchPath();
  const { visitor } = await openSite({ scoresPath, bookPath: undefined });
  sign(scoresPath, "ZOË");
  expect((await visitor.get("/")).text).toMatch(inOrder(["Today's best", "ZOË"]));
  await visitor.post("/rps/challenge/new", {});
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());
  for (const [seconds, status] of [
    [110, 200],
    [121, 410],
  ]) {
    now.mockReturnValue(Date.now() + seconds * 1000);
    expect((await visitor.answer("rock")).status).toBe(status);
  }
});
