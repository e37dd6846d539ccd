import { capitalized } from "../../base/text.ts";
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

/** From how its ids start, as "open-collective:" does. */
function nameOf(issuer: string): string {
  return issuer === "paypal" ? "PayPal" : issuer.split("-").map(capitalized).join(" ");
}

/**
 * The largest first. Other gifts with a fee are listed together. Here alone a refund counts on its
 * own day, and not on its gift's, since that is when the platform took it.
 */
export function platformTotals(sql: Sql, scope: KnownScope): PlatformTotal[] {
  const [ofGifts, ofRefunds] = [inScope(scope).add(HAS_FEES), inScope(scope)];
  const totals = sql.all<PlatformTotal>(
    `WITH taken AS (
       SELECT gifts.ref, fund, ifnull(refunds.date, gifts.date) AS date, refunds.cents, refunds.fee
       FROM refunds CROSS JOIN gifts ON gifts.id = gift_id
       WHERE EXISTS (SELECT 1 FROM gifts WHERE id = gift_id AND (${HAS_FEES}))
     ), money AS (
       SELECT ref, cents AS given, 0 AS refunded, fee FROM gifts INDEXED BY gifts_with_fees WHERE ${ofGifts}
       UNION ALL SELECT ref, 0, cents, fee FROM taken WHERE ${ofRefunds}
     )
     SELECT iif(issuer IN ('', 'sheet', 'kermis'), 'other', issuer) AS name,
       sum(given) AS givenCents, sum(refunded) AS refundedCents, total(fee) AS feeCents
     FROM (SELECT *, ifnull(substr(ref, 1, instr(ref, ':') - 1), '') AS issuer FROM money) GROUP BY 1 ORDER BY 2 DESC`,
    ...ofGifts.values,
    ...ofRefunds.values,
  );
  return totals.map((total) => ({ ...total, name: nameOf(total.name) }));
}
