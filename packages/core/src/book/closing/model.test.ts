import fc from "fast-check";
import { expect, test } from "vitest";
import type { Book } from "../../entries/book.ts";
import { prepareImport } from "../../entries/exchange.ts";
import { Refusal } from "../../index.ts";
import { newBook } from "../../testing/books.ts";
import { runs } from "../../testing/runs.ts";
import { scratchFile } from "../../testing/scratch.ts";

// The model is two copies of what anyone can see, the gifts and the printed statements: one made
// on closing, and one now.

const PERIODS = [
  { from: "2025-01-01", to: "2025-12-31" },
  { from: "2024-07-01", to: "2025-06-30" },
];
const DAYS = ["2024-12-31", "2025-01-01", "2025-06-30", "2025-12-31", "2026-01-01", null];
const NAMES = ["Ann Lee", "Bo Park", "Cy Young", "Di Moss", "Ed Kahn"];
const FUNDS = ["", "Roof", "Organ"];

const pick = <Item>(items: readonly Item[], at: number) => items[at % items.length];
const donorOf = (book: Book, at: number) => pick(book.donors().items, at)?.id ?? 0;
const giftOf = (book: Book, at: number) => pick(book.gifts().items, at)?.id ?? 0;

const EDITS = [
  (book, n) => ({ donor: n % 4 ? donorOf(book, n) : null }),
  (_, n) => ({ amount: `${10 + (n % 3)}` }),
  (_, n) => ({ date: pick(DAYS, n) }),
  (_, n) => ({ fund: pick(FUNDS, n) }),
  (_, n) => ({ taxTreatment: pick(["", "stock", "not-deductible", "ira"], n) }),
  (_, n) => ({ benefit: pick(["", "2"], n), benefitNote: pick(["", "tea", "cake"], n) }),
  (_, n) => ({ check: pick(["", `${n}`], n) }),
  (_, n) => ({ fee: pick(["", "0.30"], n) }),
  (_, n) => ({ note: `note ${n}`, tribute: `for ${n}`, method: pick(["cash", "card"], n) }),
];

const CHANGES: Record<string, (book: Book, one: number, two: number) => unknown> = {
  give: (book, one, two) =>
    book.give({
      donor: pick(NAMES, one),
      newDonor: {},
      amount: "10",
      date: pick(DAYS, two),
      fund: pick(FUNDS, one),
    }),
  ...Object.fromEntries(
    EDITS.map((edit, at) => [
      `edit ${at}`,
      (book, one, two) => book.editGift(giftOf(book, one), edit(book, two)),
    ]),
  ),
  removeGift: (book, one) => book.removeGift(giftOf(book, one)),
  refund: (book, one, two) =>
    book.refund(giftOf(book, one), { amount: pick(["", "3"], one), date: pick(DAYS, two) }),
  returned: (book, one) => book.refund(giftOf(book, one), { returned: true, date: "2026-01-05" }),
  merge: (book, one, two) => book.merge(donorOf(book, one), donorOf(book, two)),
  rename: (book, one, two) => book.editDonor(donorOf(book, one), { name: `Al Roe${two % 3}` }),
  move: (book, one, two) => book.editDonor(donorOf(book, one), { address: `${two} Elm St` }),
  remove: (book, one) => book.removeDonor(donorOf(book, one)),
  renameFund: (book, one, two) => book.renameFund(pick(FUNDS, one), pick(FUNDS, two)),
  treat: (book, one, two) =>
    book.editFund(pick(FUNDS, one), { taxTreatment: pick(["deductible", "stock"], two) }),
  letter: (book, one) => book.changeSettings({ letterText: `Thank you ${one} times.` }),
  undo: (book) => book.undo(),
  redo: (book) => book.redo(),
  close: (book, one) => book.closePeriod(pick(PERIODS, one)),
};

/** Each copy of the sheet lacks one row, and has another amount or day in a second. */
function sheet(one: number, two: number) {
  const rows = Array.from({ length: 8 }, (_, at) => {
    const isMended = at === two % 8;
    const day = pick(DAYS.slice(0, 5), at + Number(isMended && two > 10));
    const amount = 100 + at + (isMended && two <= 10 ? 50 : 0);
    return `${pick(["Flo Gray", "Gus Hill", ...NAMES], at)},${amount},${day}\n`;
  });
  return scratchFile(`Name,Amount,Date\n${rows.toSpliced(one % 9, 1).join("")}`);
}

/** The heading and all below the letter's text. Gifts of one day may come in any order. */
function statementOf(book: Book, period: object, id: number) {
  try {
    const [, name, , body] = book
      .statements(period, id)
      .html.match(/<strong>(.*?)<\/strong>(.*?)<p>We received(.*)/s);
    const ofFunds = (text: string) => text.split(/ · |: /).sort();
    const lines = body.replace(/(?<=<p>)By fund.*?(?=<\/p>)/g, ofFunds).split(/(?=<tr|<\/tbody>)/);
    return [name, ...lines.map((line) => line.trim()).sort()].join("\n");
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function copyOf(book: Book, period: { from: string; to: string }) {
  const gifts = book.gifts(period).items.map((gift) => {
    const { id, donorName, source, method, tribute, note, refunds, ownTreatment, ...rest } = gift;
    const losses = refunds.map(({ id, ...refund }) => JSON.stringify(refund)).sort();
    return [id, JSON.stringify([rest, losses, gift.taxTreatment === "stock" && note])] as const;
  });
  const donors = book.donors().items.map(({ id }) => [id, statementOf(book, period, id)] as const);
  return { ...book.giftTotals(period), gifts: new Map(gifts), donors: new Map(donors) };
}

function differing(then: Map<number, unknown>, now: Map<number, unknown>) {
  return [...new Set([...then.keys(), ...now.keys()])].filter((id) => then.get(id) !== now.get(id));
}

const anySteps = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(CHANGES), "give", "undo", "import", "import", "import"),
    fc.nat(20),
    fc.nat(20),
  ),
  { minLength: 10, maxLength: 20 },
);

test("after any changes, just the gifts and the statements that differ are named", async () => {
  const seen = { gifts: 0, donors: 0, previews: 0 };
  const property = fc.asyncProperty(anySteps, async (steps) => {
    const book = newBook();
    book.changeSettings({ deductible: "yes" });
    for (let at = 0; at < 8; at++) CHANGES.give(book, at, at);
    (await prepareImport(book, sheet(8, 0))).commit();
    // By entry of the history: the periods closed so far, each with whom its donors have become.
    const states = { [book.history().count]: new Map() };
    for (const [kind, one, two] of [["close", 0, 0], ["close", 1, 0], ...steps] as const) {
      const before = states[book.history().count] ?? new Map();
      const totals = book.changes().map(({ totalCents }) => totalCents);
      const [kept, merged] = [donorOf(book, one), donorOf(book, two)];
      let details: string[];
      try {
        if (kind === "import") {
          const prepared = await prepareImport(book, sheet(one, two), { as: "copy" });
          details = prepared.commit().details;
          const moving = (lines) => lines.filter((line) => /is closed\. Its total goes/.test(line));
          expect(moving(prepared.report.notices)).toEqual(moving(details));
          seen.previews += moving(details).length;
        } else ({ details } = CHANGES[kind](book, one, two));
      } catch (error) {
        if (error instanceof Refusal) continue;
        throw error;
      }
      if (kind !== "undo" && kind !== "redo") {
        const state = structuredClone(before);
        const period = pick(PERIODS, one);
        if (kind === "close") state.set(period.from, { ...copyOf(book, period), heirs: new Map() });
        for (const { heirs } of kind === "merge" ? state.values() : []) heirs.set(merged, kept);
        states[book.history().count] = state;
      }

      const [closed, changes] = [states[book.history().count] ?? new Map(), book.changes()];
      expect(changes.map(({ from }) => from).sort()).toEqual([...closed.keys()].sort());
      for (const [at, { from, to, gifts, donors, ...figures }] of changes.entries()) {
        const [then, now] = [closed.get(from), copyOf(book, { from, to })];
        const heirOf = (id) => (then.heirs.has(id) ? heirOf(then.heirs.get(id)) : id);
        const ids = (items) => [...new Set(items)].sort();
        expect(ids(gifts.map(({ giftId }) => giftId))).toEqual(
          ids(differing(then.gifts, now.gifts)),
        );
        const anew = differing(then.donors, now.donors).map(heirOf);
        expect(ids(donors.map(({ id }) => id))).toEqual(ids(anew));
        expect(book.statements({ from, to, changed: true }).count).toBe(donors.length);
        expect(figures).toMatchObject({ closedCents: then.totalCents, totalCents: now.totalCents });
        if (totals.length === changes.length && totals[at] !== now.totalCents) {
          const dollars = (Math.abs(now.totalCents - totals[at]) / 100).toFixed(2);
          expect(details.join(" ").replaceAll(",", "")).toContain(`by $${dollars}.`);
        }
        seen.gifts += gifts.length;
        seen.donors += donors.length;
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: runs(8) });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});
