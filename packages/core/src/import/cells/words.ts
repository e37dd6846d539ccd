import { folded } from "../../donors/name.ts";

/** For comparing with keywords: lower case, with single spaces and no punctuation. */
export function wordsOf(text: string): string {
  return folded(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Matches a text that is one of these patterns, and nothing more. */
export function whole(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})$`);
}

/** Matches a text that has one of these patterns among its words. */
export function among(...patterns: string[]): RegExp {
  return new RegExp(`(?:^| )(?:${patterns.join("|")})(?: |$)`);
}

const YES = whole("y|yes|true|t|x|1|ja|j|oui|si|wahr|vrai|checked");
const NO = whole("n|no|false|f|0|0 00|nein|nee|non|falsch|faux|unchecked|none|n a|na|null");

/** Undefined for a cell that says neither. */
export function yesOrNo(text: string): boolean | undefined {
  if (/^[✓✔☑✅]/u.test(text)) return true;
  const words = wordsOf(text);
  if (YES.test(words)) return true;
  return words === "" || NO.test(words) ? false : undefined;
}
