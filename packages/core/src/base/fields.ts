import { Refusal } from "./refusal.ts";
import { grouped, listed, quote } from "./text.ts";

export interface FieldOption {
  readonly value: string;
  readonly label: string;
}

/** One thing to ask for. Each front end draws a list of these as a form. */
export interface Field {
  readonly name: string;
  readonly label: string;
  /** What the field holds at first. */
  readonly value: string;
  readonly hint?: string;
  /** If present, the answer is one of these. */
  readonly options?: readonly FieldOption[];
  readonly kind?: "number" | "amount" | "email" | "paragraph" | "donor" | "fund" | "file";
  /** Most people never need it, so it is one step away unless it holds something. */
  readonly extra?: boolean;
}

/** What was typed, by field name. */
export type Values = Readonly<Record<string, string | undefined>>;

export function readOneOf<Allowed extends string>(
  text: string,
  allowed: readonly Allowed[],
  field: string,
): Allowed {
  const found = allowed.find((option) => option === String(text).trim().toLowerCase());
  if (found !== undefined) return found;
  throw new Refusal(`${quote(String(text))} is not a choice. Use ${listed(allowed)}.`, field);
}

/** An option that is misspelled must not pass for none, as `{ yaer: 2026 }` would for all time. */
export function checkOptions(given: unknown, names: readonly string[]): void {
  for (const [name, value] of Object.entries(typeof given === "object" ? (given ?? {}) : {})) {
    if (value !== undefined && !names.includes(name))
      throw new Refusal(`There is no option ${quote(name)}. Use ${listed(names)}.`, name);
  }
}

/** Of a form's or a command's values, those with these names. */
export function only(values: Values, names: readonly string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

export interface WholeNumberRule {
  readonly what: string;
  readonly least: number;
  readonly most: number;
  readonly field?: string;
  /** A year is written with no comma. */
  readonly isYear?: boolean;
}

export function readWholeNumber(given: string | number, rule: WholeNumberRule): number {
  const text = String(given).trim();
  const written = rule.isYear ? String : grouped;
  const digits = text.replaceAll(",", "");
  const isWhole = /^\d{1,15}$/.test(digits) && [digits, written(Number(digits))].includes(text);
  const number = isWhole ? Number(digits) : Number.NaN;
  if (number >= rule.least && number <= rule.most) return number;
  const range = `from ${written(rule.least)} to ${written(rule.most)}`;
  throw new Refusal(
    `${rule.what} must be a whole number ${range}, not ${quote(text)}.`,
    rule.field,
  );
}
