import { Refusal } from "../../../base/refusal.ts";
import { checkAgainstRefunds, keepFormerVersion, saveCorrection } from "../../gifts/changes.ts";
import { findGift } from "../../gifts/find.ts";
import type { GiftFacts } from "../../gifts/read.ts";
import { checkGift } from "../../gifts/rules.ts";
import type { Sql } from "../../storage/sqlite.ts";
import type { GiftRecord } from "../../types.ts";
import type { StoredGift } from "../matching/stored.ts";
import type { Plan, Update } from "../plan.ts";
import { type GiftRow, settle } from "../rows.ts";
import { invalid } from "../verdicts.ts";

/** The gift with what its row has changed, and nothing else. */
function updated(before: GiftRecord, row: GiftRow): GiftFacts {
  const changes = row.change?.differences.map(({ key }) => {
    if (key === "cents") return { amountCents: row.cents, inKind: row.inKind ?? null };
    return key === "donor" ? {} : { [key]: row[key] };
  });
  return Object.assign({ ...before }, ...(changes ?? []));
}

function planUpdate(plan: Plan, row: GiftRow, gift: StoredGift): void {
  const before = findGift(plan.sql, gift.id);
  const after = updated(before, row);
  try {
    checkGift(after.amountCents, after);
    checkAgainstRefunds(plan.sql, before, after);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = `Gift #${gift.id} cannot be updated. ${error.reason}`;
    settle(row, { ...invalid(reason), answer: "update" });
    return;
  }
  plan.updates.push({ row, before, after });
  plan.changedCents += after.amountCents - before.amountCents;
  plan.answers.rememberUpdateFrom(gift);
  row.bookCents = after.amountCents;
  // The file's refunds are then taken off the gift as it will be.
  Object.assign(gift, { cents: after.amountCents, date: after.date });
}

/** Of several rows that replace one gift, the largest updates it, and the others are new gifts. */
export function planUpdates(plan: Plan): void {
  const rows = plan.giftRows.filter(({ verdict }) => verdict.outcome === "updated");
  const gifts = plan.stored.giftsById(rows.map(({ change }) => change?.giftId ?? 0));
  const done = new Set<StoredGift>();
  for (const row of rows.sort((a, b) => b.cents - a.cents)) {
    const gift = gifts.get(row.change?.giftId ?? 0) as StoredGift;
    if (done.has(gift)) {
      Object.assign(row, { deposit: row.deposit ?? gift.deposit, bookCents: undefined });
      settle(row, { outcome: "new", reason: `it is split off gift #${gift.id}`, answer: "update" });
    } else planUpdate(plan, row, gift);
    done.add(gift);
  }
}

/** Only once the new donors have their ids. */
export function saveUpdate(sql: Sql, { row, before, after }: Update): void {
  const said = { donorId: row.donor?.id ?? null, date: row.date, amountCents: row.cents };
  const isMoved = row.change?.differences.some(({ key }) => key === "donor");
  const gift = isMoved ? { ...after, donorId: said.donorId } : after;
  saveCorrection(sql, before, gift);
  // Where a correction of the treasurer's stands, the row must still be known the next time.
  const keys = ["donorId", "date", "amountCents"] as const;
  if (keys.some((key) => said[key] !== gift[key])) keepFormerVersion(sql, before.id, said);
}
