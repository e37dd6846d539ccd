import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { readYear } from "../../donors/date.ts";
import { findDonor } from "../donors/find.ts";
import { STYLE, type Statement, statementsHtml } from "../print/statements.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRef, Outcome } from "../types.ts";

export interface Statements extends Outcome {
  /** One file that needs no other, with a donor on each printed page. */
  readonly html: string;
  /** The file's one inline stylesheet, for a content security policy to allow. */
  readonly style: string;
}

type Row = [name: string, address: string | null, gifts: Statement["gifts"]];

export function makeStatements(sql: Sql, givenYear: string | number, ref?: DonorRef): Statements {
  const year = readYear(givenYear);
  const donor = ref === undefined ? null : findDonor(sql, ref);
  const gifts = `json((
    SELECT json_group_array(
      json_object('date', date, 'fund', fund, 'net', cents - refunded, 'refunded', refunded)
      ORDER BY date, id)
    FROM gifts WHERE donor_id = giver.id AND date BETWEEN ? AND ? AND cents > refunded))`;
  const givers = `(
    SELECT id, name, address FROM donor_years JOIN donors ON id = donor_id
    WHERE year = ? AND coalesce(id = ?, 1) ORDER BY folded_name, id) AS giver`;
  const days = [`${year}-01-01`, `${year}-12-31`];
  const rows = sql.tuples<Row>(`name, address, ${gifts}`, givers, ...days, year, donor?.id ?? null);
  if (rows.length === 0) {
    const who = donor ? `${donor.name} gave nothing` : "No donor gave";
    throw new Refusal(`${who} in ${year}, so there is no statement. Try another year.`, "year");
  }
  const settings = getSettings(sql);
  const statements = rows.map(([name, address, given]) => ({ name, address, gifts: given }));
  const unnamed = "They have a blank for your organization's name. Set it in the settings.";
  return {
    summary: `Made ${counted(rows.length, "statement")} for ${year}.`,
    details: settings.organizationName === "" ? [unnamed] : [],
    html: statementsHtml(statements, year, settings),
    style: STYLE,
  };
}
