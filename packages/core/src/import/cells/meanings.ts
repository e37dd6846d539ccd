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
  if (!pattern || meaning === "gift") return false;
  const rest = words.replace(new RegExp(pattern, "g"), " ").split(" ");
  return rest.some((word) => word !== "" && !known.FILLER.test(word));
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

/** In "Received no goods" or in a long text, a word may be said of something else. */
function statusIn(words: string): known.Status | undefined {
  const status = lookUp(known.STATUSES, words);
  const [first = "", ...rest] = words.split(" ");
  const isDenied = first === "not" && status === "failed";
  const isMixed = isDenied || (rest.length > 1 && lookUp(known.STATUSES, first) === "received");
  return status !== "received" && (isMixed || rest.length > 4) ? undefined : status;
}

/** What a plain sheet's status says of the money. "Paid, not thanked" says that it came. */
export function statusOf(text: string): known.Status | undefined {
  const clauses = text.split(/[,;(]| [-–/&] | (?:but|and) /i).map(wordsOf);
  const said = clauses
    .filter((words, at) => words !== "" && (at === 0 || !isDetail(words)))
    .flatMap((words) => {
      if (!known.PAPERWORK.test(words)) return [statusIn(words)];
      return known.BAD_NEWS.test(words) ? [undefined] : [];
    });
  const news = said.find((status) => status !== undefined && status !== "received");
  // "Paid, not deposited" and "Paid - replaces voided check" could go either way.
  const isWordy = clauses.some((words) => words.split(" ").length > 2);
  if ((news === "awaited" || (news && isWordy)) && said.includes("received")) return undefined;
  return news ?? (said.includes(undefined) ? undefined : "received");
}
