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

/** A typed date, in any usual form that can mean one day only. */
export function readDate(text: string, field = "date"): string {
  const parts = text
    .trim()
    .toLowerCase()
    .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
    .split(/[-/., ]+/);
  const [a = 0, b = 0, c = 0] = parts.map(Number);
  const shape = parts.map((part) => (monthNamed(part) ? "M" : part.replace(/\d/g, "9"))).join(" ");
  if (/^9999 99? 99?$/.test(shape)) return dateOf(a, b, c, text, field);
  if (/^M 99? 9999$/.test(shape)) return dateOf(c, monthNamed(parts[0]), b, text, field);
  if (/^99? M 9999$/.test(shape)) return dateOf(c, monthNamed(parts[1]), a, text, field);
  const advice = `Write YYYY-MM-DD, as in ${today()}.`;
  if (!/^99? 99? 9999$/.test(shape))
    throw new Refusal(`${quote(text)} is not a date. ${advice}`, field);
  if (a > 12) return dateOf(c, b, a, text, field);
  const monthFirst = dateOf(c, a, b, text, field);
  if (b > 12 || a === b) return monthFirst;
  const both = `${longDate(monthFirst)} or ${longDate(dateOf(c, b, a, text, field))}`;
  throw new Refusal(`${quote(text)} could be ${both}. ${advice}`, field);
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
