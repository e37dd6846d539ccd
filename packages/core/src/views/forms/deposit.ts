import type { Field, FieldOption, Values } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { type Book, changeBook, storeOf } from "../../book/book.ts";
import { holderOf } from "../../book/donors/find.ts";
import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { give } from "../../book/gifts/changes.ts";
import {
  depositNamed,
  findDeposit,
  nameForDate,
  type StoredDeposit,
} from "../../book/gifts/deposits.ts";
import { saveDeposit } from "../../book/gifts/edit-deposit.ts";
import type { Settings } from "../../book/settings.ts";
import type { GiftInput, Outcome } from "../../book/types.ts";
import { readDate, today } from "../../values/date.ts";
import { formatMoney, plainAmount, readCents } from "../../values/money.ts";
import { type BookForm, donorField, typedDonor } from "./form.ts";
import { isAnonymous, newcomerAnswer, newcomerQuestion } from "./newcomer.ts";

/** What stays the same while a pile of gifts is entered. It is stored with the first of them. */
export type Deposit = {
  /** Once it is stored, this finds it, since its name can change. */
  readonly depositId?: string;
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
}

export const DEPOSIT_LINE = "DONOR; AMOUNT[; CHECK[; FUND]]";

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
  { currency, dateOrder }: Partial<Settings> = {},
): Deposit {
  const day = date === undefined ? today() : readDate(date, "date", dateOrder);
  if (expect.trim()) readCents(expect, currency, "expect");
  return {
    name: GIFT_FIELDS.readOne("deposit", name) ?? day,
    date: day,
    fund: GIFT_FIELDS.readOne("fund", fund) ?? "",
    expect: expect.trim(),
  };
}

export function asTyped({ id, name, date, fund, expected }: StoredDeposit): Deposit {
  return {
    depositId: `${id}`,
    name,
    date: date ?? "",
    fund: fund ?? "",
    expect: expected === null ? "" : plainAmount(expected),
  };
}

/** As it was left. Undefined until it has a gift. */
export function storedDeposit(book: Book, { name = "", depositId }: Values): Deposit | undefined {
  const stored = storeOf(book).read((sql) => depositNamed(sql, name, Number(depositId) || 0));
  return stored && asTyped(stored);
}

/** For the screens: one that is stored opens as it is now, but for the fund of the next gifts. */
export function openDeposit(book: Book, values: Values): Deposit {
  const typed = readDeposit(values, book.settings());
  const stored = storedDeposit(book, values);
  if (stored) {
    const { date, fund, expect } = stored;
    return {
      ...stored,
      date: date || typed.date,
      fund: typed.fund || fund,
      expect: expect || typed.expect,
    };
  }
  return storeOf(book).read((sql) => {
    // Only a link to a deposit that is gone has a name and no date.
    if (values.name && !values.date) findDeposit(sql, values.name);
    return values.name?.trim() ? typed : { ...typed, name: nameForDate(sql, typed.date) };
  });
}

/** A sum that was typed for a new pile is not that of the deposit that it joins. */
export function joinWarning(book: Book, values: Values): string | undefined {
  const { currency } = book.settings();
  const stored = values.expect && !values.depositId && storedDeposit(book, values);
  if (!stored) return undefined;
  const money = (text = ""): string => formatMoney(readCents(text, currency), currency);
  const [typed, kept] = [money(values.expect), money(stored.expect || values.expect)];
  if (stored.expect && typed === kept) return undefined;
  return `You counted ${typed}, and this deposit has gifts already. It expects ${kept} for all of them: change the deposit if that is wrong now.`;
}

/** For a deposit that is given no name, on a day that has some. Each answer is a name. */
export function waysToJoin(book: Book, values: Values): FieldOption[] {
  if (values.name?.trim() || values.depositId) return [];
  const { date, name: another } = openDeposit(book, values);
  const joining = book
    .deposits({ from: date, to: date })
    .items.filter((deposit) => deposit.date === date)
    .map(({ deposit: name }) => {
      const { line } = depositStanding(book, openDeposit(book, { name }));
      return { value: name, label: `Join ${name}: ${line}` };
    });
  const starting = { value: another, label: `Start another, named ${another}` };
  return joining.length > 0 ? [...joining, starting] : [];
}

/** A check number makes it a check, and none makes it cash. */
export function giveInDeposit(
  book: Book,
  deposit: Deposit,
  values: Values,
  newDonor?: GiftInput["newDonor"],
): Outcome {
  const { donor = "", amount = "", check = "", fund } = values;
  return changeBook(book, (sql, batch) => {
    const outcome = give(sql, batch, {
      donor: isAnonymous(donor) ? null : donor,
      newDonor,
      amount,
      check,
      method: check.trim() ? "check" : "cash",
      fund: fund?.trim() || deposit.fund,
      date: deposit.date,
      deposit: deposit.name,
    });
    const given = { expect: deposit.expect || undefined, fund: deposit.fund || undefined };
    const stored = findDeposit(sql, deposit.name);
    saveDeposit(sql, stored, given);
    return { ...outcome, deposit: stored.name, depositId: stored.id };
  });
}

/** A number that was not completed to a name is shown with its name before it is saved. */
function envelopeQuestion(book: Book, { donor = "" }: Values): Field[] {
  const holder = /^\s*\d+\s*$/.test(donor) && storeOf(book).read((sql) => holderOf(sql, donor));
  if (!holder) return [];
  const value = `${holder.id}`;
  return [{ name: "holder", label: "From", value, options: [{ value, label: holder.name }] }];
}

export function readDepositLine(line: string): Values {
  const [donor, amount, check, fund, ...more] = line.split(";").map((part) => part.trim());
  if (amount === undefined || more.length > 0) throw new Refusal(`Write it as ${DEPOSIT_LINE}`);
  return { donor, amount, check, fund };
}

export function depositForm(book: Book, deposit: Deposit): BookForm {
  return {
    title: `Deposit ${deposit.name}`,
    fields: [
      donorField("donor", "Donor", undefined, 'A name, an envelope, or "anonymous".'),
      { name: "amount", label: "Amount", value: "", kind: "amount" },
      { name: "check", label: "Check number", value: "", hint: "Empty for cash." },
      { name: "fund", label: "Fund", value: deposit.fund, kind: "fund" },
    ],
    button: "Record gift",
    followUp: (values) => [...envelopeQuestion(book, values), ...newcomerQuestion(book, values)],
    submit(values) {
      const [question] = envelopeQuestion(book, values);
      if (question && values[question.name] !== question.value) {
        const whose = `Envelope ${values.donor?.trim()} belongs to ${question.options?.[0]?.label}.`;
        throw new Refusal(`${whose} Record the gift, or correct the number.`, question.name);
      }
      const gift = { ...values, donor: typedDonor(values.donor) };
      return giveInDeposit(book, deposit, gift, newcomerAnswer(book, values));
    },
  };
}

/** A later refund does not change what went to the bank. */
export function depositStanding(book: Book, { name, expect }: Deposit): DepositStanding {
  const { currency } = book.settings();
  const money = (cents: number): string => formatMoney(cents, currency);
  const { gifts, feeCents, ...totals } = book.giftTotals({ deposit: name });
  const paidCents = totals.paidCents - feeCents;
  const sum = `${counted(gifts, "gift")}, ${money(paidCents)}${feeCents > 0 ? ` (after ${money(feeCents)} in fees)` : ""}`;
  if (expect === "") return { line: `${sum} in all.`, isBalanced: true };
  const expected = readCents(expect, currency, "expect");
  const gap = `${money(Math.abs(expected - paidCents))} ${paidCents < expected ? "short" : "over"}`;
  const isBalanced = expected === paidCents;
  const line = isBalanced
    ? `${sum}, as expected.`
    : `${sum} of ${money(expected)} expected: ${gap}.`;
  return { line, isBalanced };
}
