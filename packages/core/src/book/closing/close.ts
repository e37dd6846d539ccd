import { counted } from "../../base/text.ts";
import { localDate, longDate } from "../../values/date.ts";
import { type Period, type PeriodQuery, periodOf } from "../../values/period.ts";
import { moneyIn } from "../donors/standing.ts";
import { type StatedGift, statedGifts } from "../gifts/stated.ts";
import { inPeriod, readWholePeriod } from "../scope.ts";
import { getSettings, type Settings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";

// Closing records what a period holds, and forbids nothing.

export interface Closing {
  readonly id: number;
  readonly from: string;
  readonly to: string;
  readonly period: Period;
  /** An ISO 8601 instant. */
  readonly closedAt: string;
  readonly closedCents: number;
  /** What the period holds today. */
  readonly totalCents: number;
  /** Its `TERMS` as they were, in JSON. */
  readonly terms: string;
}

/** The settings that a donor's deduction rests on. */
const TERMS = ["currency", "deductible", "statementText", "organizationName", "taxId"] as const;

/** A setting that was still empty made no statement wrong, so filling it in does not count. */
export function hasOtherTerms({ terms }: Closing, settings: Settings): boolean {
  const closed: Partial<Settings> = JSON.parse(terms);
  return TERMS.some((name) => closed[name] && closed[name] !== settings[name]);
}

/** The latest period first. */
export function closings(sql: Sql): Closing[] {
  const all = sql.all<Closing>(`
    SELECT id, first_day AS "from", last_day AS "to", closed_at AS closedAt, cents AS closedCents,
      terms,
      (SELECT total(net) FROM day_totals WHERE date BETWEEN first_day AND last_day) AS totalCents
    FROM closings ORDER BY last_day DESC, first_day`);
  return all.map((it) => ({ ...it, period: periodOf(it, getSettings(sql).fiscalStart) }));
}

export function closingOf(sql: Sql, { from, to }: Period): Closing | undefined {
  return closings(sql).find((closing) => closing.from === from && closing.to === to);
}

export function closedOn({ closedAt }: Pick<Closing, "closedAt">): string {
  return longDate(localDate(new Date(closedAt)));
}

export function closedGifts(sql: Sql, { id }: Closing, condition = "1"): StatedGift[] {
  const from = `closed_gifts WHERE closing_id = ? AND ${condition}`;
  return sql.tuples<[StatedGift]>("json(gift)", from, id).flat();
}

/** Closing again starts from today's figures. Undo brings the earlier closing back. */
export function close(sql: Sql, query: PeriodQuery): Outcome {
  const period = readWholePeriod(sql, query);
  const before = closingOf(sql, period);
  if (before) {
    for (const table of ["closed_gifts", "closed_donors"])
      sql.run(`DELETE FROM ${table} WHERE closing_id = ?`, before.id);
    sql.run("DELETE FROM closings WHERE id = ?", before.id);
  }

  const gifts = statedGifts(sql, inPeriod(period));
  const cents = gifts.reduce((sum, { net }) => sum + net, 0);
  const days = { first_day: period.from, last_day: period.to };
  const id = sql.insert("closings", {
    ...days,
    closed_at: new Date().toISOString(),
    cents,
    terms: JSON.stringify(getSettings(sql), [...TERMS]),
  });
  sql.insertMany("closed_gifts", ["closing_id", "gift_id", "gift"], gifts, (gift) => [
    id,
    gift.id,
    JSON.stringify(gift),
  ]);
  sql.run(
    `INSERT INTO closed_donors (closing_id, donor_id, closed_id, name, address, organization)
     SELECT ?, id, id, name, address, organization FROM donors
     WHERE id IN (SELECT donor_id FROM gifts WHERE date BETWEEN ? AND ?)`,
    ...[id, period.from, period.to],
  );
  const was = before ? `, where it was closed at ${moneyIn(sql, before.closedCents)}` : "";
  return {
    summary: `Closed ${period.label}${before ? " again" : ""}, with ${counted(gifts.length, "gift")} and ${moneyIn(sql, cents)}${was}.`,
    details: ["It can still be corrected. Each change to it now says so, and is listed."],
  };
}
