import { changeManyGifts } from "../../book/bulk.ts";
import { DETAIL_COLUMNS, detailValues, saveDetails } from "../../book/donor-changes.ts";
import { getSettings } from "../../book/settings.ts";
import type { Sql } from "../../book/sqlite.ts";
import type { PlannedDonor } from "./donors.ts";
import type { Gift, Plan } from "./draft.ts";

function improvedDonors({ donors }: Plan): PlannedDonor[] {
  return [...new Set(donors.values())].filter(({ id, improved }) => id !== null && improved);
}

export function changesAnything(plan: Plan): boolean {
  const { newDonors, gifts, refunds, adoptedRefs, toKeepWaiting } = plan;
  const changes = [newDonors, gifts, refunds, adoptedRefs, toKeepWaiting, improvedDonors(plan)];
  return changes.some((list) => list.length > 0);
}

function nextId(sql: Sql, table: string): number {
  return sql.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table) + 1;
}

/** Returns the id of every donor that the book now has for the file. */
function saveDonors(sql: Sql, batch: number, plan: Plan): Map<PlannedDonor, number> {
  const firstId = nextId(sql, "donors");
  const ids = new Map(plan.newDonors.map((donor, index) => [donor, firstId + index]));
  sql.insertMany("donors", ["id", "batch", ...DETAIL_COLUMNS], plan.newDonors, (donor, index) => [
    firstId + index,
    batch,
    ...detailValues(donor),
  ]);
  for (const donor of plan.donors.values()) if (donor.id !== null) ids.set(donor, donor.id);
  for (const donor of improvedDonors(plan)) saveDetails(sql, ids.get(donor) as number, donor);
  const aliases = [...ids].flatMap(([{ newAliases }, id]) => newAliases.map((key) => [key, id]));
  sql.insertMany("aliases", ["key", "donor_id"], aliases, (alias) => alias);
  return ids;
}

export function applyPlan(sql: Sql, batch: number, plan: Plan): void {
  if (getSettings(sql).currency !== plan.currency) {
    sql.update("settings", 1, { currency: plan.currency });
  }
  const firstGiftId = nextId(sql, "gifts");
  const refunded = new Set(plan.refunds.map(({ gift }) => gift));
  const newIds = new Map<Gift, number>();

  const addGifts = (): void => {
    const donorIds = saveDonors(sql, batch, plan);
    const columns = ["id", "batch", "donor_id", "date", "cents", "fund", "note", "ref"];
    sql.insertMany("gifts", columns, plan.gifts, (gift, index) => {
      const { payer, date, cents, fund, note, ref } = gift;
      const donor = payer && plan.donors.get(payer);
      const donorId = (donor && donorIds.get(donor)) ?? null;
      if (refunded.has(gift)) newIds.set(gift, firstGiftId + index);
      return [firstGiftId + index, batch, donorId, date, cents, fund, note, ref];
    });
  };
  const addRefunds = (): void => {
    const columns = ["batch", "gift_id", "date", "cents", "ref"];
    sql.insertMany("refunds", columns, plan.refunds, ({ gift, date, cents, ref }) => {
      return [batch, "id" in gift ? gift.id : (newIds.get(gift) as number), date, cents, ref];
    });
  };
  changeManyGifts(sql, plan.gifts.length, addGifts, addRefunds);

  for (const [ref, giftId] of plan.adoptedRefs) sql.update("gifts", giftId, { ref });
  for (const id of plan.doneWaiting) sql.run("DELETE FROM waiting_refunds WHERE id = ?", id);
  sql.insertMany(
    "waiting_refunds",
    ["ref", "gift_ref", "date", "cents"],
    plan.toKeepWaiting,
    ({ ref, giftRef, date, cents }) => [ref, giftRef, date, cents],
  );
}
