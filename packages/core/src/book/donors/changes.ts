import { Refusal } from "../../base/refusal.ts";
import { counted, listed } from "../../base/text.ts";
import { folded, readOrganizationName } from "../../values/name.ts";
import { type Contact, DONOR_FIELDS } from "../fields/donor.ts";
import { typedValue, withFormerValue } from "../fields/stored.ts";
import { emailAlias, envelopeAlias, nameAlias } from "../storage/keys.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { DonorInput, DonorRecord, DonorRef, Outcome } from "../types.ts";
import {
  countGifts,
  donorLabel,
  donorsNamed,
  donorsWithEmail,
  findDonor,
  holderOf,
} from "./find.ts";
import { moneyIn } from "./standing.ts";

export type DonorDetails = Pick<DonorRecord, "name" | "organization" | "email"> & Partial<Contact>;

function readDetails(sql: Sql, input: Partial<DonorInput>, before?: DonorRecord): DonorDetails {
  const organization = input.organization ?? before?.organization ?? false;
  const name = readOrganizationName(input.name ?? before?.name ?? "");
  const contact = DONOR_FIELDS.read(input, before);
  const holder = contact.envelope ? holderOf(sql, contact.envelope) : undefined;
  if (holder && holder.id !== before?.id && holder.envelope === contact.envelope) {
    const advice = "Clear theirs first, or use another number.";
    throw new Refusal(
      `${donorLabel(holder)} has envelope ${contact.envelope}. ${advice}`,
      "envelope",
    );
  }
  if (holder)
    sql.run("DELETE FROM aliases WHERE key = ?", envelopeAlias(contact.envelope ?? "", ""));
  return { name, organization, ...contact };
}

export const DETAIL_COLUMNS = [
  "name",
  "organization",
  "folded_name",
  "folded_email",
  ...DONOR_FIELDS.columns,
];

/** The values for DETAIL_COLUMNS. */
export function detailValues(details: DonorDetails): SqlValue[] {
  const { name, organization, email } = details;
  return [
    name,
    Number(organization),
    folded(name),
    email && folded(email),
    ...DONOR_FIELDS.values(details),
  ];
}

/** Their former name and email still find them. */
export function replaceDetails(sql: Sql, before: DonorRecord, after: DonorDetails): void {
  saveDetails(sql, before.id, after);
  const formerName = after.name === before.name ? null : nameAlias(before.name);
  const formerEmail = after.email === before.email ? null : before.email;
  keepAliases(sql, [formerName, formerEmail && emailAlias(formerEmail)], before.id);
}

export function saveDetails(sql: Sql, id: number, details: DonorDetails): void {
  const places = DETAIL_COLUMNS.map(() => "?");
  const text = `UPDATE donors SET (${DETAIL_COLUMNS}) = (${places}) WHERE id = ?`;
  sql.run(text, ...detailValues(details), id);
}

/** Keeps what a donor used to go by, so that old files and old habits still find them. */
export function keepAliases(sql: Sql, keys: (string | null)[], donorId: number): void {
  for (const key of keys.filter((candidate) => candidate !== null)) {
    sql.run(
      "INSERT INTO aliases (key, donor_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
      key,
      donorId,
    );
  }
}

export function addDonor(sql: Sql, batch: number, input: DonorInput): Outcome {
  const details = readDetails(sql, input);
  const namesake = donorsNamed(sql, details.name).find(
    ({ envelope }) => !envelope || !details.envelope,
  );
  const [sharer] = details.email ? donorsWithEmail(sql, details.email) : [];
  const donorId = sql.run(
    `INSERT INTO donors (batch, ${DETAIL_COLUMNS}) VALUES (?, ${DETAIL_COLUMNS.map(() => "?")})`,
    batch,
    ...detailValues(details),
  );
  const twin = sharer ?? namesake;
  const shared = sharer ? "email" : "name";
  return {
    summary: `Added ${donorLabel({ id: donorId, name: details.name })}.`,
    details: twin
      ? [`${donorLabel(twin)} has the same ${shared}. If they are one donor, merge them.`]
      : [],
    donorId,
  };
}

function whatIsNew(before: DonorDetails, after: DonorDetails): string[] {
  const news = DONOR_FIELDS.changed(before, after).map((field) => {
    const [was, value] = [typedValue(field, before), typedValue(field, after)];
    const now = field.kind === "paragraph" ? "new" : `now ${value}`;
    const news = `the ${field.label.toLowerCase()} is ${value ? now : "removed"}`;
    return was ? withFormerValue(news, was) : news;
  });
  if (after.name !== before.name)
    news.unshift(withFormerValue(`the name is now ${after.name}`, before.name));
  if (after.organization !== before.organization) {
    news.push(after.organization ? "it is now an organization" : "it is now a person");
  }
  return news;
}

export function editDonor(sql: Sql, ref: DonorRef, changes: Partial<DonorInput>): Outcome {
  const before = findDonor(sql, ref);
  const after = readDetails(sql, changes, before);
  const news = whatIsNew(before, after);
  const result = { details: [], donorId: before.id };
  if (news.length === 0) return { ...result, summary: `${donorLabel(before)} is unchanged.` };

  replaceDetails(sql, before, after);
  return { ...result, summary: `Corrected ${donorLabel(before)}: ${listed(news, "and")}.` };
}

export function removeDonor(sql: Sql, ref: DonorRef): Outcome {
  const donor = findDonor(sql, ref);
  const gifts = countGifts(sql, donor.id);
  const theirGifts = "gift_id IN (SELECT id FROM gifts WHERE donor_id = ?)";
  sql.run(`DELETE FROM refunds WHERE ${theirGifts}`, donor.id);
  sql.run("DELETE FROM gifts WHERE donor_id = ?", donor.id);
  const pledges = sql.number("SELECT count(*) FROM pledges WHERE donor_id = ?", donor.id);
  for (const table of ["aliases", "pledges"])
    sql.run(`DELETE FROM ${table} WHERE donor_id = ?`, donor.id);
  sql.run("DELETE FROM donors WHERE id = ?", donor.id);
  const worth = moneyIn(sql, donor.totalCents);
  const withGifts = gifts > 0 ? `, with ${counted(gifts, "gift")} worth ${worth}` : "";
  return {
    summary: `Removed ${donorLabel(donor)}${withGifts}${pledges > 0 ? `, and ${counted(pledges, "pledge")}` : ""}.`,
    details: ["Undo brings it all back."],
  };
}
