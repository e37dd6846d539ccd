import type { Field, Values } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { record } from "../../book/history/history.ts";
import { changeSettings } from "../../book/settings.ts";
import { AmbiguousDate, longDate, readDate } from "../../values/date.ts";

// The first date that could mean two days, in any form, offers to settle that for good.

const FIELD = "dateOrder";

function ambiguityIn(book: Book, values: Values): AmbiguousDate | undefined {
  for (const name of ["date", "from", "to"]) {
    try {
      readDate(values[name] ?? "", name);
    } catch (error) {
      if (error instanceof AmbiguousDate && !book.settings().dateOrder) return error;
    }
  }
  return undefined;
}

export function dateOrderQuestion(book: Book, values: Values): Field[] {
  const { mdy, dmy } = ambiguityIn(book, values)?.readings ?? {};
  if (!mdy || !dmy) return [];
  const options = [
    { value: "", label: "Choose…" },
    { value: "mdy", label: `Month first: ${longDate(mdy)}` },
    { value: "dmy", label: `Day first: ${longDate(dmy)}` },
  ];
  return [{ name: FIELD, label: "Dates from now on", value: "", options }];
}

/** Before a form is submitted. Throws the question if it has not been answered. */
export function takeDateOrder(book: Book, values: Values): void {
  const ambiguity = ambiguityIn(book, values);
  if (!ambiguity) return;
  const dateOrder = values[FIELD];
  if (!dateOrder) throw new Refusal(ambiguity.reason, FIELD);
  // An entry of its own, so that the form's token is left for the form's own change.
  storeOf(book).write((sql) => record(sql, () => changeSettings(sql, { dateOrder })));
}
