import { expect, test } from "vitest";
import type { Book } from "../../entries/book.ts";
import { newBook } from "../../testing/books.ts";
import { scratchPath } from "../../testing/scratch.ts";
import { inOrder } from "../../testing/transcripts.ts";

function bookOf(...gifts: object[]) {
  const book = newBook();
  book.changeSettings({ organizationName: "Elm Club", deductible: "yes" });
  for (const gift of gifts)
    book.give({ donor: "Ann Lee", newDonor: {}, date: "2025-05-01", amount: "", ...gift });
  return book;
}

function textOf(book: Book) {
  return book
    .statements(2025)
    .html.replace(/<style>.*<\/style>/s, "")
    .replaceAll("<br>", "|")
    .replace(/<[^>]*>/g, " ");
}

const DINNER = { amount: "150", benefit: "60", benefitNote: "dinner for two" };

test("a dinner is never called a gift with nothing in return, in either wording", () => {
  const book = bookOf(DINNER, { amount: "25" });
  for (const statementText of ["standard", "religious"]) {
    book.changeSettings({ statementText });
    expect(textOf(book)).toMatch(
      inOrder([
        "dinner for two",
        "$150.00 $60.00 $90.00",
        "$175.00 $60.00 $115.00",
        "Only the amount by which",
        "For your other gifts",
      ]),
    );
    expect(textOf(book)).not.toMatch(/no goods/i);
  }
});

test("the treasurer's own words are kept, and what they claim is said only of the other gifts", () => {
  const claim = "No goods were given but a calendar.";
  const [mixed, dinnerOnly] = [bookOf(DINNER, { amount: "25" }), bookOf(DINNER)];
  for (const book of [mixed, dinnerOnly]) {
    book.changeSettings({ statementText: `${claim} We are a 501(c)(3).` });
    expect(textOf(book)).toContain("We are a 501(c)(3).");
  }
  expect(textOf(mixed)).toContain(`As for your other gifts: ${claim}`);
  expect(textOf(dinnerOnly)).not.toContain(claim);
  expect(mixed.statements(2025).details[0]).toContain("Read one such statement");
});

test("a refund lowers what is deductible, and never below zero", () => {
  const book = bookOf(DINNER);
  book.refund(1, { amount: "100" });
  expect(textOf(book)).toMatch(inOrder(["$150.00 paid, $100.00 refunded", "$50.00 $60.00 $0.00"]));
  expect(textOf(book)).not.toContain("other gifts");
});

test("a donor with only gifts in kind gets a statement, with a description and no value", () => {
  const text = textOf(bookOf({ inKind: "two monitors" }));
  expect(text).toMatch(inOrder(["In kind: two monitors", "No goods or services were provided"]));
  expect(text).not.toContain("$");
});

test("the religious wording is offered", () => {
  const book = bookOf({ amount: "25" });
  book.changeSettings({ statementText: "religious" });
  expect(textOf(book)).toContain("other than intangible religious benefits");
});

test.each([
  ["1 Elm St\nSpringfield\nIL\n62704\nUS", "1 Elm St|Springfield, IL 62704|US"],
  ["1 Elm St, Apt 2, Springfield, IL 62704-1234", "1 Elm St, Apt 2|Springfield, IL 62704-1234"],
  ["1 Elm St\nNew York\nNew York\n10001", "1 Elm St|New York, New York 10001"],
  ["1 Elm St\nSpringfield, IL 62704", "1 Elm St|Springfield, IL 62704"],
  ["Hauptstr. 1\nBerlin\n10115", "Hauptstr. 1|Berlin|10115"],
])("the address %j is set for the post", (address, lines) => {
  const book = bookOf({ amount: "25" });
  book.editDonor(1, { address });
  expect(textOf(book)).toContain(`|${lines} `);
});

test("they run in order of last name, and say who and what is left out", () => {
  const names = ["Zoe Adams", "Dr. Al Brown Jr.", "Carter, Ann", "Elks Lodge 7", "Bo Smith 3rd"];
  const book = bookOf(...names.toReversed().map((donor) => ({ donor, amount: "5" })), {
    amount: "9",
    date: null,
  });
  for (const donor of [1, 2, 3, 4]) book.editDonor(donor, { address: "1 Elm St" });
  expect(textOf(book)).toMatch(inOrder(names.with(2, "Ann Carter")));
  expect(book.statements(2025).details).toEqual([
    "1 donor has no address: Zoe Adams (#5).",
    "1 undated gift is left out: #6 ($9.00 from Ann Lee).",
  ]);
});

test("one donor's statement does not replace everyone's, nor the other way round", () => {
  const book = bookOf({ amount: "5" });
  const [all, one] = [scratchPath("all.html"), scratchPath("one.html")];
  book.saveStatements(all, 2025);
  for (const _twice of [1, 2]) book.saveStatements(one, 2025, "Ann Lee");
  expect(() => book.saveStatements(all, 2025, "Ann Lee")).toThrow("already exists");
  expect(() => book.saveStatements(one, 2025)).toThrow("already exists");
});
