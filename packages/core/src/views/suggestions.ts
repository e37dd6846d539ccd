import type { FieldOption } from "../base/fields.ts";
import { type Book, storeOf } from "../book/book.ts";
import { donorLabel, donorsWhere, holderOf } from "../book/donors/find.ts";
import { donorsStartingWith } from "../book/donors/list.ts";
import { folded } from "../values/name.ts";
import { partnersIn } from "../values/name-parts.ts";
import { isAnonymous } from "./forms/newcomer.ts";

export interface Suggestion extends FieldOption {
  /** Whether Tab and Enter take it unasked. Only the first can be. */
  readonly isLit?: boolean;
}

const MOST_SUGGESTED = 8;
const LONGEST_START = 3;

/** "Ann L" is the start of a name, but "Tom Field" may be a new donor beside Tom Fields. */
function isStartOf(typed: string, name: string): boolean {
  const words = typed.split(" ");
  const last = words.at(-1) ?? "";
  const whole = name.split(/[ ,-]+/).find((word) => word.startsWith(last)) ?? "";
  const isShort = last.length <= LONGEST_START && whole.length > last.length + 1;
  return words.length === 1 || last.length === 1 || isShort;
}

/** Each value names one donor beyond doubt. Its label also tells namesakes apart. */
export function suggestDonors(book: Book, text: string): Suggestion[] {
  const typed = folded(text.trim());
  // That word means no donor, and must not be completed to a trust that starts with it.
  if (isAnonymous(text)) return [];
  const donors = storeOf(book).read((sql) => {
    if (/^#\d+$/.test(typed)) return donorsWhere(sql, "id = ?", Number(typed.slice(1)));
    if (!/^\d+$/.test(typed)) return donorsStartingWith(sql, text, MOST_SUGGESTED);
    return [holderOf(sql, typed) ?? []].flat();
  });
  const names = donors.map(({ name }) => folded(name));
  const namesakes = names.filter((name) => name === typed).length;
  const [first = ""] = names;
  const isMeant = isStartOf(typed, first) || partnersIn(first).includes(typed);
  const isLit = namesakes === 1 || (namesakes === 0 && /[\p{L}\d]/u.test(typed) && isMeant);
  return donors.map((donor, at) => {
    const value = donorLabel(donor);
    const where = [
      donor.envelope && `envelope ${donor.envelope}`,
      donor.email ?? donor.address?.split("\n")[0],
    ];
    return { value, label: [value, ...where].filter(Boolean).join(", "), isLit: isLit && at === 0 };
  });
}

/** What to ask about a command's bare number, if it is one donor's id and another's envelope. */
export function numberQuestion(book: Book, text: string): string | undefined {
  if (!/^\d+$/.test(text)) return undefined;
  const [[byId], holder] = storeOf(book).read(
    (sql) => [donorsWhere(sql, "id = ?", Number(text)), holderOf(sql, text)] as const,
  );
  if (!byId || !holder || byId.id === holder.id) return undefined;
  return `${text} is the id of ${byId.name}, and the envelope of ${holder.name}. Which do you mean?`;
}

/** A whole word may be a new fund, as "Youth" is beside "Youth Camp", so it is not completed. */
export function suggestFunds(book: Book, text: string): Suggestion[] {
  const typed = folded(text.trim());
  const funds = book.funds().map(({ fund, gifts }) => ({ fund, gifts, key: folded(fund) }));
  const rank = (key: string): number => Number(key === typed) + Number(key.startsWith(typed));
  const isWhole = funds.some(({ key }) =>
    ` ${key.replace(/[^\p{L}\p{N}]/gu, " ")} `.includes(` ${typed} `),
  );
  return funds
    .filter(({ key }) => ` ${key}`.includes(` ${typed}`))
    .sort((a, b) => rank(b.key) - rank(a.key) || b.gifts - a.gifts)
    .slice(0, MOST_SUGGESTED)
    .map(({ fund, key }, at) => ({
      value: fund,
      label: fund,
      isLit: at === 0 && (key === typed || !isWhole),
    }));
}
