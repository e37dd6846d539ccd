import { Refusal } from "../../base/refusal.ts";
import { listed, quote } from "../../base/text.ts";
import { folded, nameKey } from "../../values/name.ts";
import { firstNameFirst } from "../../values/name-parts.ts";
import { ratingFor } from "../../values/rating.ts";
import { DONOR_FIELDS, envelopeIn } from "../fields/donor.ts";
import { NotFound } from "../storage/faults.ts";
import { emailAlias, envelopeAlias, nameAlias } from "../storage/keys.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef } from "../types.ts";
import { withinOneTypo, wordsOf } from "./similar.ts";

const MOST_LISTED = 8;
const ENVELOPE = /^envelope:\s*(.*)/i;

type StoredDonor = Omit<DonorRecord, "organization" | "rating"> & {
  organization: number;
  total: number;
};

/** `from` gives donors with two more columns: what they have `given`, and their `latest` gift. */
export function selectDonors(sql: Sql, from: string, values: readonly SqlValue[]): DonorRecord[] {
  const columns = `id, name, ${DONOR_FIELDS.selection}, organization,
    given AS totalCents, latest AS lastGift, total`;
  return sql
    .all<StoredDonor>(`SELECT ${columns} FROM ${from}`, ...values)
    .map(({ total, ...donor }) => ({
      ...donor,
      organization: donor.organization === 1,
      rating: ratingFor(total),
    }));
}

export const FOR_ALL_TIME = "SELECT *, total AS given, last_gift AS latest FROM donors";

export function donorsWhere(sql: Sql, condition: string, ...values: SqlValue[]): DonorRecord[] {
  return selectDonors(sql, `(${FOR_ALL_TIME}) WHERE ${condition}`, values);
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
  const alike = donorsWhere(sql, "folded_name = ?", folded(name));
  return alike.filter((donor) => nameKey(donor.name) === nameKey(name));
}

export function donorsWithEmail(sql: Sql, email: string): DonorRecord[] {
  return donorsWhere(sql, "folded_email = ?", folded(email));
}

/** A merge leaves a donor a second envelope, until its number is given to someone else. */
export function holderOf(sql: Sql, typed: string): DonorRecord | undefined {
  const envelope = envelopeIn(typed) ?? "";
  const condition = "envelope = ? OR id = (SELECT donor_id FROM aliases WHERE key = ?)";
  const donors = donorsWhere(sql, condition, envelope, envelopeAlias(envelope, ""));
  return donors.find((donor) => donor.envelope === envelope) ?? donors[0];
}

export function envelopeAdvice(holder: DonorRecord, typed: string): string {
  return `For the envelope of ${holder.name}, write envelope:${typed}.`;
}

/** "Harold Finch" as "finch, harold", for each word that the last name may start at, and back. */
function otherOrders(name: string): string[] {
  const words = folded(name).split(" ", MOST_LISTED);
  const lastFirst = words.map(
    (_, at) => `${words.slice(at).join(" ")}, ${words.slice(0, at).join(" ")}`,
  );
  return [folded(firstNameFirst(name)), ...lastFirst];
}

/** By today's names and emails, else by former ones, else by a name without its accents or in another order. */
function donorsCalled(sql: Sql, text: string): DonorRecord[] {
  const aliased = "id IN (SELECT donor_id FROM aliases WHERE key IN (?, ?))";
  const lookups = [
    () => [...donorsWithEmail(sql, text), ...donorsNamed(sql, text)],
    () => donorsWhere(sql, aliased, emailAlias(text), nameAlias(text)),
    () => donorsWhere(sql, "folded_name = ?", folded(text)),
    () =>
      donorsWhere(
        sql,
        "folded_name IN (SELECT value FROM json_each(?))",
        JSON.stringify(otherOrders(text)),
      ),
  ];
  for (const lookup of lookups) {
    const found = lookup();
    if (found.length > 0) return found;
  }
  return [];
}

function goesBy(sql: Sql, donor: DonorRecord, name: string): boolean {
  const query = "SELECT 1 FROM aliases WHERE key = ? AND donor_id = ?";
  return (
    folded(donor.name) === folded(name) || Boolean(sql.first(query, nameAlias(name), donor.id))
  );
}

/** Everyone whom the text can mean, by id, by name, or by a label that has both. */
function donorsMeantBy(sql: Sql, text: string, field: string): DonorRecord[] {
  const [, bareId, label = "", labelId] = /^#?(\d{1,15})$|^(.*)\(#(\d{1,15})\)$/s.exec(text) ?? [];
  const name = label.trim();
  const [, envelope] = ENVELOPE.exec(text) ?? [];
  const holder = envelope === undefined ? undefined : holderOf(sql, envelope);
  if (holder) return [holder];
  if (envelope !== undefined && donorsCalled(sql, text).length === 0) {
    throw new NotFound(
      `Nobody has the envelope ${quote(envelope)}. Type their name or an id such as #1, or give them that number first.`,
      field,
    );
  }
  const [numbered] = donorsWhere(sql, "id = ?", Number(bareId ?? labelId ?? 0));
  const called = donorsCalled(sql, text);
  if (!numbered) return called;
  if (name === "" || goesBy(sql, numbered, name)) return [numbered, ...called];
  // The name and the number disagree, as when one was typed over and the other left.
  if (called.length > 0) return called;
  const namesakes = donorsCalled(sql, name);
  if (namesakes.length > 0) return [numbered, ...namesakes];
  const mismatch = `#${numbered.id} is ${numbered.name}, not ${quote(name)}`;
  throw new NotFound(
    `There is no donor ${quote(text)}: ${mismatch}. Type a name or an id alone.`,
    field,
  );
}

/** False if the text could be a new donor's name. An id, a label or an envelope never is one. */
export function isKnownDonor(sql: Sql, given: string): boolean {
  const text = given.replaceAll("\0", "").trim();
  return (
    /^#?\d*$|\(#\d+\)$/.test(text) || ENVELOPE.test(text) || donorsCalled(sql, text).length > 0
  );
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
  return donorsWhere(sql, "id IN (SELECT value FROM json_each(?))", JSON.stringify(ids));
}

export function whyUnknown(sql: Sql, text: string): string {
  const near = nearMatches(sql, text);
  return `There is no donor ${quote(text)}.${near.length > 0 ? ` Did you mean ${described(near)}?` : ""}`;
}

/** The one donor meant. A number is an id and nothing else. */
export function findDonor(sql: Sql, ref: DonorRef, field = "donor"): DonorRecord {
  if (typeof ref === "number") {
    const [donor] = donorsWhere(sql, "id = ?", ref);
    if (donor) return donor;
    throw new NotFound(`There is no donor #${ref}. They may have been removed or merged.`, field);
  }
  const text = ref.replaceAll("\0", "").trim();
  if (text === "") throw new Refusal("Say which donor: a name, an email or an id.", field);
  const found = [
    ...new Map(donorsMeantBy(sql, text, field).map((donor) => [donor.id, donor])).values(),
  ];
  if (found.length > 1) {
    const advice = `Use the id, as in #${found[0]?.id}.`;
    throw new Refusal(`${quote(text)} could be ${described(found)}. ${advice}`, field);
  }
  if (found[0]) return found[0];
  const holder = /^\d+$/.test(text) && holderOf(sql, text);
  if (holder)
    throw new NotFound(`There is no donor #${text}. ${envelopeAdvice(holder, text)}`, field);
  const why = whyUnknown(sql, text);
  throw new NotFound(why.endsWith("?") ? why : `${why} Add the donor first.`, field);
}

export function countGifts(sql: Sql, donorId: number | null): number {
  return sql.number("SELECT count(*) FROM gifts WHERE donor_id IS ?", donorId);
}
