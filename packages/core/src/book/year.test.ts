import { describe, expect, test, vi } from "vitest";
import {
  bookForms,
  depositStanding,
  giveInDeposit,
  readDeposit,
  suggestDonors,
} from "../entries/book.ts";
import { exportBook, saveExport } from "../entries/exchange.ts";
import { contentsOf, importText, newBook, totalsOf } from "../testing/books.ts";
import { scratchPath } from "../testing/scratch.ts";

/** Each gift is twice the one before, so a total tells just which are in it. */
function year() {
  const book = newBook();
  for (const name of ["Ann", "Bo"]) book.addDonor({ name });
  const gifts = [
    ["Ann", "2024-07-01", "Roof"],
    ["Bo", "2025-06-30", "Église"],
    ["Ann", "2025-07-01", "Roof"],
    ["Bo", "2025-12-31", ""],
    ["Ann", "2026-06-30", "église"],
    [null, "2026-07-01", "Roof"],
    ["Ann", null, "Roof"],
  ];
  for (const [at, [donor, date, fund]] of gifts.entries())
    book.give({ donor, date, fund, amount: `${2 ** at}` });
  book.changeSettings({ fiscalStart: 7 });
  return book;
}

describe("a period", () => {
  test.each([
    [{ year: 2025 }, 14, 1],
    [{ fiscalYear: 2026 }, 28, 3],
    [{ from: "2025-06-30", to: "Jul 1, 2025" }, 6, 1],
    [{ to: "2025-06-30" }, 3, null],
    [{ fiscalYear: "2026", fund: "EGLISE" }, 16, 2],
    [{ year: 2025, fund: "(no fund)" }, 8, 0],
  ])("%j has the same total everywhere, beside the year before", (scope, dollars, before) => {
    const book = year();
    const sum = (amounts: number[]) => amounts.reduce((total, cents) => total + cents, 0) / 100;
    const { period } = book.summary(scope);
    const rows = Buffer.concat(exportBook(book, "gifts", scope).chunks)
      .toString()
      .trim()
      .split("\r\n")
      .slice(1);
    expect([
      period.totalCents / 100,
      sum(period.months.map(({ totalCents }) => totalCents)),
      sum(period.funds.map(({ totalCents }) => totalCents)),
      sum(book.gifts(scope).items.map(({ amountCents }) => amountCents)),
      sum(book.donors(scope).items.map(({ totalCents }) => totalCents)),
      book.giftTotals(scope).totalCents / 100,
      sum(rows.map((row) => row.split(",")[3] * 100)),
    ]).toEqual(Array(7).fill(dollars));
    expect([period.yearBefore && period.yearBefore.totalCents / 100, period.gifts]).toEqual([
      before,
      rows.length,
    ]);
  });

  test("that ends with February is compared with all of the February before", () => {
    expect(year().summary({ from: "2025-02-01", to: "2025-02-28" }).period.yearBefore.to).toBe(
      "2024-02-29",
    );
  });

  test.each([
    [{ year: 2025, from: "2025-01-01" }, "Give one period"],
    [{ from: "2025-02-01", to: "2025-01-01" }, "ends before it starts"],
    [{ year: "25" }, "from 1900 to 2100"],
    [{ fund: "Rooof" }, "The book has Église and Roof"],
  ])("%j is refused", (scope, why) => {
    expect(() => year().gifts(scope)).toThrow(why);
  });

  test("its export replaces only an export of the same period and fund", () => {
    const [book, path] = [year(), scratchPath("gifts.csv")];
    for (const _twice of [1, 2]) saveExport(book, "gifts", path, {}, { year: 2025 });
    for (const scope of [{}, { year: 2026 }, { year: 2025, fund: "Roof" }]) {
      expect(() => saveExport(book, "gifts", path, {}, scope)).toThrow("already exists");
    }
  });
});

test("gifts are searched, filtered and sorted", () => {
  const book = year();
  book.editGift(2, { check: "1042", note: "For the Église's bell" });
  const ids = (query: object) => book.gifts(query).items.map(({ id }) => id);
  expect(
    ["bo", "1042", "eglise BELL", "$16.00", "eglise"].map((search) => ids({ search })),
  ).toEqual([[4, 2], [2], [2], [5], [5, 2]]);
  expect([ids({ method: "check" }), ids({ sort: "date", limit: 2 })]).toEqual([[2], [6, 5]]);
});

describe("funds", () => {
  test("case and accents make no second one, and a new one is announced", () => {
    const book = year();
    expect(book.funds().map(({ fund }) => fund)).toEqual(["Église", "Roof"]);
    expect(book.give({ donor: null, amount: "1", fund: "Bells" }).details).toEqual([
      "Bells is a new fund.",
    ]);
    expect(book.give({ donor: null, amount: "1", fund: "BELLS" }).details).toEqual([]);
  });

  test("a merge is one change, which typed and imported gifts follow through a later rename", async () => {
    const book = year();
    const before = contentsOf(book);
    expect(book.renameFund("eglise", "roof").summary).toBe(
      "Merged the fund Église into Roof, moving 2 gifts.",
    );
    book.undo();
    expect(contentsOf(book)).toEqual(before);
    book.redo();
    book.renameFund("Roof", "Building");
    book.give({ donor: "Ann", amount: "128", fund: "Roof" });
    await importText(book, "Name,Date,Amount,Fund\nCy,2025-01-01,256,église");
    expect(book.funds()).toEqual([
      { fund: "Building", gifts: 8, totalCents: 503_00, taxTreatment: "deductible" },
    ]);
  });
});

describe("a typed date", () => {
  const dateOf = (date: string) => {
    const book = newBook();
    return book.gift(book.give({ donor: null, amount: "1", date }).giftId).date;
  };
  test.each([
    "12/20/2026",
    "12/20/26",
    "20.12.2026",
    "Dec 20, 2026",
    "20th December 2026",
    "2026/12/20",
  ])("%s is taken", (date) => {
    expect(dateOf(date)).toBe("2026-12-20");
  });

  test.each([
    ["03/04/2026", "could be March 4, 2026 or April 3, 2026"],
    ["12.50", "is not a date"],
    ["Dec 32, 2026", "31 days"],
  ])("%s is refused", (date, why) => {
    expect(() => dateOf(date)).toThrow(why);
  });

  test("in the future gets a warning", () => {
    vi.setSystemTime(new Date(2026, 11, 20));
    const said = ["2062-12-20", "2026-12-20"].map(
      (date) => newBook().give({ donor: null, amount: "1", date }).details,
    );
    vi.useRealTimers();
    expect(said).toEqual([[expect.stringContaining("December 20, 2062 is in the future")], []]);
  });
});

test("a gift in kind is in no total, and money is never turned into one unasked", () => {
  const book = newBook();
  book.give({ donor: "Ann", newDonor: {}, amount: "", inKind: "two monitors" });
  book.give({ donor: "Ann", newDonor: {}, amount: "50" });
  expect(totalsOf(book)).toEqual([["Ann", 50_00]]);
  expect(() => book.refund(1)).toThrow("no money to refund");
  expect(() => book.editGift(1, { amount: "5" })).toThrow("a description and no amount");
  const shown = { amount: "50.00", inKind: "" };
  expect(() =>
    bookForms["edit-gift"](book, 2).submit({ ...shown, inKind: "chairs" }, shown),
  ).toThrow("no amount");
  expect(() => book.editGift(2, { benefit: "50.01" })).toThrow("more than the amount paid");
  expect(() => book.editGift(2, { benefitNote: "dinner" })).toThrow("what that was worth");
});

test("a check that is entered twice gets a warning, and anonymous is completed to nobody", () => {
  const book = newBook();
  const check = { donor: "Anonymous Family Trust", newDonor: {}, amount: "5", check: "101" };
  book.give(check);
  expect(book.give(check).details[0]).toContain("gift #1 is from the same donor");
  expect(["anon", "anonymous"].map((text) => suggestDonors(book, text).length)).toEqual([1, 0]);
});

test("a deposit counts what went to the bank against what was expected", () => {
  const book = year();
  const deposit = readDeposit({ date: "2026-03-01", fund: "roof", expect: "150" });
  giveInDeposit(book, deposit, {
    donor: suggestDonors(book, "an")[0].value,
    amount: "125",
    check: "1042",
  });
  const { giftId } = giveInDeposit(book, deposit, {
    donor: "Anonymous",
    amount: "20",
    fund: "Bells",
  });
  book.refund(giftId);
  book.editGift(giftId, { check: "7" });
  expect(book.gift(giftId).method).toBe("check");
  book.undo();
  expect(depositStanding(book, deposit).line).toBe(
    "2 gifts, $145.00 of $150.00 expected: $5.00 short.",
  );
  expect(book.giftTotals({ deposit: "2026-03-01" })).toMatchObject({
    methods: [
      { method: "cash", totalCents: 20_00 },
      { method: "check", totalCents: 125_00 },
    ],
    funds: [
      { fund: "Roof", totalCents: 125_00 },
      { fund: "Bells", totalCents: 20_00 },
    ],
  });
});

describe("history", () => {
  test("says what a corrected value was", () => {
    const book = year();
    expect(book.editGift(1, { amount: "10", fund: "Bells" }).summary).toContain(
      "amount (was $1.00) and fund (was Roof)",
    );
    expect(book.editDonor("Bo", { name: "Bob" }).summary).toContain("now Bob (was Bo)");
  });

  test("a redo outlasts a change that changes nothing, and no other", () => {
    const book = year();
    book.undo();
    book.editDonor("Bo", { name: "Bo" });
    expect(book.undone().summary).toContain("fiscal year");
    book.addDonor({ name: "Cy" });
    expect(() => book.redo()).toThrow("nothing to redo");
  });
});
