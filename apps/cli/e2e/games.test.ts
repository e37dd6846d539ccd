import { scratchPath } from "@kermis/core/testing";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { openBrowser } from "./testing/browser.ts";
import { kermis, serve } from "./testing/command.ts";
import { Terminal } from "./testing/terminal.ts";

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };

let browsers: Browser[];
beforeAll(async () => {
  browsers = await Promise.all([openBrowser(), openBrowser()]);
});
afterAll(() => Promise.all(browsers.map((browser) => browser.close())));

/** A site, and a way to visit it. Each visitor is in the other browser from the one before. */
async function open() {
  vi.stubEnv("KERMIS_SCORES", scratchPath("scores.jsonl"));
  const site = await serve(scratchPath());
  onTestFinished(() => site.stop());
  let visitors = 0;
  return async (path: string, options: BrowserContextOptions = {}) => {
    const page = await browsers[visitors++ % 2].newPage({
      baseURL: site.url,
      ...PHONE,
      ...options,
    });
    const errors: string[] = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.request.get(site.link);
    await page.goto(path);
    return page;
  };
}

const sees = (page: Page, text: string) => page.locator("#game").getByText(text).first().waitFor();
const press = (page: Page, label: string) =>
  page.locator("#game").getByText(label, { exact: true }).click();
const focused = (page: Page) => page.locator(":focus").textContent();

async function expectSound(page: Page) {
  await page.evaluate("Promise.all(document.getAnimations().map(({ finished }) => finished))");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth > innerWidth")).toBe(false);
  let bytes = Buffer.byteLength(await page.content());
  for (const name of ["kermis.css", "kermis.js", "fair.css", "fair.js", "art.svg", "icon.svg"]) {
    bytes += (await (await page.request.get(`/assets/${name}`)).body()).length;
  }
  expect(bytes).toBeLessThan(50_000);
  for (const control of await page.locator("main :is(button, summary, nav a):visible").all()) {
    expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
}

test("two browsers play a match, with a reload, a stranger, a rematch and a goodbye", async () => {
  const visit = await open();
  const ann = await visit("/rps/friend");
  await ann.click("summary");
  await ann.fill("#bestOf", "3");
  await expectSound(ann);
  await ann.keyboard.press("Enter");
  const link = await ann.locator(".link").innerText();
  await expectSound(ann);
  const bo = await visit(link, { colorScheme: "dark" });
  await expectSound(bo);
  await press(bo, "Join the game");

  await press(ann, "Rock");
  await sees(bo, "Player 1 has thrown");
  await expectSound(ann);
  await bo.reload();
  await sees(await visit(link), "Both seats at this table are taken");
  await press(bo, "Scissors");
  for (const page of [ann, bo]) await sees(page, "Rock smashes scissors. Player 1 wins!");
  await Promise.all([press(bo, "Rock"), press(ann, "Paper")]);
  for (const page of [ann, bo]) await sees(page, "Player 1 wins the match, 2 to 0!");
  expect(await ann.locator(".headline").innerText()).toBe("You win!");
  await expectSound(bo);

  await press(bo, "Yes");
  await sees(ann, "Player 2 wants a rematch");
  await press(ann, "Yes");
  await sees(bo, "Rock, paper or scissors?");
  await bo.goto("/");
  await sees(ann, "Player 2 has left the page");
  await bo.goBack();
  await ann.locator(".problem:visible").waitFor({ state: "hidden" });
  await press(bo, "Leave");
  await expectSound(bo);
  await press(bo, "Yes, leave");
  await sees(ann, "Player 2 has left the table");
});

test("a table plays with no script", async () => {
  const visit = await open();
  const noScript = { javaScriptEnabled: false };
  const ann = await visit("/bottles/friend?bottles=6", noScript);
  await press(ann, "Open a table");
  const bo = await visit(await ann.locator(".link").innerText(), noScript);
  await press(bo, "Join the game");
  for (const [page, pick] of [
    [ann, "2"],
    [bo, "3"],
  ] as const)
    await page.press(`button[value="${pick}"]`, "Enter");
  for (const page of [ann, bo]) await sees(page, "Player 2 wins!");
});

test("a score signed on a phone, and one in a terminal, reach the big screen", async () => {
  const visit = await open();
  const screen = await visit("/scores", { viewport: { width: 1280, height: 720 } });
  const phone = await visit("/rps/challenge", { reducedMotion: "reduce" });
  await expectSound(phone);
  await press(phone, "Take the challenge");
  for (let thrown = 1; thrown <= 30; thrown++) {
    await sees(phone, `Throw ${thrown} of 30`);
    await phone.waitForLoadState();
    // The same key twice in a moment would be one move.
    await phone.keyboard.press("rp"[thrown % 2]);
  }
  await sees(phone, "Your initials");
  await expectSound(phone);
  await phone.keyboard.type("qwf\n");
  await phone.locator(".board .new").getByText("QWF").waitFor();
  await sees(screen, "QWF");
  kermis(["rps", "--challenge"], `${"r\n".repeat(30)}TTY\n`);
  await sees(screen, "TTY");
  await expectSound(screen);
  await phone.goto("/book/scores");
  await phone.fill("#initials", "qwf");
  await phone.keyboard.press("Enter");
  await screen.getByText("QWF").waitFor({ state: "hidden" });
});

test("on a phone the pile and the answers are in sight together, and a win is cheered once", async () => {
  const page = await (await open())("/bottles");
  const { y, height } = await page.getByRole("button", { name: "Yes" }).boundingBox();
  expect(y + height + (await page.evaluate<number>("scrollY"))).toBeLessThan(PHONE.viewport.height);

  const confetti = () =>
    page.evaluate('getComputedStyle(document.querySelector("#said"), "::before").animationName');
  await press(page, "No");
  for (const left of [20, 15, 10, 5]) {
    await sees(page, `${left} left`);
    await page.click('button[value="4"]');
  }
  await sees(page, "You win!");
  expect(await confetti()).toBe("confetti");
  await press(page, "Review");
  await sees(page, "From 20 you took 4");
  expect(await confetti()).toBe("none");
});

test("one gesture is one move", async () => {
  const page = await (await open())("/bottles");
  await press(page, "No");
  await sees(page, "20 left");
  // The second tap of a double tap would land while the new buttons settle, so hold that moment.
  await page.evaluate(`{ const ask = document.querySelector("#ask");
    ask.replaceWith(ask);
    ask.getAnimations()[0].pause(); }`);
  await page.tap('button[value="3"]', { force: true });
  await page.evaluate('document.querySelector("#ask").getAnimations()[0].finish()');

  await page.focus('button[value="2"]');
  await page.keyboard.press("h");
  await sees(page, "Hint: pick 4");
  expect(await focused(page)).toBe("2");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.down("Enter");
  await sees(page, "16 left. You last took 3");
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.reload();
  await sees(page, "16 left");
});

test("a slow turn says so, a failed one is tried again, and Back passes a refused setting", async () => {
  const page = await (await open())("/bottles");
  await page.route(
    "**/bottles",
    async (route) => {
      await sees(page, "Waiting for the fair");
      await route.abort();
    },
    { times: 1 },
  );
  await press(page, "Yes");
  await sees(page, "did not answer");
  await expectSound(page);
  await press(page, "Try again");
  await sees(page, "How many");

  await page.click("#below summary");
  await page.fill("#bottles", "0");
  await page.keyboard.press("Enter");
  await page.getByText("There is a problem").waitFor();
  await page.fill("#bottles", "1,000");
  await page.locator("#bottles").press("Enter");
  await sees(page, "1000 left");
  await page.goBack();
  await page.getByText("There is a problem").waitFor();
  await press(page, "Yes");
  await sees(page, "How many");
  expect(await page.inputValue("#bottles")).toBe("1,000");
});

/** With the key's own time set, so that this is no timed test. */
const keyAt = (page: Page, key: string, ms: number) =>
  page.evaluate(`{
    const event = new KeyboardEvent("keydown", { key: "${key}", bubbles: true, cancelable: true });
    Object.defineProperty(event, "timeStamp", { value: ${ms} });
    if (document.activeElement.dispatchEvent(event) && event.key === "Enter") document.activeElement.click();
  }`);

test("the same key twice in a moment is one move, and two keys are two", async () => {
  const page = await (await open())("/bottles");
  for (const [key, ms, shown] of [
    ["Enter", 0, "How many"],
    ["Enter", 150, "21 left"],
    ["2", 200, "16 left. You last took 2"],
    ["2", 350, "16 left"],
    ["3", 400, "11 left. You last took 3"],
    ["3", 900, "6 left. You last took 3"],
  ] as const) {
    await keyAt(page, key, ms);
    await sees(page, shown);
  }
  await page.reload();
  await sees(page, "6 left. You last took 3");
});

test("with no script, a held Enter makes one move", async () => {
  const page = await (await open())("/bottles", { javaScriptEnabled: false });
  await page.locator("#said:focus").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.down("Enter");
  await sees(page, "How many");
  await page.locator("#said:focus").waitFor();
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("Enter");
  await page.reload();
  await sees(page, "21 left");
});

test("a seated player finds the way back, keeps the Leave question, and is told of a lost connection", async () => {
  const visit = await open();
  const ann = await visit("/bottles/friend");
  await press(ann, "Open a table");
  const bo = await visit(await ann.locator(".link").innerText());
  await press(bo, "Join the game");
  await bo.goto("/");
  await bo.getByText("Go back to your table").click();
  await press(bo, "Leave");
  await ann.click('button[value="2"]');
  await sees(bo, "19 left");
  expect(await bo.getByText("Yes, leave").isVisible()).toBe(true);
  await ann.context().setOffline(true);
  await sees(ann, "The connection to the fair is lost");
  await ann.context().setOffline(false);
  await ann.locator("#lost").waitFor({ state: "hidden" });
});

test("eight boards in sight all stay current, and other pages still load", async () => {
  const first = await (await open())("/");
  const context = await browsers[0].newContext();
  onTestFinished(() => context.close());
  for (let tabs = 0; tabs < 8; tabs++) await (await context.newPage()).goto(`${first.url()}scores`);
  kermis(["rps", "--challenge"], `${"r\n".repeat(30)}TAB\n`);
  for (const tab of context.pages()) await sees(tab, "TAB");
});

test("a table that nobody has joined can be closed, and a refused setting goes with its value", async () => {
  const page = await (await open())("/bottles/friend");
  await press(page, "Open a table");
  await press(page, "Close the table");
  await page.goto("/bottles/new?bottles=0");
  expect(await page.getByText("Your seat is kept").count()).toBe(0);
  await page.getByText("There is a problem").waitFor();
  await press(page, "Yes");
  await sees(page, "How many");
  expect(await page.locator(".problem:visible").count()).toBe(0);
  expect([await page.title(), page.url()].join()).not.toMatch(/Error|=0/);
});

test("a challenge is played by keys alone, and a throw too many is no initial", async () => {
  const page = await (await open())("/rps/challenge", { reducedMotion: "reduce" });
  await page.locator("button:focus", { hasText: "Take the challenge" }).press("Enter");
  for (let thrown = 0; thrown < 30; thrown++) {
    await sees(page, `Throw ${thrown + 1} of 30`);
    await page.keyboard.press("rps"[thrown % 3]);
    if (thrown > 0) continue;
    await sees(page, "Throw 2 of 30");
    await page.keyboard.press("q");
    await sees(page, "Leave, and end");
    await page.keyboard.press("Escape");
    expect(await page.getByText("Yes, leave").isVisible()).toBe(false);
  }
  const initials = page.locator("input[name=answer]:focus");
  await initials.waitFor();
  await page.keyboard.type("sar");
  expect(await initials.inputValue()).toBe("ar");
});

test("hidden score boards hold no connection, and catch up when shown", async () => {
  const first = await (await open())("/");
  const context = await browsers[0].newContext();
  onTestFinished(() => context.close());
  const setHidden = (page: Page, value: boolean) =>
    page.evaluate(`Object.defineProperty(document, "hidden", { value: ${value}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  for (let tabs = 0; tabs < 8; tabs++) {
    const tab = await context.newPage();
    await tab.goto(`${first.url()}scores`);
    await setHidden(tab, true);
  }
  kermis(["rps", "--challenge"], `${"r\n".repeat(30)}TAB\n`);
  await setHidden(context.pages()[0], false);
  await sees(context.pages()[0], "TAB");
});

test("the driver is driven on a phone, and in a terminal", async () => {
  const page = await (await open())("/demo", { javaScriptEnabled: false });
  for (const [label, text, shown] of [
    ["Make a donor", "R2D2", "Refused"],
    ["Make a donor", "Zoë B", "Returned a Donor"],
    ["Donate", "150", "The donor is now Zoë B $150.00 medium"],
  ]) {
    await page.getByLabel(`${label}:`).fill(text);
    await page.keyboard.press("Enter");
    await page.locator(".calls").getByText(shown).waitFor();
  }
  const name = "Жанна ".repeat(30).trim();
  for (let donors = 5; donors <= 60; donors++) {
    const form = await page
      .getByLabel("Make a donor:")
      .evaluate(({ form }) => [...new FormData(form)]);
    await page.goto(
      `/demo?${new URLSearchParams({ ...Object.fromEntries(form), text: name })}#drive`,
    );
  }
  await page.locator(".calls").getByText(`donor60 = new Donor("${name}")`).waitFor();
  const { y, height } = await page.getByRole("button", { name: "Make a donor" }).boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await page.getByRole("link", { name: "donor2:" }).click();
  await page.getByRole("button", { name: "Display" }).click();
  await page.getByText('Returned "John $1,100.00 high"').waitFor();

  const terminal = terminalFor("donors demo");
  await terminal.sees("drive it yourself");
  await terminal.press("Enter", "Down", "d");
  await terminal.sees("Try 12.50");
  terminal.type("12 dollars\r");
  expect(await terminal.sees("Refused")).toContain('donor2.donateAmount("12 dollars")');
});

test("in a terminal, a run of bottles that is left after a win asks for initials", async () => {
  const terminal = terminalFor("bottles --challenge", 24, { KERMIS_SCORES: scratchPath() });
  const screen = await terminal.sees("play first");
  const [most, pile] = [/up to (\d)/, /There are (\d+)/].map((one) => Number(one.exec(screen)[1]));
  let left = pile - Number(screen.includes("bottle loses"));
  await terminal.press(left % (most + 1) > 0 ? "y" : "n");
  for (;;) {
    const now = await terminal.sees(/How many|1 in a row/);
    if (now.includes("1 in a row")) break;
    const standing = /(\d+) left/.exec(now)[1];
    left = Number(standing) - Number(screen.includes("bottle loses"));
    await terminal.press(`${left % (most + 1)}`);
    await terminal.sees(new RegExp(`1 in a row|(?<!\\d)(?!${standing} )\\d+ left`));
    // Another key between, so that the same pick twice is not taken for a held key.
    await terminal.press("Left");
  }
  await terminal.press("Escape");
  await terminal.sees("Leave, and end");
  await terminal.press("y");
  await terminal.sees("Your initials");
  terminal.type("bo\r");
  await terminal.sees("BO is on the board");
});

function terminalFor(args: string, rows = 24, variables = {}) {
  const terminal = new Terminal(variables);
  onTestFinished(() => terminal.close());
  terminal.tmux("resize-window", "-y", `${rows}`);
  terminal.start(args);
  return terminal;
}

test("in a window too low for the hands, a throw is final once its result shows", async () => {
  const terminal = terminalFor("rps --seed fair0", 12);
  await terminal.sees("Do you want to play");
  await terminal.press("y", "s");
  await terminal.sees("It's a tie");
  terminal.type("tone");
  await terminal.press("w");
  await terminal.sees("It drew 3");
  await terminal.press("r");
  await terminal.sees(/Score: you \d, computer \d, ties 1/);
});

test("in plain mode, a friend's throw is not echoed", async () => {
  const terminal = terminalFor("rps --players 2 --plain");
  await terminal.sees("Player 1: Rock");
  terminal.type("stonx\x7fe\r");
  expect(await terminal.sees("Player 2: Rock")).not.toContain("ston");
  terminal.type("p\r");
  await terminal.sees("play again");
  terminal.type("YES\r");
  await terminal.sees(/YES\n.*\nPlayer 1: Rock/);
  await terminal.press("C-c");
  await terminal.sees("exit=130");
});
