import { expect, onTestFinished, test, vi } from "vitest";
import { openSite, Visitor } from "./testing/visitor.ts";

async function lockedSite() {
  const opened = await openSite({ publicUrl: new URL("http://fair.example.org") });
  const { site, visitor } = opened;
  /** Sends the key's page as it stands. */
  const unlock = (key = site.accessKey) =>
    visitor.post("/book/unlock", { key, next: visitor.field("next"), form: visitor.field("form") });
  return { ...opened, unlock };
}

test("Lock ends that browser's pass, even for a copy of its cookie", async () => {
  const { site, visitor, unlock } = await lockedSite();
  expect((await unlock()).html).toContain('action="/book/lock"');
  const copy = new Visitor(site.url);
  copy.cookies.set("kermis-book", visitor.cookies.get("kermis-book"));
  expect((await copy.get("/book")).status).toBe(200);
  expect((await visitor.post("/book/lock", {})).path).toBe("/");
  for (const each of [visitor, copy]) expect((await each.get("/book")).status).toBe(403);
});

test("unshared, the link is traded for a cookie, and the book then never locks", async () => {
  const { site, visitor } = await openSite();
  const key = /^http:\/\/127\.0\.0\.1:\d+\/\?key=([\w-]{30,})$/.exec(site.url)[1];
  expect(visitor).toMatchObject({ status: 200, path: "/" });
  expect(visitor.received).toContain("Path=/book; HttpOnly; SameSite=Strict");
  expect(visitor.received).not.toContain(key);
  vi.setSystemTime(Date.now() + 24 * 3_600_000);
  await visitor.get("/book").finally(vi.useRealTimers);
  expect(visitor.status).toBe(200);
  expect(visitor.html).not.toContain("/book/lock");
});

test("an old link says where the new one is, and two books stay open side by side", async () => {
  const [one, other] = [await openSite(), await openSite()];
  const visitor = await new Visitor(one.site.url).get(`/${new URL(other.site.url).search}`);
  expect(visitor).toMatchObject({ status: 403, text: expect.stringContaining("follow the link") });
  expect((await visitor.post("/book/samples", { token: "1" })).text).toContain("Nothing was saved");
  expect([...one.visitor.cookies.keys()]).not.toEqual([...other.visitor.cookies.keys()]);
});

test("the book locks after the idle time that it states, and use puts that off", async () => {
  const { visitor, unlock } = await lockedSite();
  expect((await visitor.get("/book")).text).toContain("after 15 minutes without use");
  await unlock();
  onTestFinished(() => void vi.useRealTimers());
  const statuses = [];
  for (const minutes of [14, 14, 15]) {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    statuses.push((await visitor.get("/book")).status);
  }
  expect(statuses).toEqual([200, 200, 403]);
});

test("a form sent while locked comes back after the key, filled in and not yet saved", async () => {
  const { visitor, book, unlock } = await lockedSite();
  const note = "é".repeat(9000);
  await visitor.post("/book/give-anonymous", { token: "1", amount: "12.50", note });
  expect(visitor.text).toContain("What you typed is kept");
  await unlock("wrong");
  expect((await unlock()).text).toContain("has not been saved yet");
  expect([visitor.path, visitor.field("amount")]).toEqual(["/book/give-anonymous", "12.50"]);
  expect(visitor.html).toContain(note);
  expect(book.isEmpty()).toBe(true);
  expect((await visitor.get(visitor.path)).field("amount")).toBe("");
});

test("a file sent while locked is asked for again", async () => {
  const { visitor, unlock } = await lockedSite();
  expect((await visitor.upload("gifts.csv", "Name,Amount")).text).toContain("was not taken");
  expect((await unlock()).path).toBe("/book/import");
});

test("the key leads to the page that was asked for, and never out of the book", async () => {
  const { site, visitor, unlock } = await lockedSite();
  await visitor.get("/book/donors?search=a%20b");
  expect((await unlock()).path).toBe("/book/donors?search=a%20b");
  for (const next of ["//other.example", "/book/..//other.example", "/rps", "/book/unlock"])
    expect((await visitor.post("/book/unlock", { key: site.accessKey, next })).path).toBe("/book");
});

test("an empty key is no wrong guess", async () => {
  const { unlock } = await lockedSite();
  for (const _press of "123456") expect((await unlock(" ")).text).toContain("Type or paste");
  expect((await unlock()).status).toBe(200);
});

test("every try of a key is redirected, and a pass that the browser drops is explained", async () => {
  const { site } = await openSite({ publicUrl: new URL("https://fair.example.org") });
  const answers = [];
  for (const key of [site.accessKey, "", ..."abcde", site.accessKey]) {
    const body = new URLSearchParams({ key });
    answers.push(
      await fetch(`${site.url}book/unlock`, { method: "POST", body, redirect: "manual" }),
    );
  }
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(303));
  const withoutCookie = await new Visitor(site.url).get(answers[0].headers.get("location"));
  expect(withoutCookie.text).toContain("opens only at https://fair.example.org");
});
