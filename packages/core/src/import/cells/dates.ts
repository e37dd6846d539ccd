import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { dateOf, daysLater, thisYear } from "../../values/date.ts";
import { folded } from "../../values/name.ts";
import type { DateOrder } from "../options.ts";

/** How each month's name begins in English, German, French, Dutch and Spanish. */
const MONTH_NAMES = [
  /^(jan|ene)/,
  /^(feb|fev)/,
  /^(mar|maa|mrt|mrz)/,
  /^(apr|avr|abr)/,
  /^(may|mai|mei)/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|aou|ago)/,
  /^sep/,
  /^(oct|okt)/,
  /^nov/,
  /^(dec|dez|dic)/,
];

/** The time and its zone are dropped: a date is the day as written. */
const TIME = /(?:t|,? (?:at )?)\d\d?:\d\d.*$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|er|\.)?[-/ ]?([a-z]{3,})\.?,?[-/ ]?(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)$/;

const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?";
const PERIOD = new RegExp(
  `^((${MONTH}|q[1-4]|(quarter|week|wk) ?\\d+|\\d(st|nd|rd|th) quarter)( \\d+){0,2}|(fy ?)?(19|20)\\d\\d( \\d+)?)( (gifts|donations|giving))?$`,
);
const DAY = "(0?[1-9]|[12]\\d|3[01])";
const NO_YEAR = new RegExp(
  `^(${DAY}(st|nd|rd|th)?[-/ ](${MONTH})|(${MONTH})\\.?[/ ]${DAY}(st|nd|rd|th)?|${DAY}/${DAY})$`,
);
const MONTH_AND_YEAR =
  /^(?:(\d{4})[-/. ])?([a-z]{3,9}|\d\d?)\.?(?:[-/., ']+(\d{4}|(?<=[a-z] ?['-])\d\d))?$/;
/** Each month's whole name in those languages, since "Marketing" and "Junior" are funds. */
const FOREIGN_MONTH =
  /^(januari?|janvier|enero|februari?|fevrier|febrero|marz|mars|maart|marzo|mrz|mrt|avril|abril|mai|mei|mayo|juni|juin|junio|juli|juillet|julio|augustus|aout|agosto|septembre|septiembre|okt(ober)?|octobre|octubre|novembre|noviembre|dez(ember)?|decembre|diciembre)$/;
/** Stands in where a date has no year, since it has every day. */
const LEAP_YEAR = 2000;
/** Day 0 of the count that spreadsheets use unless told otherwise. */
const DAY_ZERO = "1899-12-30";

function dayPart(text: string): string {
  return folded(text).replace(TIME, "").replace(WEEKDAY, "");
}

export function withoutTime(text: string): string {
  const colon = text.length > 10 ? text.indexOf(":") : -1;
  return colon < 0 ? text : text.slice(0, colon).replace(/(?:T|,? (?:at )?)\d\d?$/, "");
}

/** Gifts are in the past, so 99 is 1999. */
function fullYear(digits: string): number {
  if (digits.length === 4) return Number(digits);
  const year = 2000 + Number(digits);
  return year <= thisYear() + 1 ? year : year - 100;
}

/** As in "14-Mar", "March 14" and "3/14". With a point, it could be an amount. */
export function lacksYear(text: string): boolean {
  return NO_YEAR.test(dayPart(text));
}

export function withYear(text: string, year: number): string {
  return lacksYear(text) ? `${dayPart(text)}/${year}` : text;
}

export function looksLikeDate(text: string): boolean {
  const day = dayPart(withYear(text, LEAP_YEAR));
  const patterns = [YEAR_FIRST, YEAR_LAST, DAY_THEN_NAME, NAME_THEN_DAY];
  return !/^\d+$/.test(day) && patterns.some((pattern) => pattern.test(day));
}

/** A spreadsheet's count of days, from 1982 to 2064. A smaller number is more likely a slip. */
export function isDayNumber(text: string): boolean {
  return /^[345]\d{4}(?:[.,]\d+)?$/.test(text);
}

/** A heading such as "January", "Q1 2025" or "Week 3", in the words of `wordsOf`. */
export function isPeriod(words: string): boolean {
  return PERIOD.test(words);
}

interface Month {
  readonly month: number;
  readonly year: number | null;
}

/** In a column of months: "3", "Mar", "March 2025", "Mar-25" or "2025-03". */
export function monthIn(text: string): Month | undefined {
  const [, before, name = "", after] = MONTH_AND_YEAR.exec(folded(text)) ?? [];
  const isName = new RegExp(`^(${MONTH})$`).test(name) || FOREIGN_MONTH.test(name);
  const month = isName ? MONTH_NAMES.findIndex((it) => it.test(name)) + 1 : Number(name);
  const year = before ?? after;
  return month >= 1 && month <= 12 ? { month, year: year ? fullYear(year) : null } : undefined;
}

/** As a header, where a bare number is no month. */
export function monthInHeader(text: string): Month | undefined {
  return /[a-z]|\d{4}/i.test(text) ? monthIn(text) : undefined;
}

export function endOfMonth(year: number, month: number): string {
  return new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
}

export function readYearCell(text: string): number {
  if (/^(\d\d){1,2}$/.test(text)) return fullYear(text);
  throw new Refusal(`${quote(text)} is not a year. Write it like 2025.`, "year");
}

/** Null if the month and the day are both empty. A month with no day stands for its last. */
export function readDateParts(year: string, month: string, day: string): string | null {
  if (month + day === "") return null;
  const [named, text] = [monthIn(month), [year, month, day].join(" ").trim()];
  if (!named || !/^(\d\d?(st|nd|rd|th)?)?$/.test(day))
    throw new Refusal(`${quote(text)} is not a date.`);
  const inYear = named.year ?? readYearCell(year);
  if (day === "") return endOfMonth(inYear, named.month);
  return dateOf(inYear, named.month, Number.parseInt(day, 10), text);
}

export function readsTwoWays(text: string): boolean {
  const [, first, second] = YEAR_LAST.exec(dayPart(withYear(text, LEAP_YEAR))) ?? [];
  const [a, b] = [Number(first), Number(second)];
  return a !== b && Math.max(a, b) <= 12 && Math.min(a, b) >= 1;
}

/** The order that this cell proves its column to have. A day that never was proves nothing. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [, first, second, year = ""] = YEAR_LAST.exec(dayPart(withYear(text, LEAP_YEAR))) ?? [];
  const proves = (day: number, month: number): boolean =>
    day > 12 && month >= 1 && month <= 12 && day <= new Date(fullYear(year), month, 0).getDate();
  if (proves(Number(first), Number(second))) return "dmy";
  return proves(Number(second), Number(first)) ? "mdy" : undefined;
}

export function readDay(text: string, order?: DateOrder): string {
  const day = dayPart(text);
  const [, year, ...monthAndDay] = YEAR_FIRST.exec(day)?.filter(Boolean) ?? [];
  if (year) return dateOf(Number(year), Number(monthAndDay[0]), Number(monthAndDay[1]), text);

  const [, first, second, lastYear] = YEAR_LAST.exec(day) ?? [];
  if (lastYear) {
    const [a, b] = [Number(first), Number(second)];
    const [month, date] = (order ?? (b > 12 ? "mdy" : "dmy")) === "dmy" ? [b, a] : [a, b];
    return dateOf(fullYear(lastYear), month, date, text);
  }

  const [, ...parts] = DAY_THEN_NAME.exec(day) ?? NAME_THEN_DAY.exec(day) ?? [];
  const month = MONTH_NAMES.findIndex((name) => parts.some((part) => name.test(part))) + 1;
  const [date, namedYear] = parts.filter((part) => /^\d/.test(part));
  if (month > 0 && namedYear) return dateOf(fullYear(namedYear), month, Number(date), text);

  if (isDayNumber(day)) return daysLater(DAY_ZERO, Number.parseInt(day, 10));
  throw new Refusal(`${quote(text)} is not a date. Write it like 2025-03-14.`);
}
