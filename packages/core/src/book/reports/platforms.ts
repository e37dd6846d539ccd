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

/**
 * The largest first. Other gifts with a fee are listed together. Here alone a refund counts on its
 * own day, and not on its gift's, since that is when the platform took it.
 */
export function platformTotals(sql: Sql, scope: KnownScope): PlatformTotal[] {
  const [ofGifts, ofRefunds] = [inScope(scope).add(HAS_FEES), inScope(scope)];
  return sql.all<PlatformTotal>(
    `WITH taken AS (
       SELECT gifts.ref, fund, ifnull(refunds.date, gifts.date) AS date, refunds.cents, refunds.fee
       FROM refunds CROSS JOIN gifts ON gifts.id = gift_id
       WHERE EXISTS (SELECT 1 FROM gifts WHERE id = gift_id AND (${HAS_FEES}))
     ), money AS (
       SELECT ref, cents AS given, 0 AS refunded, fee FROM gifts INDEXED BY gifts_with_fees WHERE ${ofGifts}
       UNION ALL SELECT ref, 0, cents, fee FROM taken WHERE ${ofRefunds}
     )
     SELECT ifnull(? ->> ('$."' || substr(ref, 1, instr(ref, ':') - 1) || '"'), 'Other') AS name,
       sum(given) AS givenCents, sum(refunded) AS refundedCents, total(fee) AS feeCents
     FROM money GROUP BY 1 ORDER BY 2 DESC`,
    ...ofGifts.values,
    ...ofRefunds.values,
    JSON.stringify(NAMES),
  );
}
