import { isPersonName } from "./name.ts";

export interface NameParts {
  /** First and middle names, as written. */
  readonly given: readonly string[];
  /** With any "van" or "de" before it. */
  readonly last: string;
  /** As in "Jr." or "3rd". */
  readonly generation: string;
}

const TITLE = /^(mrs?|ms|miss|mx|dr|prof|rev|fr|sir|the)\.?$/i;
const GENERATION = /^(jr|sr|i{2,3}|iv|\d(st|nd|rd|th))\.?$/i;
const AFTER_NAME = /^(ph\.?d|m\.?d|esq|dds|cpa|family)\.?$/i;
const LEGAL_FORM = /^(inc|llc|llp|ltd|co|corp|pc|rn|trustee|executor)\.?$/i;
const PARTICLE = /^(van|von|de[lnr]?|d[aiou]|dos|la|le|ter|ten|bin|al|st\.?)$/i;
const NICKNAME = /\s*(\([^()\d]*\)|["“][^"“”\d]*["”])/g;
const ORGANIZATION =
  /\s(foundation|fund|trust|charitable|charities|ministries|club|society|association|council|school|university|company|corporation|corp|inc|llc|ltd|gmbh)\b|\s\S+ (church|bank)\b/i;

/** Unlike the Donor class's rule, it takes "John Smith 3rd" for a person, and no "Ford Foundation". */
export function isLikelyPerson(name: string): boolean {
  const bare = name.replace(NICKNAME, "").replace(/ \d(st|nd|rd|th)$/i, "");
  return !ORGANIZATION.test(name) && (isPersonName(name) || isPersonName(bare));
}

/** A best guess, for sorting and comparing. It takes "Lee, Ann" as it takes "Dr. Ann Lee". */
export function nameParts(name: string): NameParts {
  let generation = "";
  const [first = [], ...afterCommas] = name
    .replace(NICKNAME, "")
    .split(",")
    .map((part) => {
      const words = part.split(" ").filter((word) => word !== "" && !TITLE.test(word));
      while (AFTER_NAME.test(words.at(-1) ?? "")) words.pop();
      if (GENERATION.test(words.at(-1) ?? "")) generation = words.pop() ?? "";
      return words;
    })
    .filter((words) => words.length > 0);
  if (afterCommas.length > 0)
    return { given: afterCommas.flat(), last: first.join(" "), generation };
  let start = first.length - 1;
  while (start > 1 && PARTICLE.test(first[start - 1] ?? "")) start--;
  // A title can leave "and" in front, as in "Mr. and Mrs. John Lee".
  const given = first.slice(0, start).filter((word, at) => at > 0 || !/^(and|&)$/i.test(word));
  return { given, last: first.slice(start).join(" ") || name, generation };
}

/** "john baker" and "linda baker" for "john & linda baker". None for anyone but a couple. */
export function partnersIn(name: string): string[] {
  if (!/ (and|&) /.test(name)) return [];
  const { given, last } = nameParts(name);
  const partners = given.join(" ").split(/ (?:and|&) /);
  return partners.flatMap((one) => [`${one} ${last}`, ...(one.includes(" ") ? [one] : [])]);
}

/** "Finch, Harold" as "Harold Finch". Any other name stays as it is, "Ann Lee, Jr." included. */
export function firstNameFirst(name: string): string {
  const [last = "", given = "", ...rest] = name.split(",").map((part) => part.trim());
  const isSuffix = (word: string): boolean =>
    [GENERATION, AFTER_NAME, LEGAL_FORM].some((it) => it.test(word));
  const isSurname =
    last.split(" ").filter((word) => !PARTICLE.test(word) && !isSuffix(word)).length === 1;
  if (!given || isSuffix(given) || !isSurname || !rest.every(isSuffix)) return name;
  const words = given.split(" ");
  const suffix = isSuffix(words.at(-1) ?? "") ? words.splice(-1) : [];
  return [...words, last, ...suffix, ...rest].join(" ");
}
