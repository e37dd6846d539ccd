import type { PeriodFigures, PeriodSummary } from "../book/reports/period.ts";
import { MONTHS } from "../values/date.ts";

// What the overview and the board's report show alike.

export const MOST_BARS = 12;
export const MOST_MONTHS = 18;

/** A long period goes by years, and a very long one starts with a row for all its early years. */
export function byMonthOrYear(months: PeriodFigures["months"]): { label: string; value: number }[] {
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

/** An unfinished period is set beside as much of the year before as has passed of it. */
export function comparedWith(period: PeriodSummary): PeriodSummary["yearBefore"] {
  return period.yearBeforeSoFar ?? period.yearBefore;
}
