import { scratchFile, scratchPath } from "@kermis/core/testing";
import type { Page } from "playwright-core";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { kermis } from "./testing/command.ts";
import { sees, sitesInBrowser } from "./testing/pages.ts";
import { Terminal } from "./testing/terminal.ts";

const open = sitesInBrowser();
beforeEach(() => void vi.stubEnv("KERMIS_SCORES", scratchPath("scores.jsonl")));

describe.each([
  { how: "Ink", flags: "", game: ["2", "Enter"], ending: ["q"] },
  { how: "plain lines", flags: "--plain", game: ["2", "Enter"], ending: ["q", "Enter"] },
])("in $how", ({ flags, game, ending }) => {
  /** Plain lines leave older menus on the screen, so it is the last one that counts. */
  const MENU = /Top scores(?!.*play first).*Today's best(?!.*play first)/s;

  async function stall(word: string, variables = {}) {
    const terminal = new Terminal(variables);
    onTestFinished(() => terminal.close());
    terminal.start(`--games-only ${flags}`);
    await terminal.sees("choose a word");
    terminal.type(`${word}\r`);
    await terminal.sees(MENU);
    async function play() {
      await terminal.press(...game);
      await terminal.sees(/play first(?!.*Today's best)/s);
    }
    async function end(typed: string, then: string | RegExp) {
      await terminal.press(...ending);
      await terminal.sees(/host's word(?!.*Today's best)/s);
      await terminal.press(...typed);
      expect(terminal.screen()).not.toContain(typed);
      await terminal.press("Enter");
      await terminal.sees(then);
    }
    return { terminal, play, end };
  }

  test("no key of a guest's ends it, and the host's word does", async () => {
    kermis(["rps", "--challenge"], `${"r\n".repeat(30)}ZOE\n`);
    const { terminal, play, end } = await stall("Tulip");
    expect(terminal.screen()).toMatch(/challenge: ZOE [-+]?\d/);
    for (const key of ["C-c", "C-d", "C-z", "C-\\"]) {
      await play();
      await terminal.press("C-F1", key, key);
      await terminal.sees(MENU);
    }
    await end("close", "stays open");
    await terminal.press("C-c");
    await terminal.sees(/Today's best(?!.*stays open)/s);
    expect(terminal.screen("-S", "-")).not.toMatch(/tulip|donor book|exit=\d/i);
    await end("tulip", "exit=0");
  });

  test("a game that is left gives way to the menu, and the usual word is close", async () => {
    const hurry =
      "const wait = setTimeout; globalThis.setTimeout = (task, ms, ...rest) => wait(task, ms === 120000 ? 4000 : ms, ...rest)";
    const { terminal, play, end } = await stall("", {
      NODE_OPTIONS: `-r ${scratchFile(hurry, "hurry.cjs")}`,
    });
    await play();
    expect(await terminal.sees(MENU)).not.toMatch(/close/i);
    await end("close", "exit=0");
  });
});

test("on the site, a run that was left cannot be signed by the next guest", async () => {
  const { page } = await open({ reducedMotion: "reduce" }, ["--games-only"]);
  const isAsked = (page: Page) => page.locator("legend", { hasText: "Your initials" }).isVisible();
  await page.clock.install();
  await page.goto("/rps/challenge");
  await page.click("text=Take the challenge");
  for (let thrown = 0; thrown < 30; thrown++) {
    await sees(page, `Throw ${thrown + 1} of 30`);
    await page.click("button[value=rock]");
  }
  await sees(page, "Your initials");
  const turn = await page.locator("[name=turn]").first().inputValue();

  await page.clock.fastForward("01:50");
  await page.click("text=I am still playing");
  await page.clock.fastForward("01:50");
  await sees(page, "Still playing?");
  expect(await isAsked(page)).toBe(true);
  const cookies = await page.context().cookies();
  await page.clock.fastForward("00:10");
  await sees(page, "Roll up");
  expect(await page.context().cookies()).toEqual([]);
  await page.context().addCookies(cookies);

  await page.goto("/rps/challenge");
  expect(await isAsked(page)).toBe(false);
  const signing = await page.request.post("/rps/challenge", { form: { turn, answer: "BAD" } });
  expect([signing.status(), kermis(["scores"]).stdout.includes("BAD")]).toEqual([410, false]);
});
