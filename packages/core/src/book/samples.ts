import { Refusal } from "../base/refusal.ts";
import { listed } from "../base/text.ts";
import { thisYear } from "../donors/date.ts";
import { SAMPLE_DONORS } from "../donors/demo.ts";
import { addDonor } from "./donors/changes.ts";
import { give } from "./gifts/changes.ts";
import type { Sql } from "./storage/sqlite.ts";
import type { Outcome } from "./types.ts";

export function isEmpty(sql: Sql): boolean {
  return !sql.first("SELECT 1 FROM donors UNION ALL SELECT 1 FROM gifts LIMIT 1");
}

/** The driver's three donors: what they started with last year, and their donation today. */
export function addSamples(sql: Sql, batch: number): Outcome {
  if (!isEmpty(sql)) throw new Refusal("The sample donors can only be added to an empty book.");
  const lastYear = `${thisYear() - 1}-06-01`;
  for (const { name, start, donation } of SAMPLE_DONORS) {
    addDonor(sql, batch, { name });
    const gift = { donor: name, note: "Sample gift" };
    if (start > 0) give(sql, batch, { ...gift, amount: `${start}`, date: lastYear, fund: "Roof" });
    give(sql, batch, { ...gift, amount: `${donation}`, fund: "General" });
  }
  const names = SAMPLE_DONORS.map(({ name }) => name);
  return {
    summary: `Added the sample donors ${listed(names, "and")}.`,
    details: ["Undo removes them again."],
  };
}
