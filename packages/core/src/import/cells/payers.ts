import { printable } from "../../base/text.ts";
import type { Payer } from "../../book/intake/entries.ts";
import { isEmail, readLine, readParagraph } from "../../book/texts.ts";
import { isPersonName, nameKey, readOrganizationName, tidyName } from "../../donors/name.ts";

/** The cells of a row that say who paid, as they stand. */
export interface PayerCells {
  readonly name: string;
  readonly first: string;
  readonly last: string;
  readonly organization: string;
  readonly kind: string;
  readonly email: string;
  readonly address: string;
  readonly account: string | null;
  readonly aliases: string;
}

const NO_ALIASES: readonly string[] = [];
const ANONYMOUS = /^\(?(anon\.?|anonymous( donor)?|anonyme?|anoniem)\)?$/i;

/** Beside a first name and no last, "Name" is the surname, as in German and French sheets. */
function personalName({ name, first, last }: PayerCells): string {
  if (name === "") return `${first} ${last}`;
  const isSurname = first !== "" && last === "" && !nameKey(name).includes(nameKey(first));
  return isSurname ? `${first} ${name}` : name;
}

/** Null for an anonymous gift. */
export function readPayer(cells: PayerCells): Payer | null {
  const personal = tidyName(printable(personalName(cells).replaceAll("\0", "")));
  const written = personal || cells.organization;
  const name = written === "" ? "" : readOrganizationName(written);
  const [address = ""] = /[^\s<:]+@[^\s>,;]+/.exec(cells.email || name) ?? [];
  const email = isEmail(address) ? readLine(address, "email") : null;
  if (email === null && cells.account === null && (name === "" || ANONYMOUS.test(name)))
    return null;
  // With an email, "Anonymous" is someone whose name may yet turn up. Our exports mean it as it is.
  const isNameless = email !== null && cells.account === null && ANONYMOUS.test(name);
  return {
    name: isNameless ? "" : name,
    email,
    address: readParagraph(cells.address, "address"),
    organization:
      cells.kind === "organization" || isNameless || personal === "" || !isPersonName(name),
    account: cells.account,
    aliases: cells.aliases === "" ? NO_ALIASES : cells.aliases.split("\n"),
  };
}
