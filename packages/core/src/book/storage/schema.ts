import { OWN_PREFIX, SHEET_PREFIX } from "./keys.ts";
import { FORMAT_1 } from "./migrations/format-1.ts";
import { FORMAT_2 } from "./migrations/format-2.ts";
import { FORMAT_3 } from "./migrations/format-3.ts";
import { FORMAT_4 } from "./migrations/format-4.ts";
import type { Sql } from "./sqlite.ts";
import { createTriggers } from "./triggers.ts";

/** "KRMS" */
export const APPLICATION_ID = 0x4b524d53;

/**
 * Each takes a book from the format before it to its own, and a new book goes through them all.
 * A released one never changes. Undo finds a saved value by its column's place in the table, so a
 * column can only be added at the end.
 */
const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4];

export const FORMAT_VERSION = MIGRATIONS.length;

/** A gift that has a fee, or that came through a platform and may have. */
export const HAS_FEES = `fee IS NOT NULL OR (ref NOT GLOB '${SHEET_PREFIX}*' AND ref NOT GLOB '${OWN_PREFIX}*')`;

export const HAS_TAX_DETAILS = "tax_treatment IS NOT NULL OR benefit IS NOT NULL";

/** The indexes that a bulk change drops and builds again, by when it needs them back. */
export const GIFT_INDEXES = {
  gifts_by_donor: "gifts (donor_id, date, cents, refunded)",
  gifts_by_ref: "gifts (ref) WHERE ref IS NOT NULL",
  gifts_by_deposit: "gifts (deposit) WHERE deposit IS NOT NULL",
  gifts_with_fees: `gifts (date) WHERE ${HAS_FEES}`,
  gifts_with_tax_details: `gifts (date) WHERE ${HAS_TAX_DETAILS}`,
} as const;

export const DONOR_INDEXES = {
  donors_by_name: "donors (folded_name)",
  donors_by_email: "donors (folded_email)",
  donors_by_envelope: "donors (envelope) WHERE envelope IS NOT NULL",
  donors_by_total: "donors (total DESC)",
  donors_by_last_gift: "donors (last_gift DESC)",
} as const;

export function createIndexes(sql: Sql, indexes: Readonly<Record<string, string>>): void {
  for (const [name, target] of Object.entries(indexes)) {
    sql.exec(`CREATE INDEX ${name} ON ${target}`);
  }
}

/** From any older format, or from 0 for an empty file. Only inside a transaction. */
export function migrate(sql: Sql, from: number): void {
  // Triggers and these indexes hold no data, so they are always made anew from today's code.
  const indexes = { ...GIFT_INDEXES, ...DONOR_INDEXES };
  const triggers = sql.all<{ name: string }>(
    "SELECT name FROM sqlite_schema WHERE type = 'trigger'",
  );
  for (const { name } of triggers) sql.exec(`DROP TRIGGER ${name}`);
  for (const name of Object.keys(indexes)) sql.exec(`DROP INDEX IF EXISTS ${name}`);
  for (const script of MIGRATIONS.slice(from)) sql.exec(script);
  createIndexes(sql, indexes);
  createTriggers(sql);
  sql.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}`);
}
