import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { Book } from "../../../entries/book.ts";
import { contentsOf, importFile, newBook } from "../../../testing/books.ts";
import { samplePath } from "../../../testing/samples.ts";
import { scratchFile, scratchPath } from "../../../testing/scratch.ts";

const FORMAT_1 = readFileSync(samplePath("format-1.sqlite"));

function rowsOf(path: string, query: string) {
  return new Database(path).prepare(query).all();
}

describe("a book of format 1", () => {
  test("is brought up to date once, with a copy of the old file that the user is told of", () => {
    const path = scratchFile(FORMAT_1, "book.sqlite");
    const notices = [];
    for (const _twice of [1, 2]) {
      const book = new Book(path, { onUpgrade: (notice) => notices.push(notice) });
      onTestFinished(() => book.close());
      expect(book.summary().totalCents).toBe(5763_39);
    }
    const copy = join(dirname(path), "book.format-1.sqlite");
    expect(notices).toEqual([expect.stringContaining(copy)]);
    expect(readFileSync(copy).equals(FORMAT_1)).toBe(true);
    for (const table of [
      "gifts",
      "donors",
      "refunds",
      "aliases",
      "former_gifts",
      "waiting_refunds",
      "history",
    ]) {
      const query = `SELECT * FROM ${table}`;
      expect(rowsOf(path, query)).toMatchObject(rowsOf(copy, query));
    }
    const lastIds = "SELECT * FROM sqlite_sequence WHERE name = 'gifts'";
    expect(rowsOf(path, lastIds)).toEqual(rowsOf(copy, lastIds));
    expect(rowsOf(path, "PRAGMA foreign_key_check")).toEqual([]);
  });

  test("ends up with the very tables of a new book", () => {
    const [old, fresh] = [newBook(scratchFile(FORMAT_1)), newBook()];
    for (const book of [old, fresh]) book.addDonor({ name: "Ann" });
    const schema = "SELECT name, sql FROM sqlite_schema ORDER BY name";
    expect(rowsOf(old.path, schema)).toEqual(rowsOf(fresh.path, schema));
  });

  test("can be undone to nothing, and redone", () => {
    const book = newBook(scratchFile(FORMAT_1));
    const whole = contentsOf(book);
    for (const _entry of whole.history) book.undo();
    for (const _entry of whole.history) book.redo();
    expect(contentsOf(book)).toEqual(whole);
  });

  test("that is read-only is read whole, and nothing is written near it", () => {
    const path = scratchFile(FORMAT_1);
    chmodSync(path, 0o400);
    expect(contentsOf(newBook(path))).toEqual(contentsOf(newBook(scratchFile(FORMAT_1))));
    expect([readFileSync(path).equals(FORMAT_1), readdirSync(dirname(path)).length]).toEqual([
      true,
      1,
    ]);
  });
});

test("a book of format 2 opens whole, with its funds, answers and redo", async () => {
  const book = newBook(scratchFile(readFileSync(samplePath("format-2.sqlite"))));
  expect(book.settings()).toMatchObject({ fiscalStart: 7, taxId: "12-3456789" });
  expect(book.donor("Ann Lee")).toMatchObject({ phone: "555 0100", note: "tenor" });
  expect(book.gifts({ fund: "Rooof", deposit: "Gala" }).items).toMatchObject([
    { check: "101", benefitCents: 60_00 },
  ]);
  expect([book.gift(13).inKind, book.duplicates().count]).toEqual(["two monitors", 0]);
  book.redo();
  expect(await importFile(book, samplePath("ambiguous-dates.csv"))).toMatchObject({ gifts: 0 });
  expect(book.summary().totalCents).toBe(5940_39);
  while (book.history().count > 0) book.undo();
  expect(contentsOf(book)).toEqual(contentsOf(newBook()));
});

test("a deposit of format 2 has its latest gift's date, also one that only undo or redo brings back", () => {
  const book = newBook(scratchFile(readFileSync(samplePath("format-2-deposits.sqlite"))));
  const deposits = () =>
    book.deposits().items.map(({ deposit, date, expectedCents }) => [deposit, date, expectedCents]);
  expect(deposits()).toEqual([["Easter", "2025-04-21", null]]);
  book.redo();
  expect(deposits()[0]).toEqual(["Undone", "2025-06-01", null]);
  for (const _twice of [1, 2]) book.undo();
  expect(deposits()).toEqual([
    ["Removed", "2025-05-01", null],
    ["Easter", "2025-04-21", null],
  ]);
});

test("a book of format 3 opens whole, with its treatments, fees, envelopes and deposits", () => {
  const book = newBook(scratchFile(readFileSync(samplePath("format-3.sqlite"))));
  expect([book.donor("envelope:102").name, book.settings().dateOrder]).toEqual(["Ann Lee", "mdy"]);
  expect(book.gifts().items).toMatchObject([
    { taxTreatment: "ira", feeCents: 1_50, refunds: [{ returned: true }] },
    { taxTreatment: "not-deductible", fund: "Raffle" },
  ]);
  expect(book.deposits().items).toMatchObject([{ date: "2025-04-22", expectedCents: 25_00 }]);
  while (book.history().count > 0) book.undo();
  expect(contentsOf(book)).toEqual(contentsOf(newBook()));
});

test("a book of format 4 opens whole, with its sources, closings and pledges", async () => {
  const book = newBook(scratchFile(readFileSync(samplePath("format-4.sqlite"))));
  expect(book.settings()).toMatchObject({ deductible: "yes", thanksText: "Many thanks." });
  expect(book.gift(7).tribute).toBe("in memory of Jo");
  expect(book.pledges()).toMatchObject([{ fund: "Roof", pledgedCents: 200_00, paidCents: 55_00 }]);
  book.redo();
  expect(book.changes()).toMatchObject([
    { closedCents: 3550_00, totalCents: 3556_00, donors: [{ name: "Zed Quist" }] },
  ]);
  expect(await importFile(book, samplePath("sheet.csv"))).toMatchObject({ alreadyInBook: 6 });
  while (book.history().count > 0) book.undo();
  expect(contentsOf(book)).toEqual(contentsOf(newBook()));
});

describe("restoring", () => {
  function bookAndBackup() {
    const [book, other] = [newBook(), newBook()];
    book.give({ donor: null, amount: "10" });
    other.give({ donor: null, amount: "510" });
    return { book, backup: other.path };
  }

  test("a backup that is copied over an open book is noticed", () => {
    const { book, backup } = bookAndBackup();
    expect(book.summary().totalCents).toBe(10_00);
    copyFileSync(backup, book.path);
    book.give({ donor: null, amount: "1" });
    expect(newBook(book.path).summary().totalCents).toBe(511_00);
  });

  test("keeps each book that it replaces, and others who have it open see the new one", () => {
    const { book, backup } = bookAndBackup();
    const other = newBook(book.path);
    expect(other.summary().totalCents).toBe(10_00);
    const old = scratchFile(FORMAT_1);
    const kept = [backup, old].map((path) => /kept as (.*)/.exec(book.restore(path).details[0])[1]);
    expect([...kept.map(newBook), other].map((one) => one.summary().totalCents)).toEqual([
      10_00, 510_00, 5763_39,
    ]);
    expect(readFileSync(old).equals(FORMAT_1)).toBe(true);
  });

  test("mends a damaged book", () => {
    const { book, backup } = bookAndBackup();
    writeFileSync(book.path, readFileSync(book.path).fill(7, 4096));
    book.restore(backup);
    expect(book.summary().totalCents).toBe(510_00);
  });

  test.each([
    ["is not there", () => scratchPath()],
    ["not a Kermis donor book", () => scratchFile("Name,Amount\nAnn,5\n")],
    ["not a Kermis donor book", () => scratchFile("")],
    ["is damaged", () => scratchFile(Buffer.from(FORMAT_1).fill(7, 8192, 20_000))],
  ])("a backup that %s changes nothing", (why, make) => {
    const { book } = bookAndBackup();
    expect(() => book.restore(make())).toThrow(why);
    expect([book.summary().totalCents, readdirSync(dirname(book.path)).length]).toEqual([10_00, 1]);
  });
});
