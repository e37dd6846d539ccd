import { counted, grouped } from "../base/text.ts";
import type { Summary } from "../book/reports/summary.ts";
import { MONTHS } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import { RATINGS } from "../donors/rating.ts";
import type { Fact } from "./tables.ts";

export interface Bar {
  readonly label: string;
  readonly figure: string;
  /** Its length, from 0 to 1 for the chart's longest. */
  readonly share: number;
  /** The donor that it stands for, or the filter that lists its donors. */
  readonly donorId?: number;
  readonly filter?: { readonly rating: string } | { readonly lapsed: string };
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
}

type Entry = Omit<Bar, "figure" | "share"> & { readonly value: number };

const MOST_BARS = 12;

function chart(title: string, entries: readonly Entry[], show: (value: number) => string): Chart[] {
  const longest = Math.max(0, ...entries.map(({ value }) => value));
  const bars = entries.map(({ value, ...bar }) => ({
    ...bar,
    figure: show(value),
    share: value / longest,
  }));
  return longest > 0 ? [{ title, bars }] : [];
}

function fundEntries(funds: Summary["funds"]): Entry[] {
  const entries = funds.map(({ fund, totalCents }) => ({
    label: fund ?? "(no fund)",
    value: totalCents,
  }));
  if (entries.length <= MOST_BARS) return entries;
  const rest = entries.splice(MOST_BARS - 1);
  const value = rest.reduce((sum, entry) => sum + entry.value, 0);
  return [...entries, { label: counted(rest.length, "other fund"), value }];
}

function donorEntries(donors: Summary["topDonors"]): Entry[] {
  return donors.map(({ id, name, totalCents }) => ({
    label: name,
    value: totalCents,
    donorId: id,
  }));
}

function yearSection({ year, currency }: Summary): ReportSection {
  const money = (cents: number): string => formatMoney(cents, currency);
  const months = year.months.map(({ totalCents }, index) => ({
    label: MONTHS[index]?.slice(0, 3) ?? "",
    value: totalCents,
  }));
  const retention = [
    { label: "Retained", value: year.retained },
    { label: "Lapsed", value: year.lapsed, filter: { lapsed: `${year.year}` } },
    { label: "New or back", value: year.donors - year.retained },
  ];
  const retained = `${grouped(year.retained)} of ${grouped(year.lastYearDonors)}`;
  return {
    title: `In ${year.year}`,
    facts: [
      { label: "Given", value: money(year.totalCents) },
      { label: "Donors", value: grouped(year.donors) },
      { label: `Retained from ${year.year - 1}`, value: retained },
    ],
    charts: [
      ...chart(`Giving by month in ${year.year}`, months, money),
      ...chart(`Retained and lapsed donors in ${year.year}`, retention, grouped),
      ...chart(`Top donors in ${year.year}`, donorEntries(year.topDonors), money),
      ...chart(`Giving by fund in ${year.year}`, fundEntries(year.funds), money),
    ],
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
  return [allTimeSection(summary), yearSection(summary)];
}
