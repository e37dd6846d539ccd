import { tellingWords } from "../../book/sources/payers/names.ts";
import { statusOf } from "../cells/meanings.ts";
import { NAME_ROLES } from "../recipe.ts";
import * as header from "../vocabulary/headers.ts";
import { among } from "../vocabulary/patterns.ts";
import type { Roles } from "./roles.ts";
import { type FileColumn, holding, mostly } from "./survey.ts";

/** A word that we do not know may make a column somebody else's, unless the donor's name has it too. */
function isTheirs(roles: Roles, { words }: FileColumn): boolean {
  const own = roles.of(...NAME_ROLES).flatMap((name) => name.words.split(" "));
  return words.split(" ").every((word) => header.OWN_CONTACT.test(word) || own.includes(word));
}

/** Whether most of its emails have a part of the name beside them. */
function goesWithNames(roles: Roles, { cells, words }: FileColumn): boolean {
  const names = roles.of(...NAME_ROLES);
  const fits = (email: string, row: number): boolean =>
    names
      .flatMap((name) => tellingWords(name.cells[row] ?? ""))
      .some((word) => word.length > 1 && email.toLowerCase().split("@")[0]?.includes(word));
  const isMost = cells.filter(fits).length * 2 > cells.filter(Boolean).length;
  return !header.NOT_THEIRS.test(words) && (isMost || names.length === 0);
}

export function chooseContact(roles: Roles): void {
  const theirs = (words: RegExp): FileColumn[] =>
    roles.free(words).filter((column) => isTheirs(roles, column));

  const emails = roles.free().filter(holding("emails"));
  roles.take(
    "email",
    roles.usual("email", (it) => isTheirs(roles, it) && !holding("flags", "dates")(it)),
    [
      ...emails.filter((column) => /mail/.test(column.words) && isTheirs(roles, column)),
      ...emails.filter((column) => goesWithNames(roles, column)),
    ],
  );

  // "State" can be a payment's, and "Billing City" goes with the other columns that start so.
  const isPlace = (column: FileColumn): boolean =>
    column.holds !== "emails" &&
    !header.NOT_THEIRS.test(column.words) &&
    !(column.words === "state" && mostly(column, (text) => text.length > 2 && !!statusOf(text)));
  const parts = theirs(header.ADDRESS_PART).filter((it) => !among("e?mail").test(it.words));
  const ownerOf = (column?: FileColumn): string | undefined => column?.words.split(" ")[0];
  const group = parts.filter((part) => ownerOf(part) === ownerOf(parts[0]) && isPlace(part));
  roles.take("address", roles.usual("address", isPlace));
  if (group.length > 1) roles.take("address", group);

  const isPhone = (text: string): boolean => /(\d\D*){7}/.test(text);
  roles.take(
    "phone",
    theirs(header.PHONE).filter((column) => mostly(column, isPhone)),
  );
}
