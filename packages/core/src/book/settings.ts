import { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import { SHEET_PREFIX } from "./storage/keys.ts";
import type { Sql } from "./storage/sqlite.ts";
import { readLine, readParagraph } from "./texts.ts";
import type { Outcome, Settings } from "./types.ts";

export const SETTING_LABELS: Readonly<Record<keyof Settings, string>> = {
  organizationName: "Organization's name",
  currency: "Currency",
  statementText: "Sentence on statements",
};

export function getSettings(sql: Sql): Settings {
  return sql.first<Settings>(`
    SELECT organization_name AS organizationName, currency, statement_text AS statementText
    FROM settings`) as Settings;
}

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

export function changeSettings(sql: Sql, changes: Partial<Settings>): Outcome {
  const before = getSettings(sql);
  const after: Settings = {
    organizationName:
      readLine(changes.organizationName ?? before.organizationName, "organizationName") ?? "",
    currency: readCurrency(changes.currency ?? before.currency),
    statementText:
      readParagraph(changes.statementText ?? before.statementText, "statementText") ?? "",
  };
  const changed = (Object.keys(after) as (keyof Settings)[]).filter(
    (key) => after[key] !== before[key],
  );
  if (changed.length === 0) return { summary: "The settings are as they were.", details: [] };

  const details: string[] = [];
  if (changed.includes("currency") && sql.number("SELECT count(*) FROM periods") > 0) {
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
  sql.update("settings", 1, {
    organization_name: after.organizationName,
    currency: after.currency,
    statement_text: after.statementText,
  });
  const labels = changed.map((key) => SETTING_LABELS[key].toLowerCase());
  return { summary: `Changed the ${listed(labels, "and")}.`, details };
}
