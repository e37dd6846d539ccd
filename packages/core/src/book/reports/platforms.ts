import { inScope, type KnownScope } from "../scope.ts";
import { HAS_FEES } from "../storage/schema.ts";
import type { Sql } from "../storage/sqlite.ts";

/** What was banked is what was given, less the refunds and the fees. */
export interface PlatformTotal {
  readonly name: string;
  readonly givenCents: number;
  readonly refundedCents: number;
  readonly feeCents: number;
}

/** By how their ids start. */
const NAMES: Readonly<Record<string, string>> = {
  paypal: "PayPal",
  stripe: "Stripe",
  venmo: "Venmo",
  "open-collective": "Open Collective",
};

/** The largest first. Other gifts with a fee are listed together. */
export function platformTotals(sql: Sql, scope: KnownScope): PlatformTotal[] {
  const where = inScope(scope).add(HAS_FEES);
  const ofRefunds =
    "iif(refunded > 0, (SELECT total(fee) FROM refunds WHERE gift_id = gifts.id), 0)";
  return sql.all<PlatformTotal>(
    `SELECT ifnull(? ->> ('$."' || substr(ref, 1, instr(ref, ':') - 1) || '"'), 'Other') AS name,
       sum(cents) AS givenCents, sum(refunded) AS refundedCents, total(fee) + total(${ofRefunds}) AS feeCents
     FROM gifts INDEXED BY gifts_with_fees WHERE ${where} GROUP BY 1 ORDER BY 2 DESC`,
    JSON.stringify(NAMES),
    ...where.values,
  );
}
