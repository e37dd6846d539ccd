import { only, readOneOf } from "../../base/fields.ts";
import { OPTIONS } from "../../book/options.ts";
import { deductibleQuestion, SETTING_FIELDS } from "../../book/settings.ts";
import type { HistoryEntry } from "../../book/types.ts";
import { BOOK } from "../words.ts";
import { add, distinct, edit, merge, remove } from "./donors.ts";
import { type FormMaker, formFields, typedOver } from "./form.ts";
import { editGift, give, giveAnonymous, refund, removeGift, removeRefund } from "./gifts.ts";
import { editDeposit, editFund, editGifts, renameFund } from "./many.ts";
import { close, pledge } from "./year-end.ts";

const settings: FormMaker = (book) => ({
  title: "Settings",
  fields: formFields(SETTING_FIELDS.all, book.settings(), ""),
  button: "Save settings",
  submit: (values, shown) => book.changeSettings(only(typedOver(values, shown), OPTIONS.settings)),
});

const deductible: FormMaker = (book) => ({
  title: "Before the first statement",
  intro: deductibleQuestion(book.settings()),
  fields: formFields(SETTING_FIELDS.all, book.settings(), "")
    .filter(({ name }) => name === "deductible")
    .map((field) => ({ ...field, hint: "You are asked once. The settings can change it." })),
  button: "Save and go on",
  submit: ({ deductible = "" }) =>
    book.changeSettings({
      deductible: readOneOf(deductible, ["yes", "no"] as const, "deductible"),
    }),
});

const samples: FormMaker = (book) => ({
  title: "Add the sample donors",
  intro: "Ahmed, John and Ali, with five gifts to look around in. Undo removes them again.",
  fields: [],
  button: "Add samples",
  submit: () => book.addSamples(),
});

const sampleClub: FormMaker = (book) => ({
  title: BOOK.sampleClub,
  intro: "Two years of deposits, with a dinner and a raffle. One undo empties the book again.",
  fields: [],
  button: "Add the club",
  submit: () => book.addSamples({ full: true }),
});

function describeEntry(
  opening: string,
  entry?: HistoryEntry | null,
  id = entry?.id,
): string | undefined {
  if (id !== entry?.id) return "The book has changed since. Look at its history first.";
  return entry ? `${opening}: ${entry.summary}` : undefined;
}

/** Given the entry that a page showed, it takes back that one or nothing. */
const undo: FormMaker = (book, id) => {
  const [latest] = book.history({ limit: 1 }).items;
  return {
    title: "Undo",
    intro: describeEntry("This takes back", latest, id),
    fields: [],
    button: "Undo",
    submit: () => book.undo(id ?? latest?.id ?? 0),
  };
};

const redo: FormMaker = (book, id) => {
  const next = book.undone();
  return {
    title: "Redo",
    intro: describeEntry("This restores", next, id),
    fields: [],
    button: "Redo",
    submit: () => book.redo(id ?? next?.id ?? 0),
  };
};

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
  deductible,
  samples,
  undo,
  redo,
  distinct,
  "rename-fund": renameFund,
  "edit-fund": editFund,
  "edit-deposit": editDeposit,
  "edit-gifts": editGifts,
  "sample-club": sampleClub,
  close,
  pledge,
} as const;

export type FormName = keyof typeof bookForms;
