import { nameKey } from "../../values/name.ts";
import { firstNameFirst } from "../../values/name-parts.ts";
import type { GiftRow, Payer, RefundRow, Row } from "./rows.ts";

// What a row says, before the book's time zone, merges and renames.

export const PAYER_FIELDS = ["name", "email", "envelope", "account", "address", "phone"] as const;
export const DETAILS = [
  "fund",
  "note",
  "method",
  "check",
  "inKind",
  "benefitCents",
  "ownTaxTreatment",
  "feeCents",
] as const;
/** All that can change in a row, besides its payer. */
export const ROW_FIELDS = ["date", "cents", "status", "givenBack", ...DETAILS] as const;

export type PayerField = (typeof PAYER_FIELDS)[number];
export type RowField = PayerField | (typeof ROW_FIELDS)[number];

export interface Said
  extends Partial<Pick<GiftRow, (typeof ROW_FIELDS)[number] | "writtenDate" | "text">>,
    Partial<Pick<RefundRow, "giftRef" | "returned">> {
  readonly kind: Row["kind"];
  readonly payer: Pick<Payer, PayerField> | null;
  readonly ref: string | null;
}

const OF_PAYER = new Set<RowField>(PAYER_FIELDS);

export function isPayerField(field: RowField): field is PayerField {
  return OF_PAYER.has(field);
}

/** Null for a blank. */
export function valueIn(said: Said, field: RowField): string | number | null {
  if (field === "date") return said.writtenDate ?? said.date ?? null;
  if (field === "givenBack") return said.givenBack?.cents ?? null;
  const value = (isPayerField(field) ? said.payer?.[field] : said[field]) || null;
  return field === "name" && `${value}`.includes(",") ? firstNameFirst(`${value}`) : value;
}

export function changedFields(before: Said, after: Said, fields: readonly RowField[]): RowField[] {
  return fields.filter((field) => valueIn(before, field) !== valueIn(after, field));
}

/** As written. Empty for none. */
export function dayOf(said: Said): string {
  return `${valueIn(said, "date") ?? ""}`;
}

export function contactOf({ payer }: Said): string | null {
  return payer?.email?.toLowerCase() ?? payer?.envelope ?? payer?.account ?? null;
}

/** Empty for nobody. */
export function whoOf(said: Said): string {
  return nameKey(`${valueIn(said, "name") ?? ""}`) || (contactOf(said) ?? "");
}

export function isMoney({ kind }: Said): boolean {
  return kind === "gift" || kind === "refund";
}

/** Whether both give it, and give it differently. */
export function differ<Value>(one?: Value | null, other?: Value | null): boolean {
  return Boolean(one && other && one !== other);
}
