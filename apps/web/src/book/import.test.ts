import { expect, test } from "vitest";
import { openSite } from "../testing/visitor.ts";

const sheet = (...rows: string[]) => ["Name,Date,Amount,Type", ...rows].join("\n");

async function upload(file: string) {
  const { visitor, book } = await openSite();
  const { path } = await visitor.upload("gifts.csv", file);
  return { visitor, book, path };
}

test("every row can be reached, and shows as it will be booked", async () => {
  const rows = Array.from({ length: 1300 }, (_, row) => `Ann,2025-03-14,${row + 1},Gift`);
  const { visitor, path } = await upload(sheet(...rows, "Shop,2025-03-15,9,Expense"));
  expect(visitor.text).toContain("2 New Ann $1.00 March 14, 2025");
  expect((await visitor.get(`${path}?page=52`)).text).toContain("1301 New Ann $1,300.00");
  expect((await visitor.get(`${path}?show=skipped`)).text).toMatch(/1302 Skipped Shop.*"Expense"/);
  expect(visitor.text).not.toContain("New Ann");
});

test("rows are taken, left and corrected, and the answers hold for the next file", async () => {
  const rows = ["Ann,2025-01-01,1,Payment", "Bo,2025-01-02,2,Invoice", "Cy,2025-01-03,4,Invoice"];
  const more = [
    "Di,2025-01-04,eight,Payment",
    "Ed,2025-01-05,16,Pledge",
    "Flo,2025-01-06,32,Payment",
  ];
  const { visitor, book, path } = await upload(sheet(...rows, ...more));
  expect(visitor).toMatchObject({
    status: 422,
    text: expect.stringContaining("2 rows are in doubt"),
  });
  await visitor.post(path, { commit: "yes" });
  expect(book.isEmpty()).toBe(true);

  await visitor.post(path, { decide: "leave kind type:invoice" });
  expect((await visitor.get(`${path}?show=invalid&line=5`)).field("cell2")).toBe("eight");
  await visitor.post(path, { line: "5", cell2: "8" });
  for (const decide of ["take line 6", "leave line 7", "leave line 2", "undo line 2"]) {
    await visitor.post(path, { decide });
  }
  await visitor.post(path, { commit: "yes" });
  expect(book.summary().totalCents).toBe(25_00);

  const next = await visitor.upload("later.csv", sheet("Gil,2025-02-01,64,Invoice"));
  expect(next).toMatchObject({ status: 200, text: expect.stringContaining("Remembered") });
  await visitor.post(next.path, { decide: "forget remembered answers" });
  expect(visitor.text).toContain("1 row is in doubt");
});

test("all questions are asked at once, beside the file's values", async () => {
  const { visitor, book, path } = await upload("Owner,Roof,Youth,Date\nAnn,5,7,03/04/2025");
  expect(visitor.text).toMatch(/"Roof" has "5".*"Owner" has "Ann".*day or the month/);
  const answers = { name: "Owner", amount: "Roof+Youth", dateOrder: "dmy" };
  await visitor.post(path, answers);
  await visitor.post(path, { ...answers, commit: "yes" });
  expect(book.gifts().items).toMatchObject([
    { fund: "Youth", amountCents: 7_00, date: "2025-04-03" },
    { fund: "Roof", amountCents: 5_00 },
  ]);
});

test("a page from before a decision imports nothing", async () => {
  const { visitor, book, path } = await upload(sheet("Ann,2025-01-01,1,", "Bo,2025-01-02,2,"));
  const version = visitor.field("version");
  await visitor.post(path, { decide: "leave line 2" });
  await visitor.post(path, { version, commit: "yes" });
  expect(book.isEmpty()).toBe(true);
});

test("a file with no header is read once the user says so", async () => {
  const { visitor, path } = await upload("Ann Lee,$5.00\nBo Li,$6.00");
  expect(visitor.text).toContain("No header was found");
  expect((await visitor.post(path, { headerRow: "0" })).text).toContain("1 New Ann Lee $5.00");
});
