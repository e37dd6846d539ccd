import { Refusal } from "../../base/refusal.ts";
import { counted, listedUpTo } from "../../base/text.ts";
import { folded } from "../../values/name.ts";
import {
  NO_BENEFIT,
  readTreatment,
  type TaxTreatment,
  TREATMENT_LABELS,
  TREATMENTS,
} from "../fields/treatment.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { Funds, treatmentsIn } from "./find.ts";

const MOST_NAMED = 8;

function spoiledGifts(sql: Sql): Map<number, string> {
  const treatmentOf = treatmentsIn(sql);
  const gifts = sql.tuples<[number, string | null, TaxTreatment | null]>(
    "id, fund, tax_treatment",
    "gifts WHERE benefit > 0",
  );
  const reasons = gifts.map(([id, fund, own]) => [id, NO_BENEFIT[treatmentOf(fund, own)]]);
  return new Map(reasons.filter((pair): pair is [number, string] => pair[1] !== undefined));
}

/** Refuses a change to many gifts whole, if it makes one that bought something a kind that may not. */
export function checkingBenefits(sql: Sql, field: string, change: () => void): void {
  const before = spoiledGifts(sql);
  change();
  const spoiled = [...spoiledGifts(sql)].filter(([id]) => !before.has(id));
  if (!spoiled[0]) return;
  const gifts = listedUpTo(MOST_NAMED, spoiled, ([id]) => `#${id}`);
  const advice = `First correct what got something in return: gift ${gifts}.`;
  throw new Refusal(`${spoiled[0][1]} ${advice}`, field);
}

export function setFundTreatment(sql: Sql, fund: string, treatment: TaxTreatment): void {
  sql.run("DELETE FROM fund_treatments WHERE key = ?", folded(fund));
  if (treatment !== "deductible") sql.insert("fund_treatments", { key: folded(fund), treatment });
}

export function editFund(sql: Sql, name: string, typed: string): Outcome {
  const { fund, gifts, spellings, taxTreatment: before } = new Funds(sql).find(name);
  const after = readTreatment(typed);
  if (!after) throw new Refusal(`Say which treatment: ${TREATMENTS.join(", ")}.`, "taxTreatment");
  if (after === before) return { summary: `The fund ${fund} is unchanged.`, details: [] };
  checkingBenefits(sql, "taxTreatment", () => setFundTreatment(sql, fund, after));
  const own = sql.number(
    "SELECT count(*) FROM gifts WHERE tax_treatment != ? AND fund IN (SELECT value FROM json_each(?))",
    after,
    JSON.stringify(spellings),
  );
  const kept = `${counted(own, "gift keeps a treatment of its own", "gifts keep a treatment of their own")}.`;
  return {
    summary: `Marked the fund ${fund} as "${TREATMENT_LABELS[after]}" (was "${TREATMENT_LABELS[before]}").`,
    details: [
      `That holds for ${counted(gifts - own, "gift")} so far, and for those to come.`,
      ...(own > 0 ? [kept] : []),
    ],
  };
}
