import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Book } from "@kermis/core/book";
import { inOrder, scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { sees, sitesInBrowser } from "./testing/pages.ts";
import { Terminal } from "./testing/terminal.ts";

const open = sitesInBrowser();
const YEAR = new Date().getFullYear();
const LETTERS = inOrder(["Dear Ann Lee,", "$150.00", "Dear Bo Park,", "$40.00"]);
const STATEMENTS = inOrder(["Ann Lee", "$600.00 pledged, $150.00 paid, $450.00 left", "Bo Park"]);
const CORRECTED = inOrder(["Bo Park", "Corrected statement", "$40.00 from you", "$45.00"]);

test("a year on the site: pledge, deposit, letters, statements, close and correct", async () => {
  const { page, donors } = await open();
  for (const name of ["Ann Lee", "Bo Park"]) donors("add", name);
  const printed = async () => {
    await page.locator(".sheet").first().waitFor();
    return page.locator("body").innerText();
  };
  async function enter(donor: string, amount: string, then: string) {
    await page.locator("#donor[role=combobox]:focus").waitFor();
    await page.keyboard.type(donor);
    await page.getByRole("option", { name: donor }).first().waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${amount}\n`);
    await sees(page, then);
  }

  await page.goto("/book/donors");
  await page.click("text=Pledges");
  await page.click("text=Record pledges");
  await enter("Ann", "600", "Recorded Ann Lee's pledge");
  await enter("Bo", "100", "Recorded Bo Park's pledge");

  await page.goto("/book/deposit");
  await page.press("#expect", "Enter");
  await enter("Ann", "150", "1 gift, $150.00");
  await enter("Bo", "40", "2 gifts, $190.00");
  await page.click("text=Thank-you letters");
  await page.selectOption("#deductible", "yes");
  await page.click("main form button[type=submit]");
  expect(await printed()).toMatch(LETTERS);

  await page.goto("/book/files");
  await page.click("text=Continue");
  await page.click("text=Open to print");
  expect(await printed()).toMatch(STATEMENTS);

  await page.goto("/book/files");
  await page.click("a:text-is('Close a period')");
  await page.click("button:text-is('Close the period')");
  await sees(page, `Closed ${YEAR}, with 2 gifts and $190.00.`);

  await page.goto("/book/edit-gift/2");
  await page.fill("#amount", "45");
  await page.press("#amount", "Enter");
  await sees(page, "which is closed. Its total goes up by $5.00.");
  await page.goto("/book/changes");
  await sees(page, "The amount was $40.00 and is $45.00.");
  await page.click("text=Corrected statements");
  await page.click("text=Open to print");
  expect(await printed()).toMatch(CORRECTED);
  expect(await printed()).not.toContain("Ann");
});

test("the same year in a terminal", async () => {
  const book = new Book(scratchPath());
  for (const name of ["Ann Lee", "Bo Park"]) book.addDonor({ name });
  const terminal = new Terminal({ KERMIS_BOOK: book.path });
  onTestFinished(() => terminal.close());
  async function step(keys: string[], then: string | RegExp) {
    await terminal.press(...keys);
    await terminal.sees(then);
  }
  async function save(name: string) {
    await terminal.sees("› File");
    await step(["C-u", ...name, "Enter", "Enter"], "Saved as");
    return readFileSync(join(dirname(book.path), name), "utf8");
  }
  terminal.type(`cd ${dirname(book.path)}\r`);
  terminal.start("donors");
  await terminal.sees("2 donors");

  await step(["m"], "Closed periods");
  await step(["l"], "No pledges");
  await step(["n"], "Record a pledge");
  await step([..."ann", "Tab", ..."600", "Up", "Up", "Enter"], "Recorded Ann Lee's pledge");
  await step([..."bo", "Enter", ..."100", "Enter"], "Recorded Bo Park's pledge");
  await step(["Escape"], "$700.00 pledged");
  await step(["Escape"], "Closed periods");
  await step(["Escape"], "2 donors");

  await step(["d"], "Expected total");
  await step(["Up", "Enter"], "0 gifts");
  await step([..."ann", "Enter", ..."150", "Enter", "Enter"], "1 gift, $150.00");
  await step([..."bo", "Enter", ..."40", "Enter", "Enter"], "2 gifts, $190.00");
  await step(["Escape"], "thank-you letters");
  await step(["t"], "deductible");
  await step(["Right", "Up"], "› [");
  await terminal.press("Enter");
  expect(await save("l.html")).toMatch(LETTERS);
  await step(["Escape"], "2 donors");

  async function statements(key: string, name: string) {
    await step([key], "Only this donor");
    await step(["Up", "Enter"], "Tax treatment");
    await step(["Enter"], "make them anyway");
    await terminal.press("Enter");
    return save(name);
  }
  await step(["m"], "Closed periods");
  expect(await statements("y", "s.html")).toMatch(STATEMENTS);
  await step(["c"], "has been closed");
  await step(["c"], "[ Close the period ]");
  await step(["Up", "Enter"], `Closed ${YEAR}, with 2 gifts and $190.00.`);

  await step(["Escape"], "Pledges");
  await step(["g"], "1 of 2");
  await step(["Enter"], "e edit");
  await step(["e"], "Edit gift");
  await step(["Down", "C-u", ..."45", "Up", "Up", "Enter"], "Its total goes up by $5.00.");
  await step(["Escape"], "1 of 2");
  await step(["Escape"], "Pledges");
  await step(["c"], "The amount was $40.00 and is $45.00.");
  const corrected = await statements("s", "c.html");
  expect(corrected).toMatch(CORRECTED);
  expect(corrected).not.toContain("Ann");
});
