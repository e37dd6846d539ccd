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
import type { FundTotal, PeriodFigures, PeriodSummary } from "../book/reports/period.ts";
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

function comparedFunds({ funds, yearBefore }: PeriodSummary): [string, number, number][] {
  const totalIn = (totals: readonly FundTotal[], name: string | null): number =>
    totals.find(({ fund }) => fund === name)?.totalCents ?? 0;
  const names = [...new Set([...funds, ...yearBefore.funds].map(({ fund }) => fund))];
  const [shown, rest] = upTo(MOST_FUNDS, names);
  const row = (label: string, some: readonly (string | null)[]): [string, number, number] => {
    const sumIn = (totals: readonly FundTotal[]): number =>
      some.reduce((sum, name) => sum + totalIn(totals, name), 0);
    return [label, sumIn(funds), sumIn(yearBefore.funds)];
  };
  const others = rest.length > 0 ? [row(counted(rest.length, "other fund"), rest)] : [];
  return [...shown.map((name) => row(name ?? NO_FUND, [name])), ...others];
}

function comparedMonths(period: PeriodSummary): [string, number, number][] {
  const earlier = new Map(
    period.yearBefore.months.map(({ month, totalCents }) => [month, totalCents]),
  );
  const before = period.months.map(({ month }) => {
    return {
      month,
      totalCents: earlier.get(`${Number(month.slice(0, 4)) - 1}${month.slice(4)}`) ?? 0,
    };
  });
  const sumsBefore = byMonthOrYear(before);
  return byMonthOrYear(period.months).map(({ label, value }, at) => [
    label,
    value,
    sumsBefore[at]?.value ?? 0,
  ]);
}

function reportHtml(period: PeriodSummary, money: Money): string {
  const both = [period, period.yearBefore];
  const titles = ["This period", "A year before"];
  const compared = (what: string, rows: [string, number, number][]): string =>
    linesHtml({
      headers: [what, ...titles],
      figures: 2,
      rows: rows.map(([label, ...sums]) => [asText(label), ...sums.map(money)]),
    });
  const figure = (label: string, of: (figures: PeriodFigures) => number, show: Money): string[] => {
    const change = of(period) - of(period.yearBefore);
    return [
      label,
      ...both.map((figures) => show(of(figures))),
      `${change > 0 ? "+" : ""}${show(change)}`,
    ];
  };
  const headline = linesHtml({
    headers: ["In all", ...titles, "Change"],
    figures: 3,
    rows: [
      figure("Given, less refunds", ({ totalCents }) => totalCents, money),
      figure("Gifts", ({ gifts }) => gifts, grouped),
      figure("Donors", ({ donors }) => donors, grouped),
    ],
  });
  const { retained, lapsed, donors, from, to, yearBefore } = period;
  const days = from && to ? `${longDate(from)} to ${longDate(to)}` : capitalized(period.label);
  const retention = `Of the ${counted(yearBefore.donors, "donor")} a year before, ${grouped(retained)} gave again and ${grouped(lapsed)} did not. New or back: ${grouped(donors - retained)}.`;
  const top = linesHtml({
    headers: ["Donor", "Given"],
    figures: 1,
    rows: period.topDonors.map(({ name, totalCents }) => [asText(name), money(totalCents)]),
  });
  return `<p>${days}, beside ${yearBefore.label}.</p>${headline}<p>${retention}</p>
<div class="side-by-side">${section("Over time", compared("When", comparedMonths(period)))}${section("By fund", compared("Fund", comparedFunds(period)))}</div>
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
