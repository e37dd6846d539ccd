import { expect, test } from "vitest";
import { importFile, importText, newBook, totalsOf } from "../../testing/books.ts";
import { samplePath } from "../../testing/samples.ts";

function paypal(...rows: Record<string, string>[]): string {
  const usual = {
    Date: "01/25/2025",
    TimeZone: "PST",
    Name: "Ann",
    Type: "Donation Payment",
    Status: "Completed",
    Currency: "USD",
    Gross: "50.00",
    "From Email Address": "ann@example.org",
    "Transaction ID": "GIFT",
    "Reference Txn ID": "",
  };
  return [Object.keys(usual), ...rows.map((row) => Object.values({ ...usual, ...row }))].join("\n");
}

const REFUND = {
  Type: "Payment Refund",
  Gross: "-20.00",
  "Transaction ID": "BACK",
  "Reference Txn ID": "GIFT",
};

test("every PayPal row is accounted for", async () => {
  const { skipped } = await importFile(newBook(), samplePath("paypal.csv"));
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '3 its Type is "Bank Deposit to PP Account", which is not a gift',
    "5 our own payment, not a gift",
    "6 a refund to us, not a gift",
    '8 its Status is "Pending", so the money has not come',
    "11 in EUR, and the book is in USD",
    '12 its Type is "General Currency Conversion", which is not a gift',
    '13 its Type is "General Withdrawal", which is not a gift',
  ]);
});

test("a row that cleared late is imported then", async () => {
  const book = newBook();
  await importText(
    book,
    paypal({ Status: "Pending" }, { "Transaction ID": "LATER", Date: "06/25/2025" }),
  );
  expect(await importText(book, paypal({}))).toMatchObject({ gifts: 1 });
  expect(totalsOf(book)).toEqual([["Ann", 100_00]]);
});

test("a refund that comes before its gift is kept, and applied once", async () => {
  for (const later of [paypal({}), paypal({}, REFUND)]) {
    const book = newBook();
    expect((await importText(book, paypal(REFUND))).skipped[0].reason).toContain("it is kept");
    await importText(book, paypal(REFUND));
    expect(await importText(book, later)).toMatchObject({ gifts: 1, refunds: 1 });
    await importText(book, paypal(REFUND));
    expect(totalsOf(book)).toEqual([["Ann", 30_00]]);
  }
});

test("a refund typed in by hand is not doubled by the platform's row, and hides no other", async () => {
  const book = newBook();
  await importText(book, paypal({}));
  book.refund(1, { amount: "20", date: "2025-02-16" });
  await expect(importText(book, paypal(REFUND))).rejects.toThrow("may be the refund of $20.00");
  await importText(book, paypal(REFUND), { leave: [2] });
  await importText(book, paypal({ ...REFUND, "Transaction ID": "SECOND" }));
  expect(totalsOf(book)).toEqual([["Ann", 10_00]]);
});

test("a sheet and PayPal's files that tell of the same money give one total, in any order", async () => {
  const rows = ["A1,Ann,2025-01-25,50", "A2,Ann,2025-01-26,90", "A3,Ann,2025-01-27,-20"];
  const files = [
    ["Gift ID,Name,Date,Amount", ...rows].join("\n"),
    paypal({}),
    paypal({ ...REFUND, Date: "01/27/2025" }),
  ];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const book = newBook();
    for (const file of order + order) await importText(book, files[file]);
    expect([order, totalsOf(book)]).toEqual([order, [["Ann", 120_00]]]);
  }
});

test("a gift whose date was corrected may be the platform's row", async () => {
  const book = newBook();
  await importText(book, "Name,Date,Amount\nAnn,2025-01-25,50");
  book.editGift(1, { date: "2025-01-20" });
  await expect(importText(book, paypal({}))).rejects.toThrow("It may be gift #1");
});

test("a chargeback is a refund, and its fee and a hold are not", async () => {
  const book = newBook();
  const out = (Type: string, id: string) => ({ ...REFUND, Type, "Transaction ID": id });
  await importText(
    book,
    paypal(
      { Status: "Reversed" },
      out("Chargeback", "A"),
      out("Chargeback Fee", "B"),
      out("Payment Hold", "C"),
    ),
  );
  expect(totalsOf(book)).toEqual([["Ann", 30_00]]);
});

test.each([
  ["PST", "2025-03-04"],
  ["BST", "2025-04-03"],
])("the time zone %s settles the dates", async (TimeZone, date) => {
  const book = newBook();
  await importText(book, paypal({ Date: "03/04/2025", TimeZone }));
  expect(book.gift(1).date).toBe(date);
});

test("the column outranks the time zone, and with neither it asks", async () => {
  const book = newBook();
  await importText(
    book,
    paypal({ Date: "03/04/2025" }, { Date: "25/04/2025", "Transaction ID": "B" }),
  );
  expect(book.gift(1).date).toBe("2025-04-03");
  await expect(importText(book, paypal({ Date: "03/04/2025", TimeZone: "JST" }))).rejects.toThrow(
    "--date-order",
  );
});

test("a later Stripe file applies a new refund to an old row", async () => {
  const book = newBook();
  await importFile(book, samplePath("stripe.csv"));
  expect(await importFile(book, samplePath("stripe-later.csv"))).toMatchObject({
    gifts: 1,
    refunds: 1,
    alreadyInBook: 2,
  });
});

test("Stripe's balance report says which export to download", async () => {
  const file =
    "balance_transaction_id,created,currency,gross,reporting_category\ntxn_1,2025-01-01,usd,5,charge";
  await expect(importText(newBook(), file)).rejects.toThrow("open Payments, choose Export");
});

test("Venmo's payer is in To on a charge, and an id that a spreadsheet rounded is refused", async () => {
  const book = newBook();
  await importFile(book, samplePath("venmo.csv"));
  expect(totalsOf(book)).toEqual([
    ["Ahmed Khan", 1150_00],
    ["John Reed", 40_00],
  ]);
  const rounded = "ID,Datetime,Type,From,To,Amount (total)\n4.1E+18,2025-05-01,Payment,Ann,Club,5";
  await expect(importText(book, rounded)).rejects.toThrow("has rounded the id");
});

test("our own gift through Open Collective, and its refund to us, are skipped", async () => {
  const file = `datetime,shortId,type,kind,isRefund,isRefunded,shortRefundId,amount,oppositeAccountSlug,oppositeAccountName
2025-06-02,b,CREDIT,CONTRIBUTION,REFUND,,a,10,others,Others
2025-06-01,a,DEBIT,CONTRIBUTION,,REFUNDED,b,-10,others,Others`;
  const { skipped, gifts, refunds } = await importText(newBook(), file);
  expect([gifts, refunds, ...skipped.map(({ reason }) => reason)]).toEqual([
    0,
    0,
    "a refund to us, not a gift",
    "our own gift to others",
  ]);
});
