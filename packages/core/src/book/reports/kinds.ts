import { type TaxTreatment, TREATMENTS } from "../fields/treatment.ts";
import { treatmentsIn } from "../funds/find.ts";
import { conditionsOf } from "../gifts/query.ts";
import { inScope, type KnownScope, type Scope, STILL_STANDS } from "../scope.ts";
import { claimsDeduction, getSettings } from "../settings.ts";
import { HAS_TAX_DETAILS } from "../storage/schema.ts";
import type { Sql } from "../storage/sqlite.ts";

export interface KindTotal {
  readonly taxTreatment: TaxTreatment;
  readonly totalCents: number;
  /** The value of what was given in return. */
  readonly benefitCents: number;
}

/** By donor, as a statement has it. Null where that claims no sum, or lacks a value to take off. */
export function deductibleSums(sql: Sql, scope: Scope): (donorId: number) => number | null {
  if (!claimsDeduction(getSettings(sql))) return () => null;
  const where = conditionsOf(sql, { ...scope, taxTreatment: "deductible" }).add("cents > refunded");
  const sums = `(SELECT donor_id, iif(max(benefit IS NULL AND benefit_note NOT NULL), NULL,
    sum(max(0, cents - refunded - ifnull(benefit, 0)))) AS cents FROM gifts WHERE ${where} GROUP BY 1)`;
  const byDonor = new Map(
    sql.tuples<[number, number | null]>("donor_id, cents", sums, ...where.values),
  );
  return (id) => (byDonor.has(id) ? (byDonor.get(id) ?? null) : 0);
}

/** Each fund's stored total is of its fund's kind, but for the few gifts that say otherwise. */
export function kindTotals(sql: Sql, scope: KnownScope): KindTotal[] {
  const [where, treatmentOf] = [inScope(scope), treatmentsIn(sql)];
  const special = `gifts INDEXED BY gifts_with_tax_details WHERE (${HAS_TAX_DETAILS}) AND ${where}`;
  const sums = sql.all<{
    fund: string | null;
    own: TaxTreatment | null;
    net: number;
    benefit: number;
  }>(
    `SELECT fund, own, total(net) AS net, total(benefit) AS benefit FROM (
       SELECT fund, NULL AS own, sum(net) AS net, 0 AS benefit FROM day_totals WHERE ${where} GROUP BY fund
       UNION ALL SELECT fund, NULL, refunded - cents, 0 FROM ${special}
       UNION ALL SELECT fund, tax_treatment, cents - refunded, benefit * ${STILL_STANDS} FROM ${special}
     ) GROUP BY 1, 2`,
    ...[where, where, where].flatMap(({ values }) => values),
  );
  return TREATMENTS.map((taxTreatment) => {
    const own = sums.filter((it) => treatmentOf(it.fund, it.own) === taxTreatment);
    const sum = (key: "net" | "benefit"): number => own.reduce((all, it) => all + it[key], 0);
    return { taxTreatment, totalCents: sum("net"), benefitCents: sum("benefit") };
  }).filter(({ totalCents, benefitCents }) => totalCents + benefitCents > 0);
}
