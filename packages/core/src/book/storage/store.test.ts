import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { contentsOf, importFile, newBook, totalsOf } from "../../testing/books.ts";
import { samplePath } from "../../testing/samples.ts";
import { scratchFile, scratchPath } from "../../testing/scratch.ts";

function storedBook(): string {
  const path = scratchPath();
  copyFileSync(samplePath("format-1.sqlite"), path);
  return path;
}

function after(script: string, path = storedBook()): string {
  const database = new Database(path);
  database.exec(script);
  database.close();
  return path;
}

function damaged(change: (bytes: Buffer) => Buffer): string {
  return scratchFile(change(readFileSync(storedBook())), "book.sqlite");
}

test("a book of format 1 opens whole, knows its imports, and can be undone to nothing", async () => {
  const book = newBook(storedBook());
  expect(book.settings().organizationName).toBe("Elm Street Club");
  expect(totalsOf(book)).toEqual([
    ["Ahmed", 1500_00],
    ["Ali", 2900_00],
    ["John", 1150_00],
    ["Mei Lin", 149_99],
  ]);
  expect(book.summary()).toMatchObject({ gifts: 11, totalCents: 5763_39 });
  for (const file of ["sheet.csv", "paypal.csv"]) {
    expect(await importFile(book, samplePath(file))).toMatchObject({
      gifts: 0,
      refunds: 0,
      newDonors: 0,
    });
  }
  while (book.history().count > 0) book.undo();
  expect(contentsOf(book)).toEqual(contentsOf(newBook()));
});

test("at rest it is one file, marked as ours, that only its owner can read", () => {
  const book = newBook(scratchPath());
  book.addSamples();
  expect(readdirSync(dirname(book.path))).toEqual(["book.sqlite"]);
  const header = readFileSync(book.path);
  expect([header.toString("latin1", 68, 72), header.readUInt32BE(60)]).toEqual(["KRMS", 4]);
  if (process.platform !== "win32") expect(statSync(book.path).mode & 0o777).toBe(0o600);
});

test.each([
  ["a newer book", () => after("PRAGMA user_version = 99"), "newer version"],
  [
    "another program's database",
    () => after("CREATE TABLE other (x)", scratchPath()),
    "not a Kermis donor book",
  ],
  ["a spreadsheet", () => scratchFile("Name,Amount\nAnn,5\n"), "not a Kermis donor book"],
  ["a book cut short", () => damaged((bytes) => bytes.subarray(0, 20_000)), "damaged"],
  ["a book with bad pages", () => damaged((bytes) => bytes.fill(7, 8192, 20_000)), "damaged"],
])("%s is refused, and left untouched", (_name, make, message) => {
  const path = make();
  const before = readFileSync(path);
  expect(() => newBook(path).donors()).toThrow(message);
  expect(() => newBook(path).addDonor({ name: "Bo" })).toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toHaveLength(1);
});

test("a read-only book can be read, and refuses changes", () => {
  const path = storedBook();
  chmodSync(path, 0o400);
  expect(newBook(path).donors().count).toBe(4);
  expect(() => newBook(path).undo()).toThrow("read-only");
});

test("a locked book says so, and works once it is free", () => {
  const book = newBook(storedBook());
  expect(book.donors().count).toBe(4);
  const other = new Database(book.path);
  other.exec("BEGIN EXCLUSIVE");
  expect(() => book.addDonor({ name: "Bo" })).toThrow("locked by another program");
  other.exec("ROLLBACK");
  book.addDonor({ name: "Bo" });
  expect(book.donors().count).toBe(5);
});

test("a backup is whole, and overwrites nothing unasked", () => {
  const book = newBook(storedBook());
  const path = scratchPath("copy.sqlite");
  writeFileSync(path, "precious");
  expect(() => book.backup(path)).toThrow("already exists");
  expect(readFileSync(path, "utf8")).toBe("precious");
  expect(() => book.backup(book.path, { force: true })).toThrow("the book itself");
  book.backup(path, { force: true });
  expect(contentsOf(newBook(path))).toEqual(contentsOf(book));
  book.changeSettings({ deductible: "no" });
  expect(() => book.saveStatements(path, 2025)).toThrow("is a donor book");
});
