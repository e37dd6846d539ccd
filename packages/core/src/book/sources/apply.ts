import { groupedBy } from "../../base/groups.ts";
import {
  DETAIL_COLUMNS,
  detailValues,
  keepAliases,
  replaceDetails,
  saveDetails,
} from "../donors/changes.ts";
import { findDonor } from "../donors/find.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { storedValue } from "../fields/stored.ts";
import { Funds } from "../funds/find.ts";
import { setFundTreatment } from "../funds/treatments.ts";
import { startDeposit } from "../gifts/deposits.ts";
import { isBeforeItsGift } from "../gifts/rules.ts";
import { changeManyGifts } from "../storage/bulk.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import { spanOf } from "./identify.ts";
import { lastingId } from "./ids.ts";
import type { Gift, Plan } from "./plan.ts";
import { type GiftRow, isNewGift } from "./rows.ts";
import { AMONG, KEPT_DONORS } from "./stored.ts";

export function changesBook(plan: Plan): boolean {
  const {
    newDonors,
    newRefunds,
    filledIn,
    updatedGifts,
    removedGifts,
    removedRefunds,
    donorChanges,
  } = plan;
  if (newDonors.length + newRefunds.length + filledIn.length + donorChanges.size > 0) return true;
  if (updatedGifts.size + removedGifts.size + removedRefunds.size > 0) return true;
  return plan.open.some(isNewGift) || plan.knownDonors.some(({ improved }) => improved);
}

/** Gives the new donors their ids. */
function saveDonors(
  sql: Sql,
  batch: number,
  { newDonors, knownDonors, donorChanges, sameAs }: Plan,
): void {
  const firstId = sql.nextId("donors");
  for (const [at, donor] of newDonors.entries()) donor.id = firstId + at;
  sql.insertMany("donors", ["batch", ...DETAIL_COLUMNS], newDonors, (it) => [
    batch,
    ...detailValues(it.details),
  ]);
  for (const { id, improved, details } of knownDonors)
    if (improved) saveDetails(sql, id as number, details);
  const aliases = [...newDonors, ...knownDonors].flatMap(({ id, newAliases }) =>
    newAliases.map((key) => [key, id]),
  );
  sql.insertMany("aliases", ["key", "donor_id"], aliases, (alias) => alias);
  for (const [seeming, { id }] of sameAs)
    keepAliases(sql, [...(seeming?.newAliases ?? [])], id as number);
  for (const [{ id, details }, changes] of donorChanges)
    replaceDetails(sql, findDonor(sql, id as number), { ...details, ...changes });
}

/** What our own export knows of funds and deposits. The book's own stay as they are. */
function saveFundsAndDeposits(sql: Sql, { basis }: Plan, gifts: readonly GiftRow[]): void {
  const funds = new Funds(sql);
  for (const [fund, some] of groupedBy(
    gifts.filter((it) => it.fundTreatment),
    (it) => basis.spellFund(it.fund),
  )) {
    const treatment = some[0]?.fundTreatment ?? "deductible";
    if (fund && !funds.named(fund)) setFundTreatment(sql, fund, treatment);
    else if (treatment !== basis.treatmentOf(fund))
      for (const gift of some)
        Object.assign(gift, { ownTaxTreatment: gift.ownTaxTreatment ?? treatment });
  }
  for (const [name, some] of groupedBy(
    gifts.filter((it) => it.deposit),
    (it) => it.deposit,
  )) {
    const [{ depositDate, expectedCents }] = some as [GiftRow];
    startDeposit(sql, name as string, depositDate ?? spanOf(some)?.[1] ?? null, expectedCents);
  }
}

const GIFT_COLUMNS = ["donor_id", "date", "cents", ...GIFT_FIELDS.columns];

function valuesOf({ basis }: Plan, gift: Gift): SqlValue[] {
  const values = [gift.donor?.id ?? null, gift.date, gift.cents];
  for (const field of GIFT_FIELDS.all)
    values.push(field.key === "fund" ? basis.spellFund(gift.fund) : storedValue(field, gift));
  return values;
}

function saveChanges(sql: Sql, batch: number, plan: Plan): void {
  for (const { id } of plan.removedRefunds) sql.run("DELETE FROM refunds WHERE id = ?", id);
  for (const { id } of plan.removedGifts) sql.run("DELETE FROM gifts WHERE id = ?", id);
  const update = `UPDATE gifts SET (${GIFT_COLUMNS}) = (${GIFT_COLUMNS.map(() => "?")}) WHERE id = ?`;
  for (const gift of plan.updatedGifts) sql.run(update, ...valuesOf(plan, gift), gift.id);
  for (const { table, id, columns } of plan.filledIn) sql.update(table, id, columns);
  let id = sql.nextId("refunds");
  const columns = ["batch", "gift_id", "date", "cents", "returned", "ref", "fee"];
  const values = plan.newRefunds.map(({ row, owner, gift, cents }): SqlValue[] => {
    const isFirst = owner !== row || !row.refundIds;
    owner.refundIds = [...(owner.refundIds ?? []), id++];
    // The book may date the gift later than the file that refunds it does.
    const date = isBeforeItsGift(row.date, gift.date) ? gift.date : row.date;
    const own = isFirst
      ? [row.sharesId ? null : lastingId(row.ref), row.feeCents || null]
      : [null, null];
    return [
      batch,
      "id" in gift ? gift.id : gift.giftId,
      date,
      cents,
      Number(row.returned ?? 0),
      ...own,
    ];
  });
  sql.insertMany("refunds", columns, values, (row) => row);
}

/** Gives the rows the ids of the gifts and refunds that they make. */
export function applyPlan(sql: Sql, batch: number, plan: Plan): void {
  const gifts = plan.open.filter(isNewGift);
  saveFundsAndDeposits(sql, plan, gifts);
  const firstId = sql.nextId("gifts");
  for (const [at, gift] of gifts.entries()) gift.giftId = firstId + at;
  const addGifts = (): void => {
    saveDonors(sql, batch, plan);
    sql.insertMany("gifts", [...GIFT_COLUMNS, "batch", "ref"], gifts, (gift) => {
      const values = valuesOf(plan, gift);
      values.push(batch, gift.sharesId ? null : lastingId(gift.ref));
      return values;
    });
  };
  const count =
    gifts.length + plan.newRefunds.length + plan.updatedGifts.size + plan.removedGifts.size;
  changeManyGifts(sql, count, addGifts, () => saveChanges(sql, batch, plan));
}

/** Of those who lost a gift, removes each who came with a file, and of whom the book has nothing else. */
export function removeBareDonors(sql: Sql, { losingDonors }: Plan): void {
  if (losingDonors.size === 0) return;
  const isFromFile = (column: string): string =>
    `(${column} IS NULL OR (id, ${column}) IN (SELECT donor_id, said ->> '${column}' FROM source_payers))`;
  const bare = sql.tuples<[number]>(
    "id",
    `donors WHERE id ${AMONG} AND note IS NULL AND ${["email", "address", "phone", "envelope"].map(isFromFile).join(" AND ")}
       AND id IN (SELECT donor_id FROM source_payers WHERE made_donor)
       AND NOT EXISTS (SELECT 1 FROM gifts WHERE donor_id = donors.id)
       AND id NOT IN ${KEPT_DONORS}
       AND id NOT IN (SELECT one FROM distinct_donors UNION SELECT other FROM distinct_donors)
       AND id NOT IN (SELECT ifnull(donor_id, 0) FROM source_payers WHERE id IN (SELECT payer_id FROM source_rows WHERE kind = 'donor'))`,
    JSON.stringify([...losingDonors].map((donor) => donor?.id)),
  );
  sql.run(`DELETE FROM aliases WHERE donor_id ${AMONG}`, JSON.stringify(bare.flat()));
  sql.run(`DELETE FROM donors WHERE id ${AMONG}`, JSON.stringify(bare.flat()));
}
