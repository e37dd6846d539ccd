import { Refusal } from "../../base/refusal.ts";
import { counted, listedUpTo } from "../../base/text.ts";
import { folded } from "../../donors/name.ts";
import {
  readTreatment,
  type TaxTreatment,
  TREATMENT_LABELS,
  TREATMENTS,
} from "../fields/treatment.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { Funds, treatmentsIn } from "./find.ts";

export const SPOILS_IRA = "Anything given in return spoils a distribution from an IRA.";
const MOST_NAMED = 8;

/** After a change to many gifts at once, which is then refused whole. */
export function checkDistributions(sql: Sql, field: string): void {
  const treatmentOf = treatmentsIn(sql);
  const spoiled = sql
    .tuples<[number, string | null, TaxTreatment | null]>(
      "id, fund, tax_treatment",
      "gifts WHERE benefit > 0",
    )
    .filter(([, fund, own]) => treatmentOf(fund, own) === "ira");
  if (spoiled.length === 0) return;
  const gifts = listedUpTo(MOST_NAMED, spoiled, ([id]) => `#${id}`);
  throw new Refusal(
    `${SPOILS_IRA} First correct what got something in return: gift ${gifts}.`,
    field,
  );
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
  setFundTreatment(sql, fund, after);
  checkDistributions(sql, "taxTreatment");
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
