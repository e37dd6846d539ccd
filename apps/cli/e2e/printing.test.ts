import { execFileSync } from "node:child_process";
import { Book } from "@kermis/core/book";
import { type PrintedPage, printedReport } from "@kermis/core/internal/book";
import { scratchPath } from "@kermis/core/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openBrowser } from "./testing/browser.ts";

const POINTS_PER_MM = 72 / 25.4;

let browser: Browser;
beforeAll(async () => {
  browser = await openBrowser();
});
afterAll(() => browser.close());

function church(): Book {
  const book = new Book(scratchPath());
  book.changeSettings({
    organizationName: "The First Congregational Church of Springfield",
    organizationAddress: "1 Church Lane\nSpringfield, IL 62701",
    taxId: "12-3456789",
    signer: "Pat Doe, Treasurer",
    letterText: "Thank you for standing with us this year. ".repeat(12),
  });
  return book;
}

describe.each(["Letter", "A4"])("on %s", (format) => {
  async function print({ html }: PrintedPage) {
    const [page, path] = [await browser.newPage(), scratchPath("printed.pdf")];
    await page.setContent(html);
    await page.pdf({ path, format });
    await page.close();
    const read = (flag: string) =>
      execFileSync("pdftotext", [flag, path, "-"], { encoding: "utf8" });
    return { sheets: read("-layout").split("\f").slice(0, -1), words: read("-bbox") };
  }

  test("every sheet names its one donor, 52 gifts take two, and the address is in the window", async () => {
    const book = church();
    // Somewhere among these counts, only the closing words spill onto a second sheet.
    const counts = [52, 12, 14, 16, 18, 20, 22, 24, 26];
    const names = counts.map((_, at) => `Donor ${"ABCDEFGHI"[at]}name`);
    for (const [at, name] of names.entries()) {
      book.addDonor({ name, address: "12 Elm St\nSpringfield\nIL\n62704" });
      for (let week = 0; week < counts[at]; week++) {
        const date = new Date(Date.UTC(2025, 0, 5 + 7 * week)).toISOString().slice(0, 10);
        const dinner = week === 9 ? { benefit: "60", benefitNote: "dinner for two" } : {};
        book.give({ donor: name, amount: "150", date, fund: "General", ...dinner });
      }
    }
    const { sheets, words } = await print(book.statements(2025));
    const named = sheets.map((sheet) => names.filter((name) => sheet.includes(name)));
    expect(named.map(({ length }) => length)).toEqual(sheets.map(() => 1));
    expect(named.filter(([name]) => name === names[0])).toHaveLength(2);
    expect(sheets[0]).toContain("Springfield, IL 62704");

    const placeOf = (word: string) =>
      new RegExp(`xMin="(.*?)" yMin="(.*?)".*>${word}<`)
        .exec(words)
        .slice(1)
        .map((points) => Number(points) / POINTS_PER_MM);
    const [[left, top], [, bottom]] = [placeOf("Donor"), placeOf("62704")];
    expect([left > 23 && left < 30, top > 52, bottom < 75]).toEqual([true, true, true]);
  });

  test("the board's report is one sheet, however many funds and months", async () => {
    const book = church();
    for (let gift = 0; gift < 40; gift++) {
      const donor = `The Very Honourable Society of ${"Bell Ringers and ".repeat(5)}${gift}`;
      const date = `${2024 + (gift % 2)}-${1 + (gift % 12)}-01`;
      book.give({ donor, newDonor: {}, amount: "1234567", date, fund: donor });
    }
    for (const scope of [
      { year: 2025 },
      { from: "2024-07-01", to: "2025-12-31" },
      { from: "1990-01-01" },
    ]) {
      expect((await print(printedReport(book, scope))).sheets).toEqual([
        expect.stringContaining("Top donors"),
      ]);
    }
  });
});
