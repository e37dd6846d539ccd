import type { Values } from "../../base/fields.ts";
import { capitalized, counted, grouped } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import { closedOn } from "../../book/closing/close.ts";
import { NO_FUND } from "../../book/funds/find.ts";
import type { PeriodSummary } from "../../book/reports/period.ts";
import { type Summary, withoutNames } from "../../book/reports/summary.ts";
import { type Scope, soFar } from "../../book/scope.ts";
import { formatMoney } from "../../values/money.ts";
import { RATINGS } from "../../values/rating.ts";
import { IN_PERIOD } from "../filters/donors.ts";
import { SCOPE_FILTERS, scopeFields, scopeOf, scopeValues } from "../filters/scope.ts";
import { byMonthOrYear, comparedWith, MOST_BARS, MOST_MONTHS } from "../periods.ts";
import type { Table } from "../table.ts";
import { kindTable, platformTable } from "../tables.ts";
import { type Bar, type Block, type ChartBlock, type Target, table } from "./blocks.ts";
import { donorPage } from "./columns.ts";
import type { Page } from "./page.ts";

type Entry = Pick<Bar, "label" | "link"> & { readonly value: number };

const PRINT = { label: "Print a report for the board", to: "print/report", takesFilters: true };

function chart(
  title: string,
  entries: readonly Entry[],
  show: (value: number) => string,
): ChartBlock[] {
  const longest = Math.max(0, ...entries.map(({ value }) => value));
  const bars = entries.map(({ value, ...bar }) => ({
    ...bar,
    figure: show(value),
    share: value / longest,
  }));
  return longest > 0 ? [{ kind: "chart", title, bars }] : [];
}

function asBlock({ columns, rows, whenEmpty }: Table): Block[] {
  const cells = columns.map((it, at) => ({
    ...it,
    cell: (row: readonly string[]) => row[at] ?? "",
  }));
  return rows.length > 0 ? [table({ columns: cells, whenEmpty }, rows)] : [];
}

function fundEntries(funds: Summary["funds"], scope: Scope = {}): Entry[] {
  const entries = funds.map(({ fund, totalCents: value }): Entry => {
    const label = fund ?? NO_FUND;
    return { label, value, link: { to: "gifts", values: scopeValues({ ...scope, fund: label }) } };
  });
  if (entries.length <= MOST_BARS) return entries;
  const rest = entries.splice(MOST_BARS - 1);
  const value = rest.reduce((sum, entry) => sum + entry.value, 0);
  return [...entries, { label: counted(rest.length, "other fund"), value, link: { to: "funds" } }];
}

function donorEntries(donors: Summary["topDonors"]): Entry[] {
  return donors.map(({ id, name, totalCents }) => ({
    label: name,
    value: totalCents,
    link: donorPage(id),
  }));
}

function scopeOfPeriod({ label, from, to }: PeriodSummary): Scope {
  return /^\d+$/.test(label) ? { year: label } : { from: from ?? "", to: to ?? "" };
}

function retentionEntries(period: PeriodSummary, { year }: Scope): Entry[] {
  const before = comparedWith(period);
  if (!before) return [];
  const { from, to } = soFar(period) ?? period;
  const days = { lapsed: IN_PERIOD, from: from ?? "", to: to ?? "", fund: period.fund ?? "" };
  const isWholeYear = year && !period.fund && !period.yearBeforeSoFar;
  const link: Target = { to: "donors", values: isWholeYear ? { lapsed: `${year}` } : days };
  return [
    { label: "Retained", value: before.retained },
    { label: "Lapsed", value: before.lapsed, link },
    { label: "New or back", value: before.newOrBack },
  ];
}

function periodBlocks({ period, currency }: Summary): Block[] {
  const money = (cents: number): string => formatMoney(cents, currency);
  const { label, fund, platforms, yearBeforeSoFar } = period;
  const [scope, before] = [scopeOfPeriod(period), comparedWith(period)];
  const within = scope.year ? ` in ${label}` : "";
  const unit = period.months.length > MOST_MONTHS ? "year" : "month";
  const compared = before && [
    {
      label: scope.year && !yearBeforeSoFar ? `Retained from ${before.label}` : "Retained",
      value: `${grouped(before.retained)} of ${grouped(before.retained + before.lapsed)}`,
    },
    {
      label: yearBeforeSoFar ? "By this day a year before" : "Given a year before",
      value: money(before.totalCents),
    },
  ];
  const name = scope.year ? `In ${label}` : capitalized(label);
  const later = { label: "Dated after today", value: money(period.laterCents) };
  const closed = period.closed && {
    label: `As closed on ${closedOn(period.closed)}`,
    value: money(period.closed.closedCents),
  };
  return [
    {
      kind: "facts",
      title: [name, fund, soFar(period) && "so far"].filter(Boolean).join(", "),
      facts: [
        { label: "Given", value: money(period.totalCents) },
        { label: "Donors", value: grouped(period.donors) },
        ...(compared ?? []),
        ...(closed ? [closed] : []),
        ...(period.laterCents > 0 ? [later] : []),
      ],
      actions: [
        PRINT,
        { ...PRINT, label: "The same with donors' names", values: { names: "yes" } },
      ],
    },
    ...chart(`Giving by ${unit}${within}`, byMonthOrYear(period.months), money),
    ...chart(`Retained and lapsed donors${within}`, retentionEntries(period, scope), grouped),
    ...chart(`Top donors${within}`, donorEntries(period.topDonors), money),
    ...chart(`Giving by fund${within}`, fundEntries(period.funds, scope), money),
    ...asBlock(kindTable(period.kinds, currency)),
    ...asBlock(platformTable(platforms, currency)),
  ];
}

function allTimeBlocks(summary: Summary): Block[] {
  const money = (cents: number): string => formatMoney(cents, summary.currency);
  const ratings = RATINGS.toReversed().map((rating) => ({
    label: rating,
    value: summary.ratings[rating],
    link: { to: "donors", values: { rating } },
  }));
  const years = summary.years
    .slice(1 - MOST_BARS)
    .map(({ year, totalCents }) => ({ label: `${year}`, value: totalCents }));
  if (summary.undatedCents > 0) years.push({ label: "Undated", value: summary.undatedCents });
  const facts = [
    { label: "Given", value: money(summary.totalCents) },
    { label: "Donors", value: grouped(summary.donors) },
    { label: "Gifts", value: grouped(summary.gifts) },
  ];
  return [
    { kind: "facts", title: "All time", facts },
    ...chart("Donors by rating", ratings, grouped),
    ...chart("Giving by year", years, money),
    ...chart("Giving by fund", fundEntries(summary.funds), money),
    ...chart("Top donors", donorEntries(summary.topDonors), money),
  ];
}

function summaryOf(book: Book, values: Values): Summary {
  const summary = book.summary(scopeOf(values));
  return values.names === "no" ? withoutNames(summary) : summary;
}

export const overview: Page = {
  path: "",
  title: "Overview",
  needsRecords: true,
  actions: [
    { label: "Record a gift", to: "give" },
    { label: "Add a donor", to: "add" },
    { label: "Enter a deposit", to: "deposit" },
  ],
  filters: {
    flags: [...SCOPE_FILTERS.flags, ["--no-names", "leave out the donors' names"]],
    fields: (book) => scopeFields(book),
  },
  printout: "report",
  command: {
    usage: "summary",
    description:
      "totals, ratings, months, funds, fees, top donors and retention (default: this year)",
    example: "--year 2025",
    json: summaryOf,
  },
  show(book, values) {
    const summary = summaryOf(book, values);
    const title = book.settings().organizationName;
    return { title, above: allTimeBlocks(summary), blocks: periodBlocks(summary) };
  },
};
