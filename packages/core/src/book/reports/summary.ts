import { thisYear } from "../../values/date.ts";
import { calendarYear, fiscalYearOf } from "../../values/period.ts";
import { RATINGS, type Rating, totalsRated } from "../../values/rating.ts";
import type { FundTotal } from "../funds/find.ts";
import { readScope, type Scope } from "../scope.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import { type DonorTotal, fundTotals, type PeriodSummary, summarizePeriod, TOP } from "./period.ts";

/** Every total is net of refunds, and a refund counts in the period of its gift. */
export interface Summary {
  readonly currency: string;
  readonly donors: number;
  /** Refunded gifts and gifts in kind count too. */
  readonly gifts: number;
  readonly totalCents: number;
  readonly undatedCents: number;
  readonly ratings: Readonly<Record<Rating, number>>;
  readonly funds: readonly FundTotal[];
  readonly topDonors: readonly DonorTotal[];
  readonly years: readonly { readonly year: number; readonly totalCents: number }[];
  /** A calendar year, whatever the period, and of every fund. */
  readonly year: YearSummary;
  /** The period and the fund that were asked for. The rest is of the whole book. */
  readonly period: PeriodSummary;
}

interface YearSummary
  extends Pick<PeriodSummary, "totalCents" | "donors" | "months" | "funds" | "topDonors"> {
  readonly year: number;
  readonly lastYearDonors: number;
  readonly retained: number;
  readonly lapsed: number;
}

/** The year that a dashboard opens on: this one, unless the gifts stop earlier. */
export function latestYear(sql: Sql): number {
  const query = "SELECT substr(max(date), 1, 4) FROM day_totals WHERE date < ?";
  return sql.number(query, `${thisYear() + 1}`) || thisYear();
}

/** The years that have gifts, the latest first. `start` is their first month. */
export function yearsWithGifts(sql: Sql, start: number): number[] {
  const months = sql.all<{ month: string }>(
    "SELECT DISTINCT substr(date, 1, 7) AS month FROM day_totals WHERE date != '' ORDER BY 1 DESC",
  );
  return [...new Set(months.map(({ month }) => fiscalYearOf(month, start)))];
}

function asYear(year: number, period: PeriodSummary): YearSummary {
  const { totalCents, donors, months, funds, topDonors } = period;
  const { donors: lastYearDonors = 0, retained = 0, lapsed = 0 } = period.yearBefore ?? {};
  return { year, totalCents, donors, lastYearDonors, retained, lapsed, months, funds, topDonors };
}

export function summarize(sql: Sql, given: Scope | string | number = {}): Summary {
  const scope = readScope(sql, given);
  const asked = scope.period ?? calendarYear(thisYear());
  const period = summarizePeriod(sql, scope, asked);
  const year = asked.year ?? Number((asked.to ?? asked.from)?.slice(0, 4));
  const everyFund = { period: null, fund: null, fundSpellings: [] };
  const isThatYear = asked.year && !asked.isFiscal && scope.fund === null;

  const countRated = (rating: Rating): number =>
    sql.number("SELECT count(*) FROM donors WHERE total BETWEEN ? AND ?", ...totalsRated(rating));
  const ratings = RATINGS.map((rating) => [rating, countRated(rating)] as const);
  return {
    currency: getSettings(sql).currency,
    donors: ratings.reduce((sum, [, count]) => sum + count, 0),
    gifts: sql.number("SELECT sum(gifts) FROM day_totals"),
    totalCents: sql.number("SELECT sum(net) FROM day_totals"),
    undatedCents: sql.number("SELECT sum(net) FROM day_totals WHERE date = ''"),
    ratings: Object.fromEntries(ratings) as Record<Rating, number>,
    funds: fundTotals(sql, everyFund),
    topDonors: sql.all<DonorTotal>(
      `SELECT id, name, total AS totalCents FROM donors WHERE total > 0
       ORDER BY total DESC, id LIMIT ${TOP}`,
    ),
    years: sql.all(
      `SELECT CAST(substr(date, 1, 4) AS INTEGER) AS year, sum(net) AS totalCents
       FROM day_totals WHERE date != '' GROUP BY 1`,
    ),
    year: asYear(year, isThatYear ? period : summarizePeriod(sql, everyFund, calendarYear(year))),
    period,
  };
}

/** For those who are not to know who gave what. */
export function withoutNames(summary: Summary): Summary {
  const { year, period } = summary;
  return {
    ...summary,
    topDonors: [],
    year: { ...year, topDonors: [] },
    period: { ...period, topDonors: [] },
  };
}
