import { Refusal } from "../base/refusal.ts";
import { capitalized, counted, grouped } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { NO_FUND } from "../book/funds/find.ts";
import { type GiftQuery, type GiftTotals, listGifts, totalGifts } from "../book/gifts/query.ts";
import {
  asText,
  linesHtml,
  PAGE_STYLE,
  type PrintedPage,
  pageHtml,
  savePage,
} from "../book/print/page.ts";
import { describeRun } from "../book/print/statements.ts";
import type { PeriodFigures, PeriodSummary } from "../book/reports/period.ts";
import { gatherStatements } from "../book/reports/statements.ts";
import type { Scope } from "../book/scope.ts";
import type { Replacing } from "../book/storage/files.ts";
import type { DonorRef, GiftRecord, Outcome } from "../book/types.ts";
import { longDate, today } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import { describeGiftQuery } from "./filters.ts";
import { byMonthOrYear, upTo } from "./report.ts";
import { totalsTables } from "./tables.ts";

// The board's report and the list of gifts, each as one file to print.

type Money = (cents: number) => string;

/** Past this, the report would not fit on one sheet. */
const MOST_FUNDS = 12;

const STYLE = `${PAGE_STYLE}
.side-by-side { display: flex; flex-wrap: wrap; gap: 0 8mm; break-inside: avoid; }
.side-by-side > * { flex: 1 1 70mm; min-width: 0; }
.signatures p { margin-top: 14mm; border-top: 1px solid; font-size: 9pt; }
.report .lines td:first-child { max-width: 0; width: 40%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;

function page(
  book: Book,
  title: string,
  body: string,
  look = "list",
): Omit<PrintedPage, "summary"> {
  const { organizationName } = book.settings();
  const about = [organizationName, `printed ${longDate(today())}`].filter(Boolean).join(", ");
  const header = `<header><h1>${asText(title)}</h1><p>${asText(capitalized(about))}</p></header>`;
  const html = pageHtml(title, STYLE, `<article class="${look}">${header}\n${body}</article>`);
  return { details: [], html, style: STYLE };
}

function section(title: string, html: string): string {
  return `<section><h2>${title}</h2>${html}</section>`;
}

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
    ...page(book, `Giving report: ${subject}`, body, "report"),
    summary: `Made the report for ${subject}.`,
  };
}

function giftsHtml(gifts: readonly GiftRecord[], totals: GiftTotals, currency: string): string {
  const money: Money = (cents) => formatMoney(cents, currency);
  const rows = gifts.map((gift) => {
    const how = gift.inKind
      ? `In kind: ${gift.inKind}`
      : [gift.method, gift.check].filter(Boolean).join(" ");
    const texts = [gift.donorName ?? "(anonymous)", how, gift.fund ?? ""].map(asText);
    const date = gift.date ? `<time>${gift.date}</time>` : "undated";
    return [date, ...texts, gift.inKind ? "" : money(gift.amountCents)];
  });
  const total = [`Total of ${counted(totals.gifts, "gift")}`, money(totals.paidCents)];
  const sums = totalsTables(totals, currency).map(({ columns, rows: parts }) => {
    const headers = columns.map(({ label }) => label);
    const lines = {
      headers,
      figures: 1,
      rows: parts.map((cells) => cells.map(asText)),
      total: ["Total", money(totals.paidCents)],
    };
    return section(`By ${headers[0]?.toLowerCase()}`, linesHtml(lines));
  });
  const refunded = totals.paidCents - totals.totalCents;
  return `${linesHtml({ headers: ["Date", "Donor", "Method", "Fund", "Amount"], figures: 1, rows, total })}
${refunded > 0 ? `<p>Of this, ${money(refunded)} has since been refunded, which leaves ${money(totals.totalCents)}.</p>` : ""}
<div class="side-by-side">${sums.join("\n")}</div>`;
}

/** Every gift that fits, with totals by method and by fund. For a deposit, that is its slip. */
export function printedGifts(book: Book, given: GiftQuery): PrintedPage {
  const query = { ...given, limit: undefined, offset: 0 };
  const [{ items }, totals] = storeOf(book).read(
    (sql) => [listGifts(sql, query), totalGifts(sql, query)] as const,
  );
  if (totals.gifts === 0) throw new Refusal("No gift fits, so there is nothing to print.");
  const { currency } = book.settings();
  const money: Money = (cents) => formatMoney(cents, currency);
  const subject = describeGiftQuery(book, { ...query, deposit: "" });
  const title = [query.deposit ? `Deposit slip: ${query.deposit}` : "Gifts", subject]
    .filter(Boolean)
    .join(", ");
  const signatures =
    '<div class="side-by-side signatures"><p>Counted by</p><p>Checked by</p></div>';
  const body = giftsHtml(query.sort === "amount" ? items : items.toReversed(), totals, currency);
  return {
    ...page(book, title, body + (query.deposit ? signatures : "")),
    summary: `Made the ${query.deposit ? "deposit slip" : "list"} of ${counted(totals.gifts, "gift")}, ${money(totals.paidCents)} in all.`,
  };
}

export function savePrinted(
  book: Book,
  path: string,
  printed: PrintedPage,
  replacing?: Replacing,
): Outcome {
  return savePage(storeOf(book), path, printed, replacing);
}

/** What to know before making statements. */
export function statementWarnings(
  book: Book,
  scope: Scope,
  donor?: DonorRef,
): { summary: string; warnings: readonly string[] } {
  const run = storeOf(book).read((sql) => gatherStatements(sql, scope, donor));
  return { summary: describeRun(run), warnings: run.warnings };
}
