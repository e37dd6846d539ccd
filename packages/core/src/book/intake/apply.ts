import { DETAIL_COLUMNS, detailValues, saveDetails } from "../donors/changes.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { storedValue } from "../fields/stored.ts";
import { getSettings } from "../settings.ts";
import { changeManyGifts, type DayChange } from "../storage/bulk.ts";
import { nameAlias } from "../storage/keys.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { GiftEntry, PayerIndex } from "./entries.ts";
import { donorOf, type Gift, idOf, type Plan } from "./matching/draft.ts";
import { GUESSED_PREFIX } from "./matching/ids.ts";
import { saveMemories } from "./memory/memories.ts";

type DonorIds = (payer: PayerIndex | null) => number | null;

/** Apart from the answers that it remembers. */
export function changesBook(plan: Plan): boolean {
  const { newDonors, gifts, refunds, filledIn, toKeepWaiting, deleted, knownDonors } = plan;
  const changes = [newDonors, gifts, refunds, filledIn, toKeepWaiting, deleted];
  return changes.some((list) => list.length > 0) || knownDonors.some(({ improved }) => improved);
}

export function changesAnything(plan: Plan): boolean {
  return changesBook(plan) || plan.toRemember.length + plan.toForget.length > 0;
}

/** Rows inserted in one go get this id and those after it, in order. */
function nextId(sql: Sql, table: string): number {
  return sql.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table) + 1;
}

function saveDonors(sql: Sql, batch: number, plan: Plan): DonorIds {
  const firstId = nextId(sql, "donors");
  const ids = new Map(plan.newDonors.map((donor, index) => [donor, firstId + index]));
  sql.insertMany("donors", DETAIL_COLUMNS, plan.newDonors, (each) => detailValues(each.details), {
    batch,
  });
  for (const donor of plan.knownDonors) {
    ids.set(donor, donor.id as number);
    if (donor.improved) saveDetails(sql, donor.id as number, donor.details);
  }
  const aliases = [...ids].flatMap(([{ newAliases }, id]) => newAliases.map((key) => [key, id]));
  sql.insertMany("aliases", ["key", "donor_id"], aliases, (alias) => alias);
  const byPayer = plan.donors.map((donor) => donor.id ?? ids.get(donor) ?? null);
  return (payer) => (payer === null ? null : (byPayer[payer] as number | null));
}

function saveGifts(sql: Sql, batch: number, plan: Plan, donorIdOf: DonorIds): void {
  // A file has few of the fields, and looking for the others in every row would be wasted.
  const keys = new Set<string>();
  for (const gift of plan.gifts) for (const key in gift) keys.add(key);
  const fields = GIFT_FIELDS.all.filter(({ key }) => key !== "fund" && keys.has(key));
  const columns = [
    "donor_id",
    "date",
    "cents",
    "ref",
    "fund",
    ...fields.map((each) => each.column),
  ];
  const valuesOf = (gift: GiftEntry): SqlValue[] => {
    const { payer, date, cents, fund } = gift;
    const values = [donorIdOf(payer), date, cents, idOf(plan, gift), plan.fundOf(fund)];
    for (const field of fields) values.push(storedValue(field, gift));
    return values;
  };
  sql.insertMany("gifts", columns, plan.gifts, valuesOf, { batch });
}

function saveRefunds(sql: Sql, batch: number, plan: Plan, firstGiftId: number): void {
  for (const { table, id } of plan.deleted) sql.run(`DELETE FROM ${table} WHERE id = ?`, id);
  if (plan.refunds.length === 0) return;
  const newIds = new Map<Gift, number>(plan.refunds.map(({ gift }) => [gift, 0]));
  for (const [index, gift] of plan.gifts.entries()) {
    if (newIds.has(gift)) newIds.set(gift, firstGiftId + index);
  }
  const rows = plan.refunds.map(({ gift, date, cents, ref, isGuessed }, index): SqlValue[] => {
    const guessed = isGuessed ? `${GUESSED_PREFIX}${index + 1}-${batch.toString(36)}` : null;
    return ["id" in gift ? gift.id : (newIds.get(gift) as number), date, cents, ref ?? guessed];
  });
  sql.insertMany("refunds", ["gift_id", "date", "cents", "ref"], rows, (row) => row, { batch });
}

/** What the new gifts said before they were corrected in the book that exported them. */
function saveFormerGifts(sql: Sql, plan: Plan, firstGiftId: number, donorIdOf: DonorIds): void {
  const { formerGifts = [] } = plan.entries;
  if (formerGifts.length === 0) return;
  const giftIds = new Map<string | null, number>(formerGifts.map(({ giftRef }) => [giftRef, 0]));
  for (const [index, { ref }] of plan.gifts.entries()) {
    if (giftIds.has(ref)) giftIds.set(ref, firstGiftId + index);
  }
  const columns = ["gift_id", "donor_id", "removed_donor", "date", "cents"];
  const ofNewGifts = formerGifts.filter(({ giftRef }) => giftIds.get(giftRef));
  sql.insertMany("former_gifts", columns, ofNewGifts, ({ giftRef, payer, date, cents }) => {
    const [donor, donorId] = [donorOf(plan, payer), donorIdOf(payer)];
    const removed = donor && donorId === null ? nameAlias(donor.details.name) : null;
    return [giftIds.get(giftRef) as number, donorId, removed, date, cents];
  });
}

function dayChangesOf({ gifts, refunds, fundOf }: Plan): DayChange[] {
  const byFund = new Map<string | null, Map<string | null, DayChange>>();
  const add = (date: string | null, fund: string | null, count: number, cents: number): void => {
    const days = byFund.get(fund) ?? new Map<string | null, DayChange>();
    const change = days.get(date) ?? [date ?? "", fund ?? "", 0, 0];
    if (change[2] === 0) byFund.set(fund, days.set(date, change));
    change[2] += count;
    change[3] += cents;
  };
  for (const { date, fund, cents } of gifts) add(date, fundOf(fund), 1, cents);
  for (const { gift, cents } of refunds) {
    add(gift.date, "id" in gift ? gift.fund : fundOf(gift.fund), 0, -cents);
  }
  return [...byFund.values()].flatMap((days) => [...days.values()]);
}

export function applyPlan(sql: Sql, batch: number, plan: Plan): void {
  const { currency, layout } = plan.request;
  saveMemories(sql, plan.toRemember, plan.toForget);
  if (!changesBook(plan)) return;
  if (getSettings(sql).currency !== currency) sql.update("settings", 1, { currency });
  sql.run("INSERT INTO imports (batch, layout) VALUES (?, ?)", batch, layout);
  const firstGiftId = nextId(sql, "gifts");
  const addGifts = (): void => {
    const donorIdOf = saveDonors(sql, batch, plan);
    saveGifts(sql, batch, plan, donorIdOf);
    saveFormerGifts(sql, plan, firstGiftId, donorIdOf);
  };
  const addRefunds = (): void => saveRefunds(sql, batch, plan, firstGiftId);
  const dayChanges = plan.movedCents === 0 ? () => dayChangesOf(plan) : undefined;
  const count = plan.gifts.length + plan.refunds.length;
  changeManyGifts(sql, count, addGifts, addRefunds, dayChanges);

  for (const { table, id, columns } of plan.filledIn) sql.update(table, id, columns);
  sql.insertMany(
    "waiting_refunds",
    ["ref", "gift_ref", "date", "cents"],
    plan.toKeepWaiting,
    ({ ref, giftRef, date, cents }) => [ref, giftRef, date, cents],
  );
}
