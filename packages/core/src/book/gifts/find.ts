import { quote } from "../../base/text.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { treatmentsIn } from "../funds/find.ts";
import { NotFound } from "../storage/faults.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { GiftRecord, RefundRecord } from "../types.ts";

const COLUMNS = `
  id, donor_id AS donorId, (SELECT name FROM donors WHERE id = donor_id) AS donorName,
  date, cents AS amountCents, refunded AS refundedCents, ${GIFT_FIELDS.selection},
  (SELECT json_group_array(json_object('id', id, 'date', date, 'amountCents', cents,
     'returned', json(iif(returned, 'true', 'false'))))
   FROM refunds WHERE gift_id = gifts.id) AS refunds,
  (SELECT name FROM source_rows JOIN sources ON sources.id = source_id
   WHERE gift_id = gifts.id ORDER BY state != 'booked' LIMIT 1) AS source`;

export function selectGifts(sql: Sql, clause: string, ...values: SqlValue[]): GiftRecord[] {
  type StoredGift = Omit<GiftRecord, "refunds"> & { refunds: string };
  const treatmentOf = treatmentsIn(sql);
  return sql.all<StoredGift>(`SELECT ${COLUMNS} FROM gifts ${clause}`, ...values).map((gift) => ({
    ...gift,
    taxTreatment: treatmentOf(gift.fund, gift.ownTaxTreatment),
    refunds: JSON.parse(gift.refunds),
  }));
}

/** `12` or `#12`. Anything else gives 0, which no row has. */
function idOf(given: string | number): number {
  return Number(/^#?(\d{1,15})$/.exec(String(given).trim())?.[1] ?? 0);
}

export function findGift(sql: Sql, id: string | number): GiftRecord {
  const [gift] = selectGifts(sql, "WHERE id = ?", idOf(id));
  if (gift) return gift;
  throw new NotFound(
    `There is no gift ${quote(String(id))}. A donor's gifts are listed with their ids.`,
  );
}

export function findRefund(
  sql: Sql,
  id: string | number,
): { gift: GiftRecord; refund: RefundRecord } {
  const [gift] = selectGifts(
    sql,
    "WHERE id = (SELECT gift_id FROM refunds WHERE id = ?)",
    idOf(id),
  );
  const refund = gift?.refunds.find((candidate) => candidate.id === idOf(id));
  if (gift && refund) return { gift, refund };
  throw new NotFound(`There is no refund ${quote(String(id))}. A refund is listed with its gift.`);
}
