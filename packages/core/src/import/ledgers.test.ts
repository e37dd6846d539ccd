import { expect, test } from "vitest";
import type { Book } from "../entries/book.ts";
import { prepareImport } from "../entries/exchange.ts";
import { newBook } from "../testing/books.ts";
import { dateOn, type File, makeLedger, shuffled, textOf } from "../testing/ledgers.ts";
import { runs as times } from "../testing/runs.ts";
import { scratchFile } from "../testing/scratch.ts";
import { randomOf } from "../testing/sheets.ts";

const RUNS = times(20);

/** Imports a ledger's files in any order, among typed changes, and answers each doubt truly. */
async function tell(seed: number) {
  const random = randomOf(seed);
  const { donors, gifts, refunds, files, dollars } = makeLedger(random);
  const book: Book = newBook();
  const told = new Set();
  /** The gifts that PayPal has told of, and the refunds that no longer wait for theirs. */
  const [paid, counted] = [new Set(), new Set()];
  const shownBefore = new Set();
  const typedIds = new Map();
  const log: string[] = [];
  const counts = { rows: 0, doubts: 0, needless: 0 };

  async function bring(file: File) {
    const path = scratchFile(textOf(file));
    const answers = { take: [], leave: [], as: "new" };
    let prepared = await prepareImport(book, path, answers);
    const [doubts, taken] = [[], []];
    // A refund can be in doubt only once its gift is settled.
    while (prepared.report.doubts.length > 0) {
      for (const { line, reason } of prepared.report.doubts) {
        const [, first, ...shown] = file.rows[line - 2];
        const facts =
          shown.length > 0 && reason.includes("the refund of")
            ? shown.filter((it) => !shownBefore.has(it))
            : [first];
        // A refund that has waited for this line's gift is in the book only if another file had it.
        const isWaiting = reason.includes("the refund of") && !first.gift && shown.length === 0;
        const isKnown = isWaiting
          ? refunds.some(
              (it) => it.gift === first && reason.includes(`-$${it.dollars}.`) && counted.has(it),
            )
          : facts.some((fact) => (fact.gift ? counted : told).has(fact));
        const isEarly =
          first.gift &&
          file.header.includes("Txn") &&
          !told.has(first.gift) &&
          !file.rows.some(([, fact]) => fact === first.gift);
        if (first.gift && !isKnown && !isEarly) taken.push(first);
        answers[isKnown || isEarly ? "leave" : "take"].push(line);
        doubts.push(isKnown);
        log.push(`? ${line} ${reason} ${isKnown || isEarly ? "leave" : "take"}`);
      }
      prepared = await prepareImport(book, path, answers);
    }
    // A negative row may come before its gift has, and the file is then brought again later.
    if (prepared.refusal) return false;
    log.push(textOf(file), prepared.commit().summary);
    for (const [, ...facts] of file.rows) for (const fact of facts) told.add(fact);
    for (const [, , ...shown] of file.rows) for (const refund of shown) shownBefore.add(refund);
    for (const refund of taken) counted.add(refund);
    const byId = file.header.includes("Txn");
    for (const [, ...facts] of file.rows)
      for (const fact of facts) if (!byId || paid.has(fact.gift) || !fact.gift) counted.add(fact);
    if (byId) for (const [, fact] of file.rows) paid.add(fact);
    for (const refund of refunds)
      if (told.has(refund) && paid.has(refund.gift)) counted.add(refund);
    counts.rows += file.rows.length;
    counts.doubts += doubts.length;
    counts.needless += doubts.filter((isKnown) => !isKnown).length;
    return true;
  }

  function typeGift() {
    const gift = gifts[random(gifts.length)];
    const isEqual = (other) => other.donor === gift.donor && other.day === gift.day;
    if (told.has(gift) || gifts.filter(isEqual).length > 1) return;
    const { name, email } = gift.donor;
    const donor =
      book.donors({ search: name }).items[0]?.id ?? book.addDonor({ name, email }).donorId;
    const date = dateOn(gift.day - (random(4) === 0 ? random(3) : 0));
    const { giftId, summary } = book.give({ donor, amount: `${gift.dollars}`, date });
    typedIds.set(gift, giftId);
    told.add(gift);
    log.push(summary);
  }

  function typeRefund() {
    const refund = refunds.find((each) => typedIds.has(each.gift) && !told.has(each));
    const gift = refund && book.gift(typedIds.get(refund.gift));
    if (!gift || gift.amountCents - gift.refundedCents < refund.dollars * 100) return;
    const date = dateOn(refund.day + random(4));
    log.push(`${book.refund(gift.id, { amount: `${refund.dollars}`, date }).summary} ${date}`);
    told.add(refund);
    counted.add(refund);
  }

  function merge() {
    const { name } = donors[random(donors.length)];
    const [one, other] = book.donors({ search: name.split(" ")[1] }).items;
    if (other) log.push(book.merge(one.id, other.id).summary);
  }

  const waiting = [];
  for (const file of shuffled(files, random)) {
    for (const change of [typeGift, typeRefund, merge]) if (random(2) === 0) change();
    if (!(await bring(file))) waiting.push(file);
  }
  const refused = [];
  for (const file of waiting) if (!(await bring(file))) refused.push(file);
  const isTrue = book.summary().totalCents === Math.round(dollars * 100);
  return { seed, isTrue, refused: refused.length, ...counts, log };
}

test(
  "any ledger, told in overlapping files in any order, comes to its total if each doubt is answered truly",
  async () => {
    const runs = [];
    for (let seed = 1; seed <= RUNS; seed++) runs.push(await tell(seed));
    const sum = (key: string) => runs.reduce((all, run) => all + run[key], 0);
    // Doubting everything would not do: few rows are in doubt for nothing.
    expect(sum("needless")).toBeLessThan(sum("rows") * 0.07);
    const wrong = runs.filter(({ isTrue }) => !isTrue);
    expect(wrong.map(({ seed, log }) => [seed, ...log].join("\n"))).toEqual([]);
  },
  1500 * RUNS,
);
