import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importText, newBook, totalsOf } from "../../testing/books.ts";
import { scratchFile } from "../../testing/scratch.ts";
import { claimingSize, workbook } from "../../testing/workbooks.ts";
import { openGrids } from "./open.ts";

const CLEAN = 'Name,Amount,Note\nSeán O’Brien,"1,000.00","a, b"\nAnn,5,\n';

describe("text", () => {
  test.each(
    Object.entries({
      "a BOM": `\ufeff${CLEAN}`,
      "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "mixed line ends": CLEAN.replace("\n", "\r\n"),
      "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
      "big-endian UTF-16 with no BOM": Buffer.from(CLEAN, "utf16le").swap16(),
      "Windows-1252": Buffer.from(CLEAN.replace("’", "\x92"), "latin1"),
      "spaces after commas": 'Name, Amount, Note\nSeán O’Brien, "1,000.00", "a, b"\nAnn, 5, \n',
      "semicolons and a sep line": "sep=;\nName;Amount;Note\nSeán O’Brien;1,000.00;a, b\nAnn;5;",
      "titles and blank rows": `Gifts, 2025\nDate,2025-06-01\n\n,,\n${CLEAN}   \n,,\n`,
    }),
  )("with %s", async (_name, content) => {
    const book = newBook();
    await importText(book, content);
    expect(totalsOf(book)).toEqual([
      ["Ann", 5_00],
      ["Seán O’Brien", 1000_00],
    ]);
    expect(book.gift(1).note).toBe("a, b");
  });

  test("in another alphabet is read as Windows-1252, and says so, until it is named", async () => {
    const file = Buffer.from("Name,Amount\n\xcd\xf5\xb7\xbc,5", "latin1");
    const { notices } = await importText(newBook(), file);
    expect(notices[0]).toMatch(/read as windows-1252.*another encoding/);
    const book = newBook();
    await importText(book, file, { encoding: "gbk" });
    expect(totalsOf(book)).toEqual([["王芳", 5_00]]);
    expect(await importText(book, file)).toMatchObject({
      alreadyInBook: 1,
      remembered: ["the encoding is gbk"],
    });
    await importText(book, "Name,Amount\n王芳,7", { as: "new" });
    expect(totalsOf(book)).toEqual([["王芳", 12_00]]);
  });

  test("in UTF-16 that shows no sign of it is refused, until it is named", async () => {
    const file = Buffer.from("姓名,金额\n王芳,5\n李明,70\n", "utf16le");
    const book = newBook();
    await expect(importText(book, file)).rejects.toThrow("--encoding utf-16le");
    await importText(book, file, { encoding: "utf-16" });
    expect(book.donor("王芳").totalCents).toBe(5_00);
  });

  test.each([
    ['Ann,1,"big\nBo,2,\nCy,4,\n', 6_00],
    ['Ann,1,"big\nBo,2,"fine"\nCy,4,\n', 6_00],
    ['Ann,1,"big\nBo,2,small"\nCy,4,\n', 4_00],
    ["Ann,1,000.00,big\nCy,4,\n", 4_00],
  ])(
    "a stray quote or comma in %j is reported, and swallows nothing unseen",
    async (rows, totalCents) => {
      const book = newBook();
      const { invalid } = await importText(book, `Name,Amount,Note\n${rows}`, {
        skipInvalid: true,
      });
      expect(invalid).toMatchObject([{ line: 2 }]);
      expect(book.summary().totalCents).toBe(totalCents);
    },
  );

  test("an amount that a comma cut in two is not read as its first half", async () => {
    await expect(importText(newBook(), "Name,Amount,Note\nAnn,$1,000.00")).rejects.toThrow(
      "cut the amount in two",
    );
  });

  test("lines are counted rightly through a long file of cells that span lines", async () => {
    const rows = Array.from(
      { length: 5000 },
      (_, row) => `Zoë,${row + 1},"first ""line""\r\n\r\nlast"\r\n`,
    );
    const book = newBook();
    const { invalid, gifts } = await importText(
      book,
      `Name,Amount,Note\r\n${rows.join("")}Bo,oops,`,
      { skipInvalid: true },
    );
    expect([gifts, invalid.map(({ line }) => line)]).toEqual([5000, [15_002]]);
    expect(new Set(book.gifts().items.map(({ note }) => note))).toEqual(
      new Set(['first "line"\n\nlast']),
    );
  });

  test("lines are counted rightly through stretches of blank ones, with quotes and without", async () => {
    const gap = "\r\n\r\n ,,\r\n\n".repeat(30_000);
    const text = ["", "Name,Amount", "Ann,1,", '"Bo",2', `Cy,"3${gap.slice(0, 4)}"`, "Di"].join(
      gap,
    );
    const [grid] = await openGrids(scratchFile(text), {});
    expect(Array.from(grid.rows(), ({ line, cells }) => [line, ...cells])).toEqual([
      [120_001, "Name", "Amount"],
      [240_001, "Ann", "1", ""],
      [360_001, "Bo", "2"],
      [480_001, "Cy", "3\n\n"],
      [600_003, "Di"],
    ]);
  });

  test("that changes between passes is read as it was", async () => {
    const path = scratchFile("Ann,5");
    const [grid] = await openGrids(path, {});
    writeFileSync(path, "Ann,50");
    expect([...grid.rows()]).toMatchObject([{ cells: ["Ann", "5"] }]);
  });

  test.each([
    ["", "is empty"],
    ["Name,Amount\n", "no rows below its header"],
    ["Ann,5\nBo,6\n", "No header was found"],
    [Buffer.from("1f8b0800000000000003cb48cdc9c907", "hex"), "not a text file"],
    ["%PDF-1.7", "This is a PDF"],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), "Save it as .xlsx or as CSV"],
    ["PK\x03\x04 broken", "not an .xlsx workbook"],
    [`Name,Amount\nAnn,${"9".repeat(40_000)}`, "more than 32,767 characters"],
    [`Name,Amount${",x".repeat(500)}\nAnn,5`, "more than 500 columns"],
    [`Name,Amount\n${"A,5\n".repeat(2_000_001)}`, "more than 2,000,000 rows"],
    [`Name,Amount\n${"Ann,x\n".repeat(10_001)}`, "More than 10,000 rows are invalid"],
  ])("refusal %# says what to do", async (content, message) => {
    await expect(importText(newBook(), content)).rejects.toThrow(message);
  });
});

describe("a workbook", () => {
  const HEADER = ["Name", "Amount", "Date"];
  const DAY = ' s="1"><v>45658</v>';

  test("gives dates and formulas' values from the first sheet with gifts, or a named one", async () => {
    const file = workbook({
      Notes: [["Kept by Ann"]],
      Spring: [HEADER, ["Ann", "><f>0.1+0.2</f><v>0.30000000000000004</v>", DAY]],
      Autumn: [HEADER, ["Bo", "><v>7.5</v>", DAY]],
    });
    const book = newBook();
    expect(await importText(book, file)).toMatchObject({
      sheet: "Spring",
      notices: expect.arrayContaining([expect.stringContaining('"Autumn"')]),
    });
    await importText(book, file, { sheet: "autumn", decimal: "comma" });
    expect(book.gifts().items).toMatchObject([
      { amountCents: 7_50 },
      { amountCents: 30, date: "2025-01-01" },
    ]);
    await expect(importText(book, file, { sheet: "Winter" })).rejects.toThrow(
      '"Notes", "Spring" and "Autumn"',
    );
  });

  test.each([' t="e"><v>#REF!</v>', "><f>A1*2</f>", "><f>A1*2</f><v></v>"])(
    "an amount of %j is invalid, not empty",
    async (amount) => {
      await expect(
        importText(newBook(), workbook({ Gifts: [HEADER, ["Ann", amount, DAY]] })),
      ).rejects.toThrow("Line 2, Amount");
    },
  );

  test("is not too large for formatting that runs to the last row", async () => {
    const file = workbook(
      { Gifts: [HEADER, ["Ann", "5", DAY]] },
      '<row r="1048576"><c r="XFD1048576" s="1"/></row>',
    );
    expect(await importText(newBook(), file)).toMatchObject({ gifts: 1 });
  });

  test("that spans or unpacks to too much is refused", async () => {
    const farCell = '<row r="1000000"><c r="AZ1000000"><v>1</v></c></row>';
    await expect(importText(newBook(), workbook({ Gifts: [HEADER] }, farCell))).rejects.toThrow(
      "spans more than",
    );
    await expect(
      importText(newBook(), claimingSize(workbook({ Gifts: [HEADER] }), 1_000_000_001)),
    ).rejects.toThrow("unpacks to more than 1000 MB");
  });
});
