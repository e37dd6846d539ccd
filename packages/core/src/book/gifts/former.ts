import { GIFT_FIELDS } from "../fields/gift.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";

const DETAILS = `json_object(${GIFT_FIELDS.all.map(({ key, column }) => `'${key}', ${column}`)})`;

/**
 * Keeps what these gifts say before a correction. An import still knows them by that, and can tell
 * what the treasurer has changed from what a sheet has.
 */
export function keepFormerVersions(sql: Sql, condition: string, ...values: SqlValue[]): void {
  sql.run(
    `INSERT INTO former_gifts (gift_id, donor_id, date, cents, details)
     SELECT id, donor_id, date, cents, ${DETAILS} FROM gifts WHERE ${condition}`,
    ...values,
  );
}
