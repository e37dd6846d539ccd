import { capitalized, counted, grouped } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import { closedOn } from "../../book/closing/close.ts";
import { NO_FUND } from "../../book/funds/find.ts";
import { asText, linesHtml, type PrintedPage } from "../../book/print/page.ts";
import type { PeriodFigures, PeriodSummary } from "../../book/reports/period.ts";
import type { Scope } from "../../book/scope.ts";
import { longDate, today } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import { byMonthOrYear, comparedWith } from "../periods.ts";
import { kindTable, platformTable } from "../tables.ts";
import { datedPage, type Money, section, tableHtml } from "./page.ts";

/** What one sheet holds of funds, months and platforms. A fund's long name takes several. */
const MOST_LINES = 26;
const LETTERS_A_LINE = 55;

/** A label, and a sum for each period. */
type Compared = [label: string, ...cents: number[]];

function comparedFunds(
  periods: readonly PeriodFigures[],
  labelOf: (fund: string | null) => string,
  room: number,
): Compared[] {
  const names = [...new Set(periods.flatMap(({ funds }) => funds.map(({ fund }) => fund)))];
  let lines = 0;
  const shown = names.filter((name) => {
    lines += Math.ceil(labelOf(name).length / LETTERS_A_LINE);
    return lines <= room;
  });
  const rest = names.slice(shown.length);
  const row = (label: string, some: readonly (string | null)[]): Compared => [
    label,
    ...periods.map(({ funds }) =>
      funds.reduce((sum, { fund, totalCents }) => sum + (some.includes(fund) ? totalCents : 0), 0),
    ),
  ];
  const others = rest.length > 0 ? [row(counted(rest.length, "other fund"), rest)] : [];
  return [...shown.map((name) => row(labelOf(name), [name])), ...others];
}

/** The months that are still to come are left out. */
function comparedMonths(period: PeriodSummary): Compared[] {
  const before = comparedWith(period);
  const rows = byMonthOrYear(period.months).map(
    ({ label, value }, at): Compared =>
      before ? [label, value, before.months[at]?.totalCents ?? 0] : [label, value],
  );
  return rows.filter(([, cents], at) => cents !== 0 || at < (before?.months.length ?? rows.length));
}

function comparisonWords(period: PeriodSummary): [opening: string, retention: string] {
  const { from, to, label, yearBeforeSoFar } = period;
  const before = comparedWith(period);
  const days = from && to ? `${longDate(from)} to ${longDate(to)}` : capitalized(label);
  if (!before)
    return [`${days}. That is over a year, so it is not set beside the year before.`, ""];
  const gave = `Of the ${grouped(before.retained + before.lapsed)} who gave money or goods a year before, ${grouped(before.retained)}`;
  const others = `New or back: ${grouped(before.newOrBack)}.`;
  if (!yearBeforeSoFar)
    return [
      `${days}, beside ${before.label}.`,
      `${gave} gave again and ${grouped(before.lapsed)} did not. ${others}`,
    ];
  return [
    `${days} is not over yet. It is shown as of ${longDate(today())}, beside the same days a year before: ${before.label}.`,
    `${gave} gave again so far and ${grouped(before.lapsed)} did not yet. ${others}`,
  ];
}

function headlineHtml(periods: readonly PeriodFigures[], titles: string[], money: Money): string {
  const [now, before] = periods as [PeriodFigures, PeriodFigures?];
  const figure = (label: string, of: (figures: PeriodFigures) => number, show: Money): string[] => {
    const changes = before ? [of(now) - of(before)] : [];
    return [
      label,
      ...periods.map((one) => show(of(one))),
      ...changes.map((change) => (change > 0 ? "+" : "") + show(change)),
    ];
  };
  const headers = ["In all", ...titles, ...(before ? ["Change"] : [])];
  return linesHtml({
    headers,
    figures: headers.length - 1,
    rows: [
      figure("Received, less refunds and returned checks", ({ totalCents }) => totalCents, money),
      figure("Gifts and payments", ({ gifts }) => gifts, grouped),
      figure("Donors of money", ({ donors }) => donors, grouped),
    ],
  });
}

function reportHtml(book: Book, period: PeriodSummary, currency: string, names: boolean): string {
  const money: Money = (cents) => formatMoney(cents, currency);
  const periods = [period, comparedWith(period)].filter((one) => one !== null);
  const titles = (
    period.yearBeforeSoFar ? ["So far", "A year before"] : ["This period", "A year before"]
  ).slice(0, periods.length);
  const compared = (title: string, what: string, rows: Compared[], columns = titles): string => {
    const cells = rows.map(([label, ...sums]) => [asText(label), ...sums.map(money)]);
    return section(
      title,
      linesHtml({ headers: [what, ...columns], figures: columns.length, rows: cells }),
    );
  };
  const payments = book.funds().filter(({ taxTreatment }) => taxTreatment === "not-deductible");
  const labelOf = (name: string | null): string =>
    payments.some(({ fund }) => fund === name)
      ? `${name} (payments, not gifts)`
      : (name ?? NO_FUND);
  const top = period.topDonors.map(({ name, totalCents }): Compared => [name, totalCents]);
  const [opening, retention] = comparisonWords(period);
  const platforms = platformTable(period.platforms, currency);
  const months = comparedMonths(period);
  const kinds = kindTable(period.kinds, currency);
  const { closed } = period;
  const asClosed =
    closed &&
    `<p>It was closed on ${closedOn(closed)} at ${money(closed.closedCents)}. Today it holds ${money(closed.totalCents)}.</p>`;
  // A table's heading takes the room of three lines.
  const taken = [platforms, kinds].reduce(
    (sum, { rows }) => sum + (rows.length && rows.length + 3),
    closed ? 2 : 0,
  );
  const room = MOST_LINES - Math.max(months.length, top.length) - taken;
  return `<p>${opening}</p>${asClosed ?? ""}${headlineHtml(periods, titles, money)}<p>${retention}</p>
${compared("By fund", "Fund", comparedFunds(periods, labelOf, room))}
<div class="side-by-side">${compared("Over time", "When", months)}
${names ? compared("Top donors", "Donor", top, ["Amount"]) : ""}</div>
${kinds.rows.length > 0 ? section("By kind of money", tableHtml(kinds)) : ""}
${platforms.rows.length > 0 ? section("Fees, which are not taken off above", tableHtml(platforms)) : ""}`;
}

/** One sheet for the board. */
export function printedReport(book: Book, scope: Scope, { names = true } = {}): PrintedPage {
  const { period, currency } = book.summary(scope);
  const subject = [period.label, period.fund].filter(Boolean).join(", ");
  return {
    ...datedPage(
      book,
      `Giving report: ${subject}`,
      reportHtml(book, period, currency, names),
      "report",
    ),
    summary: `Made the report for ${subject}${names ? "" : ", without donors' names"}.`,
  };
}
