import { monthsBetween, type Period } from "../../values/period.ts";
import { type Closing, closingOf } from "../closing/close.ts";
import { byFund, type FundTotal } from "../funds/find.ts";
import { daysOf, inScope, type KnownScope, periodBefore, STILL_STANDS, soFar } from "../scope.ts";
import type { Sql } from "../storage/sqlite.ts";
import { type KindTotal, kindTotals } from "./kinds.ts";
import { type PlatformTotal, platformTotals } from "./platforms.ts";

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
  /** While the period is unfinished: the year before, as far as this day. */
  readonly yearBeforeSoFar?: YearBefore;
  /** An unfinished period's figures go up to today. This is what is dated later in it. */
  readonly laterCents: number;
  /** The totals are before these. */
  readonly feeCents: number;
  readonly platforms: readonly PlatformTotal[];
  readonly kinds: readonly KindTotal[];
  /** If just this period has been closed. It is of all funds, and of all its days. */
  readonly closed?: Pick<Closing, "closedAt" | "closedCents" | "totalCents">;
}

interface YearBefore extends PeriodFigures {
  /** Of all who gave in it, money or goods: those who gave again, and those who did not. */
  readonly retained: number;
  readonly lapsed: number;
  /** Those who gave only in the later period. */
  readonly newOrBack: number;
}

export const TOP = 10;

export function fundTotals(sql: Sql, scope: KnownScope): FundTotal[] {
  const where = inScope(scope);
  const sums = `(SELECT fund, sum(net) AS net FROM day_totals WHERE ${where} GROUP BY fund)`;
  return byFund(sql, sql.tuples("fund, net", sums, ...where.values));
}

function figuresOf(sql: Sql, scope: KnownScope, period: Period, donors: number): PeriodFigures {
  const passed = { ...scope, period: soFar(period) ?? period };
  const where = inScope(passed);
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
    funds: fundTotals(sql, passed),
  };
}

interface Givers {
  readonly donors: number;
  /** With those who gave only goods. */
  readonly all: number;
  readonly top: string;
  /** The same for each earlier period, and how many of them gave again. */
  readonly [count: `${"donors" | "all" | "retained"}${number}`]: number;
}

/** The one question that needs the gifts themselves, so all the periods share a pass over them. */
function giversIn(sql: Sql, scope: KnownScope, period: Period, earlier: readonly Period[]): Givers {
  const where = inScope({ ...scope, period: { ...period, from: (earlier[0] ?? period).from } });
  // Null for one who did not give then, and 0 for one who gave only goods.
  const net = "sum(cents - refunded) FILTER (WHERE date BETWEEN ? AND ?)";
  const nets = earlier.map((_, at) => `, ${net} AS net${at}`);
  const counts = earlier.map(
    (_, at) =>
      `total(net${at} > 0) AS donors${at}, count(net${at}) AS all${at}, count(now + net${at}) AS retained${at},`,
  );
  const query = `
    WITH givers AS MATERIALIZED (
      SELECT donor_id, ${net} AS now ${nets.join("")} FROM gifts
      WHERE donor_id IS NOT NULL AND ${where} AND ${STILL_STANDS} GROUP BY donor_id
    ), top AS (SELECT * FROM givers WHERE now > 0 ORDER BY now DESC, donor_id LIMIT ${TOP})
    SELECT total(now > 0) AS donors, count(now) AS "all", ${counts.join("")}
      (SELECT json_group_array(json_object('id', id, 'name', name, 'totalCents', now) ORDER BY now DESC, id)
       FROM top JOIN donors ON id = donor_id) AS top
    FROM givers`;
  return sql.first<Givers>(
    query,
    ...[period, ...earlier].flatMap(daysOf),
    ...where.values,
  ) as Givers;
}

export function summarizePeriod(sql: Sql, scope: KnownScope, period: Period): PeriodSummary {
  const [whole, passed] = [periodBefore(sql, period), soFar(period)];
  const earlier = [whole, whole && passed && periodBefore(sql, passed)].filter((it) => it !== null);
  const givers = giversIn(sql, scope, passed ?? period, earlier);
  // Whoever gave at any time in the period before has given again, and is not new.
  const retained = givers.retained0 ?? 0;
  const [yearBefore = null, yearBeforeSoFar] = earlier.map((days, at): YearBefore => {
    const [donors = 0, all = 0, again = 0] = (["donors", "all", "retained"] as const).map(
      (count) => givers[`${count}${at}`],
    );
    const figures = figuresOf(sql, scope, days, donors);
    return { ...figures, retained, lapsed: all - again, newOrBack: givers.all - retained };
  });
  const platforms = platformTotals(sql, { ...scope, period: passed ?? period });
  const figures = figuresOf(sql, scope, period, givers.donors);
  const inAll = fundTotals(sql, { ...scope, period });
  const {
    closedAt,
    closedCents = 0,
    totalCents = 0,
  } = (!scope.fund && closingOf(sql, period)) || {};
  return {
    ...figures,
    kinds: kindTotals(sql, { ...scope, period: passed ?? period }),
    ...(closedAt && { closed: { closedAt, closedCents, totalCents } }),
    laterCents: inAll.reduce((sum, { totalCents }) => sum + totalCents, -figures.totalCents),
    fund: scope.fund,
    topDonors: JSON.parse(givers.top),
    yearBefore,
    ...(yearBeforeSoFar && { yearBeforeSoFar }),
    feeCents: platforms.reduce((sum, { feeCents }) => sum + feeCents, 0),
    platforms,
  };
}
