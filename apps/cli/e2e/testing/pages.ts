import { scratchPath } from "@kermis/core/testing";
import type { Browser, BrowserContextOptions, LaunchOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openBrowser } from "./browser.ts";
import { kermis, serve } from "./command.ts";

/** One browser for a file of tests. What it returns opens a new site in it, with an empty book. */
export function sitesInBrowser(launch: LaunchOptions = {}) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await openBrowser(launch);
  });
  afterAll(() => browser.close());

  return async function open(options: BrowserContextOptions = {}, flags: string[] = []) {
    const book = scratchPath();
    const site = await serve(book, flags);
    const context = await browser.newContext({ baseURL: site.url, ...options });
    const page = await context.newPage();
    const complaints: string[] = [];
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on(
      "console",
      (line) => /Content Security/.test(line.text()) && complaints.push(line.text()),
    );
    page.on("request", (sent) => sent.url().startsWith(site.url) || complaints.push(sent.url()));
    onTestFinished(async () => {
      await context.close();
      await site.stop();
      expect(complaints).toEqual([]);
    });
    await page.goto(site.link);
    return {
      page,
      site,
      donors: (...args: string[]) => kermis(["donors", ...args, "--book", book]),
    };
  };
}

export const sees = (page: Page, text: string) =>
  page.locator("main").getByText(text).first().waitFor();
