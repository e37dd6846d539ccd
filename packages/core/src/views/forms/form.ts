import type { Field, Values } from "../../base/fields.ts";
import type { Book } from "../../book/book.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { type StoredField, typedValue } from "../../book/fields/stored.ts";
import type { DonorRecord, Outcome } from "../../book/types.ts";
import type { Table } from "../table.ts";

/** A change to the book as a form. The terminal and the site each draw any of them. */
export interface BookForm {
  readonly title: string;
  readonly intro?: string;
  /** Two records side by side, to be shown above the fields. */
  readonly comparison?: Table;
  readonly fields: readonly Field[];
  readonly button: string;
  /** For one that comes round again: the fields that keep their values, and where Enter sends it. */
  readonly repeats?: { readonly keeping: readonly string[]; readonly submitsFrom: string };
  /** More fields, for the questions that these values raise. Until they are answered, it refuses. */
  followUp?(values: Values): Field[];
  /** `shown` is what the fields held when they were drawn. An edit changes only what was typed over. */
  submit(values: Values, shown?: Values): Outcome;
}

/** Each takes the id of the donor, gift or refund that it is about, where it is about one. What
 * has no id, such as a fund or a filter, is named in `about`. */
export type FormMaker = (book: Book, id?: number, otherId?: number, about?: Values) => BookForm;

export const DONOR_HINT = "A name, an email, an envelope's number, or an id such as #1.";
export const UNDO_HINT = "Undo can take this back.";

export function formFields(
  fields: readonly StoredField[],
  record: object = {},
  suffix = " (optional)",
): Field[] {
  return fields.map((field) => {
    const { name, hint, kind, options, extra } = field;
    const label = extra ? field.label : field.label + suffix;
    return { name, label, hint, kind, options, extra, value: typedValue(field, record) };
  });
}

export function filledIn(fields: readonly Field[], values: Values = {}): Field[] {
  return fields.map((field) => ({ ...field, value: values[field.name] ?? field.value }));
}

export function donorField(
  name: string,
  label: string,
  donor?: DonorRecord,
  hint = DONOR_HINT,
): Field {
  return { name, label, hint, value: donor ? donorLabel(donor) : "", kind: "donor" };
}

/** On every screen a bare number is an envelope, and an id is written #1. */
export function typedDonor(text = ""): string {
  return text.replace(/^\s*(\d+)\s*$/, "envelope:$1");
}

/** A form that was left open must not put back what has been changed elsewhere since. */
export function typedOver(values: Values, shown: Values = {}): Values {
  // A browser sends line breaks in its own way.
  const plain = (text?: string): string | undefined => text?.replace(/\r\n?/g, "\n");
  return Object.fromEntries(
    Object.entries(values).filter(([name, text]) => plain(text) !== plain(shown[name])),
  );
}
