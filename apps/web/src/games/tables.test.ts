import { inOrder, TRANSCRIPTS } from "@kermis/core/testing";
import { expect, test, vi } from "vitest";
import { listen } from "../testing/listen.ts";
import { openSite, Visitor } from "../testing/visitor.ts";

const PATIENCE = { timeout: 20_000 };

// Nobody here reloads a page, so there is no need to allow seconds for it.
vi.mock("../limits/limits.ts", async (original) => {
  const { LIMITS } = await original<typeof import("../limits/limits.ts")>();
  return { LIMITS: { ...LIMITS, awayMs: 1 } };
});

async function seated(url: string, game = "rps", values = {}) {
  const host = await new Visitor(url).post(`/${game}/friend`, values);
  const { path } = host;
  const guest = await (await new Visitor(url).get(path)).post(`${path}/join`, {});
  return { host: await host.get(path), guest, path };
}

test.each(TRANSCRIPTS.filter(({ mode }) => mode === "friend"))(
  "$name",
  async ({ game, values, opening, turns }) => {
    const { site } = await openSite();
    const { host, guest, path } = await seated(site.url, game, values);
    async function nextUp() {
      await Promise.all([host.get(path), guest.get(path)]);
      return host.text.includes("Waiting for Player") ? guest : host;
    }
    expect(host.text).toMatch(inOrder(opening));
    for (const [answer, ...shown] of turns) {
      const mover = await (await nextUp()).answer(answer);
      if (answer === "yes") await guest.answer(answer);
      expect((mover.status === 422 ? mover : await nextUp()).text).toMatch(inOrder(shown));
    }
  },
);

test("the other side hears of a throw, and receives nothing that depends on it", async () => {
  const { site } = await openSite();
  const received = new Set();
  for (const choice of ["rock", "paper", "scissors"]) {
    const { host, guest, path } = await seated(site.url);
    const stream = await listen(guest, `${path}/events`);
    await host.answer(choice);
    await vi.waitFor(() => expect(stream.heard.match(/data:/g)).toHaveLength(2), PATIENCE);
    expect((await guest.get(path)).text).toContain("Player 1 has thrown");
    await guest.answer("oops");
    received.add((guest.received + stream.heard).replace(/[\da-f-]{36}|"date":"[^"]*"/g, ""));
    expect((await guest.answer("rock")).text).toContain(`Player 1 chose ${choice}`);
  }
  expect(received.size).toBe(1);
});

test("a look at the link takes no seat, and a third visitor gets none", async () => {
  const { site, visitor } = await openSite();
  const { path } = await visitor.post("/bottles/friend", {});
  const [third, guest] = [
    await new Visitor(site.url).get(path),
    await new Visitor(site.url).get(path),
  ];
  await visitor.post(`${path}/join`, {});
  expect(visitor.text).toContain("Waiting for your friend");
  // The script replaces only the card, so these links would stay on through the game.
  expect(visitor.text).not.toContain("Challenge");
  expect((await guest.post(`${path}/join`, {})).text).toContain("Player 2 (you)");
  expect(await third.post(`${path}/join`, {})).toMatchObject({
    status: 403,
    text: expect.stringContaining("are taken"),
  });
  const turn = (await visitor.get(path)).field("turn");
  expect((await third.post(path, { turn, answer: "1" })).status).toBe(403);
  expect((await listen(third, `${path}/events`)).status).toBe(403);
  expect((await guest.answer("1")).text).toContain("It is Player 1's turn");
  await visitor.answer("1");
  await guest.answer("1");
  expect((await visitor.post(path, { turn, answer: "1" })).text).toMatch(
    inOrder(["19 left", "already played"]),
  );
  expect((await third.get("/table/nothing")).status).toBe(404);
});

test("someone who closes the page is announced, and so is someone who leaves", async () => {
  const { site } = await openSite();
  const { host, guest, path } = await seated(site.url);
  (await listen(guest, `${path}/events`)).close();
  await vi.waitFor(
    async () => expect((await host.get(path)).text).toContain("Player 2 has left the page"),
    PATIENCE,
  );
  await guest.get(path);
  expect((await host.get(path)).text).not.toContain("has left");
  await guest.answer("quit");
  expect((await host.get(path)).text).toContain("Player 2 has left the table.");
});

test("the link is one that a friend can use", async () => {
  const { visitor } = await openSite({ publicUrl: new URL("https://fair.example.org") });
  const { text, path } = await visitor.post("/rps/friend", {});
  expect(text).toContain(`https://fair.example.org${path}`);
  expect((await (await openSite()).visitor.post("/rps/friend", {})).text).toContain(
    "Only this computer",
  );
});
