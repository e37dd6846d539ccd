import type { Basis, FileRows } from "./plan.ts";
import { type GiftRow, isNew, type Row } from "./rows.ts";
import { AMONG } from "./stored.ts";
import { doubt, NEW, NO_PAYER } from "./verdicts.ts";

/**
 * Money that comes back to us is its first payer's, whoever its row names. Unless it was won back,
 * it is a gift only if it undoes the refund of one, and then it is asked about.
 */
export function traceReversals({ sql, directory }: Basis, { rows }: FileRows): void {
  const reversals = rows.filter((row): row is GiftRow => row.kind === "gift" && !!row.undoes);
  if (reversals.length === 0) return;
  const refs = rows.flatMap(
    (row) => ("giftRef" in row ? row.giftRef : "undoes" in row && row.undoes) || [],
  );
  const stored = `(SELECT ref, donor_id FROM gifts UNION ALL
    SELECT refunds.ref, donor_id FROM refunds JOIN gifts ON gifts.id = gift_id) WHERE ref ${AMONG}`;
  const inBook = sql.tuples<[string, number | null]>("ref, donor_id", stored, JSON.stringify(refs));
  const payers = new Map<string | null | undefined, Row["donor"]>(
    inBook.map(([ref, id]) => [ref, directory.byId(id)]),
  );
  for (const row of rows)
    if (row.kind === "gift" && isNew(row) && row.ref) payers.set(row.ref, row.donor);
  for (const row of rows) {
    if (row.kind !== "refund" || !isNew(row) || !row.ref) continue;
    if (payers.has(row.giftRef) || !row.payment)
      payers.set(row.ref, payers.get(row.giftRef) ?? row.donor);
  }
  for (const row of reversals.filter(({ undoes }) => payers.has(undoes))) {
    row.donor = payers.get(row.undoes) ?? null;
    if (row.verdict === NO_PAYER) row.verdict = NEW;
    else if (row.verdict.outcome === "skipped")
      row.verdict = doubt("reversal", "It may give us back a gift that was refunded.");
  }
}
