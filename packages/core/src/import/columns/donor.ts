import { envelopeIn } from "../../book/fields/donor.ts";
import { meaningOf, methodOf, statusOf } from "../cells/meanings.ts";
import * as header from "../vocabulary/headers.ts";
import { among, wordsOf } from "../vocabulary/patterns.ts";
import { type Choice, named } from "./choice.ts";
import { type Column, hasSeveralRows, holdsFullNames, mostly } from "./profile.ts";
import { NAME_ROLES } from "./roles.ts";

function isText({ holds }: Column): boolean {
  return holds === "text";
}

/** A usual header is believed unless the values tell against it, as Y and N do under "Member". */
function mayBeNames(column: Column): boolean {
  if (["flags", "dates", "numbers"].includes(column.holds)) return false;
  return !/by$|^from$/.test(column.words) || !mostly(column, (text) => !!methodOf(wordsOf(text)));
}

export function chooseEnvelope(choice: Choice): void {
  const numbered = choice
    .free(header.ENVELOPE)
    .filter((it) => mostly(it, (text) => !!envelopeIn(text)));
  choice.take("envelope", numbered.slice(0, 1));
}

function chooseParts(choice: Choice): void {
  if (choice.isChosen("name") && choice.has("name")) return;
  const hasRival = [...choice.usual("name"), ...choice.usual("organization")].some(isText);
  const parts = [
    ["first-name", among("(first|given) name")],
    ["last-name", among("(last|family) name|surname")],
  ] as const;
  for (const [role, words] of parts) {
    // Beside a rival, a word that we do not know may make it somebody else's name.
    const isTheirs = (column: Column): boolean => !hasRival || header.OWN_NAME.test(column.words);
    const loose = choice.free(words, header.NOT_A_NAME).filter(isText).filter(isTheirs);
    choice.take(role, choice.usual(role, mayBeNames), loose.slice(0, 1));
  }
  // Beside a surname that it does not repeat, "Name" is the first name.
  const [last] = choice.of("last-name");
  const isFirst = (column: Column): boolean => {
    const pairs = column.cells
      .map((name, row) => ({ name, surname: last?.cells[row] ?? "" }))
      .filter(({ name, surname }) => name !== "" && surname !== "");
    const repeats = pairs.filter(({ name, surname }) => wordsOf(name).includes(wordsOf(surname)));
    return repeats.length * 2 < pairs.length && !holdsFullNames(column);
  };
  if (last) choice.take("first-name", choice.usual("name", mayBeNames).filter(isFirst).slice(0, 1));
}

export function chooseName(choice: Choice): void {
  const isSplitByUser = choice.has("first-name") && choice.has("last-name");
  chooseParts(choice);
  const filled = choice.usual("name", (column) => mayBeNames(column) && column.holds !== "nothing");
  const usual = choice.usual("name", mayBeNames);
  if (!isSplitByUser)
    choice.take("name", usual.includes(filled[0] as Column) ? usual : filled, usual);
  choice.take("organization", choice.usual("organization", mayBeNames));
  if (choice.isChosen("name") || NAME_ROLES.slice(0, 3).some((role) => choice.has(role))) return;

  const givers = choice.free(header.GIVER, header.NOT_A_NAME).filter(isText).filter(mayBeNames);
  const names = choice.free(among("names?"), header.NOT_A_NAME).filter(holdsFullNames);
  // In an account with money going both ways, the payee is whoever is on the other side.
  const payees = choice.has("spent") ? choice.free(/^payee$/) : [];
  const both = givers.filter((column) => names.includes(column));
  const likely = [both, givers, names, payees].find((group) => group.length > 0) ?? [];
  if (likely.length === 1) choice.take("name", likely);
}

/** "Counter Credit" and "Card Payment" are written like names too. */
function holdsDonors(column: Column): boolean {
  return holdsFullNames(column) && !mostly(column, (text) => !!meaningOf(wordsOf(text)));
}

/** The last resort, once every other column has had its turn. */
export function settleName(choice: Choice): void {
  const people = choice
    .free(among("(first|given|last|family) name|surname"), header.NOT_A_NAME)
    .filter(isText);
  if (
    people.length > 0 &&
    !choice.isChosen("name") &&
    !NAME_ROLES.slice(0, 3).some((role) => choice.has(role))
  ) {
    const candidates = [...choice.of("organization"), ...people];
    choice.ask(
      "name",
      `The donor could be in ${named(candidates, "or")}. Which column has it?`,
      candidates,
    );
    return;
  }
  if (choice.isChosen("name") || NAME_ROLES.some((role) => choice.has(role))) return;
  const [only, rival] = choice.free(/^/, header.NOT_A_NAME).filter(holdsDonors);
  // Some treasurers know their donors by an envelope's number.
  const numbered = choice.usual("name", ({ holds }) => holds === "numbers");
  const hasRival = rival || choice.free(header.MAYBE_THEIRS).some(holdsDonors);
  if (only && !hasRival && hasSeveralRows(only) && only.values.length > 1) {
    choice.takeByValues("name", only);
  } else if (!only && numbered.length > 0 && choice.has("amount")) {
    choice.take("name", numbered);
  } else if (only || !choice.has("envelope")) {
    const texts = [...choice.free(), ...choice.of("note"), ...choice.of("email")].filter(
      ({ holds }) => holds === "text" || holds === "emails",
    );
    const likeliest = texts.toSorted((a, b) => Number(holdsDonors(b)) - Number(holdsDonors(a)));
    const candidates = texts.length > 0 ? likeliest : choice.all;
    const reason = `No column looks like the donor's name. Is it ${named(candidates, "or")}?`;
    choice.ask("name", reason, candidates);
  }
}

export function chooseContact(choice: Choice): void {
  const mayBeEmails = ({ holds, words }: Column): boolean =>
    holds !== "flags" && holds !== "dates" && !header.NOT_THEIRS.test(words);
  // Whoever entered the rows has a column of emails too, but far fewer than there are donors.
  const donors = [...choice.of("name"), ...choice.of("last-name")][0]?.values.length ?? 0;
  const emails = choice
    .free()
    .filter((column) => column.holds === "emails" && mayBeEmails(column))
    .filter(
      ({ values, words }) => /mail/.test(words) || values.length >= Math.max(2, donors * 0.8),
    );
  choice.take("email", choice.usual("email", mayBeEmails), emails.slice(0, 1));

  // "State" can be a payment's, and "Billing City" goes with the other columns that start so.
  const isPlace = (column: Column): boolean =>
    column.holds !== "emails" &&
    !(column.words === "state" && mostly(column, (text) => text.length > 2 && !!statusOf(text)));
  const parts = choice.free(
    header.ADDRESS_PART,
    among("e?mail|ip|recipient|honou?ree|employer|tribute"),
  );
  const ownerOf = (column?: Column): string | undefined => column?.words.split(" ")[0];
  const theirs = parts.filter((part) => ownerOf(part) === ownerOf(parts[0]) && isPlace(part));
  choice.take("address", choice.usual("address", isPlace), theirs.length > 1 ? theirs : []);

  const phones = choice.free(
    among("(tele)?phone|tel|mobile|cell|telefon|telefono"),
    among("type|opt|consent|spouse|employer|recipient"),
  );
  choice.take(
    "phone",
    phones.filter((column) => mostly(column, (text) => /(\d\D*){7}/.test(text))),
  );
}
