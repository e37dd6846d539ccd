import { folded, nameKey } from "../../../values/name.ts";
import { withinOneTypo, wordsOf } from "../../donors/similar.ts";

const SAYS_NOTHING = /^(mrs?|ms|miss|dr|prof|rev|the|and|of|inc|llc|ltd|family)$/;
const FIRM = /\b(llc|llp|inc|ltd|corp|corporation|company|gmbh|plc|foundation|& (co|sons?))\b/i;
/** In shorter words, one letter is the difference between people: Ann and Ana. */
const SHORTEST_WITH_TYPO = 4;

/** Equal for "Ruiz, Ana" and "Ana Ruiz". */
export function orderlessKey(name: string): string {
  const key = nameKey(name);
  return key.includes(",") ? key.replace(/^([^,]+?) ?, ?([^,]+)$/, "$2 $1") : key;
}

export function tellingWords(name: string): string[] {
  const words = wordsOf(folded(orderlessKey(name)).replace(/@.*/, "").replaceAll(".", " "));
  const telling = words.filter((word) => !SAYS_NOTHING.test(word));
  return telling.length > 0 ? telling : words;
}

/** Equal for one name in any order, with or without accents, titles and initials. */
export function looseKey(name: string): string {
  const words = tellingWords(name);
  const whole = words.filter((word) => !/^[a-z]$/.test(word));
  return (whole.length > 1 ? whole : words).sort().join(" ");
}

function mayBeOneWord(first: string, second: string): boolean {
  if (/\d/.test(first + second)) return first === second;
  if (first.startsWith(second) || second.startsWith(first)) return true;
  const isLong = Math.max(first.length, second.length) >= SHORTEST_WITH_TYPO;
  return isLong && withinOneTypo(first, second);
}

/** "T. Fields" and "Tom Fields", or "Sue Green" and "Bill & Sue Green". Not "Bill" and "Sue Green". */
export function mayBeOneName(first: string, second: string): boolean {
  const isWithin = (some: string[], all: string[]): boolean =>
    some.every((word) => all.some((other) => mayBeOneWord(word, other)));
  const [a, b] = [tellingWords(first), tellingWords(second)];
  return a.length <= b.length ? isWithin(a, b) : isWithin(b, a);
}

/** Whether they may be one donor or one household: they share a name, or one is short for the other. */
export function areRelated(first: string, second: string): boolean {
  const others = tellingWords(second).filter((word) => word.length > 1);
  const isShared = (word: string): boolean =>
    word.length > 1 && others.some((other) => mayBeOneWord(word, other));
  return tellingWords(first).some(isShared) || mayBeOneName(first, second);
}

export function isFirm(name: string): boolean {
  return FIRM.test(name);
}

/** A firm is not its owner, though the two may share an email and a word. */
export function isOneAFirm(first: string, second: string): boolean {
  return isFirm(first) !== isFirm(second) && looseKey(first) !== looseKey(second);
}
