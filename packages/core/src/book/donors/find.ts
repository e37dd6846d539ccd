import { readOneOf } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { listed, quote } from "../../base/text.ts";
import { readYear } from "../../donors/date.ts";
import { folded, nameKey } from "../../donors/name.ts";
import { RATINGS, ratingFor, totalsRated } from "../../donors/rating.ts";
import { NotFound } from "../storage/faults.ts";
import { emailAlias, nameAlias } from "../storage/keys.ts";
import { windowOf } from "../storage/paging.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef, Page, Paging } from "../types.ts";
import { DONOR_FIELDS } from "./fields.ts";
import { withinOneTypo, wordsOf } from "./similar.ts";

/** An empty text means no filter, as a form sends it. */
export interface DonorQuery extends Paging {
  readonly search?: string;
  readonly rating?: string;
  /** Those who gave in the year before this one, and not in this one. */
  readonly lapsed?: string | number;
  readonly sort?: string;
}

const ORDERS = { total: "total DESC", name: "folded_name", "last-gift": "last_gift DESC" } as const;
const SORTS = ["total", "name", "last-gift"] as const;
const MOST_SEARCH_WORDS = 10;
const MOST_LISTED = 8;

type StoredDonor = Omit<DonorRecord, "organization" | "rating"> & { organization: number };

export function selectDonors(sql: Sql, clause: string, ...values: SqlValue[]): DonorRecord[] {
  const columns = `id, name, ${DONOR_FIELDS.selection}, organization,
    total AS totalCents, last_gift AS lastGift`;
  return sql
    .all<StoredDonor>(`SELECT ${columns} FROM donors ${clause}`, ...values)
    .map((donor) => ({
      ...donor,
      organization: donor.organization === 1,
      rating: ratingFor(donor.totalCents),
    }));
}

export function listDonors(sql: Sql, query: DonorQuery): Page<DonorRecord> {
  const conditions = ["1"];
  const values: SqlValue[] = [];
  const words = folded(query.search ?? "").match(/[^\s\0]+/g) ?? [];
  for (const word of words.slice(0, MOST_SEARCH_WORDS)) {
    conditions.push("(instr(folded_name, ?) OR instr(folded_email, ?))");
    values.push(word, word);
  }
  if (query.rating) {
    conditions.push("total BETWEEN ? AND ?");
    values.push(...totalsRated(readOneOf(query.rating, RATINGS, "rating")));
  }
  if (query.lapsed) {
    const gaveIn = "EXISTS (SELECT 1 FROM donor_years WHERE year = ? AND donor_id = donors.id)";
    const year = readYear(query.lapsed);
    conditions.push(`${gaveIn} AND NOT ${gaveIn}`);
    values.push(year - 1, year);
  }
  // A search reads every donor anyway, which is several times quicker in the table's own order.
  const scan = words.length > 0 ? "NOT INDEXED" : "";
  const where = `${scan} WHERE ${conditions.join(" AND ")}`;
  const order = ORDERS[readOneOf(query.sort || "total", SORTS, "sort")];
  const [limit, offset] = windowOf(query);
  const clause = `${where} ORDER BY ${order}, id LIMIT ? OFFSET ?`;
  const items = selectDonors(sql, clause, ...values, limit, offset);
  const isAll = offset === 0 && items.length !== limit;
  const count = isAll
    ? items.length
    : sql.number(`SELECT count(*) FROM donors ${where}`, ...values);
  return { items, count };
}

/** Names one donor beyond doubt. `findDonor` reads it back. */
export function donorLabel({ id, name }: { id: number; name: string }): string {
  return `${name} (#${id})`;
}

function described(donors: readonly DonorRecord[]): string {
  const labels = donors
    .slice(0, MOST_LISTED)
    .map((donor) => donorLabel(donor) + (donor.email ? ` <${donor.email}>` : ""));
  return listed(donors.length > MOST_LISTED ? [...labels, "others"] : labels);
}

export function donorsNamed(sql: Sql, name: string): DonorRecord[] {
  const alike = selectDonors(sql, "WHERE folded_name = ?", folded(name));
  return alike.filter((donor) => nameKey(donor.name) === nameKey(name));
}

export function donorsWithEmail(sql: Sql, email: string): DonorRecord[] {
  return selectDonors(sql, "WHERE folded_email = ?", folded(email));
}

function donorsMeantBy(sql: Sql, text: string): DonorRecord[] {
  const id = /^#?(\d{1,15})$|\(#(\d{1,15})\)$/.exec(text);
  const aliased = "WHERE id IN (SELECT donor_id FROM aliases WHERE key IN (?, ?))";
  const lookups = [
    () => (id ? selectDonors(sql, "WHERE id = ?", Number(id[1] ?? id[2])) : []),
    () => donorsWithEmail(sql, text),
    () => donorsNamed(sql, text),
    () => selectDonors(sql, aliased, emailAlias(text), nameAlias(text)),
    () => selectDonors(sql, "WHERE folded_name = ?", folded(text)),
  ];
  for (const lookup of lookups) {
    const found = lookup();
    if (found.length > 0) return found;
  }
  return [];
}

function nearMatches(sql: Sql, text: string): DonorRecord[] {
  const typed = wordsOf(folded(text));
  const fits = (word: string, known: string): boolean =>
    known.startsWith(word) || (word.length > 2 && withinOneTypo(word, known));
  const ids = sql
    .tuples<[number, string, string | null]>("id, folded_name, folded_email", "donors")
    .filter(([, name, email]) => {
      const known = wordsOf(name);
      const byName = typed.every((word) => known.some((other) => fits(word, other)));
      return byName || (email !== null && withinOneTypo(email, text.toLowerCase()));
    })
    .slice(0, MOST_LISTED + 1)
    .map(([id]) => id);
  return selectDonors(sql, "WHERE id IN (SELECT value FROM json_each(?))", JSON.stringify(ids));
}

/** The one donor meant. A number is an id and nothing else. */
export function findDonor(sql: Sql, ref: DonorRef, field = "donor"): DonorRecord {
  if (typeof ref === "number") {
    const [donor] = selectDonors(sql, "WHERE id = ?", ref);
    if (donor) return donor;
    throw new NotFound(`There is no donor #${ref}. They may have been removed or merged.`, field);
  }
  const text = ref.replaceAll("\0", "").trim();
  if (text === "") throw new Refusal("Say which donor: a name, an email or an id.", field);
  const found = donorsMeantBy(sql, text);
  if (found.length > 1) {
    throw new Refusal(`${quote(text)} could be ${described(found)}. Use the id.`, field);
  }
  if (found[0]) return found[0];
  const near = nearMatches(sql, text);
  const advice = near.length > 0 ? `Did you mean ${described(near)}?` : "Add the donor first.";
  throw new NotFound(`There is no donor ${quote(text)}. ${advice}`, field);
}
