import { listed, quote } from "../../base/text.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import type { Difference, GiftRow } from "./rows.ts";
import { DETAILS } from "./said.ts";

const FIELDS = ["donor", "date", "cents", ...DETAILS] as const;
export type GiftField = (typeof FIELDS)[number];

/** A gift as a row had it, as the row has it now, or as the book has it. */
export type Version = Partial<Pick<GiftRow, GiftField>>;

export function fieldsThatDiffer(one: Version, other: Version): GiftField[] {
  return FIELDS.filter((field) => (one[field] || null) !== (other[field] || null));
}

/**
 * Three ways. A field that the sheet has changed takes the sheet's value, blank or not, and any
 * other stays as the book has it. Where both have changed one, and not alike, that is a conflict.
 */
export function merge(
  base: Version,
  sheet: Version,
  book: Version,
): { changes: GiftField[]; conflicts: GiftField[] } {
  const [unlike, edited] = [fieldsThatDiffer(book, sheet), fieldsThatDiffer(base, book)];
  const changes = fieldsThatDiffer(base, sheet).filter((field) => unlike.includes(field));
  return { changes, conflicts: changes.filter((field) => edited.includes(field)) };
}

/** As in "the amount from $250.00 to $205.00". */
export function describeDifferences(differences: readonly Difference[]): string {
  const each = differences.map(
    ({ what, before, after }) => `the ${what} from ${before} to ${after}`,
  );
  return listed(each, "and");
}

export function differencesIn(
  fields: readonly GiftField[],
  [before, after]: readonly [Version, Version],
  money: (cents: number) => string,
): Difference[] {
  return fields.map((field) => {
    const inWords = ({ [field]: value }: Version): string => {
      if (!value) return field === "donor" ? "anonymous" : "none";
      if (typeof value === "string") return field === "date" ? value : quote(value);
      return typeof value === "number" ? money(value) : value.details.name;
    };
    const label = GIFT_FIELDS.all.find(({ key }) => key === field)?.label.toLowerCase();
    const what = label ?? field.replace("cents", "amount");
    return { what, before: inWords(before), after: inWords(after) };
  });
}
