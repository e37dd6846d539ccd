import { describe, expect, test } from "vitest";
import type { Book } from "../../entries/book.ts";
import { prepareImport } from "../../entries/exchange.ts";
import { Refusal } from "../../index.ts";
import { contentsOf, newBook } from "../../testing/books.ts";
import { dateOn, shuffled } from "../../testing/ledgers.ts";
import { runs } from "../../testing/runs.ts";
import { scratchFile } from "../../testing/scratch.ts";
import {
  edited,
  newRows,
  pick,
  type Random,
  randomOf,
  type SheetRow,
  sheetText,
} from "../../testing/sheets.ts";

// The four laws of import, which docs/architecture.md states. None allows an exception.

const SEEDS = Array.from({ length: runs(8) }, (_, at) => at + 1);
const COLUMNS = { name: "Name", date: "Date", amount: "Amount", fund: "Fund", status: "Status" };

const isGift = ({ dollars, status }: SheetRow) => dollars > 0 && status === "paid";

/** Rows below zero, each for a part or the whole of one gift. */
function withRefunds(rows: SheetRow[], random: Random): SheetRow[] {
  const refunds = rows
    .filter((row) => isGift(row) && random(4) === 0)
    .map((row) => ({ ...row, date: dateOn(300), dollars: -row.dollars / pick([1, 2, 5], random) }));
  return shuffled([...rows, ...refunds], random);
}

function prepare(book: Book, text: string, options = {}) {
  return prepareImport(book, scratchFile(text), { columns: COLUMNS, ...options });
}

/** Imports it, and settles each doubt as `answer` says. What has gone is kept or removed likewise. */
async function bring(book: Book, text: string, options, answer: (reason: string) => string) {
  const answers = { take: [], leave: [], update: [], keep: [], remove: [] };
  for (let round = 0; round < 9; round++) {
    const prepared = await prepare(book, text, { ...options, ...answers });
    if (!prepared.refusal) return prepared.commit().report;
    const { doubts, gone, invalid } = prepared.report;
    for (const { line, reason } of doubts) answers[answer(reason)].push(line);
    for (const { giftId, outcome } of gone)
      if (outcome === "doubt") answers[answer("gone") === "leave" ? "keep" : "remove"].push(giftId);
    for (const { line } of invalid) {
      for (const given of ["take", "update"])
        answers[given] = answers[given].filter((it) => it !== line);
      answers.leave.push(line);
    }
  }
  throw new Error(`No answer settles it: ${text}`);
}

/** Makes any change in Kermis. */
function meddle(book: Book, random: Random): void {
  const [gift, donor, other] = [book.gifts(), book.donors(), book.donors()].map(({ items }) =>
    pick(items, random),
  );
  const changes = [
    () => book.editGift(gift.id, { amount: `${300 + random(9)}` }),
    () => book.editGift(gift.id, { date: dateOn(random(20) - 20) }),
    () => book.editGift(gift.id, { donor: donor.id, fund: "Garden" }),
    () => book.editGift(gift.id, { deposit: "Sunday", note: "" }),
    () => book.refund(gift.id, { amount: "1", date: "2027-01-01" }),
    () => book.removeGift(gift.id),
    () => book.removeRefund(gift.refunds[0]?.id ?? 0),
    () => book.give({ donor: donor.id, amount: "20", date: dateOn(random(9)) }),
    () => book.editDonor(donor.id, { name: `${donor.name} Jr`, email: "" }),
    () => book.merge(donor.id, other.id),
    () => book.removeDonor(donor.id),
    () => book.renameFund("Roof", "Building"),
    () => book.changeSettings({ timeZone: pick(["America/Denver", "Asia/Tokyo"], random) }),
  ];
  try {
    if (gift && donor) pick(changes, random)();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const anyAnswer = (random: Random) => (reason: string) =>
  pick(/^gone|It changes/.test(reason) ? ["update", "leave"] : ["take", "leave"], random);

const totalOf = (book: Book) => book.summary().totalCents;

describe.each(SEEDS)("with seed %i", (seed) => {
  test("a source's last file again changes nothing and asks nothing, whatever was done meanwhile", async () => {
    const [random, book] = [randomOf(seed), newBook()];
    const time = pick(["", "T02:00:00Z", "T20:00:00Z"], random);
    let rows = newRows(1 + random(20), random);
    for (const _round of [1, 2, 3]) {
      const text = sheetText(
        withRefunds(rows, random).map((row) => ({ ...row, date: row.date && row.date + time })),
      );
      const before = totalOf(book);
      const { netCents } = await bring(
        book,
        text,
        { as: pick(["copy", "copy", "download", "new"], random) },
        anyAnswer(random),
      );
      expect(totalOf(book)).toBe(before + netCents);
      for (let count = random(5); count > 0; count--) meddle(book, random);
      const contents = contentsOf(book);
      (await prepare(book, text)).commit();
      expect(contentsOf(book)).toEqual(contents);
      rows = edited(rows, random);
    }
  });

  test("after a copy, the gifts that nobody touched equal the sheet", async () => {
    const [random, book] = [randomOf(seed), newBook()];
    let rows = newRows(1 + random(20), random);
    for (const _round of [1, 2, 3, 4]) {
      const all = withRefunds(rows, random);
      const before = contentsOf(book);
      await bring(book, sheetText(all), { as: "copy" }, (reason) => {
        // Reading may doubt a row, such as one that happens to equal the sum above it.
        expect(reason).not.toMatch(/^gone|It changes|It may be (gift|the refund)/);
        return "take";
      });
      const gifts = book.gifts().items;
      expect(
        gifts
          .map((it) => [it.donorName, it.date, it.amountCents / 100, it.fund, it.note].join())
          .sort(),
      ).toEqual(
        rows
          .filter(isGift)
          .map((it) => [it.name, it.date, it.dollars, it.fund, it.note].join())
          .sort(),
      );
      for (const { name, totalCents } of book.donors().items) {
        const theirs = all.filter((row) => row.name === name && row.status === "paid");
        expect([name, totalCents]).toEqual([
          name,
          theirs.reduce((sum, it) => sum + it.dollars * 100, 0),
        ]);
      }
      if (book.history().count > before.history.length) {
        book.undo();
        expect(contentsOf(book)).toEqual(before);
        book.redo();
      }
      rows = edited(rows, random);
    }
  });

  test("a gift that was touched spares none of the others from following the sheet", async () => {
    const [random, book] = [randomOf(seed), newBook()];
    const rows = newRows(2 + random(20), random);
    await bring(book, sheetText(rows), {}, () => "take");
    const touched = book.gifts().items.filter(() => random(4) === 0);
    for (const { id } of touched) book.editGift(id, { amount: "333" });
    const now = edited(rows, random);
    await bring(book, sheetText(now), { as: "copy" }, (reason) =>
      /^gone|It changes/.test(reason) ? "leave" : "take",
    );
    const wanted = now.filter(isGift).map((it) => [it.name, it.date, it.dollars, it.fund].join());
    for (const it of book
      .gifts()
      .items.filter(({ id }) => !touched.some((gift) => gift.id === id))) {
      const at = wanted.indexOf([it.donorName, it.date, it.amountCents / 100, it.fund].join());
      expect(wanted.splice(at, at < 0 ? 0 : 1)).toHaveLength(1);
    }
    expect(wanted.length).toBeLessThanOrEqual(touched.length);
    for (const { id } of touched) expect(book.gift(id).amountCents).toBe(333_00);
  });

  test("with no answer, no gift is removed and no row is counted again", async () => {
    const [random, book] = [randomOf(seed), newBook()];
    const rows = newRows(1 + random(20), random);
    await bring(book, sheetText(rows), {}, () => "take");
    for (let count = random(3); count > 0; count--) meddle(book, random);
    const [now, before] = [edited(rows, random), book.gifts().items];
    const prepared = await prepare(book, sheetText(now), {
      fileName: pick(["gifts.csv", "other.csv"], random),
    });
    if (!prepared.refusal) prepared.commit();
    for (const { id, amountCents, date, donorId } of before)
      expect(book.gift(id)).toMatchObject({ amountCents, date, donorId });
    const keyOf = (row: SheetRow) => [row.name, row.date, row.dollars].join();
    const earlier = rows.filter(isGift);
    const unseen = now.filter(isGift).filter((row) => {
      const at = earlier.findIndex(
        (it) => keyOf(it) === keyOf(row) && !(it.fund && row.fund && it.fund !== row.fund),
      );
      return at < 0 || !earlier.splice(at, 1);
    });
    expect(book.gifts().count - before.length).toBeLessThanOrEqual(unseen.length);
  });

  test("every row and cent is accounted for, and a total agrees only with what the book holds", async () => {
    const [random, book] = [randomOf(seed), newBook()];
    const first = newRows(2 + random(20), random);
    await bring(book, sheetText(first), {}, () => "take");
    const isTouched = random(2) === 0 && book.gifts().count > 0;
    if (isTouched) book.editGift(book.gifts().items[0].id, { amount: "333" });
    const rows = edited(first, random).map((row) =>
      random(9) === 0 ? { ...row, date: "soon" } : row,
    );
    const written = rows.reduce((sum, { dollars }) => sum + dollars, 0);
    const text = `${sheetText(rows)}\nTotal,,${written},,,`;
    const report = await bring(book, text, { as: "copy", skipInvalid: true }, anyAnswer(random));
    const lines = [report.skipped, report.invalid, report.matched].flat().map(({ line }) => line);
    const others = rows.filter((row, at) => row.dollars > 0 && !lines.includes(at + 2));
    expect(others.length).toBe(report.gifts + report.updated.length);
    const kept = report.gone.filter(({ outcome }) => outcome === "kept");
    const keptCents = kept.reduce((sum, { giftId }) => sum + book.gift(giftId).amountCents, 0);
    if (!isTouched) expect(totalOf(book) - keptCents + report.skippedCents).toBe(written * 100);
    const agrees = report.notices.some((notice) => notice.includes("agrees"));
    if (written > 0) expect(agrees).toBe(totalOf(book) === written * 100);
  });
});

test("a donor's many refunds that span two gifts each are known again", async () => {
  const rows = [...Array(3500).fill("Ann,2025-01-01,10"), ...Array(700).fill("Ann,2025-02-01,-20")];
  const book = newBook();
  for (const _time of [1, 2])
    (await prepareImport(book, scratchFile(["Name,Date,Amount", ...rows].join("\n")))).commit();
  expect(totalOf(book)).toBe(21_000_00);
});
