import { readWholeNumber } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";

// A date is the text YYYY-MM-DD and never an instant, so no time zone can move it.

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
export function dateOf(year: number, month: number, day: number, written: string): string {
  const refuse = (cause: string): Refusal =>
    new Refusal(`${quote(written)} is not a date: ${cause}.`, "date");
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    throw refuse(`the year must be from ${FIRST_YEAR} to ${LAST_YEAR}`);
  }
  if (month < 1 || month > 12) throw refuse(`there is no month ${month}`);
  const days = new Date(Date.UTC(year, month, 0)).getUTCDate();
  if (day < 1 || day > days) throw refuse(`${MONTHS[month - 1]} ${year} has ${days} days`);
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

export function readDate(text: string): string {
  const match = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim());
  if (match) return dateOf(Number(match[1]), Number(match[2]), Number(match[3]), text);
  throw new Refusal(`${quote(text)} is not a date. Write YYYY-MM-DD, as in ${today()}.`, "date");
}

export function readYear(given: string | number): number {
  const rule = { what: "The year", least: FIRST_YEAR, most: LAST_YEAR, field: "year" };
  return readWholeNumber(given, rule);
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
