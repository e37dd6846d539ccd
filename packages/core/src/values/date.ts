import { readWholeNumber } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";

// A date is the text YYYY-MM-DD and never an instant, so no time zone can move it.

export const DAY_MS = 86_400_000;

export const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
] as const;

const FIRST_YEAR = 1900;
const LAST_YEAR = 2100;
/** A year of two digits that would be further off than this is of the last century. */
const MOST_YEARS_AHEAD = 10;

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

/** The day as YYYY-MM-DD, if there is such a day. `written` is for the refusal. */
export function dateOf(
  year: number,
  month: number,
  day: number,
  written: string,
  field = "date",
): string {
  const refuse = (cause: string): Refusal =>
    new Refusal(`${quote(written)} is not a date: ${cause}.`, field);
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    throw refuse(`the year must be from ${FIRST_YEAR} to ${LAST_YEAR}`);
  }
  if (month < 1 || month > 12) throw refuse(`there is no month ${month}`);
  const days = new Date(Date.UTC(year, month, 0)).getUTCDate();
  if (day < 1 || day > days) throw refuse(`${MONTHS[month - 1]} ${year} has ${days} days`);
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** From 1 to 12 for "jan" or "january", and otherwise 0. */
export function monthNamed(word = ""): number {
  return MONTHS.findIndex((month) => word.length > 2 && month.toLowerCase().startsWith(word)) + 1;
}

/** A date such as 3/4/2026, which has two readings until the book's date order is set. */
export class AmbiguousDate extends Refusal {
  readonly readings: Readonly<Record<DateOrder, string>>;

  constructor(text: string, field: string, mdy: string, dmy: string) {
    const reason = `${quote(text)} could be ${longDate(mdy)} or ${longDate(dmy)}. Write YYYY-MM-DD, or say once which comes first.`;
    super(reason, field, {
      action: 'Do that in "donors settings"',
      option: "dateOrder",
      values: ["mdy", "dmy"],
    });
    this.readings = { mdy, dmy };
  }
}

/** With no year, the day that is nearest to today. */
function dayIn(
  year: string | undefined,
  month: number,
  day: number,
  text: string,
  field: string,
): string {
  if (year?.length === 4) return dateOf(Number(year), month, day, text, field);
  if (year) {
    const full = 2000 + Number(year);
    return dateOf(
      full > thisYear() + MOST_YEARS_AHEAD ? full - 100 : full,
      month,
      day,
      text,
      field,
    );
  }
  const distance = (of: number): number =>
    Math.abs(Date.UTC(of, month - 1, day) - Date.parse(today()));
  const [nearest = 0] = [-1, 0, 1]
    .map((by) => thisYear() + by)
    .sort((a, b) => distance(a) - distance(b));
  return dateOf(nearest, month, day, text, field);
}

/** A typed date, in any usual form. `order` settles one that could mean two days. */
export function readDate(text: string, field = "date", order: DateOrder | "" = ""): string {
  const parts = text
    .trim()
    .toLowerCase()
    .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
    .split(/[-/., ]+/);
  const [a = 0, b = 0, c = 0] = parts.map((part) => monthNamed(part) || Number(part));
  const shape = parts.map((part) => (monthNamed(part) ? "M" : part.replace(/\d/g, "9"))).join(" ");
  if (/^9999 99? 99?$/.test(shape)) return dateOf(a, b, c, text, field);
  // With no year, "12.50" is likelier an amount in the wrong field.
  if (!/^(M 99?|99? M|99? 99?)( 99| 9999)?$/.test(shape) || /^\s*\d+[.,]\d+\s*$/.test(text)) {
    throw new Refusal(`${quote(text)} is not a date. Write YYYY-MM-DD, as in ${today()}.`, field);
  }
  const read = (month: number, day: number): string => dayIn(parts[2], month, day, text, field);
  // 26-12-20 is likelier to have its year first than to be of 2020.
  const yearsOff = (year: number): number => Math.abs(2000 + year - thisYear());
  if (
    /^99 99? 99$/.test(shape) &&
    order !== "dmy" &&
    c <= 31 &&
    yearsOff(a) < Math.min(2, yearsOff(c))
  ) {
    throw new Refusal(
      `The year of ${quote(text)} could be first or last. Write it with four digits.`,
      field,
    );
  }
  if (shape.startsWith("M")) return read(a, b);
  if (shape.includes("M") || a > 12) return read(b, a);
  if (b > 12 || a === b || order === "mdy") return read(a, b);
  if (order === "dmy") return read(b, a);
  throw new AmbiguousDate(text, field, read(a, b), read(b, a));
}

/** For a date that is likely a slip, as 2062 is for 2026. */
export function futureWarning(date: string | null): string[] {
  if (date === null || date <= today()) return [];
  return [`Warning: ${longDate(date)} is in the future. If that is a slip, correct the date.`];
}

export function daysLater(date: string, days: number): string {
  return days === 0 ? date : new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function dayBefore(date: string): string {
  return daysLater(date, -1);
}

export function readYear(given: string | number): number {
  const rule = { what: "The year", least: FIRST_YEAR, most: LAST_YEAR, field: "year" };
  return readWholeNumber(given, { ...rule, isYear: true });
}

/** The day on the user's own calendar at that moment. */
export function localDate(moment: Date): string {
  const month = twoDigits(moment.getMonth() + 1);
  return `${moment.getFullYear()}-${month}-${twoDigits(moment.getDate())}`;
}

export function today(): string {
  return localDate(new Date());
}

export function thisYear(): number {
  return Number(today().slice(0, 4));
}

/** 2025-03-14 as "March 14, 2025". */
export function longDate(date: string): string {
  const [year, month = 1, day] = date.split("-").map(Number);
  return `${MONTHS[month - 1]} ${day}, ${year}`;
}
