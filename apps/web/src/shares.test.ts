import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "./limits/limits.ts";
import { Shares } from "./limits/shares.ts";
import { listen } from "./testing/listen.ts";
import { openSite, Visitor } from "./testing/visitor.ts";

// A flood of the real size would only make these slow.
vi.mock("./limits/limits.ts", async (original) => {
  const { LIMITS } = await original<typeof import("./limits/limits.ts")>();
  return { LIMITS: { ...LIMITS, games: 40, tables: 40, streams: 20, connections: 40 } };
});

function hundredPlaces() {
  const shares = new Shares<string, number>({ most: 100, worth: (worth) => worth });
  function flood(worth: number, visitorOf: (count: number) => string) {
    for (let count = 0; count < 300; count++) shares.set(`flood ${count}`, worth, visitorOf(count));
    expect(shares.values()).toHaveLength(100);
  }
  return { shares, flood };
}

test("one visitor's flood pushes out only their own, however much it is worth", () => {
  const { shares, flood } = hundredPlaces();
  shares.set("unplayed", 0, "ann");
  flood(3, () => "greedy");
  expect(shares.get("unplayed")).toBe(0);
});

test.each([
  ["the same address", () => "ann"],
  ["many addresses", String],
])("a game in play outlasts a flood from %s", (_, visitorOf) => {
  const { shares, flood } = hundredPlaces();
  for (const key of ["one", "two"]) shares.set(key, 1, "ann");
  flood(0, visitorOf);
  expect([shares.get("one"), shares.get("two")]).toEqual([1, 1]);
});

test("games left long ago do not crowd out new ones", () => {
  const { shares, flood } = hundredPlaces();
  flood(3, String);
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  for (const key of ["one", "two"]) shares.set(key, 0, key);
  expect(shares.get("one")).toBe(0);
});

test("behind a proxy, one guest's games and tables end nobody else's", async () => {
  const { site, visitor } = await openSite({ publicUrl: new URL("http://fair.example.org") });
  const ann = { "x-forwarded-for": "192.0.2.1" };
  const { path: table } = await visitor.post("/rps/friend", {}, ann);
  await visitor.post("/rps/new", {}, ann);
  for (let count = 0; count < LIMITS.games * 2; count++) {
    // The proxy adds the true address after whatever the guest claimed.
    const greedy = { "x-forwarded-for": `192.0.2.1, 2001:db8::${count}` };
    for (const path of ["/rps/new", "/rps/friend"])
      await new Visitor(site.url).post(path, {}, greedy);
  }
  expect((await visitor.answer("yes")).status).toBe(200);
  expect((await visitor.get(table)).status).toBe(200);
});

test("idle connections and streams shut nobody out, and cut no busy connection", async () => {
  const { site, visitor } = await openSite();
  const { path } = await visitor.post("/rps/friend", {});
  const stream = await listen(visitor, `${path}/events`);
  let closed = 0;
  for (let count = 0; count < LIMITS.connections * 2; count++) {
    const socket = connect(Number(new URL(site.url).port), "127.0.0.1").on("close", () => closed++);
    onTestFinished(() => void socket.destroy());
    await once(socket, "connect");
  }
  await vi.waitFor(() => expect(closed).toBeGreaterThan(LIMITS.connections), { timeout: 20_000 });
  for (let count = 0; count < LIMITS.streams * 2; count++) await listen(visitor, "/scores/events");
  await (await new Visitor(site.url).get(path)).post(`${path}/join`, {});
  await vi.waitFor(() => expect(stream.heard.match(/data:/g)).toHaveLength(2), { timeout: 20_000 });
});
