import { DETAIL_COLUMNS, detailValues, saveDetails } from "../donors/changes.ts";
import { getSettings } from "../settings.ts";
import { changeManyGifts } from "../storage/bulk.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { PlannedDonor } from "./donors.ts";
import type { Gift, Plan, PlannedRefund } from "./draft.ts";
import type { GiftEntry } from "./entries.ts";

function improvedDonors({ donors }: Plan): PlannedDonor[] {
  return [...new Set(donors)].filter(({ id, improved }) => id !== null && improved);
}

export function changesAnything(plan: Plan): boolean {
  const { newDonors, gifts, refunds, adoptedRefs, adoptedRefundRefs, toKeepWaiting } = plan;
  const changes = [
    newDonors,
    gifts,
    refunds,
    adoptedRefs,
    adoptedRefundRefs,
    toKeepWaiting,
    improvedDonors(plan),
  ];
  return changes.some((list) => list.length > 0);
}

/** Rows inserted in one go get this id and those after it, in order. */
function nextId(sql: Sql, table: string): number {
  return sql.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table) + 1;
}

/** Returns the donor's id for each of the file's payers. */
function saveDonors(sql: Sql, batch: number, plan: Plan): (number | undefined)[] {
  const firstId = nextId(sql, "donors");
  const ids = new Map(plan.newDonors.map((donor, index) => [donor, firstId + index]));
  sql.insertMany("donors", DETAIL_COLUMNS, plan.newDonors, detailValues, { batch });
  for (const donor of plan.donors) if (donor.id !== null) ids.set(donor, donor.id);
  for (const donor of improvedDonors(plan)) saveDetails(sql, ids.get(donor) as number, donor);
  const aliases = [...ids].flatMap(([{ newAliases }, id]) => newAliases.map((key) => [key, id]));
  sql.insertMany("aliases", ["key", "donor_id"], aliases, (alias) => alias);
  return plan.donors.map((donor) => ids.get(donor));
}

export function applyPlan(sql: Sql, batch: number, plan: Plan): void {
  if (getSettings(sql).currency !== plan.currency) {
    sql.update("settings", 1, { currency: plan.currency });
  }
  const firstGiftId = nextId(sql, "gifts");

  const addGifts = (): void => {
    const donorIds = saveDonors(sql, batch, plan);
    const columns = ["donor_id", "date", "cents", "fund", "note", "ref"];
    const valuesOf = ({ payer, date, cents, fund, note, ref }: GiftEntry): SqlValue[] => {
      return [payer === null ? null : (donorIds[payer] as number), date, cents, fund, note, ref];
    };
    sql.insertMany("gifts", columns, plan.gifts, valuesOf, { batch });
  };
  const addRefunds = (): void => {
    if (plan.refunds.length === 0) return;
    const newIds = new Map<Gift, number>(plan.refunds.map(({ gift }) => [gift, 0]));
    for (const [index, gift] of plan.gifts.entries()) {
      if (newIds.has(gift)) newIds.set(gift, firstGiftId + index);
    }
    const valuesOf = ({ gift, date, cents, ref }: PlannedRefund): SqlValue[] => {
      return ["id" in gift ? gift.id : (newIds.get(gift) as number), date, cents, ref];
    };
    sql.insertMany("refunds", ["gift_id", "date", "cents", "ref"], plan.refunds, valuesOf, {
      batch,
    });
  };
  changeManyGifts(sql, plan.gifts.length + plan.refunds.length, addGifts, addRefunds);

  for (const [ref, giftId] of plan.adoptedRefs) sql.update("gifts", giftId, { ref });
  for (const [ref, id] of plan.adoptedRefundRefs) sql.update("refunds", id, { ref });
  for (const id of plan.doneWaiting) sql.run("DELETE FROM waiting_refunds WHERE id = ?", id);
  sql.insertMany(
    "waiting_refunds",
    ["ref", "gift_ref", "date", "cents"],
    plan.toKeepWaiting,
    ({ ref, giftRef, date, cents }) => [ref, giftRef, date, cents],
  );
}
