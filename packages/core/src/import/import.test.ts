import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exportBook, prepareImport } from "../entries/exchange.ts";
import { contentsOf, importFile, importText, newBook, totalsOf } from "../testing/books.ts";
import { SAMPLES, samplePath } from "../testing/samples.ts";
import { scratchFile, scratchPath } from "../testing/scratch.ts";

const sheet = (...rows: string[]) => ["Name,Date,Amount", ...rows].join("\n");
const NOTHING = { gifts: 0, refunds: 0, newDonors: 0 };

test.each(SAMPLES)(
  "$files gives its figures, adds nothing again, and is undone",
  async ({ files, format, figures }) => {
    const book = newBook();
    for (const file of files)
      expect((await importFile(book, samplePath(file))).format).toBe(format);
    expect(book.summary()).toMatchObject(figures);
    const imported = contentsOf(book);
    for (const file of files)
      expect(await importFile(book, samplePath(file))).toMatchObject(NOTHING);
    expect(contentsOf(book)).toEqual(imported);
    for (const _entry of imported.history) book.undo();
    expect(contentsOf(book)).toEqual(contentsOf(newBook()));
  },
);

test("all the samples give the same totals forwards and backwards", async () => {
  const files = ["sheet", "paypal", "stripe", "stripe-later", "venmo", "treasurer"];
  const [forwards, backwards] = [newBook(), newBook()];
  for (const file of files) await importFile(forwards, samplePath(`${file}.csv`));
  for (const file of files.toReversed()) await importFile(backwards, samplePath(`${file}.csv`));
  expect([forwards, backwards].map((book) => book.summary().totalCents)).toEqual([
    8388_39, 8388_39,
  ]);
});

describe("a preview", () => {
  test("writes nothing", async () => {
    const book = newBook(scratchPath());
    expect((await prepareImport(book, samplePath("paypal.csv"))).report).toMatchObject({
      gifts: 4,
      refunds: 1,
      newDonors: 3,
    });
    expect(existsSync(book.path)).toBe(false);
  });

  test("that has gone stale is planned again", async () => {
    const book = newBook();
    const prepared = await prepareImport(book, samplePath("sheet.csv"));
    await importFile(book, samplePath("sheet.csv"));
    expect(prepared.commit()).toMatchObject({
      summary: expect.stringContaining("Nothing was imported"),
      report: NOTHING,
    });
    expect(book.history().count).toBe(1);
  });
});

test("invalid rows refuse the whole file, each by line, column and cause", async () => {
  const book = newBook();
  const path = samplePath("bad-rows.csv");
  await expect(importFile(book, path)).rejects.toThrow(
    /Line 3, Date.*28 days.*Line 4, Amount.*Line 5, Amount.*two decimals.*--skip-invalid/s,
  );
  expect(book.isEmpty()).toBe(true);
  await importFile(book, path, { skipInvalid: true });
  expect(book.summary()).toMatchObject({ gifts: 2, totalCents: 50_00 });
});

describe("what is already in the book", () => {
  const row = "Ann,2025-01-05,25";

  test("equal rows are counted", async () => {
    const book = newBook();
    expect(await importText(book, sheet(row, row))).toMatchObject({ gifts: 2, newDonors: 1 });
    expect(await importText(book, sheet(row, row, row))).toMatchObject({
      gifts: 1,
      alreadyInBook: 2,
    });
    expect(totalsOf(book)).toEqual([["Ann", 75_00]]);
  });

  test("a rename, a merge, a correction and a new namesake make no row new", async () => {
    const book = newBook();
    const file = sheet(row, "Annie,2025-01-05,25", "Bo,2025-01-06,30", "Bo,2025-02-01,-5");
    await importText(book, file);
    book.merge("Ann", "Annie");
    book.editDonor("Ann", { name: "Ann Lee" });
    book.editGift(3, { amount: "300" });
    book.addDonor({ name: "Bo" });
    expect(await importText(book, file)).toMatchObject({ ...NOTHING, alreadyInBook: 4 });
    expect(book.donor("Ann Lee").totalCents).toBe(50_00);
  });

  test("a gift is one gift, whether it first came with an id or without", async () => {
    const files = [sheet(row), `Name,Date,Amount,Transaction ID\n${row},T1`];
    for (const order of [files, files.toReversed()]) {
      const book = newBook();
      for (const file of order) await importText(book, file);
      expect(totalsOf(book)).toEqual([["Ann", 25_00]]);
    }
  });

  test("a gift that was moved, with its refund, stays known after its first donor is removed", async () => {
    const book = newBook();
    const file = sheet(
      "Jon,2025-01-05,100",
      "John,2025-01-06,20",
      "Ann,2025-01-01,50",
      "Ann,2025-01-02,100",
      "Ann,2025-01-03,-30",
    );
    await importText(book, file);
    for (const gift of [1, 4]) book.editGift(gift, { donor: "John" });
    book.removeDonor("Jon");
    expect(await importText(book, file)).toMatchObject(NOTHING);
  });

  test("two sheets that both number their rows from 1 lose no gift", async () => {
    const book = newBook();
    await importText(book, "ID,Name,Date,Amount\n1,Ann,2025-01-05,25");
    await expect(importText(book, "ID,Name,Date,Amount\n1,Bo,2025-01-05,25")).rejects.toThrow(
      "--as new",
    );
  });

  test("a refund that later files mark on its gift, or show alone, is taken once", async () => {
    const withStatus = (...rows: string[]) =>
      ["Name,Date,Amount,Status", "Ann,2025-01-02,80,", ...rows].join("\n");
    const [gift, back] = ["Ann,2025-01-01,50,", "Ann,2025-01-03,-50,"];
    const files = [withStatus(gift, back), withStatus(`${gift}refunded`, back), withStatus(back)];
    for (const order of [
      [0, 1, 2],
      [1, 2, 0],
    ]) {
      const book = newBook();
      for (const file of order) {
        const { report } = await prepareImport(book, scratchFile(files[file]), { as: "download" });
        await importText(book, files[file], {
          as: "download",
          leave: report.doubts.map(({ line }) => line),
        });
      }
      expect(totalsOf(book)).toEqual([["Ann", 80_00]]);
    }
  });

  test("an ID column that numbers donors drops no gift in silence", async () => {
    const file = "ID,Name,Date,Amount\n7,Ann,2025-01-05,25\n7,Ann,2025-02-05,25";
    const book = newBook();
    expect((await importText(book, file)).notices.join()).toContain("each counts as a gift");
    expect(await importText(book, file)).toMatchObject(NOTHING);
    expect(totalsOf(book)).toEqual([["Ann", 50_00]]);
    expect(await importText(newBook(), file, { columns: { id: "" } })).toMatchObject({ gifts: 2 });
  });
});

describe("who the donor is", () => {
  test("an email in any case is one donor, and two emails are two", async () => {
    const book = newBook();
    await importText(
      book,
      "Name,Email,Amount\nAnn,a@example.org,1\nA. Lee,A@EXAMPLE.ORG,2\nAnn,b@example.org,4",
    );
    expect(totalsOf(book)).toEqual([
      ["Ann", 3_00],
      ["Ann", 4_00],
    ]);
    expect(book.duplicates().count).toBe(1);
  });

  test("a name in any case, spacing or Unicode form is one donor", async () => {
    const book = newBook();
    await importText(book, "Name,Amount\nZoë Roy,1\nZOE\u0308  roy,2\nZoe Roy,4");
    expect(book.donor("Zoë Roy").totalCents).toBe(3_00);
  });

  test("one person on two platforms is one donor, and gains their name", async () => {
    const book = newBook();
    for (const file of ["stripe.csv", "paypal.csv"]) await importFile(book, samplePath(file));
    expect(totalsOf(book)).toEqual([
      ["Ahmed Khan", 1120_00],
      ["John Reed", 50_00],
      ["Mei Lin", 50_00],
    ]);
  });

  test("money is never dropped for its name", async () => {
    const book = newBook();
    const { notices } = await importText(
      book,
      sheet("@dj_42,2025-01-05,5", "Total,2025-01-05,6", "Anonymous,2025-01-05,7"),
    );
    expect(notices.join()).toMatch(/so anonymous: line 4.*kept as an organization: "@dj_42"/);
    expect(book.summary()).toMatchObject({ donors: 2, totalCents: 18_00 });
  });
});

describe("in a plain sheet", () => {
  test("a negative row refunds the latest earlier gifts, once", async () => {
    const book = newBook();
    const file = sheet(
      "Ann,2025-03-01,-30",
      "Ann,2024-01-01,50",
      "Ann,2025-02-01,20",
      "Ann,2025-04-01,99",
    );
    await importText(book, file);
    expect(await importText(book, file)).toMatchObject(NOTHING);
    expect(book.gifts().items.map(({ refundedCents }) => refundedCents)).toEqual([0, 20_00, 10_00]);
  });

  test("no total goes below zero", async () => {
    await expect(
      importText(newBook(), sheet("Ann,2025-01-01,20", "Ann,2025-02-01,-30")),
    ).rejects.toThrow("earlier gifts come to $20.00");
  });

  test("a status is obeyed, and a strange one is not guessed at", async () => {
    const book = newBook();
    const file =
      "Name,Amount,Status\nAnn,1,Paid\nAnn,2,failed\nAnn,4,Pending\nAnn,8,Refunded\nAnn,-8,\nAnn,16,purple";
    const { skipped, invalid } = await importText(book, file, { skipInvalid: true });
    expect([skipped, invalid].map((rows) => rows.map(({ line }) => line))).toEqual([[3, 4], [7]]);
    expect(book.summary()).toMatchObject({ gifts: 2, totalCents: 1_00 });
  });

  test("totals, repeated headers and other currencies are skipped with their reasons", async () => {
    const book = newBook();
    const rows = [
      "Ann,2025-01-01,10",
      "Bo,2025-01-02,20",
      "Subtotal,,30",
      "name,date,amount",
      "Cy,2025-01-03,€5",
      ",,30",
      ",Sum,30",
    ];
    const { skipped } = await importText(book, sheet(...rows));
    expect(skipped.map(({ reason }) => reason.slice(0, 11))).toEqual([
      "a total row",
      "the header ",
      "in €, and t",
      "a total row",
      "a total row",
    ]);
    expect(book.summary().totalCents).toBe(30_00);
  });

  test("subtotals are skipped, whatever their label or with none", async () => {
    const book = newBook();
    const january = [
      "Ann,1/15/25,100",
      "Bo,1/16/25,50",
      ",,150",
      "January total,,150",
      "Ann Lee Total,,100",
    ];
    const february = [
      "Cy,2/16/25,20",
      "Total Wine,,10",
      ",,30",
      "YTD,,1",
      "Total,12/31/25,180",
      "Di,,$-",
    ];
    await importText(book, sheet(...january, ...february));
    expect(book.summary()).toMatchObject({ donors: 5, totalCents: 180_00 });
  });

  test.each([
    ["Paid?", "yes", "no"],
    ["State", "paid", "pending"],
    ["Type", "Donation", "Expense"],
  ])("a column %s with %s and %s is obeyed", async (header, good, bad) => {
    const book = newBook();
    await importText(book, `Name,Amount,${header}\nAnn,1,${good}\nAnn,2,${bad}`);
    expect(totalsOf(book)).toEqual([["Ann", 1_00]]);
  });

  test("a total or a rating in a column is not trusted", async () => {
    const book = newBook();
    await importText(book, "Name,Amount,Total,Rating\nAnn,10,5000,high");
    expect(book.donor("Ann")).toMatchObject({ totalCents: 10_00, rating: "low" });
  });

  test.each([
    ["Owner,Amount\nAnn,5", "name", "Owner"],
    ["Name,Amount,Donation\nAnn,7,5", "amount", "Donation"],
    ["Name,Amount,Amount\nAnn,7,5", "amount", "Amount (2)"],
    ["Name,Cash\nAnn,5", "amount", "cash"],
    ["Name,Amount,Banked\nAnn,5,2025-01-01", "date", "Banked"],
  ])("%j asks which column", async (file, field, header) => {
    const book = newBook();
    await expect(prepareImport(book, scratchFile(file))).rejects.toThrow(`--column ${field}=`);
    await importText(book, file, { columns: { [field]: header } });
    expect(totalsOf(book)).toEqual([["Ann", 5_00]]);
  });
});

describe("a book of release 1.0", () => {
  const files = {
    "a column for each fund": "Name,Date,General,Building,Total\nAna Ruiz,2025-01-05,50,20,70",
    "an email that fills a cell":
      "Name,Email,Amount,Date\nBo Ek,none@example.org,15,2025-02-06\nCy Dunn,none@example.org,900,2025-02-07",
    "a column of Y and N":
      "Benefactor,Member,Date,Amount\nAnn Lee,Y,2025-03-01,50\nDi Li,N,2025-03-02,20",
    "a debit":
      "Date,Name,Type,Amount\n2025-04-05,Eve Roy,Credit,50\n2025-04-06,Print Shop,Debit,20",
    "PayPal's personal download":
      "Date,Time,TimeZone,Name,Type,Status,Currency,Amount,Transaction ID\n05/14/2025,10:00:00,PDT,Flo Kim,Donation Payment,Completed,USD,25.00,1AA00000000000009",
  };

  // The sample is what that release made of these files.
  test.each(Object.entries(files))(
    "gains nothing in silence from %s, which is now read otherwise",
    async (_, file) => {
      const book = newBook(scratchFile(readFileSync(samplePath("format-1-imports.sqlite"))));
      const prepared = await prepareImport(book, scratchFile(file));
      if (!prepared.refusal) prepared.commit();
      expect(book.summary().totalCents).toBe(1182_00);
    },
  );

  test("keeps out what was removed from it, until that is undone", async () => {
    const book = newBook(scratchFile(readFileSync(samplePath("format-1-imports.sqlite"))));
    const file = sheet(
      "Gus Orr,2025-06-01,8",
      "Hal Poe,2025-06-02,16",
      "Hal Poe,2025-06-09,-2",
      "Ida Fox,2025-06-03,32",
      "Ida Fox,2025-06-09,-4",
    );
    const keep = [1, 2, 3, 4, 5, 6, 7, 8];
    const { skipped, ...report } = await importText(book, file, { as: "copy", keep });
    expect(await importText(book, file)).toMatchObject(NOTHING);
    expect([report, skipped.map(({ line }) => line)]).toMatchObject([NOTHING, [2, 3, 4, 6]]);
    // This import, three removals, a correction and the first import.
    for (let count = 0; count < 6; count++) book.undo();
    expect(await importText(book, file, { as: "new" })).toMatchObject({
      gifts: 3,
      refunds: 2,
      skipped: [],
    });
  });
});

test("the answers that release 1.1 remembered are found", async () => {
  // That release imported the first five rows with --leave 3,5,6 --cell 4:Date=2025-02-28.
  const book = newBook(scratchFile(readFileSync(samplePath("format-2-answers.sqlite"))));
  const file = [
    "Name,Date,Amount,Type",
    "Ann Lee,2025-01-05,25,Donation",
    "Bo Ray,2025-01-06,?,Donation",
    "Cy Poe,2025-02-30,40,Donation",
    "Di Fox,2025-01-08,500,Donation",
    "Ed Moss,2025-01-09,70,Loan",
    "Flo Kim,2025-03-01,900,Loan",
    "Gus Orr,2025-03-02,1,Donation",
  ].join("\n");
  const report = await importText(book, file, { fileName: "gifts.csv", leave: [3] });
  expect(report).toMatchObject({ gifts: 1, alreadyInBook: 2 });
  expect(report.skipped.map(({ line }) => line)).toEqual([3, 5, 6, 7]);
  expect(book.summary().totalCents).toBe(66_00);
});

test("many gifts at once leave the totals that one at a time would", async () => {
  const rows = Array.from(
    { length: 2100 },
    (_, at) => `Ann,2025-0${1 + (at % 3)}-01,2,${["Roof", "roof", ""][at % 7] ?? "Youth"}`,
  );
  const book = newBook();
  await importText(book, "Name,Date,Amount,Fund\nAnn,2025-03-01,5,ROOF");
  await importText(book, ["Name,Date,Amount,Fund", ...rows, "Ann,2025-04-01,-6,"].join("\n"), {
    as: "new",
  });
  const [summary, funds] = [book.summary(2025), book.funds()];
  expect(summary).toMatchObject({ gifts: 2101, totalCents: 4199_00 });
  // Undo and redo count the whole book again.
  book.undo();
  book.redo();
  expect([book.summary(2025), book.funds()]).toEqual([summary, funds]);
});

test("in a book that was moved by export, the sheet goes on, and nothing is gone that it never had", async () => {
  const [book, moved] = [newBook(), newBook()];
  const rows = ["Bo,2025-01-05,100", "Bo,2025-02-05,-10", "Cy,2025-01-06,7"];
  await importText(book, sheet(...rows));
  book.give({ donor: "Cy", amount: "1", date: "2025-01-20" });
  await importText(moved, Buffer.concat(exportBook(book, "gifts").chunks));
  expect(await importText(moved, sheet(...rows))).toMatchObject({ ...NOTHING, gone: [] });
  await importText(moved, sheet(...rows.slice(0, 2), "Cy,2025-01-06,8"), { as: "copy" });
  expect(totalsOf(moved)).toEqual([
    ["Bo", 90_00],
    ["Cy", 9_00],
  ]);
  expect(moved.sources()).toMatchObject([
    { name: "gifts.csv", gifts: 2, totalCents: 98_00 },
    { kind: "kermis" },
  ]);
});
