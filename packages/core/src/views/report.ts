import { capitalized, counted, grouped } from "../base/text.ts";
import { NO_FUND } from "../book/funds/find.ts";
import type { PeriodFigures, PeriodSummary } from "../book/reports/period.ts";
import type { Summary } from "../book/reports/summary.ts";
import { type Scope, soFar } from "../book/scope.ts";
import { MONTHS } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import { RATINGS } from "../donors/rating.ts";
import { IN_PERIOD } from "./filters/donors.ts";
import type { Fact, Table } from "./table.ts";
import { platformTable } from "./tables.ts";

export interface Bar {
  readonly label: string;
  readonly figure: string;
  /** Its length, from 0 to 1 for the chart's longest. */
  readonly share: number;
  /** The donor that it stands for, or the filter that lists its donors. */
  readonly donorId?: number;
  readonly filter?: { readonly rating: string } | ({ readonly lapsed: string } & Scope);
  /** The gifts that it adds up, or that it stands for all the smaller funds. */
  readonly gifts?: Scope;
  readonly allFunds?: boolean;
}

export interface Chart {
  readonly title: string;
  readonly bars: readonly Bar[];
}

/** A summary in words and bars. Charts with nothing in them are left out. */
export interface ReportSection {
  readonly title: string;
  readonly facts: readonly Fact[];
  readonly charts: readonly Chart[];
  /** Each platform's fees, where there are any. */
  readonly platforms?: Table;
}

type Entry = Omit<Bar, "figure" | "share"> & { readonly value: number };

const MOST_BARS = 12;
const MOST_MONTHS = 18;

function chart(title: string, entries: readonly Entry[], show: (value: number) => string): Chart[] {
  const longest = Math.max(0, ...entries.map(({ value }) => value));
  const bars = entries.map(({ value, ...bar }) => ({
    ...bar,
    figure: show(value),
    share: value / longest,
  }));
  return longest > 0 ? [{ title, bars }] : [];
}

/** At most this many rows: all the items, or some of them and one for the rest. */
function upTo<Item>(most: number, items: readonly Item[]): [shown: Item[], rest: Item[]] {
  const count = items.length > most ? most - 1 : most;
  return [items.slice(0, count), items.slice(count)];
}

function fundEntries(funds: Summary["funds"], scope: Scope = {}): Entry[] {
  const [entries, rest] = upTo(
    MOST_BARS,
    funds.map(({ fund, totalCents }): Entry => {
      return {
        label: fund ?? NO_FUND,
        value: totalCents,
        gifts: { ...scope, fund: fund ?? NO_FUND },
      };
    }),
  );
  if (rest.length === 0) return entries;
  const value = rest.reduce((sum, entry) => sum + entry.value, 0);
  return [...entries, { label: counted(rest.length, "other fund"), value, allFunds: true }];
}

/** A long period goes by years, and a very long one starts with a row for all its early years. */
export function byMonthOrYear(months: PeriodFigures["months"]): Entry[] {
  const years = [...new Set(months.map(({ month }) => month.slice(0, 4)))];
  const firstShown = years.at(-MOST_BARS) ?? "";
  const labelOf = (month: string): string => {
    const [year = "", number] = month.split("-");
    if (months.length > MOST_MONTHS) return year <= firstShown ? `To ${firstShown}` : year;
    const name = MONTHS[Number(number) - 1]?.slice(0, 3) ?? "";
    return years.length > 1 ? `${name} ${year}` : name;
  };
  const sums = new Map<string, number>();
  for (const { month, totalCents } of months)
    sums.set(labelOf(month), (sums.get(labelOf(month)) ?? 0) + totalCents);
  return Array.from(sums, ([label, value]) => ({ label, value }));
}

function donorEntries(donors: Summary["topDonors"]): Entry[] {
  return donors.map(({ id, name, totalCents }) => ({
    label: name,
    value: totalCents,
    donorId: id,
  }));
}

function scopeOfPeriod({ label, from, to }: PeriodSummary): Scope {
  return /^\d+$/.test(label) ? { year: label } : { from: from ?? "", to: to ?? "" };
}

/** An unfinished period is set beside as much of the year before as has passed of it. */
export function comparedWith({
  yearBefore,
  yearBeforeSoFar,
}: PeriodSummary): PeriodSummary["yearBefore"] {
  return yearBeforeSoFar ?? yearBefore;
}

function retentionEntries(period: PeriodSummary, { year }: Scope): Entry[] {
  const before = comparedWith(period);
  if (!before) return [];
  const { from, to } = soFar(period) ?? period;
  const days = { lapsed: IN_PERIOD, from: from ?? "", to: to ?? "", fund: period.fund ?? "" };
  const isWholeYear = year && !period.fund && !period.yearBeforeSoFar;
  return [
    { label: "Retained", value: before.retained },
    { label: "Lapsed", value: before.lapsed, filter: isWholeYear ? { lapsed: `${year}` } : days },
    { label: "New or back", value: before.newOrBack },
  ];
}

function periodSection({ period, currency }: Summary): ReportSection {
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
  return {
    title: [name, fund, soFar(period) && "so far"].filter(Boolean).join(", "),
    facts: [
      { label: "Given", value: money(period.totalCents) },
      { label: "Donors", value: grouped(period.donors) },
      ...(compared ?? []),
      ...(period.laterCents > 0
        ? [{ label: "Dated after today", value: money(period.laterCents) }]
        : []),
    ],
    charts: [
      ...chart(`Giving by ${unit}${within}`, byMonthOrYear(period.months), money),
      ...chart(`Retained and lapsed donors${within}`, retentionEntries(period, scope), grouped),
      ...chart(`Top donors${within}`, donorEntries(period.topDonors), money),
      ...chart(`Giving by fund${within}`, fundEntries(period.funds, scope), money),
    ],
    ...(platforms.length > 0 && { platforms: platformTable(platforms, currency) }),
  };
}

function allTimeSection(summary: Summary): ReportSection {
  const money = (cents: number): string => formatMoney(cents, summary.currency);
  const ratings = RATINGS.toReversed().map((rating) => ({
    label: rating,
    value: summary.ratings[rating],
    filter: { rating },
  }));
  const years = summary.years
    .slice(1 - MOST_BARS)
    .map(({ year, totalCents }) => ({ label: `${year}`, value: totalCents }));
  if (summary.undatedCents > 0) years.push({ label: "Undated", value: summary.undatedCents });
  return {
    title: "All time",
    facts: [
      { label: "Given", value: money(summary.totalCents) },
      { label: "Donors", value: grouped(summary.donors) },
      { label: "Gifts", value: grouped(summary.gifts) },
    ],
    charts: [
      ...chart("Donors by rating", ratings, grouped),
      ...chart("Giving by year", years, money),
      ...chart("Giving by fund", fundEntries(summary.funds), money),
      ...chart("Top donors", donorEntries(summary.topDonors), money),
    ],
  };
}

export function reportOf(summary: Summary): ReportSection[] {
  return [allTimeSection(summary), periodSection(summary)];
}
