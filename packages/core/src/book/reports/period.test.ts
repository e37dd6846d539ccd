import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { contentsOf, importFile, importText, newBook } from "../../testing/books.ts";
import { samplePath } from "../../testing/samples.ts";
import { printedReport } from "../../views/printed/report.ts";

beforeEach(() => void vi.setSystemTime(new Date(2026, 0, 10)));
afterEach(() => void vi.useRealTimers());

function club() {
  const book = newBook();
  const gifts = [
    ["Ann Lee", "2025-01-05", "1"],
    ["Bo Ray", "2025-01-10", "2"],
    ["Cy Dunn", "2025-01-11", "4"],
    ["Di Fox", "2025-01-02", "8"],
    ["Ann Lee", "2026-01-04", "16"],
  ];
  for (const [donor, date, amount] of gifts) book.give({ donor, newDonor: {}, date, amount });
  book.give({ donor: "Di Fox", date: "2026-01-03", amount: "", inKind: "chairs" });
  return book;
}

test("an unfinished period stands beside the same days a year before, and says so", () => {
  const book = club();
  expect(book.summary(2026).period).toMatchObject({
    yearBefore: { totalCents: 15_00, lapsed: 2 },
    yearBeforeSoFar: { to: "2025-01-10", totalCents: 11_00, retained: 2, lapsed: 1 },
  });
  expect(book.summary(2025).period).not.toHaveProperty("yearBeforeSoFar");
  expect(printedReport(book, { year: 2026 }).html).toMatch(
    /not over yet.*\$16\.00.*\$11\.00.*\+\$5\.00/s,
  );
  expect(printedReport(book, { year: 2026 }, { names: false }).html).not.toContain("Ann");
});

test("the lapsed of any period are listed, and goods count as giving", () => {
  const names = (query: object) =>
    club()
      .donors({ ...query, sort: "name" })
      .items.map(({ name }) => name);
  expect(names({ lapsed: 2026 })).toEqual(["Bo Ray", "Cy Dunn"]);
  expect(names({ from: "2026-01-01", to: "2026-01-10", lapsedInPeriod: true })).toEqual(["Bo Ray"]);
  expect(() => names({ lapsedInPeriod: true })).toThrow("in which period");
  expect(() => names({ from: "2020-01-01", lapsedInPeriod: true })).toThrow("over a year");
});

test("a typed date follows the book's order, and one with no year is the nearest", () => {
  const book = newBook();
  const dateOf = (date: string) =>
    book.gift(book.give({ donor: null, amount: "1", date }).giftId).date;
  expect(["Dec 6", "6 Feb", "12/20", "20.12.99"].map(dateOf)).toEqual([
    "2025-12-06",
    "2026-02-06",
    "2025-12-20",
    "1999-12-20",
  ]);
  expect(() => dateOf("26-01-09")).toThrow("first or last");
  expect(() => dateOf("12/6/26")).toThrow("--date-order");
  book.changeSettings({ dateOrder: "dmy" });
  expect([dateOf("12/6/2025"), book.gifts({ from: "12/6/25", to: "12/6/25" }).count]).toEqual([
    "2025-06-12",
    1,
  ]);
});

test("a donor is found with the first name first, or last", () => {
  const book = club();
  book.addDonor({ name: "van Dyke, Mary Jo" });
  expect(["Mary Jo van Dyke", "Lee, Ann"].map((name) => book.donor(name).id)).toEqual([5, 1]);
});

test("the made-up club fills two years, and one undo empties the book", () => {
  const book = newBook();
  book.addSamples({ full: true });
  expect([
    book.summary().years.length,
    book.deposits().count,
    book.statements(2025).details,
  ]).toEqual([2, 13, []]);
  book.undo();
  expect(contentsOf(book)).toEqual(contentsOf(newBook()));
});

describe("fees", () => {
  const PAYPAL = `Date,Name,Type,Currency,Gross,Fee,Net,From Email Address,Transaction ID,Reference Txn ID,Item Title
01/15/2025,Ann Lee,Donation Payment,USD,200.00,-6.27,193.73,a@example.org,A1,,Roof
01/16/2025,Bo Ray,Donation Payment,USD,30.00,-1.36,28.64,b@example.org,A2,,
01/17/2025,Bo Ray,Chargeback,USD,-30.00,0.87,-29.13,b@example.org,A3,A2,
01/17/2025,,Chargeback Fee,USD,-20.00,0.00,-20.00,,A4,A2,`;

  test("explain what PayPal banked, and are filled in once on gifts that lack them", async () => {
    const book = newBook();
    await importText(
      book,
      PAYPAL.replace(/,-?\d+\.\d+(,-?\d+\.\d+,[ab]@)/g, ",0.00$1").replace(/\n.*Fee,USD.*/, ""),
    );
    expect(await importText(book, PAYPAL)).toMatchObject({ gifts: 0, feeCents: 26_76 });
    expect(book.summary(2025).period).toMatchObject({
      totalCents: 200_00,
      platforms: [{ name: "PayPal", givenCents: 230_00, refundedCents: 30_00, feeCents: 26_76 }],
    });
    const [lastDay] = book.summary({ from: "2025-01-17", to: "2025-01-31" }).period.platforms;
    expect(lastDay).toMatchObject({ givenCents: 0, refundedCents: 30_00, feeCents: -87 });
    book.editGift(1, { fee: "" });
    await importText(book, PAYPAL);
    expect(book.gift(1)).toMatchObject({ feeCents: 0, fund: "Roof" });
  });

  test("are kept from the other platforms, and from a sheet where they are no dues", async () => {
    const book = newBook();
    await importFile(book, samplePath("stripe.csv"));
    await importText(
      book,
      "ID,Datetime,Type,Status,From,To,Amount (total),Amount (fee)\n1,2025-05-01T13:00:00,Payment,Complete,Cy Dunn,Us,+ $50.00,- $1.05",
    );
    await importText(
      book,
      `datetime,shortId,shortGroup,type,kind,amount,paymentProcessorFee,currency,oppositeAccountSlug,oppositeAccountName
2025-06-01T10:00:00,a2,g1,DEBIT,HOST_FEE,-4,0,USD,host,Host
2025-06-01T10:00:00,a1,g1,CREDIT,CONTRIBUTION,40,-1.46,USD,di,Di Fox`,
    );
    await importText(book, "Name,Date,Amount,Fee\nEd Poe,2025-07-01,10,0.59");
    await importText(book, "Name,Date,Donation,Fee\nFlo Ito,2025-07-01,10,25", { as: "new" });
    const fees = book
      .summary(2025)
      .period.platforms.map(({ name, feeCents }) => `${name} ${feeCents}`);
    expect(fees).toEqual(["Stripe 553", "Venmo 105", "Open Collective 546", "Other 59"]);
  });
});

test("an unfinished period counts up to today, and who gave late last year is not new", () => {
  const book = club();
  book.give({ donor: "Bo Ray", date: "2026-03-01", amount: "32" });
  book.give({ donor: "Cy Dunn", date: "2026-01-05", amount: "64" });
  expect(book.summary(2026).period).toMatchObject({
    totalCents: 80_00,
    laterCents: 32_00,
    yearBeforeSoFar: { retained: 3, lapsed: 1, newOrBack: 0 },
  });
  expect(book.donors({ year: 2026, lapsedInPeriod: true }).items).toMatchObject([
    { name: "Bo Ray" },
  ]);
});
