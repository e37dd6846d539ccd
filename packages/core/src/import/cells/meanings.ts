import * as known from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";

function lookUp<Said>(
  table: readonly (readonly [Said, RegExp])[],
  words: string,
): Said | undefined {
  return table.find(([, pattern]) => pattern.test(words))?.[0];
}

export function meaningOf(words: string): known.Meaning | undefined {
  return lookUp(known.TYPES, words);
}

export function kindOfMoney(words: string): known.Meaning | undefined {
  return lookUp(known.KINDS_OF_MONEY, words);
}

/** Whether a word that speaks against a gift stands among others, as in "Gift toward expenses". */
export function isPhrase(words: string): boolean {
  const [meaning, pattern] = known.TYPES.find(([, each]) => each.test(words)) ?? [];
  if (!pattern || meaning === "gift" || meaning === "services") return false;
  const isOfSpending = meaning === "spent" || meaning === "out" || meaning === "notGift";
  const rest = words.replace(new RegExp(pattern, "g"), " ").split(" ").filter(Boolean);
  return !rest.every(
    (word) => known.FILLER.test(word) || (!isOfSpending && known.THE_MONEY.test(word)),
  );
}

export function methodOf(words: string): (typeof known.METHODS)[number][0] | undefined {
  return lookUp(known.METHODS, words);
}

/** Undefined for a cell that says neither. */
export function yesOrNo(text: string): boolean | undefined {
  const words = wordsOf(text);
  if (/^[✓✔☑✅]/u.test(text) || known.YES.test(words)) return true;
  return words === "" || known.NO.test(words) ? false : undefined;
}

/** As in "Paid (check)" and "Paid - 3/14". */
function isDetail(words: string): boolean {
  return (/^[\d ]+$/.test(words) || !!methodOf(words)) && !lookUp(known.STATUSES, words);
}

/** Bad news counts only if every word is known: "Not paid" is, and "No goods" and "Not voided" are not. */
function statusIn(words: string): known.Meaning | undefined {
  const status = lookUp(known.STATUSES, words);
  if (!status || status === "gift" || status.endsWith("refunded")) return status;
  const [first = "", ...rest] = words.split(" ");
  const isMixed = rest.length > 1 && lookUp(known.STATUSES, first) === "gift";
  const isKnown = (word: string): boolean =>
    !!lookUp(known.STATUSES, word) ||
    [known.FILLER, known.THE_MONEY, known.IN_A_STATUS, /^\d+$/].some((it) => it.test(word));
  const isDenied = first === "not" && status === "failed";
  return !isMixed && !isDenied && [first, ...rest].every(isKnown) ? status : undefined;
}

/** What a plain sheet's status says of the money. "Paid, not thanked" says that it came. */
export function statusOf(text: string): known.Meaning | undefined {
  const clauses = text.split(/[,;(]| [-–/&] | (?:but|and) /i).map(wordsOf);
  const said = clauses
    .filter((words, at) => words !== "" && (at === 0 || !isDetail(words)))
    .flatMap((words) => {
      if (!known.PAPERWORK.test(words)) return [statusIn(words)];
      return known.BAD_NEWS.test(words) ? [undefined] : [];
    });
  const news = said.find((status) => status !== undefined && status !== "gift");
  // "Paid, not deposited" and "Paid - replaces voided check" could go either way.
  const isWordy = clauses.some((words) => words.split(" ").length > 2);
  if ((news === "awaited" || (news && isWordy)) && said.includes("gift")) return undefined;
  return news ?? (said.includes(undefined) ? undefined : "gift");
}
