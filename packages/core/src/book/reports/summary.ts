import { readYear, thisYear, twoDigits } from "../../donors/date.ts";
import { RATINGS, type Rating, totalsRated } from "../../donors/rating.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";

interface FundTotal {
  readonly fund: string | null;
  readonly totalCents: number;
}

interface DonorTotal {
  readonly id: number;
  readonly name: string;
  readonly totalCents: number;
}

/** Every total is net of refunds, and a refund counts in the year of its gift. */
export interface Summary {
  readonly currency: string;
  readonly donors: number;
  /** Refunded gifts count too. */
  readonly gifts: number;
  readonly totalCents: number;
  readonly undatedCents: number;
  readonly ratings: Readonly<Record<Rating, number>>;
  readonly funds: readonly FundTotal[];
  readonly topDonors: readonly DonorTotal[];
  readonly years: readonly { readonly year: number; readonly totalCents: number }[];
  readonly year: YearSummary;
}

interface YearSummary {
  readonly year: number;
  readonly totalCents: number;
  readonly donors: number;
  readonly lastYearDonors: number;
  readonly retained: number;
  readonly lapsed: number;
  readonly months: readonly { readonly month: string; readonly totalCents: number }[];
  readonly funds: readonly FundTotal[];
  readonly topDonors: readonly DonorTotal[];
}

const TOP = 10;

function fundTotals(sql: Sql, monthPattern: string): FundTotal[] {
  return sql.all<FundTotal>(
    `SELECT nullif(min(fund), '') AS fund, sum(net) AS totalCents FROM periods WHERE month LIKE ?
     GROUP BY fund COLLATE NOCASE HAVING totalCents > 0 ORDER BY totalCents DESC, fund`,
    monthPattern,
  );
}

function summarizeYear(sql: Sql, year: number): YearSummary {
  const months = Array.from({ length: 12 }, (_, index) => {
    const month = `${year}-${twoDigits(index + 1)}`;
    return { month, totalCents: sql.number("SELECT sum(net) FROM periods WHERE month = ?", month) };
  });
  const lastYearDonors = sql.number("SELECT donors FROM years WHERE year = ?", year - 1);
  const retained = sql.number("SELECT retained FROM years WHERE year = ?", year);
  return {
    year,
    totalCents: months.reduce((sum, month) => sum + month.totalCents, 0),
    donors: sql.number("SELECT donors FROM years WHERE year = ?", year),
    lastYearDonors,
    retained,
    lapsed: lastYearDonors - retained,
    months,
    funds: fundTotals(sql, `${year}-%`),
    topDonors: sql.all<DonorTotal>(
      `SELECT id, name, net AS totalCents
       FROM (SELECT * FROM donor_years WHERE year = ? ORDER BY net DESC, donor_id LIMIT ${TOP})
       JOIN donors ON id = donor_id ORDER BY net DESC, id`,
      year,
    ),
  };
}

/** The year that a dashboard opens on: this one, unless the gifts stop earlier. */
export function latestYear(sql: Sql): number {
  const query = "SELECT substr(max(month), 1, 4) FROM periods WHERE month < ?";
  return sql.number(query, `${thisYear() + 1}`) || thisYear();
}

export function summarize(sql: Sql, year: string | number = thisYear()): Summary {
  const countRated = (rating: Rating): number =>
    sql.number("SELECT count(*) FROM donors WHERE total BETWEEN ? AND ?", ...totalsRated(rating));
  const ratings = RATINGS.map((rating) => [rating, countRated(rating)] as const);
  return {
    currency: getSettings(sql).currency,
    donors: ratings.reduce((sum, [, count]) => sum + count, 0),
    gifts: sql.number("SELECT sum(gifts) FROM periods"),
    totalCents: sql.number("SELECT sum(net) FROM periods"),
    undatedCents: sql.number("SELECT sum(net) FROM periods WHERE month = ''"),
    ratings: Object.fromEntries(ratings) as Record<Rating, number>,
    funds: fundTotals(sql, "%"),
    topDonors: sql.all<DonorTotal>(
      `SELECT id, name, total AS totalCents FROM donors WHERE total > 0
       ORDER BY total DESC, id LIMIT ${TOP}`,
    ),
    years: sql.all(
      `SELECT CAST(substr(month, 1, 4) AS INTEGER) AS year, sum(net) AS totalCents
       FROM periods WHERE month != '' GROUP BY 1`,
    ),
    year: summarizeYear(sql, readYear(year)),
  };
}
