import fc from "fast-check";
import { expect, test } from "vitest";
import type { Book } from "../entries/book.ts";
import { contentsOf, importText, newBook } from "../testing/books.ts";
import { anyChanges, type Model, makeChanges, net } from "../testing/changes.ts";
import { runs } from "../testing/runs.ts";

function expectAgreement(book: Book, model: Model) {
  const gifts = [...model.gifts.values()];
  const sum = (fits: (gift: (typeof gifts)[0]) => unknown) =>
    gifts.filter(fits).reduce((total, gift) => total + net(gift), 0);
  const giversIn = (year: number) =>
    model.donors.filter(
      (id) => sum(({ donor, date }) => donor === id && date?.startsWith(`${year}`)) > 0,
    );

  // For who has lapsed, goods count as giving too.
  const gaveIn = (year: number) =>
    model.donors.filter((id) =>
      gifts.some(
        (it) => it.donor === id && it.date?.startsWith(`${year}`) && (net(it) > 0 || !it.cents),
      ),
    );

  const totals = Object.fromEntries(
    book.donors().items.map(({ id, totalCents }) => [id, totalCents]),
  );
  expect(totals).toEqual(
    Object.fromEntries(model.donors.map((id) => [id, sum(({ donor }) => donor === id)])),
  );
  for (const year of [2025, 2026]) {
    const [now, before] = [gaveIn(year), gaveIn(year - 1)];
    expect(book.summary(year)).toMatchObject({
      gifts: gifts.length,
      totalCents: sum(() => true),
      year: {
        totalCents: sum(({ date }) => date?.startsWith(`${year}`)),
        donors: giversIn(year).length,
        lastYearDonors: giversIn(year - 1).length,
        retained: now.filter((id) => before.includes(id)).length,
      },
    });
    const fiscal = ({ date }) => date >= `${year - 1}-02-01` && date <= `${year}-01-31`;
    const scope = { from: `${year - 1}-02-01`, to: `${year}-01-31` };
    expect([book.summary(scope).period.totalCents, book.giftTotals(scope).totalCents]).toEqual([
      sum(fiscal),
      sum(fiscal),
    ]);
    const lapsed = book.donors({ lapsed: year }).items.map(({ id }) => id);
    expect(book.summary(year).year.lapsed).toBe(lapsed.length);
    expect(new Set(lapsed)).toEqual(new Set(before.filter((id) => !now.includes(id))));
  }
}

test("any changes agree with a model, and each undo and redo restores the book exactly", () => {
  let changesMade = 0;
  const property = fc.property(anyChanges, (changes) => {
    const book = newBook();
    const states = [contentsOf(book)];
    makeChanges(book, changes, (model) => {
      expectAgreement(book, model);
      states[book.history().count] = contentsOf(book);
    });
    changesMade += states.length - 1;
    for (const before of states.slice(0, -1).reverse()) {
      book.undo();
      expect(contentsOf(book)).toEqual(before);
    }
    for (const after of states.slice(1)) {
      book.redo();
      expect(contentsOf(book)).toEqual(after);
    }
  });
  fc.assert(property, { seed: 1, numRuns: runs(10) });
  expect(changesMade).toBeGreaterThan(runs(10) * 5);
});

test("counting a large change afresh gives what the triggers give, and so does undoing it", async () => {
  const rows = Array.from({ length: 3000 }, (_, row) => {
    const date = `${2023 + (row % 4)}-${1 + (row % 11)}-05`;
    const refunded = ["0.25", "1.25", ""][row % 3];
    return `d${row % 701}@example.org,${1 + (row % 97)}.25,${date},Fund ${row % 5},${refunded}\n`;
  });
  const [atOnce, inParts] = [newBook(), newBook()];
  for (const book of [atOnce, inParts]) book.addSamples();
  const start = contentsOf(atOnce);
  const file = (part: string[]) => `Name,Amount,Date,Fund,Refunded\n${part.join("")}`;
  await importText(atOnce, file(rows));
  for (const end of [1000, 2000, 3000]) await importText(inParts, file(rows.slice(0, end)));
  for (const book of [atOnce, inParts]) book.give({ donor: "Ali", amount: "1" });

  expect(atOnce.summary().gifts).toBe(3006);
  expect(contentsOf(atOnce).donors).toEqual(contentsOf(inParts).donors);
  expect(contentsOf(atOnce).summaries).toEqual(contentsOf(inParts).summaries);
  const end = contentsOf(atOnce);
  atOnce.undo();
  atOnce.undo();
  expect(contentsOf(atOnce)).toEqual(start);
  atOnce.redo();
  atOnce.redo();
  expect(contentsOf(atOnce)).toEqual(end);
  expect(await importText(atOnce, file(rows))).toMatchObject({ gifts: 0, refunds: 0 });
});
