import { execFileSync } from "node:child_process";
import { Book, PRINTOUTS, type PrintedPage, scopeValues } from "@kermis/core/book";
import { inOrder, scratchPath } from "@kermis/core/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openBrowser } from "./testing/browser.ts";

const POINTS_PER_MM = 72 / 25.4;

let browser: Browser;
beforeAll(async () => {
  browser = await openBrowser();
});
afterAll(() => browser.close());

const sunday = (week: number) =>
  new Date(Date.UTC(2025, 0, 5 + 7 * week)).toISOString().slice(0, 10);

function church(): Book {
  const book = new Book(scratchPath());
  book.changeSettings({
    deductible: "yes",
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

  test("65 weekly gifts fit one sheet, with checks, funds, a pledge, and the address in the window", async () => {
    const book = church();
    book.changeSettings({ letterText: "Thank you for standing with us this year. ".repeat(4) });
    book.addDonor({ name: "Donor Aname", address: "12 Elm St\nSpringfield\nIL\n62704" });
    book.pledge({ donor: 1, amount: "5000", year: 2025 });
    for (let at = 0; at < 65; at++) {
      const [week, fund] =
        at < 52 ? [at, "General Operating Fund"] : [(at - 52) * 4, "Building Fund"];
      book.give({ donor: 1, amount: "150", date: sunday(week), fund, check: `${1000 + at}` });
    }
    const { sheets, words } = await print(book.statements(2025));
    expect(sheets).toEqual([
      expect.stringMatching(
        inOrder([
          ...[
            "Springfield, IL 62704",
            "Fund A is General Operating Fund",
            "#1064",
            "Total for 2025: $9,750.00",
          ],
          ...[
            "General Operating Fund $7,800.00 · Building Fund $1,950.00",
            "$5,000.00 pledged",
            "Pat Doe",
          ],
        ]),
      ),
    ]);
    expect(sheets[0]).not.toContain("page 1");

    const placeOf = (word: string) =>
      new RegExp(`xMin="(.*?)" yMin="(.*?)".*>${word}<`)
        .exec(words)
        .slice(1)
        .map((points) => Number(points) / POINTS_PER_MM);
    const [[left, top], [, bottom]] = [placeOf("Donor"), placeOf("62704")];
    expect([left > 23 && left < 30, top > 52, bottom < 75]).toEqual([true, true, true]);
  });

  test("every sheet names its one donor, and is numbered truly if there are more", async () => {
    const book = church();
    // Somewhere among these counts, a sheet is all but full.
    const counts = [6, 12, 13, 40, 50, 60, 110, 125, 330];
    const names = counts.map((_, at) => `Donor ${"ABCDEFGHI"[at]}name`);
    for (const [at, name] of names.entries()) {
      book.addDonor({ name, address: "12 Elm St\nSpringfield\nIL\n62704" });
      for (let week = 0; week < counts[at]; week++) {
        const dinner = week % 9 === 5 ? { benefit: "60", benefitNote: "dinner for two" } : {};
        const fund = week % 4 ? "General" : "WINDOW AND ROOF CAMPAIGN";
        book.give({ donor: name, amount: "1500", date: sunday(week % 52), fund, ...dinner });
      }
    }
    const { sheets } = await print(book.statements(2025));
    const theirs = names.map((name) => sheets.filter((sheet) => sheet.includes(name)));
    expect(theirs.flat()).toEqual(sheets);
    expect(theirs.at(-1).length).toBeGreaterThan(2);
    for (const own of theirs) {
      expect(own.map((sheet) => /page \d+ of \d+/.exec(sheet)?.[0])).toEqual(
        own.map((_, at) => (own[1] ? `page ${at + 1} of ${own.length}` : undefined)),
      );
      expect(own.at(-1)).toMatch(/dinner.*Total for.*federal.*Pat Doe/s);
    }
  });

  test("a mixed donor's statement has each kind of money under its own words", async () => {
    const book = church();
    for (const [at, taxTreatment] of [
      "not-deductible",
      "advised-fund",
      "ira",
      "stock",
      "",
    ].entries()) {
      const gift = { amount: `${at + 1}11`, taxTreatment, note: "9 shares of Acme" };
      book.give({ donor: "Finch, Harold", newDonor: {}, date: "2025-05-01", ...gift });
    }
    const text = (await print(book.statements(2025))).sheets.join("");
    expect(text).toMatch(
      inOrder([
        "Harold Finch",
        "Total contributions for 2025 $511.00",
        "9 shares of Acme",
        "No goods or services",
        "$311.00",
        "not deducted",
        "$211.00",
        "not deductible",
        "$111.00",
        "not a contribution",
        "Pat Doe",
      ]),
    );
    expect(text).not.toContain("411");
  });

  test("the board's report has whole fund names, its fees, and no donor unless asked", async () => {
    const book = church();
    const funds = ["Roof", "Organ"].map((part) => `Capital Campaign for the Sanctuary: ${part}`);
    for (const fund of funds)
      book.give({
        donor: "Ann Lee",
        newDonor: {},
        amount: "115",
        fee: "3.27",
        date: "2025-05-01",
        fund,
      });
    const [sheet] = (await print(PRINTOUTS.report.make(book, { year: "2025" }))).sheets;
    for (const fund of funds) expect(sheet).toContain(fund);
    expect(sheet).toMatch(inOrder(["$230.00 $0.00 $6.54 $223.46"]));
    expect(sheet).not.toContain("Ann");
  });

  test("the board's report is one sheet, however many funds and months", async () => {
    const book = church();
    for (let gift = 0; gift < 40; gift++) {
      const donor = `The Very Honourable Society of ${"Bell Ringers and ".repeat(5)}${gift}`;
      const date = `${2024 + (gift % 2)}-${1 + (gift % 12)}-01`;
      book.give({
        donor,
        newDonor: {},
        amount: "1234567",
        date,
        fund: gift % 4 ? donor : `Fund ${gift}`,
        fee: "1",
      });
    }
    for (const scope of [
      { year: 2025 },
      { from: "2024-07-01", to: "2025-12-31" },
      { from: "1990-01-01" },
    ]) {
      expect(
        (await print(PRINTOUTS.report.make(book, { ...scopeValues(scope), names: "yes" }))).sheets,
      ).toEqual([expect.stringContaining("Top donors")]);
    }
  });
});
