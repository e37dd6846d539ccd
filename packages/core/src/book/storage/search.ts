import { folded } from "../../donors/name.ts";

const MOST_WORDS = 10;
const ACCENTED = [..."àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćčďēėęěğīįłńňōőøřśşšťūůűźżž"];

export function searchWords(search = ""): string[] {
  return search.match(/[^\s\0]+/g)?.slice(0, MOST_WORDS) ?? [];
}

/** A GLOB pattern for the word anywhere in a text, since SQLite knows the case of A to Z only. */
export function inAnySpelling(word: string): string {
  const letters = [...folded(word.slice(0, 100))].map((letter) => {
    if (!/\p{L}/u.test(letter)) return letter.replace(/[*?[]/, "[$&]");
    const forms = letter + ACCENTED.filter((accented) => folded(accented) === letter).join("");
    return `[${forms}${forms.toUpperCase()}]`;
  });
  return `*${letters.join("")}*`;
}
