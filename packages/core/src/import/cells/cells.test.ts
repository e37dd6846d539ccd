import fc from "fast-check";
import { expect, test } from "vitest";
import { importFile, importText, newBook } from "../../testing/books.ts";
import { runs } from "../../testing/runs.ts";
import { samplePath } from "../../testing/samples.ts";

async function read(column: "Amount" | "Date", cells: string[], options = {}, currency = "USD") {
  const book = newBook();
  book.changeSettings({ currency });
  const rows = cells.map((cell) => (column === "Amount" ? `Ann\t${cell}\t` : `Ann\t1\t${cell}`));
  await importText(book, ["Name\tAmount\tDate", ...rows].join("\n"), options);
  const gifts = book.gifts().items.toReversed();
  return gifts.map((gift) =>
    column === "Amount" ? gift.amountCents - gift.refundedCents : gift.date,
  );
}

test.each([
  [["$1,000.00"], [1000_00]],
  [["1,000"], [1000_00]],
  [
    ["12.000,45", "1.000"],
    [12000_45, 1000_00],
  ],
  [
    ["1.000", "5,5"],
    [1000_00, 5_50],
  ],
  [["100", "($30.00)", "5.00-", "−$1"], [64_00]],
  [
    ["USD 5", "5 usd", "+ $40.00", "1'234.50", "１２", "9.999E+01", "25.0000"],
    [5_00, 5_00, 40_00, 1234_50, 12_00, 99_99, 25_00],
  ],
])("the amounts %j", async (cells, cents) => {
  expect(await read("Amount", cells)).toEqual(cents);
});

test("euros are read in a book of euros", async () => {
  expect(await read("Amount", ["200 €", "-110.7 €"], {}, "EUR")).toEqual([89_30]);
});

test.each([
  "5.005",
  "1e3",
  "1,2,3",
  "about 5",
  "5k",
  "5%",
  "NaN",
  "#N/A",
  "--5",
  "10 20",
  "1E+21",
  "1E-07",
])("the amount %j is invalid", async (cell) => {
  await expect(read("Amount", [cell])).rejects.toThrow("Line 2, Amount");
});

test("a column that is written two ways asks", async () => {
  await expect(read("Amount", ["12.50", "12,50"])).rejects.toThrow("--decimal");
  await expect(read("Date", ["13/01/2025", "01/13/2025"])).rejects.toThrow("--date-order");
});

test("dates that could go either way ask, and the flag settles them", async () => {
  const book = newBook();
  const path = samplePath("ambiguous-dates.csv");
  await expect(importFile(book, path)).rejects.toThrow("--date-order");
  await importFile(book, path, { dateOrder: "dmy" });
  expect(book.gifts().items.map(({ date }) => date)).toEqual(["2025-06-05", "2025-04-03"]);
});

test("any amounts in any style read back the same", async () => {
  const styles = fc.constantFrom(
    ["", "."],
    [",", "."],
    [" ", "."],
    ["'", "."],
    ["", ","],
    [".", ","],
    ["\u00a0", ","],
  );
  const marks = fc.constantFrom("#", "$#", "# $", "USD #", "+#");
  const amounts = fc.array(fc.integer({ min: 1, max: 99_999_999_999 }), { minLength: 1 });
  const property = fc.asyncProperty(
    styles,
    marks,
    amounts,
    async ([thousands, decimal], mark, cents) => {
      const cells = cents.map((amount) => {
        const whole = String(Math.floor(amount / 100)).replace(/\B(?=(\d{3})+$)/g, thousands);
        return mark.replace("#", whole + decimal + String(amount % 100).padStart(2, "0"));
      });
      expect(await read("Amount", cells)).toEqual(cents);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: runs(20) });
});

test("any dates in any style read back as the day written", async () => {
  const styles = fc.constantFrom(
    "Y-M-D",
    "Y/M/D",
    "YMD",
    "D.M.Y",
    "d/m/Y",
    "m/d/Y",
    "M-D-Y 11:59 PM",
    "d N Y",
    "N d, Y",
    "D-N-Y",
    "Y-M-DT23:30:00-11:00",
    "Y年m月d日",
  );
  const days = fc.array(
    fc.date({ min: new Date("1900-01-01"), max: new Date("2100-12-31"), noInvalidDate: true }),
  );
  const property = fc.asyncProperty(styles, days, async (style, moments) => {
    // The last day of a year shows which way round the others are.
    const dates = [...moments, new Date("2025-12-31")];
    const cells = dates.map((date) => {
      const [Y, M, D] = date.toISOString().split(/[-T]/);
      const parts = { Y, M, D, m: Number(M), d: Number(D), N: date.toUTCString().split(" ")[2] };
      return style.replace(/(?<!P)[YMDmdN]/g, (letter) => parts[letter]);
    });
    expect(await read("Date", cells)).toEqual(dates.map((date) => date.toISOString().slice(0, 10)));
  });
  await fc.assert(property, { seed: 3, numRuns: runs(20) });
});
