import { describe, expect, test } from "vitest";
import { type Book, statementWarnings } from "../../entries/book.ts";
import { exportBook } from "../../entries/exchange.ts";
import { importText, newBook } from "../../testing/books.ts";
import { inOrder } from "../../testing/transcripts.ts";

function bookOf(...gifts: object[]) {
  const book = newBook();
  book.changeSettings({ organizationName: "Elm Club", deductible: "yes" });
  book.addDonor({ name: "Finch, Harold", address: "1 Elm St, Boston, MA 02134" });
  for (const gift of gifts) book.give({ donor: 1, date: "2025-05-01", amount: "", ...gift });
  return book;
}

function textOf(book: Book) {
  return book
    .statements(2025)
    .html.replace(/.*<main>/s, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}

const treatmentsOf = (book: Book) =>
  book
    .gifts()
    .items.map(({ taxTreatment }) => taxTreatment)
    .reverse();
const DINNER = { amount: "150", benefit: "60", benefitNote: "dinner" };
const RAFFLE = { amount: "20", fund: "Raffle" };
const STOCK = { amount: "1480", taxTreatment: "stock", note: "12 shares of Acme" };

describe("a statement", () => {
  function mixed() {
    const book = bookOf(
      RAFFLE,
      DINNER,
      STOCK,
      { amount: "750", taxTreatment: "ira" },
      { amount: "1000", taxTreatment: "advised-fund" },
    );
    book.editFund("raffle", { taxTreatment: "not-deductible" });
    return book;
  }

  test("lists each kind of money apart, with only what is true of it", () => {
    const text = textOf(mixed());
    expect(text).toMatch(
      inOrder([
        "Harold Finch",
        "Total contributions for 2025 $150.00 $60.00 $90.00",
        "which leaves $90.00",
        "12 shares of Acme",
        "IRA",
        "$750.00",
        "No goods or services",
        "not deducted",
        "donor-advised",
        "$1,000.00",
        "not deductible",
        "Other payments",
        "Raffle $20.00",
        "not a contribution",
      ]),
    );
    expect(text).not.toMatch(/1,480|Finch, Harold/);
  });

  test("of payments alone calls nothing a gift, and claims nothing about goods", () => {
    const book = bookOf({ ...RAFFLE, taxTreatment: "not-deductible" });
    expect(textOf(book)).not.toMatch(/gift|goods/i);
  });

  test("in another currency says nothing of taxes", () => {
    const book = mixed();
    book.changeSettings({ currency: "EUR" });
    expect(textOf(book)).not.toMatch(/federal|tax|deduct/i);
  });

  test("says what was given in return for goods, and takes it off no money", () => {
    const text = textOf(
      bookOf({ amount: "100" }, { inKind: "a piano", benefit: "40", benefitNote: "two tickets" }),
    );
    expect(text).toMatch(
      inOrder(["two tickets $40.00", "$100.00 $40.00 $100.00", "For your other gifts"]),
    );
    expect(text).not.toMatch(/no goods/i);
  });

  test.each(["John Smith, Mary Smith", "Ann Lee, Treasurer", "Lee, Jr.", "Acme, Inc."])(
    "leaves the name %s as it is",
    (name) => {
      const book = bookOf({ amount: "5" });
      book.editDonor(1, { name });
      expect(textOf(book)).toContain(name);
    },
  );

  test("does not call a returned check refunded", () => {
    const book = bookOf({ amount: "100", check: "7" });
    expect(book.refund(1, { amount: "40", returned: true }).summary).toContain(
      "The bank returned $40.00",
    );
    expect(textOf(book)).toMatch(/\$100.00 paid, \$40.00 returned by the bank on [^$]*\$60.00/);
  });

  test("first shows each fund's treatment, and names a short ZIP and stock with no note", () => {
    const book = mixed();
    book.editGift(3, { note: "" });
    book.editDonor(1, { address: "PO Box 1234" });
    expect(statementWarnings(book, { year: 2025 }).warnings).toEqual([
      expect.stringMatching(/stock.*#3/),
    ]);
    book.editDonor(1, { address: "1 Elm St\nBoston\nMA\n2134" });
    const { warnings, funds } = statementWarnings(book, { year: 2025 });
    expect(warnings[0]).toMatch(/ZIP code of four digits.*Finch/);
    expect(funds.at(-1)).toMatchObject({
      fund: "Raffle",
      taxTreatment: "not-deductible",
      totalCents: 20_00,
    });
  });
});

describe("a tax treatment", () => {
  test("is the gift's own, else its fund's as that now stands, through a rename and a merge", () => {
    const book = bookOf(
      RAFFLE,
      { ...RAFFLE, taxTreatment: "deductible" },
      { amount: "5", fund: "General" },
    );
    book.editFund("Raffle", { taxTreatment: "not-deductible" });
    book.renameFund("Raffle", "Draw");
    expect(treatmentsOf(book)).toEqual(["not-deductible", "deductible", "deductible"]);
    book.renameFund("Draw", "General");
    expect(treatmentsOf(book)).toEqual(["not-deductible", "deductible", "deductible"]);
    expect(book.summary().totalCents).toBe(45_00);
  });

  test("of an IRA is refused beside a benefit, whichever way it would come", async () => {
    const book = bookOf({ ...DINNER, fund: "Gala" }, { amount: "5", fund: "IRAs" });
    book.editFund("IRAs", { taxTreatment: "ira" });
    for (const change of [
      () => book.give({ donor: 1, ...DINNER, fund: "IRAs" }),
      () => book.editGift(1, { taxTreatment: "ira" }),
      () => book.editGifts({ fund: "Gala" }, { fund: "IRAs" }),
      () => book.editFund("Gala", { taxTreatment: "ira" }),
      () => book.renameFund("Gala", "IRAs"),
    ]) {
      expect(change).toThrow("spoils");
    }
    await expect(importText(book, "Name,Amount,Fund,Benefit\nBo Ray,50,IRAs,5")).rejects.toThrow(
      "spoils",
    );
  });

  test.each([
    ["Tax deductible,Amount/No,9/Yes,9/,9", "not-deductible 0,deductible 0,deductible 0"],
    ["Non-deductible,Amount/Y,9/N,9", "not-deductible 0,deductible 0"],
    ["Tax treatment,Amount/DAF,9/QCD,9/not-deductible,9", "advised-fund 0,ira 0,not-deductible 0"],
    ["Deductible amount,Amount/0.00,9/4.00,9", "not-deductible 0,deductible 500"],
    [
      "Type,Fair market value,Amount/Stock,9,9/In kind,9,/Donation,4,9",
      "stock 0,deductible 0,deductible 400",
    ],
    ["Payment method,Amount/Donor advised fund,9/Check,9", "advised-fund 0,deductible 0"],
  ])("is imported from %s", async (sheet, expected) => {
    const book = newBook();
    await importText(
      book,
      sheet
        .split("/")
        .map((row, at) => `${at ? "Ann Lee" : "Name"},${row}`)
        .join("\n"),
    );
    expect(
      `${book
        .gifts()
        .items.map((it) => `${it.taxTreatment} ${it.benefitCents}`)
        .reverse()}`,
    ).toBe(expected);
  });

  test("is not pinned by a file's yes, and its update clears a worth that was read as a benefit", async () => {
    const book = newBook();
    const sheet =
      "Name,Amount,Fund,Tax deductible,Type,FMV\nAnn Lee,20,Raffle,Yes,Donation,\nBo Ray,500,,Yes,KIND,500";
    await importText(book, sheet.replace("KIND", "Donation"));
    book.editFund("Raffle", { taxTreatment: "not-deductible" });
    await importText(book, sheet.replace("KIND", "Stock"), { as: "copy" });
    expect([treatmentsOf(book), book.gift(2).benefitCents]).toEqual([
      ["not-deductible", "stock"],
      0,
    ]);
  });

  test("that a file words in an unknown way is asked about", async () => {
    await expect(
      importText(newBook(), "Name,Amount,Tax treatment\nAnn Lee,5,Partly"),
    ).rejects.toThrow('"Partly"');
  });
});

test("our export carries treatments, fees, returned checks, envelopes and deposits", async () => {
  const [book, copy] = [newBook(), newBook()];
  book.addSamples({ full: true });
  book.refund(1, { returned: true });
  book.editDeposit(book.gift(1).deposit, { date: "2020-02-02", expect: "1" });
  await importText(copy, Buffer.concat(exportBook(book, "gifts").chunks));
  const [first, second] = [book, copy].map((one) => {
    const gifts = one.gifts().items.map(({ donorId, source, ...gift }) => gift);
    const donors = one.donors({ sort: "name" }).items.map(({ id, ...donor }) => donor);
    return [gifts, donors, one.funds(), one.deposits().items, one.summary().period.platforms];
  });
  expect(second).toEqual(first);
});

describe("a deduction", () => {
  const dinner = { amount: "150", benefit: "60", benefitNote: "dinner" };

  test("is asked about before the first statement in dollars, and in no other currency", () => {
    const book = bookOf(dinner);
    book.changeSettings({ deductible: "" });
    expect(() => book.statements(2025)).toThrow("--deductible yes or --deductible no");
    book.changeSettings({ currency: "EUR" });
    expect(textOf(book)).not.toMatch(/deduct|tax/i);
  });

  test("is never claimed for a social club", () => {
    const book = bookOf(dinner, { amount: "10" });
    book.changeSettings({ deductible: "no", letterText: "Your gift is tax-deductible." });
    expect(book.statements(2025).details.join()).toContain("speaks of deducting");
    book.changeSettings({ letterText: "" });
    expect(textOf(book).match(/(not )?deductible|\$90|\$100/gi)).toEqual(["not deductible"]);
    expect(textOf(book)).toContain("their value is $60.00");
  });

  test("is spoken of beside the dinner, and not under the stock", () => {
    const book = bookOf(dinner, { amount: "900", taxTreatment: "stock", note: "3 shares" });
    const [contributions, stock] = textOf(book).split("Gifts of stock");
    expect(contributions).toContain("which leaves $90.00");
    expect(stock).not.toMatch(/so marked|\$/);
    expect(stock).toContain("No goods or services");
  });
});

test("a grant from an advised fund buys nothing, however it comes to be one", () => {
  const seats = { amount: "500", benefit: "90", benefitNote: "gala seats", fund: "Gala" };
  expect(() => bookOf({ ...seats, taxTreatment: "advised-fund" })).toThrow("may buy nothing");
  const book = bookOf(seats);
  const grant = { taxTreatment: "advised-fund" };
  expect(() => book.editFund("Gala", grant)).toThrow("may buy nothing");
  expect(() => book.editGifts({ fund: "Gala" }, grant)).toThrow("may buy nothing");
});

test("a refund in a later year stays on the statement with its date, and a returned check never", () => {
  const book = bookOf({ amount: "500" }, { amount: "70" }, { amount: "30" });
  book.refund(1, { date: "2026-02-01" });
  book.refund(2, { date: "2026-01-03", returned: true });
  book.refund(3, { date: "2025-06-01" });
  expect(textOf(book)).toContain("$500.00 paid, $500.00 refunded on February 1, 2026 $0.00");
  expect(textOf(book)).not.toMatch(/\$70|\$30/);
});
