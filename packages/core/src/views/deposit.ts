import type { Field, Values } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { counted } from "../base/text.ts";
import type { Book } from "../book/book.ts";
import { GIFT_FIELDS } from "../book/fields/gift.ts";
import type { GiftInput, GiftRecord, Outcome } from "../book/types.ts";
import { readDate, today } from "../donors/date.ts";
import { formatMoney, readCents } from "../donors/money.ts";
import { type BookForm, donorField } from "./forms/form.ts";
import { newcomerAnswer, newcomerQuestion } from "./forms/newcomer.ts";

/** What stays the same while a pile of gifts is entered. Only the name is stored, on each gift. */
export type Deposit = {
  readonly name: string;
  readonly date: string;
  readonly fund: string;
  /** What the pile should come to, or empty if that is not known. */
  readonly expect: string;
};

export interface DepositStanding {
  /** As in "3 gifts, $300.00 of $450.00 expected: $150.00 short." */
  readonly line: string;
  /** True as well if nothing is expected. */
  readonly isBalanced: boolean;
  /** The newest first. */
  readonly latest: readonly GiftRecord[];
}

export const DEPOSIT_LINE = "DONOR; AMOUNT[; CHECK[; FUND]]";
export const ANONYMOUS = /^\s*anonymous\s*$/i;
const MOST_SHOWN = 10;

export function depositFields(): Field[] {
  return [
    { name: "date", label: "Date", value: today() },
    {
      name: "fund",
      label: "Fund (optional)",
      value: "",
      kind: "fund",
      hint: "For each gift, unless you type another.",
    },
    {
      name: "expect",
      label: "Expected total (optional)",
      value: "",
      kind: "amount",
      hint: "What you counted, to check the entries against.",
    },
    {
      name: "name",
      label: "Name",
      value: "",
      extra: true,
      hint: "Empty for the date. A name that is in use goes on with that deposit.",
    },
  ];
}

export function readDeposit(
  { name = "", date, fund = "", expect = "" }: Values,
  currency?: string,
): Deposit {
  const day = date === undefined ? today() : readDate(date);
  if (expect.trim()) readCents(expect, currency, "expect");
  return {
    name: GIFT_FIELDS.readOne("deposit", name) ?? day,
    date: day,
    fund: GIFT_FIELDS.readOne("fund", fund) ?? "",
    expect: expect.trim(),
  };
}

/** A check number makes it a check, and none makes it cash. */
export function giveInDeposit(
  book: Book,
  deposit: Deposit,
  values: Values,
  newDonor?: GiftInput["newDonor"],
): Outcome {
  const { donor = "", amount = "", check = "", fund } = values;
  return book.give({
    donor: ANONYMOUS.test(donor) ? null : donor,
    newDonor,
    amount,
    check,
    method: check.trim() ? "check" : "cash",
    fund: fund?.trim() || deposit.fund,
    date: deposit.date,
    deposit: deposit.name,
  });
}

export function readDepositLine(line: string): Values {
  const [donor, amount, check, fund, ...more] = line.split(";").map((part) => part.trim());
  if (amount === undefined || more.length > 0) throw new Refusal(`Write it as ${DEPOSIT_LINE}`);
  return { donor, amount, check, fund };
}

export function depositForm(book: Book, deposit: Deposit): BookForm {
  const isNamed = ({ donor = "" }: Values): boolean => !ANONYMOUS.test(donor);
  return {
    title: `Deposit ${deposit.name}`,
    fields: [
      donorField("donor", "Donor", undefined, 'The start of a name, or "anonymous".'),
      { name: "amount", label: "Amount", value: "", kind: "amount" },
      { name: "check", label: "Check number", value: "", hint: "Empty for cash." },
      { name: "fund", label: "Fund", value: deposit.fund, kind: "fund" },
    ],
    button: "Record gift",
    followUp: (values) => (isNamed(values) ? newcomerQuestion(book, values) : []),
    submit: (values) =>
      giveInDeposit(
        book,
        deposit,
        values,
        isNamed(values) ? newcomerAnswer(book, values) : undefined,
      ),
  };
}

/** A later refund does not change what went to the bank. */
export function depositStanding(book: Book, { name, expect }: Deposit): DepositStanding {
  const { currency } = book.settings();
  const money = (cents: number): string => formatMoney(cents, currency);
  const { gifts, paidCents } = book.giftTotals({ deposit: name });
  const latest = book.gifts({ deposit: name, limit: MOST_SHOWN }).items;
  const sum = `${counted(gifts, "gift")}, ${money(paidCents)}`;
  if (expect === "") return { line: `${sum} in all.`, isBalanced: true, latest };
  const expected = readCents(expect, currency, "expect");
  const gap = `${money(Math.abs(expected - paidCents))} ${paidCents < expected ? "short" : "over"}`;
  const isBalanced = expected === paidCents;
  const line = isBalanced
    ? `${sum}, as expected.`
    : `${sum} of ${money(expected)} expected: ${gap}.`;
  return { line, isBalanced, latest };
}
