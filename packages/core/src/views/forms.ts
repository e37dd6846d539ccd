import type { Field, Values } from "../base/fields.ts";
import { capitalized, counted } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { DONOR_FIELDS } from "../book/donors/fields.ts";
import { donorLabel } from "../book/donors/find.ts";
import { defaultRefundDate, describeGift } from "../book/gifts/changes.ts";
import { GIFT_FIELDS } from "../book/gifts/fields.ts";
import { findRefund } from "../book/gifts/find.ts";
import { SETTING_FIELDS } from "../book/settings.ts";
import { type StoredField, typedValue } from "../book/stored-fields.ts";
import type { DonorInput, DonorRecord, GiftInput, GiftRecord, Outcome } from "../book/types.ts";
import { today } from "../donors/date.ts";
import { formatMoney, plainAmount } from "../donors/money.ts";

/** A change to the book as a form. The terminal and the site each draw any of them. */
export interface BookForm {
  readonly title: string;
  readonly intro?: string;
  readonly fields: readonly Field[];
  readonly button: string;
  submit(values: Values): Outcome;
}

const DONOR_HINT = "A name, an email or an id.";
const UNDO_HINT = "Undo can take this back.";

function formFields(
  fields: readonly StoredField[],
  record: object = {},
  suffix = " (optional)",
): Field[] {
  return fields.map((field) => {
    const { name, label, hint, kind, options } = field;
    return { name, label: label + suffix, hint, kind, options, value: typedValue(field, record) };
  });
}

function donorFields(donor?: DonorRecord): Field[] {
  return [
    { name: "name", label: "Name", value: donor?.name ?? "" },
    {
      name: "kind",
      label: "Kind",
      value: donor?.organization ? "organization" : "person",
      options: [
        { value: "person", label: "Person" },
        { value: "organization", label: "Organization" },
      ],
    },
    ...formFields(DONOR_FIELDS.all, donor),
  ];
}

function donorInput({ name = "", kind, ...details }: Values): DonorInput {
  return { ...details, name, organization: kind === "organization" };
}

function giftFields(gift?: GiftRecord): Field[] {
  return [
    {
      name: "amount",
      label: "Amount",
      value: gift ? plainAmount(gift.amountCents) : "",
      kind: "amount",
    },
    {
      name: "date",
      label: "Date",
      value: gift ? (gift.date ?? "") : today(),
      hint: "YYYY-MM-DD, or empty for an undated gift.",
    },
    ...formFields(GIFT_FIELDS.all, gift),
  ];
}

function giftInput(
  donor: GiftInput["donor"],
  { amount = "", date, ...details }: Values,
): GiftInput {
  return { ...details, donor, amount, date: date?.trim() === "" ? null : date };
}

function donorField(name: string, label: string, donor?: DonorRecord, hint = DONOR_HINT): Field {
  return { name, label, hint, value: donor ? donorLabel(donor) : "", kind: "donor" };
}

function giftSentence(book: Book, gift: GiftRecord): string {
  return `${capitalized(describeGift(gift, book.settings().currency))}.`;
}

/** Each takes the id of the donor, gift or refund that it is about, where it is about one. */
type FormMaker = (book: Book, id?: number, otherId?: number) => BookForm;

const add: FormMaker = (book) => ({
  title: "Add a donor",
  fields: donorFields(),
  button: "Add donor",
  submit: (values) => book.addDonor(donorInput(values)),
});

const edit: FormMaker = (book, id = 0) => ({
  title: "Edit donor",
  fields: donorFields(book.donor(id)),
  button: "Save changes",
  submit: (values) => book.editDonor(id, donorInput(values)),
});

const remove: FormMaker = (book, id = 0) => {
  const donor = book.donor(id);
  const gifts = counted(book.gifts({ donorId: id, limit: 1 }).count, "gift");
  const worth = formatMoney(donor.totalCents, book.settings().currency);
  return {
    title: "Remove donor",
    intro: `This removes ${donorLabel(donor)}, with ${gifts} worth ${worth}. ${UNDO_HINT}`,
    fields: [],
    button: "Remove donor",
    submit: () => book.removeDonor(id),
  };
};

const merge: FormMaker = (book, id, otherId) => ({
  title: "Merge two donors",
  intro: `Every gift goes to the donor you keep. ${UNDO_HINT}`,
  fields: [
    donorField("keep", "Donor to keep", id ? book.donor(id) : undefined),
    donorField("other", "Donor to merge in", otherId ? book.donor(otherId) : undefined),
  ],
  button: "Merge donors",
  submit: ({ keep = "", other = "" }) => book.merge(keep, other),
});

const give: FormMaker = (book, id) => ({
  title: "Record a gift",
  intro: id ? `From ${donorLabel(book.donor(id))}.` : undefined,
  fields: id ? giftFields() : [donorField("donor", "Donor"), ...giftFields()],
  button: "Record gift",
  submit: (values) => book.give(giftInput(id ?? values.donor ?? "", values)),
});

const giveAnonymous: FormMaker = (book) => ({
  title: "Record an anonymous gift",
  intro: "It counts toward the totals, and toward no donor.",
  fields: giftFields(),
  button: "Record gift",
  submit: (values) => book.give(giftInput(null, values)),
});

const editGift: FormMaker = (book, id = 0) => {
  const gift = book.gift(id);
  const donor = gift.donorId === null ? undefined : book.donor(gift.donorId);
  const hint = `${DONOR_HINT} Empty for an anonymous gift.`;
  return {
    title: "Edit gift",
    intro: giftSentence(book, gift),
    fields: [donorField("donor", "Donor", donor, hint), ...giftFields(gift)],
    button: "Save changes",
    submit: (values) => book.editGift(id, giftInput(values.donor?.trim() || null, values)),
  };
};

const removeGift: FormMaker = (book, id = 0) => ({
  title: "Remove gift",
  intro: `${giftSentence(book, book.gift(id))} Remove it only if it was a mistake: money given back is a refund.`,
  fields: [],
  button: "Remove gift",
  submit: () => book.removeGift(id),
});

const refund: FormMaker = (book, id = 0) => {
  const gift = book.gift(id);
  const left = plainAmount(gift.amountCents - gift.refundedCents);
  return {
    title: "Refund a gift",
    intro: giftSentence(book, gift),
    fields: [
      {
        name: "amount",
        label: "Amount",
        value: left,
        hint: "All of it, or a part.",
        kind: "amount",
      },
      { name: "date", label: "Date", value: defaultRefundDate(gift), hint: "YYYY-MM-DD" },
    ],
    button: "Record refund",
    submit: ({ amount = "", date }) => book.refund(id, { amount, date }),
  };
};

const removeRefund: FormMaker = (book, id = 0) => {
  const found = storeOf(book).read((sql) => findRefund(sql, id));
  const amount = formatMoney(found.refund.amountCents, book.settings().currency);
  return {
    title: "Remove refund",
    intro: `${giftSentence(book, found.gift)} This removes its refund of ${amount}.`,
    fields: [],
    button: "Remove refund",
    submit: () => book.removeRefund(id),
  };
};

const settings: FormMaker = (book) => ({
  title: "Settings",
  fields: formFields(SETTING_FIELDS.all, book.settings(), ""),
  button: "Save settings",
  submit: (values) => book.changeSettings(values),
});

const samples: FormMaker = (book) => ({
  title: "Add the sample donors",
  intro: "Ahmed, John and Ali, with five gifts to look around in. Undo removes them again.",
  fields: [],
  button: "Add samples",
  submit: () => book.addSamples(),
});

/** Given the entry that a page showed, it takes back that one or nothing. */
const undo: FormMaker = (book, id) => {
  const [latest] = book.history({ limit: 1 }).items;
  return {
    title: "Undo",
    intro: latest ? `This takes back: ${latest.summary}` : undefined,
    fields: [],
    button: "Undo",
    submit: () => book.undo(id ?? latest?.id ?? 0),
  };
};

/** What to ask for before making statements. */
export function statementFields(book: Book): Field[] {
  return [
    { name: "year", label: "Year", value: `${book.latestYear()}`, kind: "number" },
    { name: "donor", label: "Only this donor (optional)", value: "", kind: "donor" },
  ];
}

/** Each name is also the form's address on the site. */
export const bookForms = {
  add,
  edit,
  remove,
  merge,
  give,
  "give-anonymous": giveAnonymous,
  "edit-gift": editGift,
  "remove-gift": removeGift,
  refund,
  "remove-refund": removeRefund,
  settings,
  samples,
  undo,
} as const;
