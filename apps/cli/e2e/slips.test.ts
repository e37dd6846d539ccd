import { execFileSync } from "node:child_process";
import { scratchPath } from "@kermis/core/testing";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { serve } from "./testing/command.ts";
import { sees, sitesInBrowser } from "./testing/pages.ts";

// Playwright turns off the back-forward cache that people's browsers have.
const open = sitesInBrowser({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });

/** Not `goBack`, which waits for a load that a page from the cache never has. */
async function back(page: Page) {
  await Promise.all([page.waitForEvent("load"), page.evaluate("history.back()")]);
}

async function give(page: Page, amount: string, then: string) {
  await page.fill("#amount", amount);
  await page.press("#amount", "Enter");
  await sees(page, then);
}

test("after Back, a form filled in again is a new gift", async () => {
  const { page, donors } = await open();
  await page.addInitScript(
    'addEventListener("pageshow", (shown) => shown.persisted && (localStorage.cached = "yes"))',
  );
  await page.goto("/book/give-anonymous");
  await give(page, "20", "Recorded gift #1");
  await back(page);
  await give(page, "20", "Recorded gift #2");
  expect(await page.evaluate("localStorage.cached")).toBe("yes");
  expect(JSON.parse(donors("summary", "--json").stdout).totalCents).toBe(40_00);
});

test("after an undo, Back does not announce the gift", async () => {
  const { page } = await open();
  await page.goto("/book/give-anonymous");
  await give(page, "20", "Recorded gift #1");
  await page.click(".done button");
  await sees(page, "Undone");
  await back(page);
  await sees(page, "No gifts");
  expect(await page.locator(".done").count()).toBe(0);
});

test("after Lock, Back asks for the key", async () => {
  const { page, site, donors } = await open({}, ["--public-url", "http://fair.example.org"]);
  donors("samples");
  await page.goto("/book/donors");
  await page.fill("#key", site.key);
  await page.press("#key", "Enter");
  await sees(page, "Ahmed");
  await page.click("text=Lock");
  await page.waitForURL("/");
  await page.waitForLoadState();
  await back(page);
  await sees(page, "Access key");
});

test("a page that follows a change is at first deaf to a click, with no script", async () => {
  const { page } = await open({ javaScriptEnabled: false });
  await page.goto("/book/give-anonymous");
  await give(page, "20", "Recorded gift #1");
  // The animation is set to each moment, since a real double click would make this a timed test.
  const takesClicks = (ms: number) =>
    page.evaluate(`{
      const main = document.querySelector("main");
      main.replaceWith(main.cloneNode(true));
      for (const animation of document.getAnimations()) animation.currentTime = ${ms};
      [...document.querySelectorAll("main button")].some((button) => getComputedStyle(button).pointerEvents !== "none");
    }`);
  expect([await takesClicks(0), await takesClicks(500), await takesClicks(700)]).toEqual([
    false,
    false,
    true,
  ]);
});

test("a site that is killed leaves no process behind", async () => {
  const book = scratchPath();
  const site = await serve(book);
  await site.fetch("/book");
  const running = () =>
    execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
      .split("\n")
      .map((line) => line.trim().split(/\s+/));
  const [siteId] = running().find((words) => words.includes(book));
  const [bookId] = running().find(([, parent]) => parent === siteId);
  const isServing = () =>
    running().some(([id, ...rest]) => id === bookId && rest.join().includes("book-server"));
  expect(isServing()).toBe(true);
  await site.stop("SIGKILL");
  await expect.poll(isServing, { timeout: 30_000 }).toBe(false);
});
