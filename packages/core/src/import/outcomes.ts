import { counted } from "../base/text.ts";
import type { Row } from "../book/intake/rows.ts";
import type { RowOutcome } from "../book/intake/verdicts.ts";

/** A changed row shows as that until it is answered, whether it is in doubt or stops nothing. */
export type ShownOutcome = RowOutcome | "changed";

export function shownOutcome({ change, verdict: { outcome } }: Row): ShownOutcome {
  return change && (outcome === "doubt" || outcome === "already") ? "changed" : outcome;
}

export const OUTCOMES: Readonly<Record<ShownOutcome, [word: string, one: string, many: string]>> = {
  new: ["New", "new row", "new rows"],
  changed: ["Changed", "changed row", "changed rows"],
  updated: ["Updated", "updated row", "updated rows"],
  already: ["In the book", "row in the book", "rows in the book"],
  doubt: ["In doubt", "row in doubt", "rows in doubt"],
  skipped: ["Skipped", "skipped row", "skipped rows"],
  invalid: ["Invalid", "invalid row", "invalid rows"],
};

export function rowsWith(rows: readonly Row[], outcome: RowOutcome): Row[] {
  return rows.filter(({ verdict }) => verdict.outcome === outcome);
}

export const GONE = "Gone from the file or void in it, and still in the book until you remove it";

export function someGone(count: number): string {
  return `${counted(count, "entry in the book is", "entries in the book are")} gone from the file, or void in it.`;
}
