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

test("a site with no key has nothing to lock", async () => {
  expect((await (await openSite()).visitor.get("/book")).html).not.toContain("/book/lock");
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

test.each(["Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Via"])(
  "with no key, a request with %s gets the games and not the book",
  async (header) => {
    const { visitor } = await openSite();
    expect((await visitor.get("/rps", { [header]: "x" })).status).toBe(200);
    for (const path of ["/book/backup", "/BOOK/scores"]) {
      expect(await visitor.get(path, { [header]: "x" })).toMatchObject({
        status: 403,
        text: expect.stringContaining("--public-url"),
      });
    }
  },
);
