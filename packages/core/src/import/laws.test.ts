import { describe, expect, test } from "vitest";
import type { Book } from "../entries/book.ts";
import { prepareImport } from "../entries/exchange.ts";
import { Refusal } from "../index.ts";
import { contentsOf, importText, newBook, totalsOf } from "../testing/books.ts";
import { dateOn, shuffled } from "../testing/ledgers.ts";
import { scratchFile } from "../testing/scratch.ts";
import {
  mended,
  newRows,
  pick,
  type Random,
  randomOf,
  type SheetRow,
  sheetText,
} from "../testing/sheets.ts";

// The four laws of import, which docs/architecture.md states. None allows an exception.

const RUNS = Number(process.env.LAW_RUNS ?? 25);
const SEEDS = Array.from({ length: RUNS }, (_, at) => at + 1);

/** Rows below zero, each for a part or the whole of one gift. */
function withRefunds(rows: SheetRow[], random: Random): SheetRow[] {
  const refunds = rows
    .filter(() => random(4) === 0)
    .map((row) => {
      const dollars = -row.dollars / pick([1, 1, 2, 5], random);
      return { ...row, date: dateOn(100 + random(3)), dollars, fund: pick([row.fund, ""], random) };
    });
  return [...rows, ...refunds];
}

function meddle(book: Book, random: Random): void {
  const [gift, donor, other] = [book.gifts(), book.donors(), book.donors()].map(({ items }) =>
    pick(items, random),
  );
  const changes = [
    () => book.editGift(gift.id, { amount: `${300 + random(9)}` }),
    () => book.editGift(gift.id, { date: dateOn(random(20) - 20) }),
    () => book.editGift(gift.id, { donor: donor.id, fund: "Garden" }),
    () => book.editDonor(donor.id, { name: `${donor.name} Jr` }),
    () => book.merge(donor.id, other.id),
    () => book.removeGift(gift.id),
    () => book.removeDonor(donor.id),
    () => book.removeRefund(gift.refunds[0]?.id ?? 0),
    () => book.refund(gift.id, { amount: "1", date: "2026-01-01" }),
    () => book.renameFund("Roof", "Building"),
    () => book.changeSettings({ timeZone: pick(["America/Denver", "Asia/Tokyo"], random) }),
  ];
  try {
    if (gift && donor) pick(changes, random)();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

describe("the same file again changes nothing", () => {
  test.each(SEEDS)("whatever was changed meanwhile, with seed %i", async (seed) => {
    const random = randomOf(seed);
    const time = pick(["", "T02:00:00Z", "T20:00:00Z"], random);
    const rows = withRefunds(newRows(4 + random(20), 0, random), random);
    const file = sheetText(rows.map((row) => ({ ...row, date: row.date + time })));
    const book = newBook();
    await importText(book, file);
    for (let count = 1 + random(5); count > 0; count--) meddle(book, random);
    const before = contentsOf(book);
    await importText(book, file);
    expect(contentsOf(book)).toEqual(before);
  });

  test.each([101, 700])(
    "though one donor has %i refunds that span two gifts each",
    async (count) => {
      const gifts = Array(count * 5).fill("Ann,2025-01-01,10");
      const file = ["Name,Date,Amount", ...gifts, ...Array(count).fill("Ann,2025-02-01,-20")].join(
        "\n",
      );
      const book = newBook();
      for (const _time of [1, 2]) await importText(book, file);
      expect(book.summary().totalCents).toBe(count * 30_00);
    },
  );
});

test.each(SEEDS)("a corrected sheet never adds its corrections, with seed %i", async (seed) => {
  const random = randomOf(seed);
  const book = newBook();
  let rows = newRows(4 + random(12), 0, random);
  let serial = 0;
  await importText(book, sheetText(rows));
  for (const month of [1, 2, 3]) {
    // The first row stays, which tells a corrected sheet from next month's.
    const kept = rows.filter((_, at) => at === 0 || random(12) > 0);
    const isMended = (at: number) => at > 0 && random(4) === 0 && serial < 24;
    const deleted = rows.filter((row) => !kept.includes(row));
    rows = [
      ...kept.map((row, at) =>
        isMended(at) ? mended(row, serial++, random) : { ...row, state: undefined },
      ),
      ...newRows(random(5), month, random),
    ];
    // Beyond the file's dates, a deleted row cannot be told from one that a download has dropped.
    const dates = rows.map(({ date }) => date).sort();
    const beyond = deleted.filter(({ date }) => date <= dates[0] || date >= dates.at(-1));
    rows.push(...beyond.map((row) => ({ ...row, state: undefined })));
    const path = scratchFile(sheetText(rows));
    const { doubts, changed } = (await prepareImport(book, path)).report;
    const update = rows.flatMap(({ state }, at) => (state === "mended" ? at + 2 : []));
    for (const lines of [doubts, changed]) {
      expect(lines.map(({ line }) => line)).toEqual(expect.arrayContaining(update));
    }
    const take = doubts.map(({ line }) => line).filter((line) => !update.includes(line));
    const { report } = (await prepareImport(book, path, { update, take })).commit();
    expect(report.gifts).toBe(rows.filter(({ state }) => state === "new").length);
    for (const { giftId } of report.gone) book.removeGift(giftId);
    const inBook = book
      .gifts()
      .items.map((it) => [it.donorName ?? "", it.date, it.amountCents / 100].join());
    expect(inBook.sort()).toEqual(rows.map((it) => [it.name, it.date, it.dollars].join()).sort());
  }
});

test.each(SEEDS)("every row and every cent is accounted for, with seed %i", async (seed) => {
  const random = randomOf(seed);
  const rows = newRows(6 + random(20), 0, random).map((row, at) => ({
    ...row,
    dollars: 1000 + at,
    date: random(8) === 0 ? "soon" : row.date,
    status: pick(["paid", "paid", "paid", "pending", "bounced", "purple"], random),
  }));
  const textOf = (some: typeof rows) =>
    [
      "Name,Date,Amount,Status",
      ...some.map((it) => [it.name, it.date, it.dollars, it.status]),
    ].join("\n");
  const book = newBook();
  const earlier = await importText(book, textOf(rows.slice(0, 4)), { skipInvalid: true });
  const leave = [6 + random(rows.length - 4)];
  const report = await importText(book, textOf(rows), { skipInvalid: true, leave });
  const leftOut = [...report.skipped, ...report.invalid];
  expect(report.gifts + report.alreadyInBook + leftOut.length).toBe(rows.length);
  expect(book.summary().totalCents).toBe(earlier.netCents + report.netCents);
  const written = rows.reduce((sum, { dollars }) => sum + dollars * 100, 0);
  expect(book.summary().totalCents + report.skippedCents).toBe(written);
});

test.each(SEEDS)("the order of rows and of files changes no total, with seed %i", async (seed) => {
  const random = randomOf(seed);
  const months = [0, 1, 2].map((month) => newRows(3 + random(8), month, random));
  const files = [months[0], [...months[0], ...months[1]], withRefunds(months[2], random)];
  const [first, second, third] = [newBook(), newBook(), newBook()];
  for (const rows of files) await importText(first, sheetText(rows));
  for (const rows of shuffled(files, random)) {
    // Nothing was corrected, so a row that seems to have changed is one more gift.
    await importText(second, sheetText(shuffled(rows, random)), { takeKinds: ["changed"] });
  }
  expect(totalsOf(second)).toEqual(totalsOf(first));
  const byFund = (book: Book) =>
    book
      .funds()
      .map(({ fund, totalCents }) => [fund, totalCents])
      .sort();
  // A refund that names no gift comes off one that is there by then, so only rows may move here.
  for (const rows of files) await importText(third, sheetText(shuffled(rows, random)));
  expect(byFund(third)).toEqual(byFund(first));
});
