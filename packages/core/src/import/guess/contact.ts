import { tellingWords } from "../../book/sources/donors/names.ts";
import { statusOf } from "../cells/meanings.ts";
import { NAME_ROLES } from "../recipe.ts";
import * as header from "../vocabulary/headers.ts";
import { among } from "../vocabulary/patterns.ts";
import type { Choice } from "./choice.ts";
import { type Column, holding, mostly } from "./survey.ts";

/** A word that we do not know may make a column somebody else's, unless the donor's name has it too. */
function isTheirs(choice: Choice, { words }: Column): boolean {
  const own = choice.of(...NAME_ROLES).flatMap((name) => name.words.split(" "));
  return words.split(" ").every((word) => header.OWN_CONTACT.test(word) || own.includes(word));
}

/** Whether most of its emails have a part of the name beside them. */
function goesWithNames(choice: Choice, { cells, words }: Column): boolean {
  const names = choice.of(...NAME_ROLES);
  const fits = (email: string, row: number): boolean =>
    names
      .flatMap((name) => tellingWords(name.cells[row] ?? ""))
      .some((word) => word.length > 1 && email.toLowerCase().split("@")[0]?.includes(word));
  const isMost = cells.filter(fits).length * 2 > cells.filter(Boolean).length;
  return !header.NOT_THEIRS.test(words) && (isMost || names.length === 0);
}

export function chooseContact(choice: Choice): void {
  const theirs = (words: RegExp): Column[] =>
    choice.free(words).filter((column) => isTheirs(choice, column));

  const emails = choice.free().filter(holding("emails"));
  choice.take(
    "email",
    choice.usual("email", (it) => isTheirs(choice, it) && !holding("flags", "dates")(it)),
    [
      ...emails.filter((column) => /mail/.test(column.words) && isTheirs(choice, column)),
      ...emails.filter((column) => goesWithNames(choice, column)),
    ],
  );

  // "State" can be a payment's, and "Billing City" goes with the other columns that start so.
  const isPlace = (column: Column): boolean =>
    column.holds !== "emails" &&
    !header.NOT_THEIRS.test(column.words) &&
    !(column.words === "state" && mostly(column, (text) => text.length > 2 && !!statusOf(text)));
  const parts = theirs(header.ADDRESS_PART).filter((it) => !among("e?mail").test(it.words));
  const ownerOf = (column?: Column): string | undefined => column?.words.split(" ")[0];
  const group = parts.filter((part) => ownerOf(part) === ownerOf(parts[0]) && isPlace(part));
  choice.take("address", choice.usual("address", isPlace));
  if (group.length > 1) choice.take("address", group);

  const isPhone = (text: string): boolean => /(\d\D*){7}/.test(text);
  choice.take(
    "phone",
    theirs(header.PHONE).filter((column) => mostly(column, isPhone)),
  );
}
