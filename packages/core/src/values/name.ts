import { Refusal } from "../base/refusal.ts";
import { printable, quote } from "../base/text.ts";

export const MAX_NAME_LENGTH = 200;

/** ASCII words with single spaces, which need none of the slower Unicode work below. */
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** One Unicode form, and single spaces. */
export function tidyName(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/[\p{Zs}\ufeff\u200b]+/gu, " ")
    .trim();
}

/** The joiners (U+200C, U+200D) are part of the spelling in Persian and in Indic scripts. */
export function isPersonName(name: string): boolean {
  return /^(?:[\p{L}\p{M} '’\-.,&]|\u200c|\u200d)+$/u.test(name) && /\p{L}/u.test(name);
}

function checkLength(name: string): string {
  if (name === "") throw new Refusal("The name is missing. Type the donor's name.", "name");
  if (name.length > MAX_NAME_LENGTH) {
    throw new Refusal(`A name can have at most ${MAX_NAME_LENGTH} characters.`, "name");
  }
  return name;
}

/** `advice` is added to the refusal of a name that breaks the rule. */
export function readPersonName(text: string, advice = ""): string {
  const name = checkLength(typeof text === "string" ? tidyName(text) : "");
  // Trimming would hide a tab or a line break at either end.
  if (isPersonName(name) && !/\p{Cc}/u.test(text)) return name;
  throw new Refusal(
    `${quote(text)} is not a person's name. Use letters, with spaces or ' ’ - . , & among them.${advice}`,
    "name",
  );
}

export function readOrganizationName(text: string): string {
  return checkLength(tidyName(printable(text)));
}

/** Equal for two spellings of one name: any case, spacing or Unicode form. */
export function nameKey(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase();
  const lower = name.normalize("NFKC").toUpperCase().toLowerCase();
  return lower.replace(/\s+/g, " ").replaceAll("’", "'").trim();
}

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ς: "σ",
};

/** For searching and sorting: as `nameKey`, and without accents. */
export function folded(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return nameKey(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øłđæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
