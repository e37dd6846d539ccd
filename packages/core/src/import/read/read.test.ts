import { describe, expect, test } from "vitest";
import { sumOf } from "../../book/sources/rows.ts";
import { textGrids } from "../grids/csv.ts";
import { guessRecipe } from "../guess/recipe.ts";
import { findHeader } from "../guess/table.ts";
import type { ImportOptions } from "../options.ts";
import { useOf } from "../recipe.ts";
import { readByRecipe } from "./read.ts";

/** In these files, " / " ends a line. */
function read(file: string, options: ImportOptions = {}, timeZone = "") {
  const grids = textGrids(() => [file.replaceAll(" / ", "\n")]);
  const header = findHeader(grids, options);
  const guess = guessRecipe(header, options, { currency: "USD" });
  // Through JSON, since a recipe is plain data.
  const recipe = JSON.parse(JSON.stringify(guess.recipe));
  const sheet = readByRecipe(header, recipe, { currency: "USD", timeZone }, options);
  const having = (outcome: string) => sheet.rows.filter((row) => row.verdict.outcome === outcome);
  const plain = (kind: string) => having("new").filter((row) => row.kind === kind);
  const [gifts, refunds, donors] = ["gift", "refund", "donor"].map(plain);
  const cents =
    sumOf(gifts) - sumOf(refunds) - sumOf(gifts.flatMap(({ givenBack }) => givenBack ?? []));
  const held = { cents, isInDoubt: having("doubt").length > 0, hasGone: false };
  const notices = [...sheet.sums.comparison("USD", held), ...guess.notices, ...sheet.notices];
  const [doubts, invalid] = ["doubt", "invalid"].map(having);
  return { ...guess, entries: { ...sheet, notices, gifts, refunds, donors, doubts, invalid } };
}

/** The questions, or else each gift and refund, each doubt with a "?" and each invalid line. */
function money(file: string, options?: ImportOptions): string {
  const { entries, questions } = read(file, options);
  if (questions.length > 0) return `asks ${questions.map(({ field }) => field).join(" and ")}`;
  const words = (entry) => {
    const cents =
      entry.kind === "gift" ? entry.cents - (entry.givenBack?.cents ?? 0) : -entry.cents;
    const payment = entry.payment ? ` (payment ${entry.payment})` : "";
    return `${entry.payer?.name ?? "nobody"} ${cents / 100}${payment}`;
  };
  return (
    [
      ...[...entries.gifts, ...entries.refunds].map(words),
      ...entries.doubts.map((entry) => `${words(entry)}?`),
      ...entries.donors.map(({ payer }) => payer.name),
      ...entries.invalid.map(({ line }) => `line ${line} is invalid`),
    ].join(", ") || "nothing"
  );
}

function table(name: string, cases: string): void {
  const rows = cases.trim().split("\n");
  describe(name, () => {
    test.each(rows.map((row) => row.trim().split(" => ")))("%s", (file, expected) => {
      expect(money(file)).toBe(expected);
    });
  });
}

const said = (...args: Parameters<typeof read>) => read(...args).entries.notices.join("\n");
const gifts = (...args: Parameters<typeof read>) => read(...args).entries.gifts;

table(
  "the header",
  `
  Gifts,, / Prepared by,Jo Day, / Name,Amount,Date / Ann,5,2025-01-01 => Ann 5
  Donors,Total / 2,70 / Name,Date,Amount / Ann,2025-01-01,50 / Bo,2025-01-02,20 => Ann 50, Bo 20
  Donor,All / Amount,Any / Donor,Date,Amount / Ann,2025-01-01,50 => Ann 50
  From:,2025-01-01,Amount:,70 / Who,When,Gave / Ann,2025-01-01,70 => Ann 70
  Supporters / Kind soul,Arrived,Loot / Ann Lee,2025-01-01,$5.00 / Bo Li,2025-01-02,$6.00 => Ann Lee 5, Bo Li 6
  Name,Amount / Ann,5 / Generated on 2025-12-25, => Ann 5
  Elm Club,Spring, / Friend,Arrived,Loot / Ann Lee,2025-01-01,$5.00 / Bo Li,2025-01-02,$6.00 => Ann Lee 5, Bo Li 6
  Name / Ann / April => Ann, April
  ,Donor,,Gift, / Name,Email,Date,Amount,Fund / Ann,a@example.org,2025-01-01,5,Roof => Ann 5
  ,,Amount / 2025-01-01,Ann Lee,5 / 2025-01-02,Bo Li,6 => Ann Lee 5, Bo Li 6
  Name,Amount,2024,2025-01-05 / Ann,5,, => Ann 5
  `,
);

table(
  "the donor's name",
  `
  Household,Sponsor,Amount / The Lees,yes,5 / The Rays,no,6 => The Lees 5, The Rays 6
  Donor,Account holder,Amount / 101,Ann Lee,5 / 102,Bo Li,6 => Ann Lee 5, Bo Li 6
  Donor,Amount / 101,5 / 102,6 => 101 5, 102 6
  Friend,Member,Amount / Ann Lee,Active,5 / Bo Li,Lapsed,6 => Ann Lee 5, Bo Li 6
  contributor_name,committee_name,contribution_receipt_amount / Ann Lee,Our Club,5 => Ann Lee 5
  Billing First Name,Billing Last Name,Campaign Name,Amount / Ann,Lee,Big Fair,5 => Ann Lee 5
  Vendor,Amount / Print Shop,5 / Town Hall,6 => asks name
  Owner,Friend,Amount / Ann Lee,Cy Do,5 / Bo Li,Di Fox,6 => asks name
  Friend,Paid by,Amount / Ann Lee,Cash,5 / Bo Li,Check,6 => Ann Lee 5, Bo Li 6
  Name,Amount / Ann,1 / 〃,2 / same as above,4 / Do,8 / Unknown,16 => Ann 1, Ann 2, Ann 4, Do 8, nobody 16
  Name,Date,Amount / Q1 2025,, / Ann,2025-01-01,5 / Spring fair:,, / May,, / Mei,, => Ann 5, Mei
  `,
);

table(
  "the amount",
  `
  Name,Paid,Sum given / Ann,Y,5 / Bo,Y,6 => Ann 5, Bo 6
  Name,Age / Ann,50 / Bo,60 => Ann, Bo
  Name,Score / Ann,50 / Bo,60 => asks amount
  Name,Pledged,Received / Ann,50,20 => asks amount
  Name,Pledged,Received / Ann,50,50 / Bo,20, => Ann 50, Bo
  Name,Agreed,Amount,Still to go / Ann,500,200,300 / Bo,90,30,60 => asks amount
  Name,Amount (year to date) / Ann,500 => asks amount
  Name,Total,Number of gifts / Ann,500,7 => asks amount
  Name,Hours,Rate,Value / Ann,5,20,100 => asks amount
  Name,Amount,Currency,USD total / Ann,10,GBP,13.76 / Bo,25,USD,25 / Cy,9,EUR, => Ann 13.76, Bo 25
  Name,Amount,Currency,Settled amount / Ann,10,GBP,13.76 => asks amount
  Name,Amount,Currency,Refunded,USD value / Ann,10,GBP,5,13.76 => Ann 6.88
  Name,Pledge,Amount paid / Ann,1000,50 / Ann,1000,100 => Ann 50, Ann 100
  Name,Monthly amount,Jan,Feb / Ann,10,x,x => asks amount
  Buchungstag;Valuta;Name;Betrag / 14.03.2025;14.03.2025;Eva;50,00 => Eva 50
  Name,Amount,Section / Ann,5,C / Bo,2,D => Ann 5, Bo 2
  Name,Amount,Page status / Ann,5,Active / Bo,2,Cancelled => Ann 5, Bo 2
  Name,Amount,Status / Ann,5,Received / Bo,2,Check in the mail => Ann 5, Bo 2?
  Name,Amount,Fee,Net,YTD / Ann,5.00,0.50,4.50,90.00 => Ann 5
  Name,Amount,Actually received / Ann,50,20 => asks amount
  Name,Amount,Cash / Ann,50, / Bo,,20 => asks amount
  Name,Amount,Hours / Ann,50, / Bo,,20 => Ann 50, Bo
  Name,Donation,Dues,Total / Ann,5,20.00,25 / Bo,,20.00,20 => asks amount
  Name,Donation,Income,Expenses / Ann,10,5000,300 => Ann 10
  Name,Amount in euros / Ann,5 / Bo,$6 => Bo 6
  Amounts in GBP / Name,Amount / Ann,5 / Bo,$6 => Bo 6
  Name,Item,Value / Ann,Piano,500 => asks amount
  Name,amount_cents / Ann,2550 => Ann 25.5
  Name,Amount in pence / Ann,25.5 => line 2 is invalid
  Name,Cash,Check,Total / Ann,5,20,25 / Bo,,6,6 => Ann 25, Bo 6
  Name,Tithe,Roof,Total / Ann,5,20,25 / Bo,1,6,7 / Cy,1,1,9 / Total,7,27,41 => Ann 5, Ann 20, Bo 1, Bo 6, Cy 9?
  Name,Tithe,Roof / Ann,5,20 => asks amount
  Name,Amount,Money / Ann,5,EUR / Bo,6,usd / Cy,7,$ => Bo 6, Cy 7
  Name,Amount,Currency / Ann,5,Euro / Bo,6,US Dollar / Cy,7,€ / Di,8,usd. / Ed,9,see note => Bo 6, Di 8, line 6 is invalid
  Name,Amount,Initials / Ann,5,BOB / Bo,6,AMD => Ann 5, Bo 6
  Name,Amount,Original Amount,Original Currency / Ann,5,700,JPY => Ann 5
  Owner,Cash,First,Second / Ann,5,03/04/2025,2025-01-01 => asks amount and date and name
  `,
);

table(
  "money going out",
  `
  Name,Paid out,Paid in / Ann,,5 / Shop,2, => Ann 5, Shop -2 (payment likely)
  Name,Payment,Deposit / Ann,,5 / Shop,2, => Ann 5, Shop -2 (payment likely)
  Name,Debit,Credit,Balance / Ann,5,,15 / Bo,6,,21 / Shop,,2,19 => asks amount
  Name,Amount,Way / Ann,5,In / Shop,2,Out => Ann 5, Shop -2 (payment likely)
  Name,Amount,D/C / Ann,5,C / Shop,2,D => Ann 5, Shop -2 (payment likely)
  Name,Amount,Soort / Ann,5,Kredit / Shop,2,Debet => Ann 5, Shop -2 (payment likely)
  Name,Amount,Mark / Ann,5,K / Shop,2,D => Ann 5, Shop 2?
  Name,Amount,Party / Ann,5,R / Bo,2,D => Ann 5, Bo 2
  Naam;Bedrag;Af Bij / Ann;5,00;Bij / Shop;2,00;Af => Ann 5, Shop -2 (payment likely)
  Name,Amount / Ann,5.00Cr / Shop,2.00 Dr => Ann 5, Shop -2 (payment likely)
  Name,Amount,Balance / Ann,5,5 / Shop,-2,3 => Ann 5, Shop -2 (payment possible)
  Name,Amount,Card type / Ann,5,Credit / Bo,2,Debit => Ann 5, Bo 2
  Name,Amount,Payment type / Ann,5,Credit / Bo,2,Debit => Ann 5, Bo 2
  Name,Amount,Type / Ann,5,Cash / Bo,2,Debit => Ann 5, Bo 2
  Name,Amount,Method,Method detail / Ann,5,card,credit / Bo,2,card,debit => Ann 5, Bo 2
  Payee,Outflow,Inflow / Ann,,5 => Ann 5
  Title,Name,Amount / Dr,Ann,5 / Dr,Bo,2 => Ann 5, Bo 2
  `,
);

table(
  "a row's marks",
  `
  Name,Amount,Void / Ann,5, / Bo,2,x => Ann 5
  Name,Amount,livemode / Ann,5,1 / Bo,2,0 => Ann 5
  Name,Amount,Mode / Ann,5,live / Bo,2,test => Ann 5
  Name,Amount,Is soft credit? / Ann,5,No / Bo,2,Yes => Ann 5
  Name,Amount,Anonymous,Recurring / Ann,5,No,Yes / Bo,2,Yes,No => Ann 5, Bo 2
  Name,Amount,Type / Ann,5,Individual / Bo,2,Church group => Ann 5, Bo 2
  Name,Amount,Type / Ann,5,Donation / Bo,2,Monthly / Cy,9,Hall hire => Ann 5, Bo 2, Cy 9?
  Name,Amount,Gift type / Ann,5,Pledge / Ann,2,Pledge payment => Ann 2
  Name,Amount,Gift type / Ann,5,Gift / Bo,5,In Honor of / Cy,5,In memory of => Ann 5, Bo 5?, Cy 5?
  Name,Amount,Gift type / Ann,5,Monthly / Bo,2,In memory of => Ann 5, Bo 2
  Name,Amount,What / Ann,5,Income / Shop,2,Expense => Ann 5
  Name,Amount,Type / Ann,5,Sales Receipt / Bo,2,Journal Entry => Ann 5, Bo 2?
  Name,Amount,Note / Ann,5,replaces a bounced check / Bo,2,Check bounced! => Ann 5, Bo 2?
  Name,Amount,Note / Ann,5,Refunded on Monday / Ann,-5, => Ann 5, Ann -5
  Name,Amount,Status / Ann,5,Cleared (receipt pending) / Bo,2,"Unpaid, no letter" => Ann 5
  Name,Amount,Receipt,Subscription status / Ann,5,pending,cancelled / Bo,2,sent,active => Ann 5, Bo 2
  Name,Amount,Step / Ann,5,pending / Bo,2,done => Bo 2
  Name,Amount,Flag / Ann,5,pending / Bo,2, => Bo 2, Ann 5?
  Name,Amount,Plaque,Dinner / Ann,5,pending,declined / Bo,2,done, => Ann 5, Bo 2
  Name,Amount,Category / Ann,5,Pledge / Bo,2,Plate => Bo 2, Ann 5?
  Name,Amount,Type / Ann,5,Payroll deduction / Bo,2,Gift => Ann 5, Bo 2
  Name,Amount,Bank / Ann,5,bounced / Bo,2,Lakeside => Bo 2
  Name,Amount,Paid? / Ann,5,yes / Bo,2,bounced / Cy,3,no => Ann 5
  Name,Amount,Paid,Refunded / Ann,5,1,0 / Bo,2,0,0 / Cy,3,1,1 => Ann 5, Cy 0
  Name,Amount,Stage / Ann,5,Closed Won / Bo,2,Closed Lost / Cy,3,Prospecting => Ann 5, Cy 3?
  Name,Amount,Type / Ann,60,Recurring Donation / Ann,5,Recurring Donation Payment => Ann 5, Ann 60?
  Name,Amount,Type / Ann,5,Sales Receipt / ,5,Deposit => Ann 5, nobody 5?
  Name,Amount,Type / Ann,5,Gift / Ann,-5,Bounced check => Ann 5, Ann -5
  Name,Amount,Type / Ann,9,Gift / Ann,5,Void / Ann,-5,Void => Ann 9
  Name,Amount,Description / Ann,5,Deposit / Shop,2,Withdrawal => Ann 5
  Name,Amount,Credit / Ann,5,Hard / Bo,5,Soft => Ann 5
  Name,Amount,Status / Ann,5,Paid (check) / Bo,2,Paid - check bounced => Ann 5
  Name,Amount,Returned / Ann,5, / Bo,2,2.00 => Ann 5, Bo 0
  Name,Amount,In kind? / Ann,5,yes / Bo,2, => Ann 0, Bo 2
  `,
);

table(
  "a sheet in parts",
  `
  Name,Amount / Ann,5 / Expenses, / Name,Amount / Shop,2 / More gifts, / Bo,6 => Ann 5, Bo 6, Shop 2?, More gifts
  Name,Amount / Ann,5 / Outstanding pledges:, / Bo,6 => Ann 5, Bo 6?
  Date,Name,Amount / 2025-01-01,Ann,5 / Date,Paid to,Amount / 2025-01-02,Shop,2 => Ann 5, Shop 2?
  Name,Amount / Ann,5 / Name,Amount / Bo,2 => Ann 5, Bo 2
  ,Date,Amount,Memo / Ann Lee,,, / ,2025-01-01,5, / ,2025-02-01,6, / Total for Ann Lee,,11, / Bo Li,,, / ,2025-01-01,2, => Ann Lee 5, Ann Lee 6, Bo Li 2, Ann Lee, Bo Li
  Name,Amount / Ann, / ,5 / Bo,2 / Cy, / ,9 => nobody 5, Bo 2, nobody 9, Ann, Cy
  Date,Name,Amount / 2025-01-01,Ann Lee,5 / 2025-01-01,Bo Li,2 / 2025-01-02,Week one takings,7 / 2025-01-08,Cy Do,1 => Ann Lee 5, Bo Li 2, Cy Do 1, Week one takings 7?
  `,
);

table(
  "an account",
  `
  Date,Name,In,Out / 2025-01-01,Balance brought forward,900, / 2025-01-02,Ann,5, => Ann 5
  Name,Credit,Debit / Ann,5, / INTEREST PAYMENT,1, / PAYPAL TRANSFER 12,7, => Ann 5, INTEREST PAYMENT 1?, PAYPAL TRANSFER 12 7?
  Konto,Name,Betrag / DE02120300000000202051,Ann,5 / DE02120300000000202051,Shop,-2 => Ann 5, Shop -2 (payment possible)
  Name,Amount,Balance / ,5,5 / ,-2,3 => nobody 5, nobody -2 (payment possible)
  Amount,Sort,Memo / 5,Counter Credit,ANN LEE / 6,Card Payment,BO LI => asks name
  `,
);

table(
  "a column beside the usual ones",
  `
  Name,Surname,Amount / Alice,Li,5 / Bo,Ray,6 / Bo,Fox,7 => Alice Li 5, Bo Ray 6, Bo Fox 7
  Name,Last name,Amount / Ann Lee,Lee,5 / The Rays,Ray,6 => Ann Lee 5, The Rays 6
  Name,Amount,Received / Ann,5,x / Bo,2, => Ann 5, Bo 2?
  Name,Amount,Date pledged,Date paid / Ann,5,2025-01-01,2025-01-02 / Bo,2,2025-01-01, => Ann 5, Bo 2?
  Name,Amount,Notes / Ann,5,pledge for 2025 / Bo,2,pledged - not yet paid => Ann 5, Bo 2?
  Name,Amount / Ann (treasurer),5 / Bo (bounced),2 / Cy - pledged,3 => Ann (treasurer) 5, Bo (bounced) 2?, Cy - pledged 3?
  Name,Amount,Cleared / Ann,5,x / Bo,2, => Ann 5, Bo 2
  Name,Amount,Deposited amount / Ann,50,48.25 / Bo,20, => Ann 50, Bo 20
  Name,Amount,Deposited amount / Ann,50,20 => asks amount
  Name,Amount,Transaction type / Ann,5,P2P / ,9,Deposits => Ann 5, nobody 9?
  `,
);

test.each([
  ["Name,1/19/2025,1/26/2025", { date: "2025-01-19", fund: null }, { date: "2025-01-26" }],
  ["Name,Jan,Feb", { date: "2025-01-31", fund: null }, { date: "2025-02-28" }],
  ["Name,December,January", { date: "2025-12-31" }, { date: "2026-01-31" }],
  ["Name,Mar-24,2024-02", { date: "2024-03-31" }, { date: "2024-02-29" }],
  ["Name,Marketing,Junior", { fund: "Marketing" }, { fund: "Junior" }],
  ["Name,Q1,Q2", { note: "Q1", fund: null }, { note: "Q2" }],
  ["Name,Cash,Credit card", { method: "cash", fund: null }, { method: "card" }],
  ["Name,Roof,Food bank", { fund: "Roof" }, { fund: "Food bank" }],
])("each amount under %s is what its header says", (header, ...expected) => {
  const amount = header.split(",").slice(1).join("+");
  expect(gifts(`${header} / Ann,5,20`, { columns: { amount }, year: 2025 })).toMatchObject(
    expected,
  );
});

test("days across the top date the parts of a total", () => {
  expect(gifts("Name,1/19/2025,1/26/2025,Total / Ann,5,20,25")).toMatchObject([
    { cents: 5_00, date: "2025-01-19" },
    { cents: 20_00, date: "2025-01-26" },
  ]);
});

test.each([
  ["Day,Month,Year / 17,February,25", "2025-02-17"],
  ["Jahr,Monat,Tag / 2025,3,4", "2025-03-04"],
  ["Gift year,Gift month / 2024,Feb", "2024-02-29"],
  ["Month / March 2025", "2025-03-31"],
  ["Yr,Mo,Dy / 2025,3,14", "2025-03-14"],
  ["Close date,Created date / 2024-12-30,2025-01-06", "2024-12-30"],
  ["Month,Date / March,2025-04-02", "2025-04-02"],
  ["Birth year,Birth month,Birth day / 1970,3,4", null],
])("%s is dated %s", (columns, date) => {
  const [header, row] = columns.split(" / ");
  expect(gifts(`Name,Amount,${header} / Ann,5,${row}`)[0].date).toBe(date);
});

test.each([
  ["Name,Ambassador email / Ann Lee,jo@example.org", { email: null }],
  [
    "Name,Organizer email,Home email / Ann Lee,jo@example.org,x@example.org",
    { email: "x@example.org" },
  ],
  ["Name,Reach at / Ann Lee,alee@example.org", { email: "alee@example.org" }],
  ["Parent name,Parent email / Ann Lee,x@example.org", { email: "x@example.org" }],
  ["Name (honoree),Donor / Jo Day,Ann Lee", { name: "Ann Lee" }],
  ["Name,Host phone / Ann Lee,555 010 0100", { name: "Ann Lee", email: null }],
  ["Name,Host street,Host city,Home street,Home city / Ann Lee,1 A,B,2 C,D", { address: "2 C\nD" }],
  ["Initial,Surname / J,Lee", { name: "J Lee" }],
  [
    "First name,MI,Last name,Suffix / John,Y,Lee,Jr",
    { name: "John Y Lee Jr", organization: false },
  ],
  ["Name,Last initial / Sam,N", { name: "Sam N" }],
])("the donor in %s", (columns, payer) => {
  const [header, row] = columns.split(" / ");
  const [gift] = gifts(`${header},Amount / ${row},5`);
  expect([gift.payer, gift.payer.phone]).toMatchObject([payer, undefined]);
});

test.each([
  ["Memo", "for the roof", [{ fund: "General", note: "for the roof" }, { fund: "Building" }]],
  ["Table", "12", [{ fund: "General" }, { fund: "Building" }]],
])("a column %s that is blank for 1,100 rows is no fund", (header, text, expected) => {
  const rows = `Name,General,Building,${header},Total${" / Ann,5,7,,12".repeat(1100)}`;
  expect(gifts(`${rows} / Bo,1,2,${text},3`).slice(2200)).toMatchObject(expected);
});

test("a column of years dates the months beside it", () => {
  const dates = gifts("Name,Year,Jan,Feb / Ann,2024,1,2 / Ann,2025,3,").map(({ date }) => date);
  expect(dates).toEqual(["2024-01-31", "2024-02-29", "2025-01-31"]);
});

test("a fund's column may start far down, and a word may be in the last of many notes", () => {
  const rows = `Name,General,Building,Missions,Total${" / Ann,5,7,,12".repeat(1100)}`;
  expect(gifts(`${rows} / Bo,,,9,9`).at(-1)).toMatchObject({ fund: "Missions", cents: 9_00 });
  const notes = Array.from({ length: 21_000 }, (_, at) => ` / Ann,5,note ${at}`).join("");
  expect(read(`Name,Amount,Note${notes} / Bo,6,Check bounced`).entries.doubts).toHaveLength(1);
});

const TWO = "Name,Date,Amount / Ann,2025-01-01,50 / Bo,2025-01-02,20";

table(
  "a row that may be a total",
  `
  ${TWO} / Altogether,,70 => Ann 50, Bo 20
  Name,Date,Amount / Ann,2025-01-01,5 / Total,2025-01-01,5 / Bo,2025-01-08,2 / Total,2025-01-08,2 => Ann 5, Bo 2
  Name,Date,Amount,Note / Ann,2025-01-01,5, / ,2025-01-01,5,Total / Bo,2025-01-08,2, => Ann 5, Bo 2
  ${TWO} / Weekly total,2025-01-03,75 => Ann 50, Bo 20, Weekly total 75?
  ${TWO} / Opening balance,2025-01-03,900 => Ann 50, Bo 20, Opening balance 900?
  ${TWO} / Deposited to bank,2025-01-03,70 => Ann 50, Bo 20
  ${TWO} / Deposited to bank,2025-01-03,65 => Ann 50, Bo 20, Deposited to bank 65?
  ${TWO} / Total Wine,2025-01-03,9 => Ann 50, Bo 20, Total Wine 9
  ${TWO} / What we made,,70 => Ann 50, Bo 20, What we made 70?
  ${TWO} / Cy Dunn,,70 => Ann 50, Bo 20, Cy Dunn 70?
  ${TWO} / Cy Dunn,2025-01-03,70 => Ann 50, Bo 20, Cy Dunn 70
  ${TWO} / Cy Dunn,,70 / Di,2025-01-03,1 => Ann 50, Bo 20, Cy Dunn 70, Di 1
  ${TWO} / ,,90 => Ann 50, Bo 20, nobody 90?
  ${TWO} / ,,9 => Ann 50, Bo 20, nobody 9
  ${TWO} / Raised this year,,90 => Ann 50, Bo 20, Raised this year 90?
  ${TWO} / Total,,70 / Average,,35 => Ann 50, Bo 20, Average 35?
  ${TWO} / Cy,2025-01-03,€5 / ,,75 => Ann 50, Bo 20
  ${TWO} / Cy,,70 => Ann 50, Bo 20, Cy 70?
  Name,Date,Amount / Ann Lee,2025-01-01,50 / Bo Li,2025-01-02,20 / Razem,,70 => Ann Lee 50, Bo Li 20, Razem 70?
  ${TWO} / January,,70 / Cy,2025-02-01,5 => Ann 50, Bo 20, Cy 5
  Name,Amount / Ann,25 / Bo,25 / All Saints,50 => Ann 25, Bo 25, All Saints 50
  Name,Amount / Ann,25 / Bo,25 / Income Partners,50 => Ann 25, Bo 25, Income Partners 50?
  Name,Date,Amount / All of us,,3 / Ann,2025-01-01,1 / Bo,2025-01-01,2 => Ann 1, Bo 2, All of us 3?
  Name,Amount / Ann,25 / Bo,25 / Cy,50 => Ann 25, Bo 25, Cy 50
  Name,Amount,Note / Ann,25, / Bo,25, / ,50,bucket => Ann 25, Bo 25, nobody 50?
  `,
);

test.each([
  [`${TWO} / Total,,70`, "$70.00 on line 4, agrees"],
  [`${TWO} / Total,,60`, "is $10.00 less than the $70.00 that the book will hold"],
  [`Total:,75 / ${TWO}`, "on line 1, is $5.00 more"],
  [`${TWO} / Cy,soon,5 / Total,,75`, "also counts the rows that are left out"],
  [`${TWO} / Subtotal,,70 / Cy,2025-02-01,5 / Subtotal,,5`, "subtotals agree"],
  ["Name,Date,Amount / Ann,2099-01-01,5", "future, so check the year: line 2"],
  ["Name,Date,Amount / Ann,45662,5", "45662 is January 5, 2025"],
])("of %s it says %s", (file, notice) => {
  expect(said(file)).toContain(notice);
});

test("every column is accounted for", () => {
  const { recipe } = read("Name,Amount,Void,Size,, / Ann,5,no,M,,tall");
  const uses = recipe.headers.map((_, at) => useOf(recipe, at) ?? "none");
  expect(uses).toEqual(["name", "amount", "void mark", "none", "none", "none"]);
});

test("a question shows values to answer by", () => {
  const [question] = read("Name,Cash,Card / Ann,5,7 / Bo,6,").questions;
  expect(question.samples).toEqual(['"Cash" has "5", "6"', '"Card" has "7"']);
});

test("the header's row, a fund in each column and a cell can be given", () => {
  const columns = { name: "Column A", amount: "Column B" };
  expect(money("Ann,5 / Bo,6", { headerRow: 0, columns })).toBe("Ann 5, Bo 6");
  expect(money("Name,Amount / Ann,5 / Donor,Gift / Bo,6", { headerRow: 3 })).toBe("Bo 6");
  expect(gifts("Name,A,B / Ann,5,20", { columns: { amount: "A+B" } })).toMatchObject([
    { fund: "A", cents: 5_00 },
    { fund: "B", cents: 20_00 },
  ]);
  const cells = [{ line: 2, column: "amount", text: "5" }];
  expect(money("Name,Amount / Ann,five", { cells })).toBe("Ann 5");
});

test("a gift's method, check and benefit are taken, and a donor's phone", () => {
  const { entries } = read(
    "Name,Amount,How paid,Cheque no.,Tax deductible,Mobile / Ann,50,,0101,30,555 010 0100 / Bo,5,Visa,,5, / Cy,5,Check #7,,,",
  );
  expect(entries.gifts).toMatchObject([
    { method: "check", check: "0101", benefitCents: 20_00 },
    { method: "card" },
    { method: "check", check: "7" },
  ]);
  expect(entries.payers[0].phone).toBe("555 010 0100");
});

test.each([
  ["Date (UTC)", "2026-01-01 03:10:00", "America/Chicago", "2025-12-31"],
  ["Date (UTC)", "12/31/2025 6:45 PM", "Asia/Kolkata", "2026-01-01"],
  ["Date", "2025-07-01T04:30:00Z", "America/New_York", "2025-07-01"],
  ["Date", "2025-01-01T04:30:00Z", "America/New_York", "2024-12-31"],
  ["Date", "2026-01-01 03:10:00", "America/Chicago", "2026-01-01"],
  ["Date", "2026-01-01T00:00:00Z", "America/Chicago", "2026-01-01"],
])("under %s, %s in %s is on %s", (header, time, zone, date) => {
  expect(gifts(`Name,Amount,${header} / Ann,5,${time}`, {}, zone)[0].date).toBe(date);
});

test("with no time zone, a time in UTC is warned of only at the turn of a year", () => {
  const file = "Name,Amount,Date (UTC) / Ann,5,2026-01-01 03:10 / Bo,5,2026-01-01 15:00";
  expect(said(file)).toMatch(/time zone first: line 2\.$/);
});

table(
  "a known word among others, and a rival column",
  `
  Name,Amount,Type / Ann,5,Gift / Bo,6,Help with funeral expenses => Ann 5, Bo 6?
  Name,Amount,Type / Ann,5,Gift / Bo,6,In lieu of cancelled party => Ann 5, Bo 6?
  Name,Amount,Type / Ann,5,Gift / Bo,6,Voided check / Cy,7,Payment sent => Ann 5
  Name,Amount,Type / Ann,5,Gift / Bo,6,Check sent / Cy,7,Gift to expenses => Ann 5, Bo 6?, Cy 7?
  Name,Amount,Status / Ann,5,Open house / Bo,6,No goods / Cy,7,Not yet paid / Di,8,On hold => Ann 5?, Bo 6?
  Name,Amount,Plans / Ann,5,Trip cancelled / Bo,6,Cancelled check => Ann 5?
  Name,Amount,Type / Ann,5,Gift / Bo,6,Pro bono / Cy,7,Sunday service => Ann 5, Bo 0?, Cy 7?
  Name,Amount,Type,Note / Ann,5,In kind,a piano / Bo,6,In kind,10 hours of tuning => Ann 0, Bo 0?
  Name,Amount,Type / Ann,5,Gift / Shop,-6,Office expense => Ann 5
  Name,Amount,Status / Ann,5,Paid / Bo,6,Received no goods in return => Ann 5, Bo 6?
  Name,Amount,Status / Ann,5,With Tom / Bo,6,Payment failed => Ann 5?
  Name,Amount,Type / Ann Lee,5,Gift / Ann Lee,5,Company match => Ann Lee 5, Ann Lee 5?
  Name,Amount,Type / Ann Lee,5,Gift / Acme Tools Inc,5,Company match => Ann Lee 5, Acme Tools Inc 5
  Name,Amount,Type / Ann,5,card / Bo,6,ACH debit => Ann 5, Bo 6
  Name,Amount,Source / Ann,5,ach_debit / Bo,6,ach_debit => Ann 5, Bo 6
  Name,Date,Amount / Ann,2025-01-01,50 / Bo,2025-01-02,20 / Friends who raised it,,70 => Ann 50, Bo 20, Friends who raised it 70?
  Name,Amount / Collection box,5 / Loose change,6 / Cash Miller,7 => nobody 5, nobody 6, Cash Miller 7
  Name,Cents for Schools,Roof,Total / Ann,5,7,12 => Ann 5, Ann 7
  Name,Amount (kr) / Ann,5 / Bo,6 => nothing
  Name,Amount in pesos / Ann,5 / Bo,6 => nothing
  Name,Amount in lakhs / Ann,1 => Ann 100000
  Name,Amount,Unit / Ann,5,US$ / Bo,6,Â£ / Cy,7,€ => Ann 5
  Company,Amount,Influencer first name,Influencer last name / Acme,5,Ann,Lee => asks name
  Child,Coach,Amount / Ann Lee,Cy Do,5 / Bo Li,Di Fox,6 => asks name
  Name,Tickets,Gift,Total / Ann,30,5,35 / Bo,30,6,36 => asks amount
  Name,Amount,Donation / Ann,0,5 / Bo,0,6 => Ann 5, Bo 6
  Name,Amount,Status / Ann,5,Paid - replaces voided check / Bo,6,Not voided / Cy,7,Paid - bounced => Ann 5?, Bo 6?
  Name,Amount,Note / Ann,5,Bank says check bounced => Ann 5?
  Date,Name,Amount,Gift ID / 2025-01-01,Ann,50,7 / 2025-01-02,Bo,20,8 / ,Total,70,2 => Ann 50, Bo 20
  Date,Name,Amount / ,Raised,60 / 2025-01-01,Ann,50 / 2025-01-02,Bo,20 / 2025-01-03,Bo,-10 => Ann 50, Bo 20, Bo -10, Raised 60?
  Date,Name,Amount / 2025-01-01,Ann,50 / ,Raised,50 => Ann 50, Raised 50?
  Name,Amount / Ann,50 / Bo,20 / Cy,5 / Raised,70 => Ann 50, Bo 20, Cy 5, Raised 70?
  Name,Amount,Note / Ann,50,NSF / Ann,5, / Ann,-5, => Ann 5, Ann -5, Ann 50?
  `,
);
