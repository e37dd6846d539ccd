import { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import { SHEET_PREFIX } from "./storage/keys.ts";
import type { Sql } from "./storage/sqlite.ts";
import { type Description, StoredFields } from "./stored-fields.ts";
import { line, paragraph } from "./texts.ts";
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
  statementText: {
    column: "statement_text",
    label: "Sentence on statements",
    about: "the sentence on goods and services",
    hint: "Say whether donors got anything in return.",
    kind: "paragraph",
    read: orEmpty(paragraph("The statement's sentence", 2000)),
  },
} as const satisfies Record<string, Description>;

export const SETTING_FIELDS = new StoredFields(FIELDS);
export type Settings = { readonly [Name in keyof typeof FIELDS]: string };

function orEmpty(read: ReturnType<typeof line>): (text: string, field: string) => string {
  return (text, field) => read(text, field) ?? "";
}

export function getSettings(sql: Sql): Settings {
  return sql.first<Settings>(`SELECT ${SETTING_FIELDS.selection} FROM settings`) as Settings;
}

export function changeSettings(sql: Sql, changes: Partial<Settings>): Outcome {
  const before = getSettings(sql);
  const after = SETTING_FIELDS.read(changes, before);
  const changed = SETTING_FIELDS.changed(before, after);
  if (changed.length === 0) return { summary: "The settings are as they were.", details: [] };

  const details: string[] = [];
  if (after.currency !== before.currency && sql.number("SELECT count(*) FROM periods") > 0) {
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
  const labels = changed.map(({ label }) => label.toLowerCase());
  return { summary: `Changed the ${listed(labels, "and")}.`, details };
}
