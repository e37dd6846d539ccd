import { Refusal } from "../../../base/refusal.ts";
import { checkAgainstRefunds, saveCorrection } from "../../gifts/changes.ts";
import { findGift } from "../../gifts/find.ts";
import type { GiftFacts } from "../../gifts/read.ts";
import { checkGift } from "../../gifts/rules.ts";
import { nameAlias } from "../../storage/keys.ts";
import type { Sql } from "../../storage/sqlite.ts";
import type { GiftRecord } from "../../types.ts";
import type { StoredGift } from "../matching/stored.ts";
import type { Plan, Update } from "../plan.ts";
import { DETAIL_KEYS, type GiftRow, type Row, settle } from "../rows.ts";
import { invalid } from "../verdicts.ts";

export function changesDonor({ change }: Row): boolean {
  return change?.differences.some(({ key }) => key === "donor") === true;
}

/** The gift with what its row has changed, and nothing else. */
function updated(before: GiftRecord, row: GiftRow): GiftFacts {
  const changes = row.change?.differences.map(({ key }) => {
    if (key === "cents") {
      return {
        amountCents: row.cents,
        inKind: row.inKind ?? null,
        feeCents: row.feeCents ?? before.feeCents,
      };
    }
    return key === "donor" ? {} : { [key]: row[key] };
  });
  return Object.assign({ ...before }, ...(changes ?? []));
}

function invalidUnless(row: GiftRow, giftId: number, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = `Gift #${giftId} cannot be updated. ${error.reason}`;
    settle(row, { ...invalid(reason), answer: "update" });
  }
}

function planUpdate(plan: Plan, row: GiftRow, gift: StoredGift): void {
  const before = findGift(plan.sql, gift.id);
  const after = updated(before, row);
  plan.updates.push({ row, before, after });
  plan.changedCents += after.amountCents - before.amountCents;
  row.bookCents = after.amountCents;
  // The file's refunds are then taken off the gift as it will be.
  const donor = changesDonor(row) ? row.donor : gift.donor;
  Object.assign(gift, { cents: after.amountCents, date: after.date, donor });
}

/** Only once the refunds are planned, since a gift's refund may be mended along with it. */
export function checkUpdates({ sql, updates, deleted, treatmentOf }: Plan): void {
  const replaced = new Set(deleted.flatMap(({ table, id }) => (table === "refunds" ? id : [])));
  for (const { row, before, after } of updates) {
    const refunds = before.refunds.filter(({ id }) => !replaced.has(id));
    const refundedCents = refunds.reduce((sum, { amountCents }) => sum + amountCents, 0);
    invalidUnless(row, before.id, () => {
      checkGift(after.amountCents, after, treatmentOf(after.fund, after.ownTaxTreatment));
      checkAgainstRefunds(sql, { ...before, refunds, refundedCents }, after);
    });
  }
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
  const donorId = row.donor?.id ?? null;
  saveCorrection(sql, before, changesDonor(row) ? { ...after, donorId } : after);
  sql.run("UPDATE former_gifts SET outdated = 1 WHERE gift_id = ?", before.id);
  // A correction of the treasurer's may stand, so the gift itself does not tell what the row said.
  const details = JSON.stringify(
    Object.fromEntries(DETAIL_KEYS.map((key) => [key, row[key] ?? null])),
  );
  const removed = row.donor && donorId === null ? nameAlias(row.donor.details.name) : null;
  const said = {
    donor_id: donorId,
    removed_donor: removed,
    date: row.date,
    cents: row.cents,
    details,
  };
  sql.insert("former_gifts", { gift_id: before.id, ...said });
}
