import { envelopeIn } from "../../book/fields/donor.ts";
import { meaningOf, methodOf } from "../cells/meanings.ts";
import { NAME_ROLES } from "../recipe.ts";
import * as header from "../vocabulary/headers.ts";
import { among, wordsOf } from "../vocabulary/patterns.ts";
import { type Choice, firstOf, named } from "./choice.ts";
import { type Column, hasSeveralRows, holding, holdsFullNames, mostly } from "./survey.ts";

const isText = holding("text");

function hasPerson(choice: Choice): boolean {
  return choice.isGiven("name") || choice.has("name", "first-name", "last-name");
}

/** A usual header is believed unless the values tell against it, as Y and N do under "Member". */
function mayBeNames(column: Column): boolean {
  if (["flags", "dates", "numbers"].includes(column.holds)) return false;
  if (header.NOT_THEIRS.test(column.words)) return false;
  return !/by$|^from$/.test(column.words) || !mostly(column, (text) => !!methodOf(wordsOf(text)));
}

export function chooseNumbers(choice: Choice): void {
  const isEnvelopes = (column: Column): boolean => mostly(column, (text) => !!envelopeIn(text));
  const isCounter = ({ words, cells }: Column): boolean =>
    !words.endsWith("id") && cells.length > 2 && cells.every((text, row) => text === `${row + 1}`);
  choice.takeFirst("envelope", choice.free(header.ENVELOPE).filter(isEnvelopes));
  choice.takeFirst(
    "donor-number",
    choice.free(header.DONOR_NUMBER, header.NOT_THEIRS).filter((it) => !isCounter(it)),
  );
}

function chooseParts(choice: Choice): void {
  if (choice.isGiven("name") && choice.has("name")) return;
  const hasRival = [...choice.usual("name"), ...choice.usual("organization")].some(isText);
  const parts = [
    ["first-name", among("(first|given) name")],
    ["last-name", among("(last|family) name|surname")],
  ] as const;
  for (const [role, words] of parts) {
    // Beside a rival, a word that we do not know may make it somebody else's name.
    const isTheirs = (column: Column): boolean => !hasRival || header.OWN_NAME.test(column.words);
    const loose = choice.free(words, header.NOT_A_NAME).filter(isText).filter(isTheirs);
    choice.take(role, choice.usual(role, mayBeNames), loose);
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
  if (last) choice.takeFirst("first-name", choice.usual("name", mayBeNames).filter(isFirst));

  // Initials can pass for yes and no, so only the header counts.
  const missing = last ? "first-name" : "last-name";
  if (choice.has("first-name", "last-name"))
    choice.takeFirst(missing, choice.free(header.INITIAL[missing]));
  if (!choice.has("first-name") || !choice.has("last-name")) return;
  choice.takeFirst("middleName", choice.free(header.MIDDLE_NAME));
  choice.takeFirst("suffix", choice.free(header.SUFFIX));
}

export function chooseName(choice: Choice): void {
  const isSplitByUser = choice.has("first-name") && choice.has("last-name");
  chooseParts(choice);
  const filled = choice.usual("name", (column) => mayBeNames(column) && column.holds !== "nothing");
  const usual = choice.usual("name", mayBeNames);
  if (!isSplitByUser) choice.take("name", filled[0] && !usual.includes(filled[0]) ? filled : usual);
  // "Name" beside an initial is the rest of the name.
  if (choice.has("name") && !choice.of("name").some(holdsFullNames) && !choice.has("first-name")) {
    const initials = choice.free(header.INITIAL["last-name"]);
    if (initials[0]) Object.assign(choice.columns, { "first-name": choice.columns.name, name: [] });
    choice.takeFirst("last-name", initials);
  }
  choice.take("organization", choice.usual("organization", mayBeNames));
  if (hasPerson(choice)) return;

  const givers = choice.free(header.GIVER, header.NOT_A_NAME).filter(isText).filter(mayBeNames);
  const names = choice.free(among("names?"), header.NOT_A_NAME).filter(holdsFullNames);
  // In an account with money going both ways, the payee is whoever is on the other side.
  const payees = choice.has("money-out") ? choice.free(/^payee$/) : [];
  const both = givers.filter((column) => names.includes(column));
  const likely = firstOf(both, givers, names, payees);
  if (likely.length === 1) choice.take("name", likely);
}

/** "Counter Credit" and "Card Payment" are written like names too. */
function holdsDonors(column: Column): boolean {
  return holdsFullNames(column) && !mostly(column, (text) => !!meaningOf(wordsOf(text)));
}

/** The last resort, once every other column has had its turn. */
export function settleName(choice: Choice): void {
  if (hasPerson(choice)) return;
  const parts = among("(first|given|last|family) name|surname");
  const people = choice.free(parts, header.NOT_A_NAME).filter(isText);
  if (people.length > 0) {
    const candidates = [...choice.of("organization"), ...people];
    const reason = `The donor could be in ${named(candidates, "or")}. Which column has it?`;
    choice.ask("name", reason, candidates);
  }
  if (people.length > 0 || choice.has(...NAME_ROLES)) return;
  const [only, rival] = choice.free(/^/, header.NOT_A_NAME).filter(holdsDonors);
  // Some treasurers know their donors by an envelope's number.
  const numbered = choice.usual("name", holding("numbers"));
  const hasRival = rival || choice.free(header.MAYBE_THEIRS).some(holdsDonors);
  if (only && !hasRival && hasSeveralRows(only) && only.values.length > 1) {
    choice.takeByValues("name", only);
  } else if (!only && numbered.length > 0 && choice.has("amount")) {
    choice.take("name", numbered);
  } else if (only || !choice.has("envelope")) {
    const texts = [...choice.free(), ...choice.of("note", "email")].filter(
      holding("text", "emails"),
    );
    const likeliest = texts.toSorted((a, b) => Number(holdsDonors(b)) - Number(holdsDonors(a)));
    const candidates = texts.length > 0 ? likeliest : choice.all;
    const reason = `No column looks like the donor's name. Is it ${named(candidates, "or")}?`;
    choice.ask("name", reason, candidates);
  }
}
