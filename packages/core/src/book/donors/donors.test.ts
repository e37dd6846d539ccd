import { describe, expect, test } from "vitest";
import { bookForms } from "../../entries/book.ts";
import { newBook, totalsOf } from "../../testing/books.ts";

function bookWith(...names: string[]) {
  const book = newBook();
  for (const name of names) book.addDonor({ name });
  return book;
}

describe("text that can mean two donors", () => {
  const book = () => bookWith("Ann Lee", "Bo Li", "2", "Elks Lodge (#1)");
  test.each([
    ["2", "Bo Li (#2) or 2 (#3)"],
    ["Bo Li (#1)", "Ann Lee (#1) or Bo Li (#2)"],
    ["Cy (#1)", '#1 is Ann Lee, not "Cy"'],
  ])("%j is refused", (text, both) => {
    expect(() => book().give({ donor: text, amount: "5", newDonor: {} })).toThrow(both);
  });

  test("each of them can still be named", () => {
    const known = book();
    const texts = ["#2", "2 (#3)", "Elks Lodge (#1)", "ann lee (#1)"];
    expect(texts.map((text) => known.donor(text).id)).toEqual([2, 3, 4, 1]);
  });
});

test("a gift from someone unknown offers to add them, and asks again if the name changes", () => {
  const book = bookWith("Ann Lee");
  const form = bookForms.give(book);
  const values = { donor: "Robert (Bob) Jones", amount: "5" };
  expect(() => form.submit(values, {})).toThrow("add them as a new donor");
  const [{ name, value }] = form.followUp(values);
  expect(() => form.submit({ ...values, [name]: value, donor: "Cy" }, {})).toThrow("add them");
  form.submit({ ...values, [name]: value }, {});
  expect(book.donor(2)).toMatchObject({ organization: false, totalCents: 5_00 });
  book.undo();
  expect(totalsOf(book)).toEqual([["Ann Lee", 0]]);
});

describe("a merge", () => {
  function twins() {
    const book = newBook();
    book.addDonor({ name: "Ann Lee", email: "ann@home.example", address: "1 Elm St" });
    book.addDonor({
      name: "Annie",
      email: "ann@work.example",
      address: "2 Oak St",
      phone: "555 0100",
    });
    for (const donor of [1, 2]) book.give({ donor, amount: "50", date: "2025-01-01" });
    return book;
  }

  test("keeps what is not chosen findable, and warns of a gift that stands twice", () => {
    const book = twins();
    expect(book.merge(1, 2, { take: ["email"] }).details.join()).toMatch(
      /ann@home.*2 Oak St.*#1 and #2 \(\$50\.00/,
    );
    expect(book.donor("ann@home.example")).toMatchObject({
      email: "ann@work.example",
      address: "1 Elm St",
      phone: "555 0100",
    });
    for (const search of ["annie", "home.example", "oak st"])
      expect(book.donors({ search }).count).toBe(1);
  });

  test("by its form asks about what differs", () => {
    const book = twins();
    const values = { keep: "#1", other: "#2" };
    expect(() => bookForms.merge(book, 1).submit(values, {})).toThrow(
      "differ in their email and address",
    );
    bookForms.merge(book, 1).submit({ ...values, "take-email": "1", "take-address": "2" }, {});
    expect(book.donor(1)).toMatchObject({ email: "ann@home.example", address: "2 Oak St" });
  });
});

describe("duplicates", () => {
  test.each([
    ["Bill & Sue Green", "Bill and Sue Green", 1],
    ["Acme", "Acme Inc.", 1],
    ["T. Fields", "Tom Fields", 1],
    ["Chris Young", "Christopher Young", 1],
    ["John Carter", "Carter, John A.", 1],
    ["John A Carter", "John B Carter", 0],
    ["John Smith Jr.", "John Smith Sr.", 0],
    ["Tom Fields", "Tim Fieldstone", 0],
    ["Troop 12", "Troop 13", 0],
  ])("%s and %s make %i", (one, other, pairs) => {
    expect(bookWith(one, other).duplicates().count).toBe(pairs);
  });

  test("two who are marked distinct stay so, also after a merge, and hide no other pair", () => {
    const book = bookWith("Ann Lee", "Ann Lee", "Ann Lee");
    const pairs = () => book.duplicates().items.map(({ donors }) => donors.map(({ id }) => id));
    book.markDistinct(2, 1);
    book.markDistinct(1, 3);
    expect(pairs()).toEqual([[2, 3]]);
    book.merge(3, 2);
    expect(pairs()).toEqual([]);
  });
});
