import type { Field } from "../../base/fields.ts";
import type { Book } from "../../book/book.ts";
import { SETTING_FIELDS } from "../../book/settings.ts";
import type { HistoryEntry } from "../../book/types.ts";
import { BOOKKEEPING } from "../book-words.ts";
import { add, distinct, edit, merge, remove } from "./donors.ts";
import { type FormMaker, formFields, typedOver, UNDO_HINT } from "./form.ts";
import { editGift, give, giveAnonymous, refund, removeGift, removeRefund } from "./gifts.ts";

const renameFund: FormMaker = (book) => ({
  title: "Rename a fund",
  intro: `${BOOKKEEPING.fundsIntro} ${UNDO_HINT}`,
  fields: [
    { name: "fund", label: "Fund", value: "", kind: "fund" },
    { name: "name", label: "New name", value: "", kind: "fund" },
  ],
  button: "Rename fund",
  submit: ({ fund = "", name = "" }) => book.renameFund(fund, name),
});

const settings: FormMaker = (book) => ({
  title: "Settings",
  fields: formFields(SETTING_FIELDS.all, book.settings(), ""),
  button: "Save settings",
  submit: (values, shown) => book.changeSettings(typedOver(values, shown)),
});

const samples: FormMaker = (book) => ({
  title: "Add the sample donors",
  intro: "Ahmed, John and Ali, with five gifts to look around in. Undo removes them again.",
  fields: [],
  button: "Add samples",
  submit: () => book.addSamples(),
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
  redo,
  distinct,
  "rename-fund": renameFund,
} as const;

export type FormName = keyof typeof bookForms;
