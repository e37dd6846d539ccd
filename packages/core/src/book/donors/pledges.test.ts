import { expect, test } from "vitest";
import { bookForms } from "../../entries/book.ts";
import { newBook, totalsOf } from "../../testing/books.ts";

function pledged() {
  const book = newBook();
  for (const name of ["Ann", "Bo"]) book.addDonor({ name });
  book.pledge({ donor: "Ann", amount: "600", year: 2025, fund: "Roof" });
  const gifts = [
    ["100", "2025-01-01", "roof"],
    ["20", "2025-12-31", "Roof"],
    ["3", "2026-01-01", "Roof"],
    ["4", "2025-05-01", "Organ"],
  ];
  for (const [amount, date, fund] of gifts) book.give({ donor: "Ann", amount, date, fund });
  return book;
}

const figuresOf = (book, query = {}) =>
  book.pledges(query).map((it) => [it.donorName, it.pledgedCents, it.paidCents, it.leftCents]);

test("what is paid is the gifts to it, less refunds, and a pledge counts in no total", () => {
  const book = pledged();
  book.refund(1, { amount: "10", date: "2026-02-01" });
  expect(figuresOf(book)).toEqual([["Ann", 600_00, 110_00, 490_00]]);
  expect(totalsOf(book)).toEqual([
    ["Ann", 117_00],
    ["Bo", 0],
  ]);
  book.changeSettings({ deductible: "yes" });
  expect(book.statements(2025).html).toContain("$600.00 pledged, $110.00 paid, $490.00 left");
});

test("the same pledge again changes it, and 0 withdraws it", () => {
  const book = pledged();
  const terms = { donor: "Ann", year: 2025, fund: "ROOF" };
  book.pledge({ ...terms, amount: "50" });
  expect([figuresOf(book), figuresOf(book, { unpaid: true })]).toEqual([
    [["Ann", 50_00, 120_00, 0]],
    [],
  ]);
  book.pledge({ ...terms, amount: "0" });
  expect(figuresOf(book)).toEqual([]);
  book.undo();
  expect(figuresOf(book)).toEqual([["Ann", 50_00, 120_00, 0]]);
});

test.each([{ year: 2025 }, { from: "2025-12-31", to: "2026-06-30", fund: "Roof" }])(
  "%j could count the same gift, so it is refused, in a merge too",
  (terms) => {
    const book = pledged();
    expect(() => book.pledge({ donor: "Ann", amount: "1", ...terms })).toThrow("toward both");
    book.pledge({ donor: "Bo", amount: "1", ...terms });
    expect(() => book.merge("Ann", "Bo")).toThrow("toward both");
    expect([book.pledges().length, book.donors().count]).toEqual([2, 2]);
  },
);

test("a fund that has only pledges is renamed, and a pledge's form changes only its amount", () => {
  const book = pledged();
  book.pledge({ donor: "Bo", amount: "50", year: 2025, fund: "Rooof" });
  book.renameFund("rooof", "Roof");
  const form = bookForms.pledge(book, 2, undefined, { year: "2025", fund: "Roof", amount: "50" });
  form.submit({ amount: "70", fund: "Organ" });
  expect(book.pledges({ donorId: 2 })).toMatchObject([{ fund: "roof", pledgedCents: 70_00 }]);
});

test("a statement says up to when it counts a pledge that goes on", () => {
  const book = pledged();
  book.changeSettings({ deductible: "yes" });
  expect(book.statements({ from: "2025-01-01", to: "2025-06-30" }).html).toContain(
    "$100.00 paid, $500.00 left, as of June 30, 2025.",
  );
});

test("a merge of donors or of funds adds up two for the same fund and period", () => {
  const book = pledged();
  book.pledge({ donor: "Bo", amount: "50", year: 2025, fund: "Roof" });
  book.pledge({ donor: "Bo", amount: "7", year: 2025, fund: "Organ" });
  const apart = book.pledges();
  book.merge("Ann", "Bo");
  book.renameFund("Roof", "Building");
  expect(figuresOf(book, { fund: "Building" })).toEqual([["Ann", 650_00, 120_00, 530_00]]);
  book.renameFund("Organ", "Building");
  expect(figuresOf(book)).toEqual([["Ann", 657_00, 124_00, 533_00]]);
  for (let step = 0; step < 3; step++) book.undo();
  expect(book.pledges()).toEqual(apart);
});
