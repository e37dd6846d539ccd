import { groupedBy } from "../../base/groups.ts";
import { DETAIL_COLUMNS, detailValues, saveDetails } from "../donors/changes.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { storedValue } from "../fields/stored.ts";
import { Funds } from "../funds/find.ts";
import { setFundTreatment } from "../funds/treatments.ts";
import { startDeposit } from "../gifts/deposits.ts";
import { getSettings } from "../settings.ts";
import { changeManyGifts, type DayChange } from "../storage/bulk.ts";
import { nameAlias } from "../storage/keys.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import { saveUpdate } from "./changes/updates.ts";
import { spanOf } from "./matching/days.ts";
import { GUESSED_PREFIX } from "./matching/ids.ts";
import { saveMemories } from "./memories.ts";
import type { Plan } from "./plan.ts";
import { type Gift, type GiftRow, idOf } from "./rows.ts";

/** What applying a plan changes. */
export type Effect = "the book" | "only answers" | "nothing";

export function effectOf(plan: Plan): Effect {
  const { newDonors, newGifts, newRefunds, filledIn, toKeepWaiting, deleted, answers } = plan;
  const improved = plan.knownDonors.filter((donor) => donor.improved);
  const added = [newDonors, newGifts, newRefunds, toKeepWaiting];
  if ([...added, plan.updates, filledIn, deleted, improved].some((list) => list.length > 0))
    return "the book";
  return answers.toRemember.length + answers.toForget.length > 0 ? "only answers" : "nothing";
}

/** Rows inserted in one go get this id and those after it, in order. */
function nextId(sql: Sql, table: string): number {
  return sql.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table) + 1;
}

/** Gives the new donors their ids. */
function saveDonors(sql: Sql, batch: number, { newDonors, knownDonors }: Plan): void {
  const firstId = nextId(sql, "donors");
  for (const [at, donor] of newDonors.entries()) donor.id = firstId + at;
  sql.insertMany("donors", DETAIL_COLUMNS, newDonors, (each) => detailValues(each.details), {
    batch,
  });
  for (const { id, improved, details } of knownDonors) {
    if (improved) saveDetails(sql, id as number, details);
  }
  const aliases = [...newDonors, ...knownDonors].flatMap(({ id, newAliases }) =>
    newAliases.map((key) => [key, id]),
  );
  sql.insertMany("aliases", ["key", "donor_id"], aliases, (alias) => alias);
}

/** What our own export knows of funds and deposits. The book's own stay as they are. */
function saveFundsAndDeposits(sql: Sql, { newGifts, treatmentOf }: Plan): void {
  const funds = new Funds(sql);
  for (const [fund, gifts] of groupedBy(
    newGifts.filter((it) => it.fundTreatment),
    (it) => it.fund,
  )) {
    const treatment = gifts[0]?.fundTreatment ?? "deductible";
    if (fund && !funds.named(fund)) setFundTreatment(sql, fund, treatment);
    else if (treatment !== treatmentOf(fund))
      for (const gift of gifts) gift.ownTaxTreatment ??= treatment;
  }
  for (const [name, gifts] of groupedBy(
    newGifts.filter((it) => it.deposit),
    (it) => it.deposit,
  )) {
    const [{ depositDate, expectedCents }] = gifts as [GiftRow];
    startDeposit(sql, name as string, depositDate ?? spanOf(gifts)?.last ?? null, expectedCents);
  }
}

function saveGifts(sql: Sql, batch: number, { newGifts }: Plan): void {
  const columns = ["donor_id", "date", "cents", "ref", ...GIFT_FIELDS.all.map((it) => it.column)];
  const valuesOf = (gift: GiftRow): SqlValue[] => {
    const values = [gift.donor?.id ?? null, gift.date, gift.cents, idOf(gift)];
    for (const field of GIFT_FIELDS.all) values.push(storedValue(field, gift));
    return values;
  };
  sql.insertMany("gifts", columns, newGifts, valuesOf, { batch });
}

function saveRefunds(sql: Sql, batch: number, plan: Plan, firstGiftId: number): void {
  for (const { table, id } of plan.deleted) sql.run(`DELETE FROM ${table} WHERE id = ?`, id);
  for (const update of plan.updates) saveUpdate(sql, update);
  const newIds = new Map<Gift, number>();
  for (const [at, gift] of plan.newGifts.entries()) {
    if (gift.refunded) newIds.set(gift, firstGiftId + at);
  }
  const rows = plan.newRefunds.map(
    ({ gift, date, cents, ref, isGuessed, feeCents, returned = false }, at): SqlValue[] => {
      const guessed = isGuessed ? `${GUESSED_PREFIX}${at + 1}-${batch.toString(36)}` : null;
      return [
        "id" in gift ? gift.id : (newIds.get(gift) as number),
        date,
        cents,
        ref ?? guessed,
        feeCents || null,
        Number(returned),
      ];
    },
  );
  sql.insertMany(
    "refunds",
    ["gift_id", "date", "cents", "ref", "fee", "returned"],
    rows,
    (row) => row,
    { batch },
  );
}

/** What the new gifts said before they were corrected in the book that exported them. */
function saveFormerGifts(sql: Sql, { file, newGifts }: Plan, firstGiftId: number): void {
  if (file.formerGifts.length === 0) return;
  const ids = new Map(newGifts.map(({ ref }, at) => [ref, firstGiftId + at]));
  const columns = ["gift_id", "donor_id", "removed_donor", "date", "cents", "outdated"];
  const ofNewGifts = file.formerGifts.filter(({ ref }) => ids.has(ref));
  sql.insertMany("former_gifts", columns, ofNewGifts, ({ ref, donor, date, cents, isOutdated }) => {
    const removed = donor?.id === null ? nameAlias(donor.details.name) : null;
    return [ids.get(ref) as number, donor?.id ?? null, removed, date, cents, Number(isOutdated)];
  });
}

function dayChangesOf({ newGifts, newRefunds }: Plan): DayChange[] {
  const byFund = new Map<string | null, Map<string | null, DayChange>>();
  const add = ({ date, fund }: Gift, count: number, cents: number): void => {
    const days = byFund.get(fund) ?? new Map<string | null, DayChange>();
    const change = days.get(date) ?? [date ?? "", fund ?? "", 0, 0];
    if (change[2] === 0) byFund.set(fund, days.set(date, change));
    change[2] += count;
    change[3] += cents;
  };
  for (const gift of newGifts) add(gift, 1, gift.cents);
  for (const { gift, cents } of newRefunds) add(gift, 0, -cents);
  return [...byFund.values()].flatMap((days) => [...days.values()]);
}

export function applyPlan(sql: Sql, batch: number, plan: Plan): void {
  const { currency, layout } = plan.request;
  saveMemories(sql, plan.answers.toRemember, plan.answers.toForget);
  if (effectOf(plan) !== "the book") return;
  if (getSettings(sql).currency !== currency) sql.update("settings", 1, { currency });
  sql.run("INSERT INTO imports (batch, layout) VALUES (?, ?)", batch, layout);
  saveFundsAndDeposits(sql, plan);
  const firstGiftId = nextId(sql, "gifts");
  const addGifts = (): void => {
    saveDonors(sql, batch, plan);
    saveGifts(sql, batch, plan);
    saveFormerGifts(sql, plan, firstGiftId);
  };
  const addRefunds = (): void => saveRefunds(sql, batch, plan, firstGiftId);
  const dayChanges =
    plan.deleted.length + plan.updates.length === 0 ? () => dayChangesOf(plan) : undefined;
  const count = plan.newGifts.length + plan.newRefunds.length + plan.updates.length;
  changeManyGifts(sql, count, addGifts, addRefunds, dayChanges);

  for (const { table, id, columns } of plan.filledIn) sql.update(table, id, columns);
  sql.insertMany(
    "waiting_refunds",
    ["ref", "gift_ref", "date", "cents", "fee"],
    plan.toKeepWaiting,
    ({ ref, giftRef, date, cents, feeCents }) => [ref, giftRef, date, cents, feeCents || null],
  );
}
