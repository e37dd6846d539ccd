import { readOneOf, readWholeNumber } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import { DATE_ORDERS, type DateOrder, MONTHS, monthNamed, readDate } from "../values/date.ts";
import {
  type Description,
  type Stored,
  StoredFields,
  type Typed,
  typedValue,
  withFormerValue,
} from "./fields/stored.ts";
import { line, paragraph } from "./fields/texts.ts";
import { SHEET_PREFIX } from "./storage/keys.ts";
import type { Sql } from "./storage/sqlite.ts";
import type { Outcome } from "./types.ts";

let currencies: ReadonlySet<string> | undefined;

export function isCurrency(code: string): boolean {
  if (code === "USD") return true;
  currencies ??= new Set(Intl.supportedValuesOf("currency"));
  return currencies.has(code);
}

function readCurrency(text: string): string {
  const code = text.trim().toUpperCase();
  if (isCurrency(code)) return code;
  throw new Refusal(`${quote(text)} is not a currency. Use a code such as USD or EUR.`, "currency");
}

/** The two things that can be said to a donor who got nothing of worth in return. */
export const WORDINGS = {
  standard: "No goods or services were provided in exchange for these gifts.",
  religious:
    "No goods or services were provided in exchange for these gifts, other than intangible religious benefits.",
} as const;

function readSentence(text: string, field: string): string {
  const named = Object.entries(WORDINGS).find(([name]) => name === text.trim().toLowerCase());
  return named?.[1] ?? paragraph("The statement's sentence", 2000)(text, field) ?? "";
}

function readMonth(text: string, field: string): number {
  const rule = { what: "The fiscal year's first month", least: 1, most: 12, field };
  return monthNamed(String(text).trim().toLowerCase()) || readWholeNumber(text, rule);
}

function readTimeZone(text: string, field: string): string {
  const timeZone = text.trim();
  try {
    return timeZone && new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new Refusal(`${quote(text)} is not a time zone. Write it like America/Chicago.`, field);
  }
}

const FIELDS = {
  organizationName: {
    column: "organization_name",
    label: "Organization's name",
    about: "it heads each statement",
    hint: "It heads each year statement.",
    read: orEmpty(line("The organization's name", 200)),
  },
  currency: {
    column: "currency",
    label: "Currency",
    about: "such as USD or EUR",
    hint: "A code such as USD or EUR. Ratings count in its units.",
    read: readCurrency,
  },
  deductible: {
    column: "deductible",
    label: "Tax status",
    about: "yes or no: whether gifts to the organization are tax deductible",
    hint: "Gifts to a church or a 501(c)(3) charity are. Those to a social club or a civic league are not.",
    options: [
      { value: "", label: "Not answered yet" },
      { value: "yes", label: "Yes, gifts to us are deductible" },
      { value: "no", label: "No, gifts to us are not deductible" },
    ],
    read: (text: string, field: string): "yes" | "no" | "" =>
      text.trim() ? readOneOf(text, ["yes", "no"] as const, field) : "",
  },
  statementText: {
    column: "statement_text",
    label: "Sentence on statements",
    about: 'for donors who got nothing back: "standard", "religious", or your own',
    hint: 'For donors who got nothing back. Type "religious" for the wording on intangible religious benefits, "standard" for the usual one, or your own.',
    kind: "paragraph",
    read: readSentence,
  },
  organizationAddress: {
    column: "organization_address",
    label: "Organization's address",
    about: "for the letterhead",
    kind: "paragraph",
    extra: true,
    read: orEmpty(paragraph("The organization's address", 300)),
  },
  taxId: {
    column: "tax_id",
    label: "Tax id",
    about: "for the letterhead, such as an EIN",
    extra: true,
    read: orEmpty(line("The tax id", 50)),
  },
  signer: {
    column: "signer",
    label: "Signer",
    about: "who signs the statements",
    hint: "Who signs the statements, such as: Pat Doe, Treasurer.",
    extra: true,
    read: orEmpty(line("The signer", 200)),
  },
  letterText: {
    column: "letter_text",
    label: "Letter text",
    about: "your words of thanks, above the gifts",
    hint: "Your words of thanks, above the gifts on each statement.",
    kind: "paragraph",
    extra: true,
    read: orEmpty(paragraph("The letter's text", 2000)),
  },
  thanksText: {
    column: "thanks_text",
    label: "Thank-you text",
    about: "what a thank-you letter says, below its greeting",
    hint: "What a thank-you letter says, below its greeting.",
    kind: "paragraph",
    extra: true,
    read: orEmpty(paragraph("The thank-you text", 2000)),
  },
  fiscalStart: {
    column: "fiscal_start",
    label: "Fiscal year's first month",
    about: "the fiscal year's first month, such as 7 for July",
    options: MONTHS.map((label, at) => ({ value: `${at + 1}`, label })),
    extra: true,
    read: readMonth,
  },
  dateOrder: {
    column: "date_order",
    label: "Typed dates",
    about: "for typed dates such as 3/4/2026: mdy (month first) or dmy (day first)",
    options: [
      { value: "", label: "Ask when in doubt" },
      { value: "mdy", label: "Month first: 12/31/2025" },
      { value: "dmy", label: "Day first: 31/12/2025" },
    ],
    extra: true,
    read: (text: string, field: string): DateOrder | "" =>
      text.trim() ? readOneOf(text, DATE_ORDERS, field) : "",
  },
  timeZone: {
    column: "time_zone",
    label: "Time zone",
    about: "such as America/Chicago, for files with times in UTC",
    hint: "Such as America/Chicago. It dates the gifts in files that have times in UTC.",
    extra: true,
    read: readTimeZone,
  },
} as const satisfies Record<string, Description>;

export const SETTING_FIELDS = new StoredFields(FIELDS);
export type Settings = Stored<typeof FIELDS>;
export type SettingChanges = Partial<Settings> | Typed<typeof FIELDS>;

function orEmpty(read: ReturnType<typeof line>): (text: string, field: string) => string {
  return (text, field) => read(text, field) ?? "";
}

export function getSettings(sql: Sql): Settings {
  return sql.first<Settings>(`SELECT ${SETTING_FIELDS.selection} FROM settings`) as Settings;
}

/** Only a book in US dollars speaks of US taxes. */
export function isAmerican({ currency }: Settings): boolean {
  return currency === "USD";
}

export function claimsDeduction(settings: Settings): boolean {
  return isAmerican(settings) && settings.deductible === "yes";
}

/** What a book has to be told before its first statement, if anything. */
export function deductibleQuestion(settings: Settings): string | undefined {
  if (!isAmerican(settings) || settings.deductible) return undefined;
  return `Are gifts to your organization tax deductible? ${FIELDS.deductible.hint}`;
}

export function readTypedDate(sql: Sql, text: string): string {
  return readDate(text, "date", getSettings(sql).dateOrder);
}

export function changeSettings(sql: Sql, changes: SettingChanges): Outcome {
  const before = getSettings(sql);
  const after = SETTING_FIELDS.read(changes as Typed<typeof FIELDS>, before);
  const changed = SETTING_FIELDS.changed(before, after);
  if (changed.length === 0) return { summary: "The settings are as they were.", details: [] };

  const details: string[] = [];
  if (after.currency !== before.currency && sql.number("SELECT count(*) FROM day_totals") > 0) {
    // A platform says what its amounts are in. Typed amounts may only have been labelled wrongly.
    const query = "SELECT 1 FROM gifts WHERE ref IS NOT NULL AND ref NOT LIKE ? LIMIT 1";
    if (sql.first(query, `${SHEET_PREFIX}%`)) {
      throw new Refusal(
        `This book holds gifts imported in ${before.currency}. Start another book for ${after.currency}.`,
        "currency",
      );
    }
    details.push(
      `No amount was converted: what was ${before.currency} now reads as ${after.currency}.`,
    );
  }
  sql.update("settings", 1, SETTING_FIELDS.row(after));
  const labels = changed.map((field) => {
    const was = typedValue(field, before);
    return was ? withFormerValue(field.label.toLowerCase(), was) : field.label.toLowerCase();
  });
  return { summary: `Changed the ${listed(labels, "and")}.`, details };
}
