import { inOrder, scratchFile, scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { kermis } from "./testing/command.ts";
import { sees, sitesInBrowser } from "./testing/pages.ts";
import { Terminal } from "./testing/terminal.ts";

const open = sitesInBrowser();

const sheet = (...rows: string[]) => scratchFile(["Donor,Date,Amount", ...rows].join("\n"));
const first = () =>
  sheet(
    "Ida Voss,2026-01-04,80",
    "Hal Orr,2026-01-18,340",
    "Ned Cole,2026-01-25,5",
    "Kit Braun,2026-02-01,45",
  );
/** An amount and a name are mended, a row is deleted, and one is new. */
const mended = () =>
  sheet(
    "Ida Voss,2026-01-04,80",
    "Hal Orr,2026-01-18,430",
    "Kat Brown,2026-02-01,45",
    "Max Webb,2026-03-01,15",
  );

test("in the browser, the book follows a mended sheet, and a stale preview imports nothing", async () => {
  const { page, donors } = await open();
  const total = () => JSON.parse(donors("summary", "--json").stdout).totalCents;
  donors("import", first());
  await page.goto("/book/import");
  await page.setInputFiles("#file", mended());
  await page.click("main button");
  await sees(page, "$340.00 → $430.00");
  await sees(page, "Kit Braun → Kat Brown");
  await page.click("text=Update all");
  await sees(page, "2 updated rows");
  const gone = await page.getAttribute("text=Open the gift", "href");

  donors("give", "Ida Voss", "1", "--date", "2025-05-05");
  await page.click("[name=commit]");
  await sees(page, "has changed since the preview");
  expect(total()).toBe(471_00);
  await page.click("[name=commit]");
  await sees(page, "with 2 updates, $105.00 in all");

  await page.goto(gone);
  await sees(page, "Ned Cole");
  expect(total()).toBe(576_00);
});

test("in the terminal, the book follows a mended sheet, and a gift that has gone is removed", async () => {
  const book = scratchPath();
  const donors = (...args: string[]) => kermis(["donors", ...args, "--book", book]);
  const terminal = new Terminal({ KERMIS_BOOK: book });
  onTestFinished(() => terminal.close());
  async function step(key: string, ...shown: string[]) {
    await terminal.press(key);
    await terminal.sees(inOrder(shown));
  }
  donors("import", first());
  terminal.start("donors");
  await terminal.sees("Ida Voss");
  await step("i", "File");
  terminal.type(`${mended()}\r\r`);
  await terminal.sees(inOrder(["2 rows have changed", "$340.00 → $430.00"]));
  await step("a", "Update all");
  await step("Enter", "with 2 updates", "Enter import");
  await step("g", "Ned Cole", "no longer in the file");
  await step("Enter", "Gift #3");
  await step("x", "Remove");
  await step("Enter", "Removed gift #3");
  await step("Escape", "with 2 updates");
  await step("Enter", "has changed since the preview");
  await step("Enter", "Imported");
  expect(JSON.parse(donors("summary", "--json").stdout).totalCents).toBe(570_00);
});
