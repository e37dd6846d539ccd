import fc from "fast-check";
import { expect } from "vitest";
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
  "fund",
  "distinct",
  "treat",
  "deposit",
  "many",
];

export const anyChanges = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS),
    first: fc.nat(20),
    second: fc.nat(20),
    cents: fc.oneof(fc.constant(25_00), fc.integer({ min: 1, max: 1500_00 })),
    date: fc.constantFrom(
      null,
      "2024-12-31",
      "2025-01-01",
      "2025-12-31",
      "2026-01-01",
      "2026-03-01",
    ),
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

const REFUND_DAY = "2026-02-01";

/** The change, and whether the book must refuse it. */
function plan(book: Book, model: Model, change: Change): [mustRefuse: boolean, make: () => void] {
  const { kind, first, second, cents, date, name, email, text } = change;
  const [donor, other] = [first, second].map(
    (pick) => model.donors[pick % model.donors.length] ?? 0,
  );
  const giver = (second % 5 > 0 && donor) || null;
  const [giftId = 0, gift] = [...model.gifts][first % model.gifts.size] ?? [];
  const amount = (cents / 100).toFixed(2);
  const details = {
    name,
    email,
    address: text,
    phone: text,
    note: text,
    organization: !/^(Ann|Bo)$/.test(name),
  };
  const isNameless = name.trim() === "";
  const theirs = (id: number) => [...model.gifts].filter(([, { donor }]) => donor === id);
  const isAfterRefunds = (day: string | null) => day !== null && day > REFUND_DAY;
  // Now and then a refund asks for all of `cents`, whatever is left.
  const back = gift && second % 4 > 0 ? Math.min(cents, net(gift)) : cents;

  switch (kind) {
    case "add":
      return [isNameless, () => model.donors.push(book.addDonor(details).donorId)];
    case "rename":
      return [isNameless || !donor, () => book.editDonor(donor, details)];
    case "give":
      return [
        false,
        () => {
          const money =
            first % 2
              ? { amount }
              : { amount, check: text, deposit: text, benefit: "0.01", benefitNote: text };
          const what = first % 7 === 6 ? { amount: "", inKind: `${text}chairs` } : money;
          const { giftId } = book.give({ donor: giver, date, fund: text, note: text, ...what });
          model.gifts.set(giftId, {
            donor: giver,
            cents: what.amount ? cents : 0,
            date,
            refunds: [],
          });
        },
      ];
    case "edit":
      return [
        !gift ||
          cents < gift.cents - net(gift) ||
          (gift.refunds.length > 0 && isAfterRefunds(date)),
        () => {
          book.editGift(giftId, { donor: giver, amount, date, inKind: "" });
          Object.assign(gift, { donor: giver, cents, date });
        },
      ];
    case "refund":
      return [
        !gift || back === 0 || back > net(gift) || isAfterRefunds(gift.date),
        () => {
          book.refund(giftId, { amount: (back / 100).toFixed(2), date: REFUND_DAY });
          gift.refunds.push(back);
        },
      ];
    case "unrefund":
      return [
        !gift?.refunds.length,
        () => {
          book.removeRefund(book.gift(giftId).refunds[0]?.id ?? 0);
          gift.refunds.shift();
        },
      ];
    case "removeGift":
      return [
        !gift,
        () => {
          book.removeGift(giftId);
          model.gifts.delete(giftId);
        },
      ];
    case "fund": {
      const fund = gift && book.gift(giftId).fund;
      return [!fund || isNameless, () => book.renameFund(fund ?? "", name)];
    }
    case "treat": {
      const fund = gift && book.gift(giftId).fund;
      return [
        !fund,
        () => book.editFund(fund ?? "", { taxTreatment: second % 2 ? "stock" : "not-deductible" }),
      ];
    }
    case "deposit": {
      const deposit = gift && book.gift(giftId).deposit;
      return [
        !deposit,
        () => book.editDeposit(deposit ?? "", { name: `${deposit}${giftId}`, expect: amount }),
      ];
    }
    case "many":
      return [
        false,
        () => {
          book.editGifts({ donorId: donor }, { anonymous: true, fund: text, deposit: name });
          for (const [, moved] of theirs(donor)) moved.donor = null;
        },
      ];
    case "distinct":
      return [donor === other, () => book.markDistinct(donor, other)];
    case "merge":
      return [
        donor === other,
        () => {
          book.merge(donor, other);
          for (const [, moved] of theirs(other)) moved.donor = donor;
          model.donors = model.donors.filter((id) => id !== other);
        },
      ];
    default:
      return [
        !donor,
        () => {
          book.removeDonor(donor);
          for (const [id] of theirs(donor)) model.gifts.delete(id);
          model.donors = model.donors.filter((id) => id !== donor);
        },
      ];
  }
}

/** The book must refuse just what the model says, and a refusal leaves the model alone. */
export function makeChanges(
  book: Book,
  changes: Change[],
  afterEach?: (model: Model) => void,
): void {
  const model: Model = { donors: [], gifts: new Map() };
  for (const change of changes) {
    const [mustRefuse, make] = plan(book, model, change);
    if (mustRefuse) expect(make).toThrow(Refusal);
    else make();
    afterEach?.(model);
  }
}
