import { DEMO_RESULTS, inOrder, scratchPath, TRANSCRIPTS } from "@kermis/core/testing";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../limits/limits.ts";
import { openSite, Visitor } from "../testing/visitor.ts";

const ALONE = TRANSCRIPTS.filter(({ mode }) => mode !== "friend");

test.each(ALONE)("$name", async ({ game, mode, values, opening, turns }) => {
  const { visitor } = await openSite();
  const path = mode ? `/${game}/${mode}` : `/${game}`;
  expect((await visitor.post(`${path}/new`, values)).text).toMatch(inOrder(opening));
  for (const [answer, ...shown] of turns)
    expect((await visitor.answer(answer)).text).toMatch(inOrder(shown));
});

test("the driver", async () => {
  const { visitor } = await openSite();
  expect((await visitor.get("/demo")).text).toMatch(inOrder(DEMO_RESULTS));
});

test("before a throw, nothing sent depends on the computer's choice", async () => {
  const { site } = await openSite();
  const sent = new Set();
  const choices = new Set();
  for (const seed of ["fair0", "fair1", "fair5"]) {
    const visitor = await new Visitor(site.url).post("/rps/new", { seed });
    for (const answer of ["yes", "oops", "help", "proof"]) await visitor.answer(answer);
    sent.add(visitor.received.replace(/[\da-f-]{32,36}|fair\d|"date":"[^"]*"/g, ""));
    choices.add(/Computer chose (\w+)/.exec((await visitor.answer("rock")).text)[1]);
  }
  expect([sent.size, choices.size]).toEqual([1, 3]);
});

test("a repeated, forged or bad form leaves the game as it was", async () => {
  const { visitor } = await openSite();
  await (await visitor.get("/bottles")).answer("yes");
  const turn = visitor.field("turn");
  const page = (await visitor.answer("3")).html;
  const tries = [
    [409, `turn=${turn}&answer=3`],
    [409, "turn=first&answer=3"],
    [409, "answer=3"],
    [422, `turn=${visitor.field("turn")}&answer=`],
    [422, `turn=${visitor.field("turn")}&answer=1&answer=2`],
    [413, `turn=${visitor.field("turn")}&answer=${"1".repeat(1e6)}`],
  ] as const;
  for (const [status, body] of tries) {
    expect((await visitor.send("POST", "/bottles", body)).status).toBe(status);
    expect((await visitor.get("/bottles")).html).toBe(page);
  }
});

test("bad settings are shown at their field, with what was typed", async () => {
  const { visitor } = await openSite();
  await visitor.post("/rps/new", { bestOf: "4" });
  expect([visitor.status, visitor.field("bestOf")]).toEqual([422, "4"]);
  expect(visitor.html).toContain('id="bestOf-error">A match needs an odd number');
});

test("200 visitors at once each have their own game, even if they send one made-up cookie", async () => {
  const { site } = await openSite();
  const piles = Array.from({ length: 200 }, (_, visitor) => 11 + 5 * (visitor % 100));
  const play = async (pile: number) => {
    const visitor = new Visitor(site.url);
    visitor.cookies.set("kermis-bottles", "shared");
    await visitor.post("/bottles/new", { bottles: `${pile}` });
    for (const answer of ["yes", "2"]) await visitor.answer(answer);
    return Number(/remaining are: (\d+)/.exec(visitor.text)?.[1]);
  };
  expect(await Promise.all(piles.map(play))).toEqual(piles.map((pile) => pile - 5));
});

test("a game makes way when there are too many, and says so", async () => {
  const { site, visitor } = await openSite();
  await visitor.post("/rps/new", {});
  const crowd = async () => {
    for (let game = 0; game < LIMITS.games / 10; game++)
      await fetch(new URL("/rps/new", site.url), { method: "POST", redirect: "manual" });
  };
  await Promise.all(Array.from({ length: 10 }, crowd));
  expect(await visitor.answer("yes")).toMatchObject({
    status: 410,
    text: expect.stringContaining("Here is a new one"),
  });
});

test("a game that is left too long ends", async () => {
  const { visitor } = await openSite();
  await visitor.post("/rps/new", {});
  vi.setSystemTime(Date.now() + LIMITS.gameIdleMs);
  await visitor.answer("yes").finally(vi.useRealTimers);
  expect(visitor.status).toBe(410);
});

test("refused settings are shown by a page that Back can ask for again", async () => {
  const { visitor } = await openSite();
  const { path, html } = await visitor.post("/rps/new", { bestOf: "4" });
  expect((await visitor.get(path)).html).toBe(html);
});

test("with cookies off, the page says so", async () => {
  const { visitor } = await openSite();
  visitor.cookies.set = () => visitor.cookies;
  await visitor.post("/rps", { turn: "first", answer: "yes" });
  expect(visitor.text).toContain("Allow cookies");
  expect((await visitor.post("/rps/friend", {})).text).toContain("Allow cookies");
});

test("a site with no book has no way to one, and needs no key", async () => {
  const { site, visitor } = await openSite({
    bookPath: undefined,
    scoresPath: scratchPath(),
    host: "0.0.0.0",
  });
  expect(site.accessKey).toBeUndefined();
  for (const path of ["/", "/rps", "/scores", "/demo", "/book", "/book/scores", "/book/backup"]) {
    const { status, html } = await visitor.get(path);
    expect([status, /\/book|donor book/i.test(html)]).toEqual([
      path.startsWith("/book") ? 404 : 200,
      false,
    ]);
  }
});

test("a game from before a restart is told of the restart", async () => {
  const [before, after] = [await openSite(), await openSite()];
  await before.visitor.post("/rps/new", {});
  const { text } = await after.visitor.post("/rps", {
    turn: before.visitor.field("turn"),
    answer: "yes",
  });
  expect(text).toContain("The site was restarted");
});
