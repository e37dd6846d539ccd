import { readWholeNumber } from "../../base/fields.ts";
import { folded } from "../../values/name.ts";
import type { Paging } from "../types.ts";
import type { SqlValue } from "./sqlite.ts";

// The parts that a list's query is put together from: its conditions, its search and its page.

const NO_LIMIT = -1;
const MOST_WORDS = 10;
const ACCENTED = [..."àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćčďēėęěğīįłńňōőøřśşšťūůűźżž"];

/** What follows WHERE, with the values for its question marks. */
export class Conditions {
  readonly values: SqlValue[] = [];
  readonly #parts = ["1"];

  add(condition: string, ...values: SqlValue[]): this {
    this.#parts.push(`(${condition})`);
    this.values.push(...values);
    return this;
  }

  get isEmpty(): boolean {
    return this.#parts.length === 1;
  }

  toString(): string {
    return this.#parts.join(" AND ");
  }
}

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

/** The values for `LIMIT ? OFFSET ?`. */
export function windowOf({ limit, offset = 0 }: Paging): [limit: number, offset: number] {
  if (limit === undefined) return [NO_LIMIT, offset];
  const rule = { what: "The limit", least: 1, most: 1_000_000_000, field: "limit" };
  return [readWholeNumber(limit, rule), offset];
}
