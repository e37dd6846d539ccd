import type { Sql } from "../storage/sqlite.ts";
import { Pairing } from "./pairing.ts";
import type { GiftRow, Row } from "./rows.ts";
import { DETAILS, type Said, whoOf } from "./said.ts";
import type { Source, StoredRow } from "./stored.ts";

// A book from before format 4 kept no rows. Those that were worked out for it know whose gift they
// made, and not how the file wrote that name.

/** Words an old source's rows as the file does, wherever the book knows no better. */
export function rewordOldRows(
  { rows: stored }: Source,
  rows: readonly Row[],
  spellFund: (fund: string | null) => string | null,
): void {
  const payers = new Map(rows.map(({ donor, payer }) => [donor?.id ?? 0, payer]));
  const reword = (old: StoredRow, payer?: Said["payer"]): StoredRow =>
    Object.assign(old, old.payer && payer && { payer: { ...payer, donorId: old.payer.donorId } });
  const rest = ({ kind, date, cents }: Said): string => `${kind} ${date} ${cents}`;
  const idOf = (side: Row | StoredRow): number | null | undefined =>
    "id" in side ? side.payer?.donorId : side.donor?.id;
  const fundOf = ({ fund = null }: Said): string | null => spellFund(fund);
  const pairing = new Pairing(rows, stored)
    .by({ key: (it) => (idOf(it) === null ? null : `${idOf(it)} ${rest(it)} ${fundOf(it)}`) })
    .by({ key: (it) => (idOf(it) === null ? null : `${idOf(it)} ${rest(it)}`) })
    .by({ key: (it) => `${whoOf(it)} ${rest(it)}` });
  for (const old of pairing.right) reword(old, payers.get(old.payer?.donorId ?? -1));
  for (const [row, old] of pairing.pairs as Map<Said, StoredRow>) {
    const details = DETAILS.map((field) => [field, row[field] && (old[field] ?? row[field])]);
    const fund = fundOf(row) === fundOf(old) && { fund: row.fund };
    const { writtenDate, status } = row;
    const isOut = old.state === "left" || old.state === "removed";
    Object.assign(
      reword(old, row.payer),
      Object.fromEntries(details),
      fund,
      { writtenDate },
      isOut && { status },
    );
  }
}

/** By row, a gift that said the same until it was corrected or removed before format 4. */
export function formerGifts(sql: Sql, rows: readonly GiftRow[]): Map<GiftRow, number> {
  const versions = sql.tuples<[number, string]>(
    "gift_id, concat(ifnull(donor_id, 0), ' ', ifnull(date, 'null'), ' ', cents)",
    `(SELECT gift_id, donor_id, date, cents FROM former_gifts
      WHERE (donor_id, date, cents) IS NOT (SELECT donor_id, date, cents FROM gifts WHERE id = gift_id)
      UNION SELECT gift_id, donor_id, date, cents FROM removed
      WHERE refund_id IS NULL AND (ref NOT NULL OR batch IN (SELECT batch FROM imports)))`,
  );
  const { pairs } = new Pairing(rows, versions).by({
    key: (it) => ("kind" in it ? `${it.donor ? it.donor.id : 0} ${it.date} ${it.cents}` : it[1]),
  });
  return new Map([...pairs].map(([row, [giftId]]) => [row, giftId]));
}
