import { expect, test } from "vitest";
import { importText, newBook, totalsOf } from "../../testing/books.ts";

const PERSONAL = "Date, Time, TimeZone, Name, Type, Status, Amount, Fees, Total";
const paid = (name: string, type: string, amount: number) =>
  `03/14/2025, 10:00:00, PDT, ${name}, ${type}, Completed, ${amount}, 0, ${amount}`;

test("a personal PayPal account's refunds go by name, and a shop's is no gift", async () => {
  const book = newBook();
  const rows = [
    paid("Ann", "Mobile Payment", 50),
    paid("Ann", "Payment Refund", -20),
    paid("Shop", "Payment Refund", 8),
    paid("Bo", "Payment Refund", -3),
    paid("", "General Credit Card Deposit", 100),
    paid("Cy", "Payment Release", 7),
  ];
  expect(await importText(book, [PERSONAL, ...rows].join("\n"))).toMatchObject({
    format: "paypal",
  });
  expect(totalsOf(book)).toEqual([["Ann", 30_00]]);
});

test("money of a type that PayPal has added since is asked about", async () => {
  const file = `${PERSONAL}\n${paid("Ann", "Something New", 5)}`;
  await expect(importText(newBook(), file)).rejects.toThrow("Something New");
});

test("Stripe's converted refund is taken, and its test payment is not", async () => {
  const book = newBook();
  await importText(
    book,
    `id,Created (UTC),Amount,Amount Refunded,Currency,Converted Amount,Converted Amount Refunded,Converted Currency,Mode,Customer Name
ch_1,2025-03-14 18:00,50,10,eur,54,11,usd,Live,Ann
ch_2,2025-03-14 18:00,50,50,eur,54,55,usd,Live,Bo
ch_3,2025-03-14 18:00,9,0,usd,9,0,usd,Test,Cy`,
  );
  expect(totalsOf(book)).toEqual([
    ["Ann", 43_00],
    ["Bo", 0],
  ]);
});

test("a Venmo charity profile has month-first dates, a time in UTC and an email", async () => {
  const book = newBook();
  book.changeSettings({ timeZone: "America/Chicago" });
  const { notices } = await importText(
    book,
    `Transaction ID,Date,Time (UTC),Type,Status,From,To,Amount (total),Donor email
1,03/04/2025,02:00:00,Payment,Complete,Ann,Club,+ $5.00,ann@example.org`,
  );
  expect([book.gift(1).date, book.donor("Ann").email]).toEqual(["2025-03-03", "ann@example.org"]);
  expect(notices.join()).toContain("month first");
});

test("Open Collective's gross amount stands as it is, under the legal name", async () => {
  const book = newBook();
  await importText(
    book,
    `Date & Time,Transaction ID,Kind,Gross Amount,Payment Processor Fee,Opposite Account Handle,Opposite Account Name
2025-03-14T18:00:00,1,CONTRIBUTION,100,-3.2,ann,Ann Lee (annie)`,
  );
  expect(totalsOf(book)).toEqual([["Ann Lee", 100_00]]);
});

test("PayPal's refunds come from our own email, which makes no two donors one", async () => {
  const book = newBook();
  await importText(
    book,
    `Date,Name,Type,Gross,From Email Address,To Email Address,Transaction ID
03/14/2025,Ann,Donation Payment,50,ann@example.org,club@example.org,A
03/14/2025,Bo,Donation Payment,50,bo@example.org,club@example.org,B
03/15/2025,Ann,Payment Refund,-1,club@example.org,ann@example.org,C
03/15/2025,Bo,Payment Refund,-2,club@example.org,bo@example.org,D`,
  );
  expect(totalsOf(book)).toEqual([
    ["Ann", 49_00],
    ["Bo", 48_00],
  ]);
});
