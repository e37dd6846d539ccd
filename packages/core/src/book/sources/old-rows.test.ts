import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { prepareImport } from "../../entries/exchange.ts";
import { contentsOf, importFile, importText, newBook } from "../../testing/books.ts";
import { samplePath } from "../../testing/samples.ts";
import { scratchFile } from "../../testing/scratch.ts";

// Each sample was made by its release's own command. It typed gift #1, imported the first nine rows
// and stripe.csv, corrected gifts #1 and #2, merged the Rays, imported all the rows, removed gift #5
// and Ed Gil, renamed Ann Lee, imported paypal.csv, removed a refund, and undid one more gift.
// Where it could, it also updated Di Fox's row to 66, and renamed the fund Roof.
const sheetOf = (format: number) => `Name,Email,Date,Amount,Fund
Ann Lee,ann@x.org,2025-01-05,100,General
Bob Ray,,2025-01-12,250,Roof
Robert Ray,,2025-01-13,25,Roof
Cy Dunn,,2025-01-19,40,
Di Fox,,2025-01-20,${format === 3 ? 66 : 60},General
Bob Ray,,2025-02-01,-50,
,,2025-01-21,13,
Ed Gil,,2025-01-22,5,
Tia Typed,,2025-01-25,77,
Flo Hart,,2025-03-02,10,Roof
Ann Lee,ann@x.org,2025-03-05,100,General`;

describe.each([1, 2, 3])("a book of format %i", (format) => {
  const sheet = sheetOf(format);
  const open = () =>
    newBook(scratchFile(readFileSync(samplePath(`format-${format}-sheet.sqlite`))));
  /** The typed gift was corrected since its row matched it, so that row is asked about. */
  const leave = [10];

  test("gains no money from the files that it has had", async () => {
    const book = open();
    const { totalCents } = book.summary();
    await expect(importText(book, sheet)).rejects.toThrow("gift #1, which was corrected");
    await importText(book, sheet, { leave });
    await importText(book, sheet);
    for (const file of ["stripe.csv", "paypal.csv"]) await importFile(book, samplePath(file));
    expect(book.summary().totalCents).toBe(totalCents);
  });

  test("goes on with its sheet, and asks before it removes a gift", async () => {
    const book = open();
    const mended = `${sheet.replace(",10,", ",12,")}\nGus New,,2025-04-01,3,`;
    expect(await importText(book, mended, { as: "copy", leave })).toMatchObject({ netCents: 5_00 });
    book.undo();
    const shorter = sheet.replace(/\nFlo.*/, "");
    await expect(importText(book, shorter, { as: "copy", leave })).rejects.toThrow("--keep");
  });

  test("undoes step by step, with the rows that it had at each", async () => {
    const book = open();
    const whole = contentsOf(book);
    await importText(book, sheet, { leave });
    const imported = contentsOf(book);
    while (book.history().count > 3) book.undo();
    const { report } = await prepareImport(book, scratchFile(sheet.replace(",66,", ",60,")));
    expect(report).toMatchObject({ question: undefined, gifts: 2, netCents: 110_00 });
    while (book.history().count > 0) book.undo();
    expect(book.sources()).toEqual([]);
    for (const _entry of whole.history) book.redo();
    expect(contentsOf(book)).toEqual(whole);
    book.redo();
    expect(contentsOf(book)).toEqual(imported);
  });
});
