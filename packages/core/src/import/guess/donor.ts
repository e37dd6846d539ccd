import { envelopeIn } from "../../book/fields/donor.ts";
import { meaningOf, methodOf } from "../cells/meanings.ts";
import { NAME_ROLES } from "../recipe.ts";
import * as header from "../vocabulary/headers.ts";
import { among, wordsOf } from "../vocabulary/patterns.ts";
import { firstOf, named, type Roles } from "./roles.ts";
import { type FileColumn, hasSeveralRows, holding, holdsFullNames, mostly } from "./survey.ts";

const isText = holding("text");

function hasPerson(roles: Roles): boolean {
  return roles.isGiven("name") || roles.has("name", "first-name", "last-name");
}

/** A usual header is believed unless the values tell against it, as Y and N do under "Member". */
function mayBeNames(column: FileColumn): boolean {
  if (["flags", "dates", "numbers"].includes(column.holds)) return false;
  if (header.NOT_THEIRS.test(column.words)) return false;
  return !/by$|^from$/.test(column.words) || !mostly(column, (text) => !!methodOf(wordsOf(text)));
}

export function chooseNumbers(roles: Roles): void {
  const isEnvelopes = (column: FileColumn): boolean => mostly(column, (text) => !!envelopeIn(text));
  const isCounter = ({ words, cells }: FileColumn): boolean =>
    !words.endsWith("id") && cells.length > 2 && cells.every((text, row) => text === `${row + 1}`);
  roles.takeFirst("envelope", roles.free(header.ENVELOPE).filter(isEnvelopes));
  roles.takeFirst(
    "donor-number",
    roles.free(header.DONOR_NUMBER, header.NOT_THEIRS).filter((it) => !isCounter(it)),
  );
}

function chooseParts(roles: Roles): void {
  if (roles.isGiven("name") && roles.has("name")) return;
  const hasRival = [...roles.usual("name"), ...roles.usual("organization")].some(isText);
  const parts = [
    ["first-name", among("(first|given) name")],
    ["last-name", among("(last|family) name|surname")],
  ] as const;
  for (const [role, words] of parts) {
    // Beside a rival, a word that we do not know may make it somebody else's name.
    const isTheirs = (column: FileColumn): boolean =>
      !hasRival || header.OWN_NAME.test(column.words);
    const loose = roles.free(words, header.NOT_A_NAME).filter(isText).filter(isTheirs);
    roles.take(role, roles.usual(role, mayBeNames), loose);
  }
  // Beside a surname that it does not repeat, "Name" is the first name.
  const [last] = roles.of("last-name");
  const isFirst = (column: FileColumn): boolean => {
    const pairs = column.cells
      .map((name, row) => ({ name, surname: last?.cells[row] ?? "" }))
      .filter(({ name, surname }) => name !== "" && surname !== "");
    const repeats = pairs.filter(({ name, surname }) => wordsOf(name).includes(wordsOf(surname)));
    return repeats.length * 2 < pairs.length && !holdsFullNames(column);
  };
  if (last) roles.takeFirst("first-name", roles.usual("name", mayBeNames).filter(isFirst));

  // Initials can pass for yes and no, so only the header counts.
  const missing = last ? "first-name" : "last-name";
  if (roles.has("first-name", "last-name"))
    roles.takeFirst(missing, roles.free(header.INITIAL[missing]));
  if (!roles.has("first-name") || !roles.has("last-name")) return;
  roles.takeFirst("middleName", roles.free(header.MIDDLE_NAME));
  roles.takeFirst("suffix", roles.free(header.SUFFIX));
}

export function chooseName(roles: Roles): void {
  const isSplitByUser = roles.has("first-name") && roles.has("last-name");
  chooseParts(roles);
  const filled = roles.usual("name", (column) => mayBeNames(column) && column.holds !== "nothing");
  const usual = roles.usual("name", mayBeNames);
  if (!isSplitByUser) roles.take("name", filled[0] && !usual.includes(filled[0]) ? filled : usual);
  // "Name" beside an initial is the rest of the name.
  if (roles.has("name") && !roles.of("name").some(holdsFullNames) && !roles.has("first-name")) {
    const initials = roles.free(header.INITIAL["last-name"]);
    if (initials[0]) Object.assign(roles.columns, { "first-name": roles.columns.name, name: [] });
    roles.takeFirst("last-name", initials);
  }
  roles.take("organization", roles.usual("organization", mayBeNames));
  if (hasPerson(roles)) return;

  const givers = roles.free(header.GIVER, header.NOT_A_NAME).filter(isText).filter(mayBeNames);
  const names = roles.free(among("names?"), header.NOT_A_NAME).filter(holdsFullNames);
  // In an account with money going both ways, the payee is whoever is on the other side.
  const payees = roles.has("money-out") ? roles.free(/^payee$/) : [];
  const both = givers.filter((column) => names.includes(column));
  const likely = firstOf(both, givers, names, payees);
  if (likely.length === 1) roles.take("name", likely);
}

/** "Counter Credit" and "Card Payment" are written like names too. */
function holdsDonors(column: FileColumn): boolean {
  return holdsFullNames(column) && !mostly(column, (text) => !!meaningOf(wordsOf(text)));
}

/** The last resort, once every other column has had its turn. */
export function settleName(roles: Roles): void {
  if (hasPerson(roles)) return;
  const parts = among("(first|given|last|family) name|surname");
  const people = roles.free(parts, header.NOT_A_NAME).filter(isText);
  if (people.length > 0) {
    const candidates = [...roles.of("organization"), ...people];
    const reason = `The donor could be in ${named(candidates, "or")}. Which column has it?`;
    roles.ask("name", reason, candidates);
  }
  if (people.length > 0 || roles.has(...NAME_ROLES)) return;
  const [only, rival] = roles.free(/^/, header.NOT_A_NAME).filter(holdsDonors);
  // Some treasurers know their donors by an envelope's number.
  const numbered = roles.usual("name", holding("numbers"));
  const hasRival = rival || roles.free(header.MAYBE_THEIRS).some(holdsDonors);
  if (only && !hasRival && hasSeveralRows(only) && only.values.length > 1) {
    roles.takeByValues("name", only);
  } else if (!only && numbered.length > 0 && roles.has("amount")) {
    roles.take("name", numbered);
  } else if (only || !roles.has("envelope")) {
    const texts = [...roles.free(), ...roles.of("note", "email")].filter(holding("text", "emails"));
    const likeliest = texts.toSorted((a, b) => Number(holdsDonors(b)) - Number(holdsDonors(a)));
    const candidates = texts.length > 0 ? likeliest : roles.all;
    const reason = `No column looks like the donor's name. Is it ${named(candidates, "or")}?`;
    roles.ask("name", reason, candidates);
  }
}
