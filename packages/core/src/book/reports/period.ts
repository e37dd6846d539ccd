import { today } from "../../donors/date.ts";
import { monthsBetween, type Period, yearBefore } from "../../donors/period.ts";
import { byFund, type FundTotal } from "../funds/find.ts";
import { daysOf, inScope, type KnownScope } from "../scope.ts";
import type { Sql } from "../storage/sqlite.ts";

export interface DonorTotal {
  readonly id: number;
  readonly name: string;
  readonly totalCents: number;
}

export interface PeriodFigures {
  /** Null for no limit. */
  readonly from: string | null;
  readonly to: string | null;
  /** As in "fiscal year 2026". */
  readonly label: string;
  readonly totalCents: number;
  readonly gifts: number;
  /** Those whose gifts, less refunds, come to more than nothing. */
  readonly donors: number;
  readonly months: readonly { readonly month: string; readonly totalCents: number }[];
  readonly funds: readonly FundTotal[];
}

export interface PeriodSummary extends PeriodFigures {
  /** The one fund that the figures are of, or null for all. */
  readonly fund: string | null;
  readonly topDonors: readonly DonorTotal[];
  /** The same days a year earlier. Null for a period of over a year, which they would overlap. */
  readonly yearBefore: YearBefore | null;
}

interface YearBefore extends PeriodFigures {
  /** Of its donors, those who gave again, and those who did not. */
  readonly retained: number;
  readonly lapsed: number;
}

export const TOP = 10;

export function fundTotals(sql: Sql, scope: KnownScope): FundTotal[] {
  const where = inScope(scope);
  const sums = `(SELECT fund, sum(net) AS net FROM day_totals WHERE ${where} GROUP BY fund)`;
  return byFund(sql, sql.tuples("fund, net", sums, ...where.values));
}

function figuresOf(sql: Sql, scope: KnownScope, period: Period, donors: number): PeriodFigures {
  const where = inScope({ ...scope, period });
  const sums = sql.all<{ month: string; gifts: number; net: number }>(
    `SELECT substr(date, 1, 7) AS month, sum(gifts) AS gifts, sum(net) AS net
     FROM day_totals WHERE ${where} GROUP BY 1`,
    ...where.values,
  );
  const nets = new Map(sums.map(({ month, net }) => [month, net]));
  const { from, to, label } = period;
  const [first, last] = [from ?? sums[0]?.month, to ?? sums.at(-1)?.month];
  const months = first && last ? monthsBetween(first, last) : [];
  return {
    from,
    to,
    label,
    totalCents: sums.reduce((sum, { net }) => sum + net, 0),
    gifts: sums.reduce((sum, { gifts }) => sum + gifts, 0),
    donors,
    months: months.map((month) => ({ month, totalCents: nets.get(month) ?? 0 })),
    funds: fundTotals(sql, { ...scope, period }),
  };
}

interface Givers {
  readonly donors: number;
  readonly before: number;
  readonly retained: number;
  readonly top: string;
}

/** The one question that needs the gifts themselves, so both periods share a pass over them. */
function giversIn(sql: Sql, scope: KnownScope, period: Period, earlier: Period): Givers {
  const where = inScope({ ...scope, period: { ...period, from: earlier.from } });
  const net = "sum(cents - refunded) FILTER (WHERE date BETWEEN ? AND ?)";
  const query = `
    WITH givers AS MATERIALIZED (
      SELECT donor_id, ${net} AS now, ${net} AS before FROM gifts
      WHERE donor_id IS NOT NULL AND ${where} GROUP BY donor_id
    ), top AS (SELECT * FROM givers WHERE now > 0 ORDER BY now DESC, donor_id LIMIT ${TOP})
    SELECT total(now > 0) AS donors, total(before > 0) AS before,
      total(now > 0 AND before > 0) AS retained,
      (SELECT json_group_array(json_object('id', id, 'name', name, 'totalCents', now) ORDER BY now DESC, id)
       FROM top JOIN donors ON id = donor_id) AS top
    FROM givers`;
  return sql.first<Givers>(query, ...daysOf(period), ...daysOf(earlier), ...where.values) as Givers;
}

export function summarizePeriod(sql: Sql, scope: KnownScope, period: Period): PeriodSummary {
  const latest = sql.first<{ day: string }>("SELECT ifnull(max(date), '') AS day FROM day_totals");
  const lastDay = [today(), period.from, latest?.day].filter(Boolean).sort().at(-1) as string;
  const earlier = yearBefore(period, lastDay);
  const overlaps = daysOf(earlier)[1] >= daysOf(period)[0];
  const { donors, before, retained, top } = giversIn(sql, scope, period, earlier);
  return {
    ...figuresOf(sql, scope, period, donors),
    fund: scope.fund,
    topDonors: JSON.parse(top),
    yearBefore: overlaps
      ? null
      : { ...figuresOf(sql, scope, earlier, before), retained, lapsed: before - retained },
  };
}
