import { Refusal } from "../base/refusal.ts";
import { today } from "../values/date.ts";
import {
  between,
  type Period,
  type PeriodQuery,
  readPeriod,
  yearBefore,
} from "../values/period.ts";
import { Funds, NO_FUND } from "./funds/find.ts";
import { getSettings } from "./settings.ts";
import { Conditions } from "./storage/clauses.ts";
import type { Sql } from "./storage/sqlite.ts";

/** Which gifts a list, a report or a file is about: those of a period, of a fund, or of both. */
export interface Scope extends PeriodQuery {
  readonly fund?: string;
}

/** A scope that has been checked against the book. */
export interface KnownScope {
  readonly period: Period | null;
  readonly fund: string | null;
  readonly fundSpellings: readonly string[];
}

/** A text or a number is a calendar year. */
export function readScope(sql: Sql, given: Scope | string | number): KnownScope {
  const scope = typeof given === "object" ? given : { year: given };
  const { fiscalStart, dateOrder } = getSettings(sql);
  const period = readPeriod(scope, fiscalStart, dateOrder);
  const name = scope.fund?.trim();
  if (!name) return { period, fund: null, fundSpellings: [] };
  if (name === NO_FUND) return { period, fund: NO_FUND, fundSpellings: ["", NO_FUND] };
  const { fund, spellings } = new Funds(sql).find(name);
  return { period, fund, fundSpellings: spellings };
}

/** For what needs both a first and a last day. */
export function readWholePeriod(
  sql: Sql,
  query: PeriodQuery,
): Period & { from: string; to: string } {
  const { period } = readScope(sql, query);
  if (period?.from && period.to) return { ...period, from: period.from, to: period.to };
  throw new Refusal(
    "Say which period: a year, a fiscal year, or both of two dates.",
    period ? "to" : "year",
  );
}

export function inPeriod(period: Period): Conditions {
  return inScope({ period, fund: null, fundSpellings: [] });
}

export function isWholeBook({ period, fund }: KnownScope): boolean {
  return period === null && fund === null;
}

/** As in "2025, Roof". Empty for the whole book. */
export function scopeLabel({ period, fund }: KnownScope): string {
  return [period?.label, fund].filter(Boolean).join(", ");
}

/** An undated gift is in no period. */
export function daysOf({ from, to }: Pick<Period, "from" | "to">): [first: string, last: string] {
  return [from ?? "0001-01-01", to ?? "9999-12-31"];
}

/** The days of an unfinished period up to today. */
export function soFar({ from, to }: Pick<Period, "from" | "to">): Period | null {
  return from && to && from <= today() && today() < to ? between(from, today()) : null;
}

/** The same days a year earlier. Null for a period of over a year, which they would overlap. */
export function periodBefore(sql: Sql, period: Period): Period | null {
  const latest = sql.first<{ day: string }>("SELECT ifnull(max(date), '') AS day FROM day_totals");
  const lastDay = [today(), period.from, latest?.day].filter(Boolean).sort().at(-1) as string;
  const earlier = yearBefore(period, lastDay);
  return daysOf(earlier)[1] < daysOf(period)[0] ? earlier : null;
}

/** For `gifts` and for `day_totals` alike. */
export function inScope({ period, fund, fundSpellings }: KnownScope): Conditions {
  const conditions = new Conditions();
  if (period) conditions.add("date BETWEEN ? AND ?", ...daysOf(period));
  if (fund) {
    conditions.add(
      "ifnull(fund, '') IN (SELECT value FROM json_each(?))",
      JSON.stringify(fundSpellings),
    );
  }
  return conditions;
}

/** A gift that its donor is thanked for: one in kind, or one that was not all refunded. */
export const STILL_STANDS = "(cents > refunded OR cents = 0)";
