import { expect, test } from "vitest";
import { PRINTOUTS } from "../../entries/book.ts";
import { exportBook, prepareImport } from "../../entries/exchange.ts";
import { importText, newBook } from "../../testing/books.ts";
import { scratchFile, scratchPath } from "../../testing/scratch.ts";
import { inOrder } from "../../testing/transcripts.ts";

function closedYear() {
  const book = newBook();
  book.changeSettings({ deductible: "yes" });
  for (const [donor, amount] of Object.entries({ "Ann Lee": "100", "Bo Park": "40", Cy: "7" }))
    book.give({ donor, newDonor: {}, amount, date: "2025-05-01" });
  book.closePeriod({ year: 2025 });
  return book;
}

const wordsOf = ({ html }) => html.replace(/<style>.*<\/style>/s, "").replace(/<[^>]*>/g, " ");
const corrected = (book) => book.statements({ year: 2025, changed: true });

test("a gift that moves to another donor corrects two statements, and one now has nothing", () => {
  const book = closedYear();
  expect(book.editGift(2, { donor: "Ann Lee" }).details[0]).toBe(
    "This changes 2025, which is closed. Its total stays as it is.",
  );
  expect(book.changes()).toMatchObject([
    {
      closedCents: 147_00,
      totalCents: 147_00,
      gifts: [{ giftId: 2, reason: expect.stringMatching(/was Bo Park \(#2\) and is Ann Lee/) }],
      donors: [{ name: "Ann Lee" }, { name: "Bo Park" }],
    },
  ]);
  expect(wordsOf(corrected(book))).toMatch(
    inOrder([
      ...[
        "Ann Lee",
        "Corrected statement of gifts for 2025",
        "This replaces",
        "$100.00",
        "$140.00",
      ],
      ...["Bo Park", "Corrected statement", "$40.00", "We now have no gift from you"],
    ]),
  );
  expect(wordsOf(corrected(book))).not.toContain("Cy");
});

test("printing closes nothing, and closing again starts from today's figures", () => {
  const book = closedYear();
  book.removeDonor("Cy");
  expect(corrected(book).count).toBe(1);
  expect(wordsOf(corrected(book))).toMatch(inOrder(["Cy", "$7.00", "no gift from you"]));
  expect(wordsOf(PRINTOUTS.report.make(book, { year: "2025" }))).toMatch(
    inOrder(["closed on", "at $147.00. Today it holds $140.00."]),
  );
  book.closePeriod({ year: 2025 });
  expect(book.changes()).toMatchObject([{ closedCents: 140_00, gifts: [], donors: [] }]);
  expect(book.history().items.filter(({ summary }) => /^Closed/.test(summary))).toHaveLength(2);
  book.undo();
  expect(corrected(book).count).toBe(1);
  expect(() => book.statements({ year: 2024, changed: true })).toThrow("has not been closed");
});

test("a change outside the period, or to a note, says nothing of it", () => {
  const book = closedYear();
  const outcomes = [
    book.give({ donor: "Cy", amount: "5", date: "2026-01-01" }),
    book.editGift(1, { note: "Called" }),
    book.changeSettings({ letterText: "Dear friend" }),
  ];
  expect(outcomes.flatMap(({ details }) => details).join()).not.toContain("closed");
  expect(book.changes()).toMatchObject([{ gifts: [], donors: [] }]);
});

test("a new claim about taxes corrects every statement, and one that was missing none", () => {
  const book = closedYear();
  book.changeSettings({ taxId: "12-3456789" });
  expect(corrected(book).count).toBe(0);
  expect(book.changeSettings({ statementText: "religious" }).details[0]).toContain("is closed");
  expect(corrected(book).count).toBe(3);
});

test("an undo and a restore say what they do to a closed period", () => {
  const book = closedYear();
  const backup = scratchPath();
  book.editGift(1, { fund: "Roof" });
  expect(book.undo().details[0]).toContain("2025, which is closed");
  book.backup(backup);
  book.removeGift(3);
  book.closePeriod({ year: 2024 });
  expect(book.restore(backup).details.slice(1)).toEqual([
    "This changes 2025, which is closed. Its total goes up by $7.00.",
    "In the backup, 2024 is not closed.",
  ]);
});

test("what stock sold for is in the books, and on no statement", () => {
  const book = closedYear();
  book.editGift(1, { taxTreatment: "stock", note: "2 shares" });
  book.closePeriod({ year: 2025 });
  book.editGift(1, { amount: "101" });
  expect(book.changes()).toMatchObject([{ gifts: [{ giftId: 1 }], donors: [] }]);
  book.editGift(1, { note: "3 shares" });
  expect(wordsOf(corrected(book))).not.toContain("$10");
});

test("an import's preview tells of a closed year, and it keeps donors that are closed or pledged", async () => {
  const book = newBook();
  const rows = ["Al,10,2025-03-01", "Bo,20,2026-03-01", "Cy,30,2026-03-02"];
  const others = ["Di,1,2026-04-01", "Ed,2,2026-04-02", "Flo,3,2026-04-03", "Gus,4,2026-04-04"];
  const file = (lines) => ["Name,Amount,Date", ...lines].join("\n");
  await importText(book, file([...others.slice(0, 2), ...rows, ...others.slice(2)]));
  book.closePeriod({ year: 2025 });
  book.pledge({ donor: "Bo", amount: "50", year: 2026 });
  const prepared = await prepareImport(book, scratchFile(file([...others, "Hal,5,2026-05-05"])), {
    as: "copy",
  });
  expect(prepared.report.notices.join()).toContain('names "Al" and "Bo", and this takes gifts');
  expect(prepared.report.notices).toContain(
    "This changes 2025, which is closed. Its total goes down by $10.00.",
  );
  prepared.commit();
  const names = book.donors({ sort: "name" }).items.map(({ name }) => name);
  expect(names).toEqual(["Al", "Bo", "Di", "Ed", "Flo", "Gus", "Hal"]);
});

test("a letter greets, names each gift with its tribute, and says what was given in return", () => {
  const book = closedYear();
  book.changeSettings({ letterText: "A good year.", thanksText: "You are kind." });
  const gift = { donor: "Ann Lee", date: "2026-02-01", deposit: "Sunday" };
  book.give({ ...gift, amount: "50", fund: "Roof", tribute: "In memory of Jo Day" });
  book.give({ ...gift, amount: "150", benefit: "60", benefitNote: "dinner" });
  const letters = book.letters({ deposit: "Sunday" });
  expect(letters.count).toBe(1);
  expect(wordsOf(letters)).toMatch(
    inOrder([
      "Dear Ann Lee,",
      "You are kind.",
      "$50.00 on February 1, 2026, for Roof, in memory of Jo Day.",
      "Received in return: dinner, worth $60.00",
      "deductible",
    ]),
  );
  expect(wordsOf(letters)).not.toMatch(/good year|\$100/);
});

test("the figures for the tax return go by kind of money", () => {
  const book = closedYear();
  const gift = { donor: "Ann Lee", date: "2025-06-01" };
  book.give({ ...gift, amount: "150", benefit: "60", benefitNote: "dinner" });
  book.give({ ...gift, amount: "20", fund: "Raffle" });
  book.give({ ...gift, amount: "8", fund: "Raffle", taxTreatment: "deductible" });
  book.give({ ...gift, amount: "500", taxTreatment: "ira" });
  book.editFund("Raffle", { taxTreatment: "not-deductible" });
  book.refund(4, { amount: "10", date: "2025-07-01" });
  expect(book.summary({ year: 2025 }).period.kinds).toEqual([
    { taxTreatment: "deductible", totalCents: 295_00, benefitCents: 60_00 },
    { taxTreatment: "not-deductible", totalCents: 20_00, benefitCents: 0 },
    { taxTreatment: "ira", totalCents: 500_00, benefitCents: 0 },
  ]);
  expect(book.gifts({ taxTreatment: "not-deductible" }).items).toMatchObject([{ id: 5 }]);
  expect(book.donors({ year: 2025, atLeast: "40" }).count).toBe(2);
  const csv = Buffer.concat(exportBook(book, "donors", { year: 2025 }).chunks).toString();
  expect(csv).toMatch(/,Deductible\b.*Ann Lee[^\n]*,188\.00\b/s);
});
