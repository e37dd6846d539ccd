import { Refusal } from "../base/refusal.ts";
import { type DateOrder, dayBefore, longDate, readDate, readYear, twoDigits } from "./date.ts";

/** One of: a calendar year, a fiscal year, or two dates. An empty text is not given. */
export interface PeriodQuery {
  readonly year?: string | number;
  /** It is named for the year in which it ends. */
  readonly fiscalYear?: string | number;
  /** Both days count, and either alone will do. */
  readonly from?: string;
  readonly to?: string;
}

/** Every kind of period comes down to this. */
export interface Period {
  /** Null for no limit. */
  readonly from: string | null;
  readonly to: string | null;
  /** As in "2025" or "July 1, 2025 to July 7, 2025". */
  readonly label: string;
  /** As in "in 2025" or "from July 1, 2025 to July 7, 2025". */
  readonly phrase: string;
  /** Its number, if it is a calendar or a fiscal year. */
  readonly year?: number;
  readonly isFiscal?: boolean;
}

export function calendarYear(year: number): Period {
  return {
    from: `${year}-01-01`,
    to: `${year}-12-31`,
    label: `${year}`,
    phrase: `in ${year}`,
    year,
  };
}

/** `start` is its first month, from 1 to 12. */
export function fiscalYear(year: number, start: number): Period {
  if (start === 1) return calendarYear(year);
  const first = (of: number): string => `${of}-${twoDigits(start)}-01`;
  const label = `fiscal year ${year}`;
  return {
    from: first(year - 1),
    to: dayBefore(first(year)),
    label,
    phrase: `in ${label}`,
    year,
    isFiscal: true,
  };
}

export function fiscalYearOf(date: string, start: number): number {
  return Number(date.slice(0, 4)) + Number(start > 1 && Number(date.slice(5, 7)) >= start);
}

export function between(from: string | null, to: string | null): Period {
  const [first, last] = [from && longDate(from), to && longDate(to)];
  if (first && first === last) return { from, to, label: first, phrase: `on ${first}` };
  if (first && last) {
    return { from, to, label: `${first} to ${last}`, phrase: `from ${first} to ${last}` };
  }
  const phrase = first ? `since ${first}` : `up to ${last}`;
  return { from, to, label: `the time ${phrase}`, phrase };
}

/** Two days, as the year or the fiscal year that they are, if they are one. */
export function periodOf({ from, to }: { from: string; to: string }, fiscalStart: number): Period {
  const year = Number(to.slice(0, 4));
  const years = [calendarYear(year), fiscalYear(year, fiscalStart)];
  return years.find((it) => it.from === from && it.to === to) ?? between(from, to);
}

/** Null if none is given. */
export function readPeriod(
  query: PeriodQuery,
  fiscalStart: number,
  order: DateOrder | "" = "",
): Period | null {
  const [year, fiscal, from, to] = [query.year, query.fiscalYear, query.from, query.to].map(
    (given) => String(given ?? "").trim(),
  );
  if ([year, fiscal, from || to].filter(Boolean).length > 1) {
    throw new Refusal("Give one period: a year, a fiscal year, or two dates.", "year");
  }
  if (year) return calendarYear(readYear(year));
  if (fiscal) return fiscalYear(readYear(fiscal), fiscalStart);
  if (!from && !to) return null;
  const period = between(
    from ? readDate(from, "from", order) : null,
    to ? readDate(to, "to", order) : null,
  );
  if (period.from && period.to && period.from > period.to) {
    throw new Refusal("The period ends before it starts. Swap the two dates.", "to");
  }
  return period;
}

/** The same days a year earlier. A period with no end is taken to end on `lastDay`. */
export function yearBefore(period: Period, lastDay: string): Period {
  const { from, to, year, isFiscal } = period;
  if (year) return fiscalYear(year - 1, isFiscal ? Number(from?.slice(5, 7)) : 1);
  const earlier = (date: string): string => `${Number(date.slice(0, 4)) - 1}${date.slice(4)}`;
  const end = to ?? lastDay;
  // The end of February is the end of February, in a leap year or not.
  const endsFebruary = end === dayBefore(`${end.slice(0, 4)}-03-01`);
  return between(
    from && earlier(from).replace("-02-29", "-02-28"),
    endsFebruary ? dayBefore(earlier(`${end.slice(0, 4)}-03-01`)) : earlier(end),
  );
}

/** Each month as YYYY-MM, from the first day's to the last day's. */
export function monthsBetween(first: string, last: string): string[] {
  const countOf = (date: string): number =>
    Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
  return Array.from({ length: countOf(last) - countOf(first) + 1 }, (_, passed) => {
    const count = countOf(first) + passed;
    return `${Math.floor(count / 12)}-${twoDigits((count % 12) + 1)}`;
  });
}
