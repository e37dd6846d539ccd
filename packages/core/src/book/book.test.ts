import { existsSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { contentsOf, importFile, newBook } from "../testing/books.ts";
import { samplePath } from "../testing/samples.ts";
import { scratchPath } from "../testing/scratch.ts";

function bookWith(...names: string[]) {
  const book = newBook();
  for (const name of names) book.addDonor({ name });
  return book;
}

describe("gifts", () => {
  test.each([
    ["$1,000", 1000_00],
    ["1000.5", 1000_50],
    [" 25 ", 25_00],
    ["0.07", 7],
  ])("%j is taken", (amount, cents) => {
    const book = bookWith("Ann");
    book.give({ donor: "Ann", amount });
    expect(book.donor("Ann").totalCents).toBe(cents);
  });

  test.each([
    [{ amount: "1,5" }, "comma that does not mark thousands"],
    [{ amount: "5.005" }, "more than two decimals"],
    [{ amount: "1e3" }, "exponent"],
    [{ amount: "-5" }, "negative"],
    [{ amount: "0" }, "above zero"],
    [{ amount: "€5" }, "not in USD"],
    [{ amount: "1000000000" }, "at most $999,999,999.99"],
    [{ date: "2025-02-30" }, "February 2025 has 28 days"],
    [{ note: "x".repeat(5001) }, "at most 5,000"],
    [{ donor: "Anm" }, "Did you mean Ann (#1)?"],
  ])("refusal %# names its cause and its field", (input, cause) => {
    const book = bookWith("Ann");
    const before = contentsOf(book);
    const refusal = expect.objectContaining({
      message: expect.stringContaining(cause),
      field: Object.keys(input)[0],
    });
    expect(() => book.give({ donor: "Ann", amount: "5", ...input })).toThrow(refusal);
    expect(contentsOf(book)).toEqual(before);
  });

  test("say the new total, the change of rating and the way to the next", () => {
    expect(bookWith("Ann").give({ donor: 1, amount: "150" }).details).toEqual([
      "Ann has now given $150.00. The rating goes from none to medium. $850.00 more reaches high.",
    ]);
  });

  test("a refund cannot pass its gift, nor a correction go below its refunds", () => {
    const book = bookWith("Ann");
    book.give({ donor: 1, amount: "50" });
    book.refund(1, { amount: "20" });
    expect(() => book.refund(1, { amount: "30.01" })).toThrow("Only $30.00");
    expect(() => book.editGift(1, { amount: "19.99" })).toThrow("$20.00 of this gift is refunded");
    expect(() => book.editGift(1, { date: "2100-01-01" })).toThrow("cannot come after its refund");
    book.refund(1);
    expect(book.donor(1)).toMatchObject({ totalCents: 0, rating: "none" });
  });

  test("a form sent twice acts once", () => {
    const book = bookWith("Ann");
    const give = () => book.once("form", () => book.give({ donor: 1, amount: "5" }));
    expect(give()).toEqual(give());
    expect(book.gifts().count).toBe(1);
  });
});

describe("donors", () => {
  test("a name that fits two is refused with both listed", () => {
    expect(() => bookWith("Ann Lee", "ANN LEE").donor("ann lee")).toThrow(
      "Ann Lee (#1) or ANN LEE (#2)",
    );
  });

  test("a refused first change, or a reading, creates no file", () => {
    const book = newBook(scratchPath());
    expect(() => book.addDonor({ name: " " })).toThrow("The name is missing");
    expect(book.summary().donors).toBe(0);
    expect(existsSync(book.path)).toBe(false);
  });

  test("search ignores case and accents, and takes % as text", () => {
    const book = bookWith("Zoë Müller", "Søren", "Ann");
    const found = (search: string) => book.donors({ search }).items.map(({ name }) => name);
    expect(["MULLER zoe", "soren", "Änn", "%", "' OR 1 --"].map(found)).toEqual([
      ["Zoë Müller"],
      ["Søren"],
      ["Ann"],
      [],
      [],
    ]);
  });

  test("likely duplicates are suggested, and others are not", () => {
    const book = bookWith(
      "Mary Smith",
      "Smith, Mary",
      "Jonathan Reed",
      "Jonathon Reed",
      "Dr. Omar A. Noor",
      "Omar Noor",
      "Ali",
      "Ari",
    );
    const pairs = book.duplicates().items.map(({ donors }) => donors.map(({ id }) => id));
    expect(pairs.sort()).toEqual([
      [1, 2],
      [3, 4],
      [5, 6],
    ]);
  });

  test("after a merge, the old name and email lead to the kept donor", () => {
    const book = bookWith("Ann Lee");
    book.addDonor({ name: "Annie", email: "annie@example.org" });
    book.merge(1, 2);
    expect([book.donor("annie").id, book.donor("Annie@Example.org").id]).toEqual([1, 1]);
  });
});

describe("undo", () => {
  test("says what it took back, down to the empty book", () => {
    const book = newBook();
    book.addSamples();
    expect(book.undo().summary).toBe("Undone: Added the sample donors Ahmed, John and Ali.");
    expect(book.isEmpty()).toBe(true);
    expect(() => book.undo()).toThrow("nothing to undo");
  });

  test("from a stale page never takes back a later change", () => {
    const book = bookWith("Ann");
    const { entryId } = book.addDonor({ name: "Bo" });
    book.undo();
    book.addDonor({ name: "Cy" });
    expect(() => book.undo(entryId)).toThrow("The latest change is now: Added Cy");
    expect(book.donors().count).toBe(2);
  });
});

describe("a year", () => {
  test("has its retained and lapsed donors", async () => {
    const book = newBook();
    await importFile(book, samplePath("sheet.csv"));
    expect(book.summary(2025).year).toMatchObject({
      totalCents: 3500_00,
      donors: 3,
      lastYearDonors: 3,
      retained: 2,
    });
    expect(book.donors({ lapsed: 2025 }).items).toMatchObject([{ name: "Zoë Müller" }]);
  });

  test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
    "keeps its first and last day in %s, net of refunds",
    (zone) => {
      vi.stubEnv("TZ", zone);
      const book = bookWith("Ann");
      for (const [at, date] of ["2024-12-31", "2025-01-01", "2025-12-31", "2026-01-01"].entries()) {
        book.give({ donor: 1, amount: `${100 * 2 ** at}`, date });
      }
      book.refund(3, { amount: "50", date: "2026-02-01" });
      book.changeSettings({
        deductible: "yes",
        organizationName: "Elm Club",
        statementText: "Dinner was worth $20.",
      });
      const { html } = book.statements(2025);
      vi.unstubAllEnvs();
      expect(html).toMatch(
        /Elm Club.*January 1, 2025.*\$200\.00.*December 31, 2025.*\$350\.00.*\$550\.00.*Dinner was worth/s,
      );
      expect(html.match(/<time/g)).toHaveLength(2);
    },
  );
});

test("HTML, SQL and escapes stay text", () => {
  const text = `<script>alert("x")</script>'); DROP TABLE gifts; --`;
  const book = newBook();
  book.addDonor({ name: `${text}\x1b[2J`, organization: true, address: text });
  book.give({ donor: 1, amount: "5", date: "2025-01-01", note: text, fund: text });
  book.changeSettings({ deductible: "yes", organizationName: text, statementText: text });
  expect(book.gift(1)).toMatchObject({ note: text, donorName: `${text}␛[2J` });
  expect(book.statements(2025).html).not.toContain("<script");
  expect(book.statements(2025).html.match(/&lt;script&gt;/g)).toHaveLength(6);
});
