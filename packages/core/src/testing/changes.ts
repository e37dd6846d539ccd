import fc from "fast-check";
import type { Book } from "../entries/book.ts";
import { Refusal } from "../index.ts";

// Any run of changes, made to a book and to a model of it that is too simple to be wrong.

interface ModelGift {
  donor: number | null;
  cents: number;
  date: string | null;
  refunds: number[];
}

export interface Model {
  donors: number[];
  gifts: Map<number, ModelGift>;
}

const AWKWARD = [
  "=1+1",
  "'",
  "-x",
  '"',
  ",",
  ", ",
  ";",
  "\n",
  "\t",
  "王",
  "é",
  "Total",
  "Anonymous",
  "|",
  "@",
  "a",
];
const awkwardText = fc
  .array(fc.constantFrom(...AWKWARD), { maxLength: 4 })
  .map((parts) => parts.join(""));

const KINDS = [
  "add",
  "add",
  "give",
  "give",
  "give",
  "give",
  "refund",
  "refund",
  "unrefund",
  "edit",
  "rename",
  "merge",
  "remove",
  "removeGift",
];

export const anyChanges = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS),
    first: fc.nat(20),
    second: fc.nat(20),
    cents: fc.oneof(fc.constant(25_00), fc.integer({ min: 1, max: 1500_00 })),
    date: fc.constantFrom(null, "2024-12-31", "2025-01-01", "2025-12-31", "2026-01-01"),
    name: fc.oneof(fc.constantFrom("Ann", "Bo"), awkwardText),
    email: fc.constantFrom("", "", "ann@example.org", "o'b+1@example.org"),
    text: awkwardText,
  }),
  { minLength: 5, maxLength: 25 },
);

type Change = typeof anyChanges extends fc.Arbitrary<(infer One)[]> ? One : never;

export function net({ cents, refunds }: ModelGift): number {
  return refunds.reduce((left, refund) => left - refund, cents);
}

function apply(
  book: Book,
  model: Model,
  { kind, first, second, cents, date, name, email, text }: Change,
): void {
  const [donor, other] = [first, second].map(
    (pick) => model.donors[pick % model.donors.length] ?? 0,
  );
  const giver = (second % 5 > 0 && donor) || null;
  const [giftId = 0, gift] = [...model.gifts][first % model.gifts.size] ?? [];
  const amount = (cents / 100).toFixed(2);
  const details = { name, email, address: text, organization: !/^(Ann|Bo)$/.test(name) };
  const theirs = (id: number) => [...model.gifts].filter(([, { donor }]) => donor === id);

  if (kind === "add") model.donors.push(book.addDonor(details).donorId);
  if (kind === "rename") book.editDonor(donor, details);
  if (kind === "give") {
    const { giftId } = book.give({ donor: giver, amount, date, fund: text, note: text });
    model.gifts.set(giftId, { donor: giver, cents, date, refunds: [] });
  }
  if (kind === "edit") {
    book.editGift(giftId, { donor: giver, amount, date });
    Object.assign(gift, { donor: giver, cents, date });
  }
  if (kind === "refund") {
    const back = gift && Math.min(cents, net(gift));
    book.refund(giftId, { amount: (back / 100).toFixed(2), date: "2026-02-01" });
    gift.refunds.push(back);
  }
  if (kind === "unrefund") {
    book.removeRefund(book.gift(giftId).refunds[0]?.id ?? 0);
    gift.refunds.shift();
  }
  if (kind === "removeGift") {
    book.removeGift(giftId);
    model.gifts.delete(giftId);
  }
  if (kind === "merge") {
    book.merge(donor, other);
    for (const [, moved] of theirs(other)) moved.donor = donor;
    model.donors = model.donors.filter((id) => id !== other);
  }
  if (kind === "remove") {
    book.removeDonor(donor);
    for (const [id] of theirs(donor)) model.gifts.delete(id);
    model.donors = model.donors.filter((id) => id !== donor);
  }
}

/** A change that the book refuses leaves the model alone too. */
export function makeChanges(
  book: Book,
  changes: Change[],
  afterEach?: (model: Model) => void,
): void {
  const model: Model = { donors: [], gifts: new Map() };
  for (const change of changes) {
    try {
      apply(book, model, change);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    afterEach?.(model);
  }
}
