import { capitalized, counted, grouped } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import { NO_FUND } from "../../book/funds/find.ts";
import { asText, linesHtml, type PrintedPage } from "../../book/print/page.ts";
import type { PeriodFigures, PeriodSummary } from "../../book/reports/period.ts";
import type { Scope } from "../../book/scope.ts";
import { longDate } from "../../donors/date.ts";
import { formatMoney } from "../../donors/money.ts";
import { byMonthOrYear, upTo } from "../report.ts";

import { datedPage, type Money, section } from "./page.ts";

/** Past this, the report would not fit on one sheet. */
const MOST_FUNDS = 12;

/** A label, and a sum for each period. */
type Compared = [label: string, ...cents: number[]];

function comparedFunds(periods: readonly PeriodFigures[]): Compared[] {
  const names = new Set(periods.flatMap(({ funds }) => funds.map(({ fund }) => fund)));
  const [shown, rest] = upTo(MOST_FUNDS, [...names]);
  const row = (label: string, some: readonly (string | null)[]): Compared => [
    label,
    ...periods.map(({ funds }) =>
      funds.reduce((sum, { fund, totalCents }) => sum + (some.includes(fund) ? totalCents : 0), 0),
    ),
  ];
  const others = rest.length > 0 ? [row(counted(rest.length, "other fund"), rest)] : [];
  return [...shown.map((name) => row(name ?? NO_FUND, [name])), ...others];
}

function comparedMonths({ months, yearBefore }: PeriodSummary): Compared[] {
  return byMonthOrYear(months).map(({ label, value }, at) =>
    yearBefore ? [label, value, yearBefore.months[at]?.totalCents ?? 0] : [label, value],
  );
}

function comparisonWords({
  donors,
  from,
  to,
  label,
  yearBefore,
}: PeriodSummary): [opening: string, retention: string] {
  const days = from && to ? `${longDate(from)} to ${longDate(to)}` : capitalized(label);
  if (!yearBefore)
    return [`${days}. That is over a year, so it is not set beside the year before.`, ""];
  const { retained, lapsed } = yearBefore;
  return [
    `${days}, beside ${yearBefore.label}.`,
    `Of the ${counted(yearBefore.donors, "donor")} a year before, ${grouped(retained)} gave again and ${grouped(lapsed)} did not. New or back: ${grouped(donors - retained)}.`,
  ];
}

function reportHtml(period: PeriodSummary, money: Money): string {
  const { yearBefore } = period;
  const periods = yearBefore ? [period, yearBefore] : [period];
  const titles = ["This period", "A year before"].slice(0, periods.length);
  const compared = (what: string, rows: Compared[], columns = titles): string =>
    linesHtml({
      headers: [what, ...columns],
      figures: columns.length,
      rows: rows.map(([label, ...sums]) => [asText(label), ...sums.map(money)]),
    });
  const figure = (label: string, of: (figures: PeriodFigures) => number, show: Money): string[] => {
    const changes = yearBefore ? [of(period) - of(yearBefore)] : [];
    return [
      label,
      ...periods.map((one) => show(of(one))),
      ...changes.map((change) => (change > 0 ? "+" : "") + show(change)),
    ];
  };
  const headers = ["In all", ...titles, ...(yearBefore ? ["Change"] : [])];
  const headline = linesHtml({
    headers,
    figures: headers.length - 1,
    rows: [
      figure("Given, less refunds", ({ totalCents }) => totalCents, money),
      figure("Gifts", ({ gifts }) => gifts, grouped),
      figure("Donors", ({ donors }) => donors, grouped),
    ],
  });
  const top = compared(
    "Donor",
    period.topDonors.map(({ name, totalCents }) => [name, totalCents]),
    ["Given"],
  );
  const [opening, retention] = comparisonWords(period);
  const overTime = section("Over time", compared("When", comparedMonths(period)));
  const byFund = section("By fund", compared("Fund", comparedFunds(periods)));
  return `<p>${opening}</p>${headline}<p>${retention}</p>
<div class="side-by-side">${overTime}${byFund}</div>
${section("Top donors", top)}`;
}

/** One sheet for the board. */
export function printedReport(book: Book, scope: Scope): PrintedPage {
  const { period, currency } = book.summary(scope);
  const subject = [period.label, period.fund].filter(Boolean).join(", ");
  const body = reportHtml(period, (cents) => formatMoney(cents, currency));
  return {
    ...datedPage(book, `Giving report: ${subject}`, body, "report"),
    summary: `Made the report for ${subject}.`,
  };
}
