import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import type { Book } from "../entries/book.ts";
import { exportBook, saveExport } from "../entries/exchange.ts";
import { importFile, importText, newBook } from "../testing/books.ts";
import { anyChanges, makeChanges } from "../testing/changes.ts";
import { runs } from "../testing/runs.ts";
import { samplePath } from "../testing/samples.ts";
import { scratchFile } from "../testing/scratch.ts";

const exported = (book: Book, kind: "gifts" | "donors" = "gifts") =>
  Buffer.concat(exportBook(book, kind).chunks);
const rowsOf = (file: Buffer) =>
  Papa.parse(file.toString(), { header: true, skipEmptyLines: true }).data;
const NOTHING = { gifts: 0, refunds: 0, newDonors: 0, skipped: [], invalid: [] };

/** Each donor with their gifts and refunds, without the numbers that a book gives its rows. */
function records(book: Book) {
  const giftsOf = (donorId: number | null) =>
    book
      .gifts({ donorId })
      .items.map(({ id, donorId, refunds, source, ...gift }) => [
        gift,
        refunds.map(({ id, ...refund }) => refund),
      ]);
  const donors = book
    .donors()
    .items.map(({ id, ...donor }) => JSON.stringify([donor, giftsOf(id)]));
  return [donors.sort(), giftsOf(null)];
}

test("any book survives export and import, and nothing in the file can run as a formula", async () => {
  const property = fc.asyncProperty(anyChanges, async (changes) => {
    const [book, copy] = [newBook(), newBook()];
    makeChanges(book, changes);
    fc.pre(!book.isEmpty());
    const file = exported(book);
    await importText(copy, file);
    expect(records(copy)).toEqual(records(book));
    for (const [into, again] of [
      [book, file],
      [copy, file],
      [book, exported(copy)],
    ] as const) {
      expect(await importText(into, again)).toMatchObject(NOTHING);
    }
    const cells = [...rowsOf(file), ...rowsOf(exported(book, "donors"))].flatMap(Object.values);
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && !/^-\d+\.\d\d$/.test(cell))).toEqual(
      [],
    );
  });
  await fc.assert(property, { seed: 4, numRuns: runs(15) });
});

test("it is UTF-8 that Excel recognizes, and its amounts add up to the book's total", async () => {
  const book = newBook();
  await importFile(book, samplePath("european.csv"));
  const file = exported(book);
  expect(file.toString()).toMatch(/^\ufeffRecord,.*\r\n.*王芳/s);
  expect(rowsOf(file).reduce((sum, row) => sum + Math.round(row.Amount * 100), 0)).toBe(13100_45);
});

test("a book made from an export has its currency, and knows the platforms' files", async () => {
  const [euros, dollars, euroCopy, dollarCopy] = [newBook(), newBook(), newBook(), newBook()];
  euros.changeSettings({ currency: "EUR" });
  euros.addSamples();
  await importText(euroCopy, exported(euros));
  expect(euroCopy.summary()).toMatchObject({ currency: "EUR", totalCents: 4500_00 });

  const files = ["paypal.csv", "stripe.csv", "open-collective.csv"].map(samplePath);
  for (const file of files) await importFile(dollars, file);
  await importText(dollarCopy, exported(dollars));
  for (const file of files)
    expect(await importFile(dollarCopy, file)).toMatchObject({
      gifts: 0,
      refunds: 0,
      newDonors: 0,
    });
});

test("it replaces an older export, but no other file unless forced", () => {
  const book = newBook();
  const path = scratchFile("a download");
  expect(() => saveExport(book, "gifts", path)).toThrow("already exists");
  saveExport(book, "gifts", path, { force: true });
  book.addSamples();
  expect(() => saveExport(book, "donors", path)).toThrow("already exists");
  saveExport(book, "gifts", path);
  expect(readFileSync(path)).toEqual(exported(book));

  book.changeSettings({ deductible: "yes" });
  expect(() => saveExport(book, "gifts", `${path}.xlsx`)).toThrow("written as CSV");
  const [statements, year] = [`${path}.html`, book.latestYear()];
  for (const _twice of [1, 2]) book.saveStatements(statements, year);
  expect(() => book.saveStatements(statements, year - 1)).toThrow("already exists");
});

test("the export of donors imports as donors, and its totals as no gifts", async () => {
  const [book, copy] = [newBook(), newBook()];
  book.addSamples();
  expect(rowsOf(exported(book, "donors"))[1]).toMatchObject({
    Name: "John",
    Total: "1100.00",
    Rating: "high",
  });
  expect(await importText(copy, exported(book, "donors"))).toMatchObject({
    newDonors: 3,
    gifts: 0,
  });
  expect(await importText(copy, exported(book))).toMatchObject({ newDonors: 0, gifts: 5 });
});
