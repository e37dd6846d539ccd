import { readOneOf } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted, listedUpTo } from "../../base/text.ts";
import { nameKey } from "../../values/name.ts";
import { DONOR_FIELDS } from "../fields/donor.ts";
import { typedValue } from "../fields/stored.ts";
import { emailAlias, envelopeAlias, nameAlias, ownId } from "../storage/keys.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef, Outcome } from "../types.ts";
import { keepAliases, replaceDetails } from "./changes.ts";
import { countGifts, donorLabel, findDonor } from "./find.ts";
import { combinePledges } from "./pledges.ts";
import { moneyIn, standings } from "./standing.ts";

export interface MergeChoices {
  /** The details to take from the donor who is merged in, such as "name" or "address". */
  readonly take?: readonly string[];
}

/** A detail that both donors have, and that differs. */
export interface Clash {
  readonly name: string;
  readonly label: string;
  readonly kept: string;
  readonly other: string;
}

const MOST_NAMED = 5;
/** Both notes are kept, so there is nothing to choose between them. */
const CHOSEN = DONOR_FIELDS.all.filter(({ name }) => name !== "note");

export function twoDonors(
  sql: Sql,
  keepRef: DonorRef,
  otherRef: DonorRef,
): [DonorRecord, DonorRecord] {
  const [keep, other] = [findDonor(sql, keepRef, "keep"), findDonor(sql, otherRef, "other")];
  if (keep.id !== other.id) return [keep, other];
  throw new Refusal(`Both are ${donorLabel(keep)}. Name two different donors.`, "other");
}

export function clashesOf(keep: DonorRecord, other: DonorRecord): Clash[] {
  const details = CHOSEN.map((field) => {
    return {
      name: field.name,
      label: field.label,
      kept: typedValue(field, keep),
      other: typedValue(field, other),
    };
  });
  return [{ name: "name", label: "Name", kept: keep.name, other: other.name }, ...details].filter(
    (clash) => clash.kept && clash.other && nameKey(clash.kept) !== nameKey(clash.other),
  );
}

/** A warning, if both have a gift of one amount on one day. */
export function giftsInBoth(sql: Sql, keep: DonorRecord, other: DonorRecord): string[] {
  const pairs = sql.all<{ one: number; two: number; cents: number; date: string | null }>(
    `SELECT min(a.id) AS one, b.id AS two, b.cents, b.date
     FROM gifts b JOIN gifts a ON a.donor_id = ? AND a.date IS b.date AND a.cents = b.cents
     WHERE b.donor_id = ? AND b.cents > 0 GROUP BY b.id`,
    keep.id,
    other.id,
  );
  const gifts = listedUpTo(MOST_NAMED, pairs, ({ one, two, cents, date }) => {
    return `#${one} and #${two} (${moneyIn(sql, cents)}, ${date ?? "undated"})`;
  });
  const advice = "If it is one gift entered twice, remove one of them.";
  return gifts ? [`Both have the same gift, so it may stand twice: ${gifts}. ${advice}`] : [];
}

function moveRows(sql: Sql, keep: DonorRecord, other: DonorRecord): void {
  sql.run("UPDATE source_payers SET made_donor = 0 WHERE donor_id = ?", other.id);
  const references = [
    "gifts.donor_id",
    "aliases.donor_id",
    "source_payers.donor_id",
    "pledges.donor_id",
    "closed_donors.donor_id",
    "distinct_donors.one",
    "distinct_donors.other",
  ];
  for (const [table, column] of references.map((reference) => reference.split("."))) {
    sql.run(`UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`, keep.id, other.id);
  }
  combinePledges(sql, keep.id);
  const batch = sql.number("SELECT batch FROM donors WHERE id = ?", other.id);
  const keys = [
    nameAlias(other.name),
    other.email && emailAlias(other.email),
    ownId("d", batch, other.id),
  ];
  keepAliases(sql, keys, keep.id);
  sql.run("DELETE FROM donors WHERE id = ?", other.id);
}

/** Nothing is dropped: what is not chosen goes into the note, and still finds the donor. */
export function mergeDonors(
  sql: Sql,
  keepRef: DonorRef,
  otherRef: DonorRef,
  { take = [] }: MergeChoices,
): Outcome {
  const [keep, other] = twoDonors(sql, keepRef, otherRef);
  const choices = ["name", ...CHOSEN.map(({ name }) => name)];
  const taken = new Set(take.map((name) => readOneOf(name, choices, "take")));
  const moved = counted(countGifts(sql, other.id), "gift");
  const warnings = giftsInBoth(sql, keep, other);
  const settled = clashesOf(keep, other)
    .map(({ name, label, kept, other }) => {
      const [chosen, left] = (taken.has(name) ? [other, kept] : [kept, other]).map((text) =>
        text.replaceAll("\n", ", "),
      );
      return { name, label: label.toLowerCase(), chosen, left };
    })
    .filter(({ name }) => name !== "name");

  const contact = CHOSEN.map((field) => {
    const [ours, theirs] = [typedValue(field, keep), typedValue(field, other)];
    return [field.name, taken.has(field.name) ? theirs || ours : ours || theirs];
  });
  const notes = new Set([
    keep.note,
    other.note,
    ...settled.map(({ label, left }) => `Other ${label}: ${left}`),
  ]);
  const { name, organization } = taken.has("name") ? other : keep;
  const details = DONOR_FIELDS.read(Object.fromEntries(contact));
  const second = settled.find((clash) => clash.name === "envelope")?.left;
  if (second) keepAliases(sql, [envelopeAlias(second, "")], keep.id);
  moveRows(sql, keep, other);
  replaceDetails(sql, keep, {
    ...details,
    name,
    organization,
    note: [...notes].filter(Boolean).join("\n") || null,
  });
  const kept = settled.map(
    ({ label, chosen, left }) =>
      `The ${label} is ${chosen}. The other, ${left}, is kept in the note.`,
  );
  return {
    summary: `Merged ${donorLabel(other)} into ${donorLabel(keep)}, moving ${moved}.`,
    details: [...standings(sql, keep), ...kept, ...warnings],
    donorId: keep.id,
  };
}
