import type { Field, Values } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { isKnownDonor, whyUnknown } from "../../book/donors/find.ts";
import type { GiftInput } from "../../book/types.ts";
import { isLikelyPerson } from "../../values/name-parts.ts";

// A gift from someone unknown offers to add them. The answer holds the name that it was given
// for, so a name that is changed afterwards is asked about again.

const FIELD = "newDonor";

/** On every screen, that word means no donor. One who is stored under it is reached by id. */
export function isAnonymous(text = ""): boolean {
  return /^\s*anonymous\s*$/i.test(text);
}

function unknownName(book: Book, { donor = "" }: Values): string | undefined {
  if (isAnonymous(donor)) return undefined;
  return storeOf(book).read((sql) => isKnownDonor(sql, donor)) ? undefined : donor.trim();
}

export function newcomerQuestion(book: Book, values: Values): Field[] {
  const name = unknownName(book, values);
  if (name === undefined) return [];
  const kinds = [
    { value: `person ${name}`, label: "Add as a person" },
    { value: `organization ${name}`, label: "Add as an organization" },
  ];
  const options = isLikelyPerson(name) ? kinds : kinds.toReversed();
  return [{ name: FIELD, label: "New donor", options, value: options[0]?.value ?? "" }];
}

/** Throws the question if it has not been answered for this name. */
export function newcomerAnswer(book: Book, values: Values): GiftInput["newDonor"] {
  const name = unknownName(book, values);
  if (name === undefined) return undefined;
  const kind = ["person", "organization"].find((one) => values[FIELD] === `${one} ${name}`);
  if (kind) return { organization: kind === "organization" };
  const why = storeOf(book).read((sql) => whyUnknown(sql, name));
  throw new Refusal(`${why} Correct the name, or add them as a new donor.`, FIELD);
}
