import { samplePath, scratchFile, scratchPath } from "@kermis/core/testing";
import { allRoutes } from "@kermis/web/testing";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sees, sitesInBrowser } from "./testing/pages.ts";

const open = sitesInBrowser();

/** Presses Tab until the focus is on it. */
async function tabTo(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  await page.waitForLoadState();
  if (await page.locator("[autofocus]").count()) await page.locator(":focus").waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await page.locator(selector).and(page.locator(":focus")).count()) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${selector}`);
}

async function enterOn(page: Page, selector: string, then: string) {
  await tabTo(page, selector);
  await page.keyboard.press("Enter");
  await sees(page, then);
}

test("arrow keys light a pick and play it, and the result is announced", async () => {
  const { page } = await open();
  await page.goto("/bottles");
  await page.keyboard.press("y");
  await sees(page, "How many");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.locator(".lit").count()).toBe(3);
  await page.keyboard.press("Enter");
  await sees(page, "The bottles remaining are: 16");
  expect(await page.locator("[aria-live]").textContent()).toContain("Computer has picked 2");
});

test.each([
  ["no-preference", true],
  ["reduce", false],
] as const)(
  "with motion set to %s, a tie is replayed (counted in: %s)",
  async (reducedMotion, isCounted) => {
    const { page } = await open({ reducedMotion });
    await page.goto("/rps");
    await page.click("summary");
    await page.fill("#seed", "fair1");
    await page.click("text=Start a new game");
    await sees(page, "so not secret");
    await page.waitForLoadState();
    await page.evaluate(
      'addEventListener("animationstart", ({ animationName }) => (window[animationName] = true))',
    );
    await page.click("text=/^Yes$/");
    await page.click("text=/^Rock$/");
    await sees(page, "It's a tie");
    await page.keyboard.press("p");
    await sees(page, "You win");
    expect(await page.evaluate("Boolean(window.shake)")).toBe(isCounted);
  },
);

test("with no script and no mouse: a game, an import, a gift, a search and an undo", async () => {
  const { page } = await open({ javaScriptEnabled: false });
  await page.goto("/");
  await enterOn(page, ".stall[href='/bottles']", "Will you like to play first?");
  await enterOn(page, "[value=yes]", "How many");
  for (const [pick, left] of [
    [3, 16],
    [2, 11],
    [3, 6],
    [4, 1],
  ]) {
    await enterOn(page, `button[value='${pick}']`, `${left} left.`);
  }
  await sees(page, "you are loser");

  await enterOn(page, "[href='/book']", "The book is empty");
  await enterOn(page, "[href='/book/import']", "You see a preview");
  await page.setInputFiles("#file", samplePath("sheet.csv"));
  await enterOn(page, "main button", "This is a preview");
  await enterOn(page, "[name=commit]", "Imported sheet.csv");
  await enterOn(page, "[href='/book/give']", "an id such as #1");
  await tabTo(page, "#donor");
  await page.keyboard.type("zoe@example.org");
  await tabTo(page, "#amount");
  await page.keyboard.type("0.01\n");
  await sees(page, "from low to medium");
  await enterOn(page, ".done button", "Undone: Recorded gift");
  await enterOn(page, "[href='/book/donors']", "4 donors");
  await tabTo(page, "#search");
  await page.keyboard.type("muller\n");
  await sees(page, "1 donor");
});

test("the list is searched as you type, and statements print a donor to a page", async () => {
  const { page, donors } = await open();
  donors("import", samplePath("sheet.csv"));
  await page.goto("/book/donors");
  await page.fill("#search", "ZOE");
  await sees(page, "1 donor");
  await page.goto("/book/statements?year=2025");
  await page.selectOption("#deductible", "yes");
  await page.press("#deductible", "Enter");
  await page.getByText("Open to print").click();
  await page.getByText("Statement of gifts").first().waitFor();
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
});

const PAGES =
  `/ /rps /bottles /demo /nowhere /book /book/donors /book/donors?search=zzz /book/donors/2 /book/gifts
  /book/gifts/1 /book/duplicates /book/history /book/files /book/import /book/add /book/edit/1 /book/remove/1
  /book/merge /book/give /book/give-anonymous /book/edit-gift/1 /book/remove-gift/1 /book/refund/1
  /book/remove-refund/1 /book/settings /book/statements?year=2025 /book/statements?year=x
  /book/changes /book/close /book/pledges /book/pledge /book/sources /book/deductible /book/samples /book/undo/1 /book/redo/1 /book/funds /book/rename-fund?fund=Fund+1 /book/merge/1?other=301
  /book/distinct/1?other=301 /book/deposit /book/deposit/gifts?expect=20 /book/restore /book/nowhere
  /book?from=2024-07-01&fund=Fund+1 /book/gifts?from=x /book/donors?year=2025 /book/statements/check?year=2025
  /book/print/report?year=2025 /book/print/letters?year=2025 /book/print/gifts?year=2025&fund=Fund+3
  /book/deposits /book/edit-fund?fund=Fund+1 /book/edit-gifts?fund=Fund+1 /book/edit-deposit /book/sample-club
  /book/unlock /demo?action=make&donor=1&text=R2D2
  /scores /rps/challenge /rps/friend /bottles/challenge /table/none /book/scores`.split(/\s+/);

test("the pages that are checked include every page of the book", () => {
  const notPages = /suggest|export|backup|upgrade-read|(import|restore)\/:id/;
  const unchecked = allRoutes()
    .filter((route) => route.startsWith("GET /book") && !notPages.test(route))
    .map((route) =>
      route.replace("{/:id}", "(/\\d+)?").replace(":id", "\\d+").slice(4).replace(/\/$/, ""),
    )
    .filter((route) => !PAGES.some((page) => new RegExp(`^${route}(\\?|$)`).test(page)));
  expect(unchecked).toEqual([]);
});

function crowdedBook(): string {
  const rows = Array.from({ length: 600 }, (_, row) => {
    const name = `The Very Honourable Society of Bell Ringers ${row % 300}`;
    return `${name},ringer.number.${row}@bell-ringers.example.org,${1000 + row},${2014 + (row % 13)}-${1 + (row % 12)}-15,Fund ${row % 20},1,${"A note. ".repeat(5)}`;
  });
  return scratchFile(["Name,Email,Amount,Date,Fund,Refunded,Note", ...rows].join("\n"));
}

test.each([
  ["light", 1280],
  ["dark", 360],
] as const)(
  "in %s at %i px, every page passes axe, fits the width, and is under 50 kB",
  async (colorScheme, width) => {
    const proxied = ["--public-url", "http://fair.example.org"];
    const { page, site, donors } = await open(
      { colorScheme, viewport: { width, height: 700 }, reducedMotion: "reduce" },
      proxied,
    );
    /** The page, with the styles, scripts and drawings that it names. */
    async function weigh(html: string) {
      let bytes = Buffer.byteLength(html);
      for (const asset of new Set(html.match(/\/assets\/[\w.]+/g)))
        bytes += (await (await page.request.get(asset)).body()).length;
      return bytes;
    }
    const faults: string[] = [];
    async function check(state: string) {
      await page.waitForLoadState();
      await page.evaluate(axe.source);
      // Without `preload`, axe would fetch the stylesheet itself, which the statements' policy forbids.
      // Only colours and sizes differ in the second run.
      const runOnly = width < 1280 ? ["color-contrast", "scrollable-region-focusable"] : undefined;
      const options = JSON.stringify({ preload: false, resultTypes: ["violations"], runOnly });
      const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${options})`);
      faults.push(...violations.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].html}`));
      if (await page.evaluate("document.documentElement.scrollWidth > innerWidth"))
        faults.push(`${state}: too wide`);
      const bytes = await weigh(await page.content());
      // Statements are a file to print, as long as the list of donors.
      if (bytes >= 50_000 && !state.includes("statements?year=2025"))
        faults.push(`${state}: ${bytes} bytes`);
    }
    async function submit(path: string, fields: Record<string, string>, then: string) {
      await page.goto(path);
      await page.evaluate('document.querySelector("details")?.setAttribute("open", "")');
      for (const [id, value] of Object.entries(fields)) {
        await (id === "file" ? page.setInputFiles("#file", value) : page.fill(`#${id}`, value));
      }
      await page.locator("main button").last().click();
      await sees(page, then);
      await check(`${path}, ${then}`);
    }

    await submit("/book", { key: "wrong" }, "not the access key");
    await submit("/book", { key: site.key }, "The book is empty");
    await page.goto("/book/files");
    await check("no files yet");
    donors("import", crowdedBook());
    for (const path of PAGES) {
      await page.goto(path);
      await check(path);
    }
    await submit("/book/give/1", { amount: "1,5" }, "There is a problem");
    await submit("/book/give/1", { amount: "15" }, "Recorded gift");
    await submit("/book/give", { donor: "Nia Cole", amount: "15" }, "Add them as a new donor");
    await submit("/book/deposit/gifts", { donor: "anonymous", amount: "15" }, "1 gift");
    await page.fill("#donor", "bell");
    await page.getByRole("option").first().waitFor();
    await check("suggestions");
    await page.goto(await page.getByText("Change the date, total or name").getAttribute("href"));
    await check("changing a deposit");
    await page.goto("/book/deposits");
    await check("a deposit listed");
    await submit("/book/undo/3", {}, "Undone");
    const backup = scratchPath();
    donors("backup", backup);
    await submit("/book/restore", { file: backup }, "The backup has");
    await submit("/book/import", {}, "Choose a file");
    await submit("/book/import", { file: samplePath("bad-rows.csv") }, "3 invalid rows");
    await submit("/book/import", { file: samplePath("paypal.csv") }, "7 skipped rows");
    await submit("/rps", { bestOf: "2" }, "odd number of rounds, such as 3");
    await submit("/bottles", { bottles: "1000", maxPick: "50" }, "1000 left");
    for (const [path, ...steps] of [
      ["/rps", "Yes", "Rock", "Proof"],
      ["/bottles", "Yes", "Play"],
    ]) {
      await page.goto(path);
      for (const label of steps) {
        const before = await page.locator("#game").elementHandle();
        await page.click(`#game >> text="${label}"`);
        await before.waitForElementState("hidden");
        await check(`${path}, ${label}`);
      }
    }
    expect(faults).toEqual([]);
  },
);
