import type { FieldOption } from "../base/fields.ts";
import { type Book, storeOf } from "../book/book.ts";
import { donorLabel } from "../book/donors/find.ts";
import { donorsStartingWith } from "../book/donors/list.ts";
import { folded } from "../donors/name.ts";
import { ANONYMOUS } from "./deposit.ts";

const MOST_SUGGESTED = 8;

/** Each value names one donor beyond doubt. Its label also tells namesakes apart. */
export function suggestDonors(book: Book, text: string): FieldOption[] {
  // That word means no donor, and must not be completed to a trust that starts with it.
  if (ANONYMOUS.test(text)) return [];
  const donors = storeOf(book).read((sql) => donorsStartingWith(sql, text, MOST_SUGGESTED));
  return donors.map((donor) => {
    const value = donorLabel(donor);
    const where = donor.email ?? donor.address?.split("\n")[0];
    return { value, label: where ? `${value}, ${where}` : value };
  });
}

export function suggestFunds(book: Book, text: string): FieldOption[] {
  const typed = folded(text.trim());
  const funds = book.funds().map(({ fund, gifts }) => ({ fund, gifts, key: folded(fund) }));
  const rank = (key: string): number => Number(key === typed) + Number(key.startsWith(typed));
  return funds
    .filter(({ key }) => ` ${key}`.includes(` ${typed}`))
    .sort((a, b) => rank(b.key) - rank(a.key) || b.gifts - a.gifts)
    .slice(0, MOST_SUGGESTED)
    .map(({ fund }) => ({ value: fund, label: fund }));
}
