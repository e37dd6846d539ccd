import { folded } from "../../values/name.ts";

/** For comparing with the vocabulary: lower case, with single spaces and no punctuation. */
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

/** Matches these words in any form, such as "bouncing" for "bounced". A short one stands alone. */
export function inAnyForm(...lists: string[]): RegExp {
  const words = lists.flatMap((list) => list.split("|"));
  const stems = words.map((word) =>
    word.length > 3 ? `\\b${word.replace(/ed$/, "")}` : `\\b${word}\\b`,
  );
  return new RegExp(stems.join("|"));
}
