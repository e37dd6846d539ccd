import { expect, test } from "vitest";
import { contentsOf, newBook } from "../../testing/books.ts";

/** Check 1042 is split over two funds. The third gift is another check, and so is the fourth. */
function bookWithSplitCheck() {
  const book = newBook();
  const gift = { donor: "Ann Lee", newDonor: {}, date: "2025-12-28", check: "1042" };
  book.give({ ...gift, amount: "300", fund: "General" });
  book.give({ ...gift, amount: "200", fund: "Roof" });
  book.give({ ...gift, amount: "7", check: "1043" });
  book.give({ ...gift, amount: "9", date: "2025-01-05" });
  return book;
}

const datesOf = (book) => [1, 2, 3, 4].map((id) => book.gift(id).date.slice(5));

test.each([undefined, "300", "500"])(
  "returning a part takes the whole check, given %s",
  (amount) => {
    const book = bookWithSplitCheck();
    const before = contentsOf(book);
    expect(book.refund(1, { returned: true, amount }).summary).toMatch(
      /1042, of \$500.00.*gift #2/,
    );
    expect(book.donor(1).totalCents).toBe(16_00);
    book.undo();
    expect(contentsOf(book)).toEqual(before);
  },
);

test("a check is not returned in part, a refund takes one gift, and a return is removed whole", () => {
  const book = bookWithSplitCheck();
  expect(() => book.refund(1, { returned: true, amount: "100" })).toThrow("comes to $500.00");
  book.refund(2, { amount: "50" });
  expect(book.donor(1).totalCents).toBe(466_00);
  book.refund(1, { returned: true });
  book.removeRefund(2);
  expect(book.donor(1).totalCents).toBe(466_00);
});

test("re-dating a part moves the whole check, and only the date follows", () => {
  const book = bookWithSplitCheck();
  expect(book.editGift(2, { date: "2025-12-20" }).summary).toContain("gift #1 of $300.00 too");
  expect(datesOf(book)).toEqual(["12-20", "12-20", "12-28", "01-05"]);
  const { summary } = book.editGifts({ fund: "Roof" }, { date: "2025-12-21", fund: "Walls" });
  expect(summary).toContain("1 other part of the same checks");
  expect([...datesOf(book), book.gift(1).fund]).toEqual([
    "12-21",
    "12-21",
    "12-28",
    "01-05",
    "General",
  ]);
});

test("a check that is deposited again is told apart from its return", () => {
  const book = bookWithSplitCheck();
  book.refund(3, { returned: true });
  const again = book.give({ donor: 1, amount: "7", check: "1043", date: "2025-12-28" });
  expect(again.details[0]).toContain("The bank returned this check before, as gift #3");
  book.editGift(again.giftId, { date: "2025-12-30" });
  expect(book.gift(3).date).toBe("2025-12-28");
});

test("a way of paying is no check number, and gifts that share a word are no parts", () => {
  const book = newBook();
  for (const check of ["Cash", "EFT", "EFT"]) book.give({ donor: null, amount: "5", check });
  expect(book.gift(1)).toMatchObject({ method: "cash", check: null });
  book.refund(2, { returned: true });
  expect(book.summary().totalCents).toBe(10_00);
});
