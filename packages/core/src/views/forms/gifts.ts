import { type Field, only, type Values } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { findRefund } from "../../book/gifts/find.ts";
import { describeGift } from "../../book/gifts/outcome.ts";
import { defaultRefundDate, leftToRefund } from "../../book/gifts/refunds.ts";
import { OPTIONS } from "../../book/options.ts";
import type { GiftInput, GiftRecord } from "../../book/types.ts";
import { today } from "../../values/date.ts";
import { formatMoney, plainAmount } from "../../values/money.ts";
import {
  DONOR_HINT,
  donorField,
  type FormMaker,
  formFields,
  typedDonor,
  typedOver,
} from "./form.ts";
import { isAnonymous, newcomerAnswer, newcomerQuestion } from "./newcomer.ts";

function giftFields(gift?: GiftRecord): Field[] {
  return [
    {
      name: "amount",
      label: "Amount",
      value: gift?.amountCents ? plainAmount(gift.amountCents) : "",
      kind: "amount",
    },
    {
      name: "date",
      label: "Date",
      value: gift ? (gift.date ?? "") : today(),
      hint: "Such as 2026-12-20 or Dec 20. Empty for an undated gift.",
    },
    ...formFields(GIFT_FIELDS.all, gift),
  ];
}

function giftDetails({ date, newDonor, donor, ...details }: Values): Partial<GiftInput> {
  return { ...only(details, OPTIONS.gift), date: date?.trim() === "" ? null : date };
}

function giftSentence(book: Book, gift: GiftRecord): string {
  return `${capitalized(describeGift(gift, book.settings().currency))}.`;
}

export const give: FormMaker = (book, id) => ({
  title: "Record a gift",
  intro: id ? `From ${donorLabel(book.donor(id))}.` : undefined,
  fields: id
    ? giftFields()
    : [donorField("donor", "Donor", undefined, `${DONOR_HINT} Or "anonymous".`), ...giftFields()],
  button: "Record gift",
  followUp: (values) => (id ? [] : newcomerQuestion(book, values)),
  submit(values) {
    const newDonor = id ? undefined : newcomerAnswer(book, values);
    return book.give({
      amount: "",
      ...giftDetails(values),
      donor: id ?? (isAnonymous(values.donor) ? null : typedDonor(values.donor)),
      newDonor,
    });
  },
});

export const giveAnonymous: FormMaker = (book) => ({
  title: "Record an anonymous gift",
  intro: "It counts toward the totals, and toward no donor.",
  fields: giftFields(),
  button: "Record gift",
  submit: (values) => book.give({ amount: "", ...giftDetails(values), donor: null }),
});

export const editGift: FormMaker = (book, id = 0) => {
  const gift = book.gift(id);
  const giver = gift.donorId === null ? undefined : book.donor(gift.donorId);
  const hint = `${DONOR_HINT} Empty for an anonymous gift.`;
  return {
    title: "Edit gift",
    intro: giftSentence(book, gift),
    fields: [donorField("donor", "Donor", giver, hint), ...giftFields(gift)],
    button: "Save changes",
    submit(values, shown) {
      const typed = typedOver(values, shown);
      // Goods never take the place of an amount that still stands in its field.
      const amount = typed.inKind ? values.amount : typed.amount;
      const isNobody = typed.donor?.trim() === "" || isAnonymous(typed.donor);
      const donor = isNobody ? null : typedDonor(typed.donor) || undefined;
      return book.editGift(id, { ...giftDetails(typed), amount, donor });
    },
  };
};

export const removeGift: FormMaker = (book, id = 0) => ({
  title: "Remove gift",
  intro: `${giftSentence(book, book.gift(id))} Remove it only if it was a mistake: money given back is a refund.`,
  fields: [],
  button: "Remove gift",
  submit: () => book.removeGift(id),
});

const WAYS_BACK = [
  { value: "", label: "We gave it back" },
  { value: "yes", label: "The bank returned it unpaid" },
];

export const refund: FormMaker = (book, id = 0) => {
  const gift = book.gift(id);
  const left = plainAmount(leftToRefund(gift));
  return {
    title: "Refund a gift",
    intro: giftSentence(book, gift),
    fields: [
      {
        name: "amount",
        label: "Amount",
        value: left,
        hint: "All of it, or a part. A returned check takes all the gifts that it paid for.",
        kind: "amount",
      },
      { name: "date", label: "Date", value: defaultRefundDate(gift) },
      { name: "returned", label: "What happened", value: "", options: WAYS_BACK },
    ],
    button: "Record refund",
    submit: ({ amount = "", date, returned }) =>
      book.refund(id, { amount, date, returned: returned === "yes" }),
  };
};

export const removeRefund: FormMaker = (book, id = 0) => {
  const found = storeOf(book).read((sql) => findRefund(sql, id));
  const amount = formatMoney(found.refund.amountCents, book.settings().currency);
  return {
    title: "Remove refund",
    intro: `${giftSentence(book, found.gift)} This removes ${found.refund.returned ? "the bank's return" : "its refund"} of ${amount}.`,
    fields: [],
    button: "Remove refund",
    submit: () => book.removeRefund(id),
  };
};
