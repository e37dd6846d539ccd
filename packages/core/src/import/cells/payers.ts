import { printable } from "../../base/text.ts";
import { DONOR_FIELDS } from "../../book/fields/donor.ts";
import { isEmail } from "../../book/fields/texts.ts";
import { tellingWords } from "../../book/sources/payers/names.ts";
import type { Payer } from "../../book/sources/rows.ts";
import { numberAlias } from "../../book/storage/keys.ts";
import { nameKey, readOrganizationName, tidyName } from "../../values/name.ts";
import { isLikelyPerson } from "../../values/name-parts.ts";
import { ANONYMOUS, LOOSE_MONEY } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";

/** The cells of a row that say who paid, as they stand. */
const NO_CELLS = {
  name: "",
  first: "",
  last: "",
  organization: "",
  kind: "",
  email: "",
  address: "",
  account: null as string | null,
  /** The donor's number in a sheet, after the header that it has there: "donor id:101". */
  number: "",
  aliases: "",
  envelope: null as string | null,
};
type PayerCells = Readonly<typeof NO_CELLS>;

const NO_ALIASES: readonly string[] = [];
/** An email further into a cell than this is not looked for. */
const LONGEST_EMAIL_CELL = 1000;

/** Beside a first name and no last, "Name" is the surname, as in German and French sheets. */
function personalName({ name, first, last }: PayerCells): string {
  if (name === "") return `${first} ${last}`;
  const isSurname = first !== "" && last === "" && !nameKey(name).includes(nameKey(first));
  return isSurname ? `${first} ${name}` : name;
}

export function saysAnonymous(text: string): boolean {
  return text.length < 60 && (ANONYMOUS.test(text) || LOOSE_MONEY.test(wordsOf(text)));
}

/** Some exports quote a name once more than CSV needs. */
function unquoted(name: string): string {
  return name.replace(/^["“]([^"“”]+)["”]$/, "$1");
}

function emailIn(text: string): string {
  const words = text.slice(0, LONGEST_EMAIL_CELL).split(/[\s<>:,;]/);
  return words.find((word) => word.includes("@")) ?? "";
}

/** Null for an anonymous gift. */
export function readPayer(given: Partial<PayerCells>): Payer | null {
  const cells = { ...NO_CELLS, ...given };
  const personal = unquoted(tidyName(printable(personalName(cells).replaceAll("\0", ""))));
  const written = personal || unquoted(cells.organization);
  const name = written === "" ? "" : readOrganizationName(written);
  const address = emailIn(cells.email || name);
  const email = isEmail(address) ? DONOR_FIELDS.readOne("email", address) : null;
  // Loose cash is often booked under envelope 0.
  const envelope = cells.envelope === "0" ? null : cells.envelope;
  const isNobody = name === "" ? envelope === null : saysAnonymous(name);
  if (email === null && cells.account === null && isNobody) return null;
  // With an email, "Anonymous" is someone whose name may yet turn up. Our exports mean it as it is.
  const isNameless = email !== null && cells.account === null && saysAnonymous(name);
  // Someone who is known only by an email is far more often a person than not.
  const seemsPerson =
    name === "" || isNameless || isEmail(name) || (personal !== "" && isLikelyPerson(name));
  return {
    name: isNameless ? "" : name,
    email,
    address: DONOR_FIELDS.readOne("address", cells.address),
    organization: cells.kind === "organization" || (cells.kind !== "person" && !seemsPerson),
    account:
      cells.account ??
      (cells.number && !isNobody ? numberAlias(cells.number, tellingWords(name)) : null),
    ...(envelope && { envelope }),
    aliases: cells.aliases === "" ? NO_ALIASES : cells.aliases.split("\n"),
  };
}
