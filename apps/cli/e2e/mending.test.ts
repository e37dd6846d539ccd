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
  await sees(page, "The total goes up by $100.00");
  await page.click("text=More options");
  await page.press("#usualFund", "Enter");
  await sees(page, "What is this file?");

  donors("give", "Ida Voss", "1", "--date", "2025-05-05");
  await page.click("[name=answer][value=copy]");
  await sees(page, "has changed since the preview");
  expect(total()).toBe(471_00);
  await page.click("[name=commit]");
  await sees(page, "with 2 changed and 1 removed, $100.00 in all");
  await page.goto("/book/sources");
  await sees(page, "$570.00");
});

test("in the terminal, one key says what a sheet is and imports it, and Enter never does", async () => {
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
  await terminal.sees(inOrder(["What is this file?", "The whole list", "$100.00", "Other gifts"]));
  await step("Enter", "What is this file?");
  await step("r", "$340.00 → $430.00");
  await step("r", "The whole list");
  await step("1", "Imported");
  expect(JSON.parse(donors("summary", "--json").stdout).totalCents).toBe(570_00);

  await step("Escape", "exit=0");
  terminal.start(`donors import ${first()} --yes`);
  await terminal.sees("Which is it?");
  terminal.type("\r1\r");
  await terminal.sees("-$100.00 in all");
});

const twoNames = () =>
  scratchFile("Name,Paid for by,Amount,Flag\nAnn Lee,Cy Do,5,\nBo Li,Di Fox,6,pending\n");
const names = (list: string) => JSON.parse(list).map(({ name }) => name);

test("in the browser, a column's role is changed above its values", async () => {
  const { page, donors } = await open();
  await page.goto("/book/import");
  await page.setInputFiles("#file", twoNames());
  await page.click("main button");
  await sees(page, '"pending": unclear');
  await page.getByLabel("Paid for by").selectOption("name");
  await page.getByLabel("Flag").selectOption("ignore");
  await page.click("text=Preview again");
  await page.click("[name=commit]");
  await sees(page, "2 gifts");
  expect(names(donors("list", "--json").stdout).sort()).toEqual(["Cy Do", "Di Fox"]);
});

test("in the terminal, a column's role is changed beside its values", async () => {
  const book = scratchPath();
  const terminal = new Terminal({ KERMIS_BOOK: book });
  onTestFinished(() => terminal.close());
  terminal.start("donors");
  await terminal.sees("Import a file");
  await terminal.press("i");
  await terminal.sees("File");
  terminal.type(`${twoNames()}\r\r`);
  await terminal.sees("in doubt");
  await terminal.press("c");
  await terminal.sees('"Ann Lee", "Bo Li"');
  await terminal.press("Down", "Right", "Enter");
  await terminal.sees("Di Fox");
});
