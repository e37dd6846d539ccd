import { describe, expect, test } from "vitest";
import {
  bookForms,
  depositForm,
  giveInDeposit,
  joinWarning,
  openDeposit,
  readDeposit,
  suggestDonors,
  suggestFunds,
  waysToJoin,
} from "../../entries/book.ts";
import { contentsOf, importText, newBook, totalsOf } from "../../testing/books.ts";
import { printedGifts } from "../../views/printed/gifts.ts";

const SUNDAY = readDeposit({ date: "2026-01-04", fund: "General", expect: "150" });

function church() {
  const book = newBook();
  book.addDonor({ name: "Ann Lee", envelope: "2" });
  book.addDonor({ name: "Maeve O’Neil", envelope: "0102" });
  giveInDeposit(book, SUNDAY, { donor: "Ann Lee", amount: "100", check: "7" });
  return book;
}

describe("a deposit", () => {
  test("keeps its own date, fund and expected sum, and is listed by that date", () => {
    const book = church();
    book.editGift(1, { date: "2025-12-30" });
    book.refund(1, { returned: true });
    expect(openDeposit(book, { name: "2026-01-04" })).toMatchObject({
      ...SUNDAY,
      expect: "150.00",
    });
    expect([book.deposits({ year: 2025 }).items, book.deposits({ year: 2026 }).items]).toEqual([
      [],
      [
        {
          id: 1,
          deposit: "2026-01-04",
          date: "2026-01-04",
          gifts: 1,
          paidCents: 100_00,
          expectedCents: 150_00,
        },
      ],
    ]);
  });

  test("is changed in one step, and its gifts' dates only if so told", () => {
    const book = church();
    book.editDeposit("2026-01-04", { date: "2026-01-05" });
    const before = contentsOf(book);
    expect(book.gift(1).date).toBe("2026-01-04");
    book.editDeposit("2026-01-05", { name: "Epiphany", expect: "", giftsToo: true });
    expect([book.gift(1), ...book.deposits().items]).toMatchObject([
      { date: "2026-01-05", deposit: "Epiphany" },
      { deposit: "Epiphany", expectedCents: null },
    ]);
    book.undo();
    expect(contentsOf(book)).toEqual(before);
    book.editGift(1, { date: "2025-12-30" });
    expect(book.editDeposit("2026-01-05", { giftsToo: true }).details[0]).toContain(
      "another year's",
    );
    book.give({ donor: null, amount: "1", deposit: "Other" });
    expect(() => book.editDeposit("Other", { name: "2026-01-05" })).toThrow("already");
  });

  test("whose gifts are gone leaves nothing to the next of its name", () => {
    const book = church();
    book.removeGift(1);
    book.give({ donor: null, amount: "1", deposit: SUNDAY.name, date: "2026-03-01" });
    expect(book.deposits().items).toMatchObject([{ date: "2026-03-01", expectedCents: null }]);
  });

  test("on a day that has one asks whether to join it", () => {
    const answersOn = (date: string) => waysToJoin(church(), { date }).map(({ value }) => value);
    expect(["2026-01-04", "2026-01-05"].map(answersOn)).toEqual([
      ["2026-01-04", "2026-01-04 (2)"],
      [],
    ]);
  });

  test("has a check that is split between funds as one line, and no duplicate", () => {
    const book = church();
    const { details } = giveInDeposit(book, SUNDAY, {
      donor: "Ann Lee",
      amount: "50",
      check: "7",
      fund: "Roof",
    });
    expect(details.join()).not.toContain("Warning");
    const { html } = printedGifts(book, { deposit: SUNDAY.name });
    expect(html.match(/check 7.*/g)).toEqual([
      expect.stringMatching(/General \$100\.00, Roof \$50\.00.*\$150\.00/),
    ]);
  });

  test("makes a gift cash again when its check number is cleared", () => {
    const book = church();
    book.editGift(1, { check: "" });
    expect(book.gift(1).method).toBe("cash");
  });
});

describe("an envelope", () => {
  test("is what a bare number means in a deposit, after its name was shown", () => {
    const book = church();
    const form = depositForm(book, SUNDAY);
    const values = { donor: "2", amount: "1" };
    expect(() => form.submit(values, {})).toThrow("Envelope 2 belongs to Ann Lee");
    expect(form.submit({ ...values, holder: form.followUp(values)[0].value }, {}).donorId).toBe(1);
    expect(form.submit({ ...values, donor: "#2" }, {}).donorId).toBe(2);
    expect(() => form.submit({ ...values, donor: "1" }, {})).toThrow("Nobody has the envelope");
    expect(book.give(values)).toMatchObject({
      donorId: 2,
      details: expect.arrayContaining([expect.stringContaining("envelope:2")]),
    });
    expect(book.donor("envelope:102").id).toBe(2);
    expect(() => book.editDonor(1, { envelope: "102" })).toThrow("has envelope 102");
  });

  test("tells namesakes apart in a file, stands for a missing name, and may be changed since", async () => {
    const book = church();
    const sheet =
      "Envelope #,Name,Amount\n102,,1\n7,John Smith,2\n8,John Smith,4\n8,,8\n2,Cy Dunn,16\n9,,32";
    await importText(book, sheet);
    const totals = [
      ["Ann Lee", 100_00],
      ["Cy Dunn", 16_00],
      ["Envelope 9", 32_00],
      ["John Smith", 2_00],
      ["John Smith", 12_00],
      ["Maeve O’Neil", 1_00],
    ];
    expect([totalsOf(book), book.duplicates().count]).toEqual([totals, 0]);
    book.editDonor("envelope:7", { envelope: "70" });
    expect(await importText(book, sheet)).toMatchObject({ gifts: 0, newDonors: 0 });
  });

  test("that stands alone in a row still finds its gift after the number has passed on", async () => {
    const book = church();
    const sheet = "Envelope,Date,Amount\n102,2026-01-11,10";
    await importText(book, sheet);
    book.editDonor(2, { envelope: "201" });
    expect(await importText(book, sheet)).toMatchObject({ gifts: 0, changed: [] });
    book.editDonor(1, { envelope: "102" });
    await importText(book, `${sheet}\n102,2026-01-18,20`);
    expect(totalsOf(book)).toEqual([
      ["Ann Lee", 120_00],
      ["Maeve O’Neil", 10_00],
    ]);
  });

  test("in a sheet that was imported without it moves each gift to its donor", async () => {
    const book = newBook();
    const sheet = "Name,Envelope,Amount\nJo Fox,1,10\nJo Fox,2,20\n,3,40";
    await importText(book, sheet, { columns: { envelope: "" } });
    await importText(book, sheet, { forget: true, as: "copy" });
    expect(["1", "2", "3"].map((number) => book.donor(`envelope:${number}`).totalCents)).toEqual([
      10_00, 20_00, 40_00,
    ]);
  });
});

test("only the start of a name or a fund is completed unasked", () => {
  const book = church();
  book.give({ donor: "Tom Fields", newDonor: {}, amount: "1", fund: "Youth Camp" });
  const lit = (suggest, texts: string) =>
    texts.split("|").map((text) => suggest(book, text)[0].isLit);
  expect(lit(suggestDonors, "Ann L|O'N|Tom Fi|Tom Field|Ann Le")).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(lit(suggestFunds, "you|Youth|youth camp")).toEqual([true, false, true]);
});

test("anonymous is no donor in any form, and one who is stored so is reached by id", () => {
  const book = church();
  book.addDonor({ name: "Anonymous" });
  const donor = "anonymous";
  expect([
    bookForms.give(book).submit({ donor, amount: "1" }, {}).donorId,
    bookForms["edit-gift"](book, 1).submit({ donor }, {}).donorId,
    depositForm(book, SUNDAY).submit({ donor, amount: "1" }, {}).donorId,
    bookForms.give(book).submit({ donor: "#3", amount: "1" }, {}).donorId,
  ]).toEqual([null, null, null, 3]);
  expect(() => bookForms.add(book).submit({ name: donor }, {})).toThrow("means no donor");
});

describe("many gifts", () => {
  test("change as one, and their sheet does not undo that", async () => {
    const book = newBook();
    const sheet = [
      "Name,Date,Amount,Fund",
      ...Array.from(
        { length: 2500 },
        (_, at) => `Pew ${at % 2 ? "Box" : "Rent"},2025-01-05,${at + 1},Hall`,
      ),
    ].join("\n");
    await importText(book, sheet);
    const before = contentsOf(book);
    expect(
      book.editGifts({ search: "pew" }, { anonymous: true, fund: "Plate", deposit: "Jan" }).summary,
    ).toContain("2,500 gifts, $3,126,250.00");
    expect(await importText(book, sheet)).toMatchObject({ gifts: 0, changed: [] });
    expect([
      totalsOf(book).map(([, cents]) => cents),
      book.funds(),
      book.deposits().items,
    ]).toMatchObject([[0, 0], [{ fund: "Plate" }], [{ date: "2025-01-05" }]]);
    book.undo();
    expect(contentsOf(book)).toEqual(before);
  });

  test("warn if their new fund changes their tax treatment", () => {
    const book = church();
    book.editFund("General", { taxTreatment: "not-deductible" });
    expect(book.editGifts({ fund: "General" }, { fund: "Roof" }).details[0]).toContain(
      '1 gift becomes "Deductible"',
    );
  });

  test("are refused with no filter, with nothing to set, or past a refund", () => {
    const book = church();
    book.refund(1, { date: "2026-01-10" });
    expect(() => book.editGifts({ search: " " }, { fund: "Roof" })).toThrow("which gifts");
    expect(() => book.editGifts({ year: 2026 }, {})).toThrow("what to change");
    expect(() => book.editGifts({ year: 2026 }, { date: "2026-02-01" })).toThrow(
      "after its refund",
    );
  });
});

describe("an open deposit", () => {
  test("is followed through a rename and its undo", () => {
    const book = church();
    book.editDeposit(SUNDAY.name, { name: "Epiphany" });
    const seen = openDeposit(book, { name: "Epiphany" });
    book.undo();
    giveInDeposit(book, openDeposit(book, seen), { donor: "anonymous", amount: "50" });
    expect(book.deposits().items).toMatchObject([{ deposit: SUNDAY.name, paidCents: 150_00 }]);
    expect(() => openDeposit(book, { name: "Epiphany" })).toThrow("no deposit");
  });

  test("leaves its old day free when it moves", () => {
    const book = church();
    expect(book.editDeposit(SUNDAY.name, { date: "2026-01-11" }).deposit).toBe("2026-01-11");
    expect(waysToJoin(book, { date: SUNDAY.date })).toEqual([]);
  });

  test("takes the fund of one who joins it, and has a word on their sum", () => {
    const [book, typed] = [church(), { ...SUNDAY, fund: "Roof", expect: "500" }];
    expect(openDeposit(book, typed)).toMatchObject({ fund: "Roof", expect: "150.00" });
    expect(joinWarning(book, typed)).toMatch(/\$500.00.*\$150.00/);
  });

  test("comes to what went to the bank, and is listed though its first gift is undated", () => {
    const book = newBook();
    book.give({ donor: null, amount: "200", fee: "6.27", deposit: "Online", date: null });
    expect(book.deposits({ year: 2026 }).items).toMatchObject([{ paidCents: 193_73 }]);
    expect(printedGifts(book, { deposit: "Online" }).html).toContain("$193.73 went to the bank");
  });
});

test("on every form a bare number is an envelope, and #2 an id", () => {
  const book = church();
  bookForms.give(book).submit({ donor: "2", amount: "5" });
  bookForms.give(book).submit({ donor: "#2", amount: "5" });
  bookForms["edit-gift"](book, 1).submit({ donor: "102" });
  expect([1, 2, 3].map((id) => book.gift(id).donorId)).toEqual([2, 1, 2]);
  expect(["2", "#2"].map((text) => suggestDonors(book, text))).toMatchObject([
    [{ value: "Ann Lee (#1)", isLit: true }],
    [{ value: "Maeve O’Neil (#2)", isLit: true }],
  ]);
});

test("a merged donor keeps both envelopes, until one is given out anew", async () => {
  const book = church();
  book.merge(1, 2);
  await importText(book, "Envelope,Amount,Date\n102,5,2026-02-01");
  expect([book.donor("envelope:102").id, ...totalsOf(book)]).toEqual([1, ["Ann Lee", 105_00]]);
  book.addDonor({ name: "Cy Dunn", envelope: "102" });
  expect(book.donor("envelope:102").name).toBe("Cy Dunn");
});

test("one of a couple is suggested as the couple, and a foundation is no person", () => {
  const book = newBook();
  book.addDonor({ name: "John & Linda Baker" });
  expect(suggestDonors(book, "Linda Baker")).toMatchObject([{ isLit: true }]);
  for (const donor of ["Linda Baker", "Caterpillar Foundation", "Charlotte Church"])
    book.give({ donor, newDonor: {}, amount: "5" });
  expect(book.duplicates().items).toMatchObject([{ donors: [{ id: 1 }, { id: 2 }] }]);
  expect([3, 4].map((id) => book.donor(id).organization)).toEqual([true, false]);
});
