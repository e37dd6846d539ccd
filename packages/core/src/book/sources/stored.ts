import { GIFT_FIELDS, type GiftDetails } from "../fields/gift.ts";
import { SHEET_PREFIX } from "../storage/keys.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { Directory, PlannedDonor } from "./payers/directory.ts";
import type { RowState } from "./rows.ts";
import type { Said } from "./said.ts";

// What an import reads of the book.

export interface Source {
  readonly id: number;
  readonly name: string;
  /** "sheet", "download" once it has been answered so, or a platform's name. */
  readonly kind: string;
  readonly fileName: string;
  /** For rows that name none. */
  readonly fund: string | null;
  /** The treasurer's corrections to its cells. */
  readonly cells: string | null;
  readonly importedAt: string;
  /** 1 if it was worked out from a book that kept no rows, and so may be several sheets. */
  readonly isOld: number;
  readonly rows: StoredRow[];
}

export interface StoredRow extends Said {
  readonly id: number;
  readonly payer: (Said["payer"] & { readonly donorId: number | null }) | null;
  /** "removed" if the treasurer has since removed its gift or refund. */
  readonly state: RowState | "removed";
  readonly giftId: number | null;
  readonly refundIds?: readonly number[];
  /** In an old source, the import that it came in. */
  readonly oldImport?: number;
}

export interface StoredGift extends GiftDetails {
  readonly id: number;
  readonly batch: number;
  readonly donor: PlannedDonor | null;
  readonly date: string | null;
  readonly cents: number;
  readonly ref: string | null;
  /** Whether a sheet has a row for it, and how many rows have it in all. */
  readonly isInSheet: boolean;
  readonly rowCount: number;
  refunded: number;
}

export interface StoredRefund {
  readonly id: number;
  readonly batch: number;
  readonly giftId: number;
  readonly date: string | null;
  readonly cents: number;
  readonly ref: string | null;
  /** 1 if it is from a sheet's row below zero, so that its gift is a guess. */
  readonly isGuessed: number;
  readonly rowCount: number;
}

export const IS_SHEET = "kind IN ('sheet', 'download')";
export const AMONG = "IN (SELECT value FROM json_each(?))";
/** The donors whom a pledge or a closing names. No import removes them. */
export const KEPT_DONORS =
  "(SELECT donor_id FROM pledges UNION SELECT donor_id FROM closed_donors)";
const AT_ONCE = 20_000;

/** In pieces, since a million rows as one text would double the memory that an import takes. */
function* tuplesOf(
  sql: Sql,
  columns: string,
  from: string,
  values: SqlValue[],
): Generator<unknown[]> {
  const piece = `(SELECT * FROM ${from} AND id > ? ORDER BY id LIMIT ${AT_ONCE}) AS piece`;
  for (let after: unknown = 0; after !== undefined; ) {
    const tuples: unknown[][] = sql.tuples(`id, ${columns}`, piece, ...values, after as number);
    yield* tuples;
    after = tuples.length === AT_ONCE ? tuples.at(-1)?.[0] : undefined;
  }
}

const STATE = `iif(gift_id NOT NULL AND gift_id NOT IN (SELECT id FROM gifts) OR kind = 'refund'
  AND refund_ids ->> 0 NOT NULL
  AND NOT EXISTS (SELECT 1 FROM json_each(refund_ids) WHERE value IN (SELECT id FROM refunds)), 'removed', state)`;

export function rowsWhere(
  sql: Sql,
  condition: string,
  ...values: SqlValue[]
): [number, StoredRow][] {
  const from = `source_rows WHERE ${condition}`;
  const said = `json_set(said, '$.donorId', donor_id)`;
  const named = `source_payers WHERE id IN (SELECT payer_id FROM ${from})`;
  const payers = new Map(sql.tuples<[number, StoredRow["payer"]]>(`id, ${said}`, named, ...values));
  const columns = `source_id, kind, payer_id, date, cents, fund, ref, ${STATE}, gift_id, json(refund_ids), json(more)`;
  return Array.from(tuplesOf(sql, columns, from, values), (tuple) => {
    const [id, sourceId, kind, payerId, date, cents, fund, ref, state, giftId, refundIds, more] =
      tuple;
    const payer = payers.get(payerId as number) ?? null;
    const row = { id, kind, payer, date, cents: cents ?? undefined, fund, ref, state, giftId };
    return [sourceId as number, Object.assign(row, refundIds && { refundIds }, more) as StoredRow];
  });
}

export function sheetNames(sql: Sql): string[] {
  return sql.tuples<[string]>("name", `sources WHERE ${IS_SHEET}`).flat();
}

/** Every sheet, or one platform's source with any that had its header before it had a format. */
export function sourcesOf(sql: Sql, platform: string | null, layout: string): Source[] {
  const ofKind = `FROM sources WHERE kind = ?1 OR ${IS_SHEET} AND (?1 IS NULL OR layout = ?2)`;
  const columns =
    "id, name, kind, file_name AS fileName, fund, cells, imported_at AS importedAt, is_old AS isOld";
  const found = sql.all<Source>(
    `SELECT ${columns} ${ofKind} ORDER BY imported_at`,
    platform,
    layout,
  );
  const sources = new Map(
    found.map((source) => [source.id, { ...source, rows: [] as StoredRow[] }]),
  );
  const rows = rowsWhere(sql, `source_id ${AMONG}`, JSON.stringify([...sources.keys()]));
  for (const [, row] of platform ? rows : [])
    if (row.ref?.startsWith(SHEET_PREFIX))
      Object.assign(row, { ref: row.ref.replace("sheet", `${platform}`) });
  // Of equal rows, the one that a sheet has lost should be the one that counted for nothing.
  for (const counts of [true, false]) {
    for (const [id, row] of rows)
      if ((row.state !== "left" && row.state !== "removed") === counts)
        sources.get(id)?.rows.push(row);
  }
  return [...sources.values()];
}

export function giftsWhere(
  sql: Sql,
  directory: Directory,
  condition: string,
  ...values: SqlValue[]
): StoredGift[] {
  const itsRows = "FROM source_rows WHERE gift_id = piece.id";
  const columns = `batch, donor_id, date, cents, refunded, ref, (SELECT count(*) ${itsRows}),
    EXISTS (SELECT 1 ${itsRows} AND source_id IN (SELECT id FROM sources WHERE ${IS_SHEET})), ${GIFT_FIELDS.columns}`;
  return Array.from(tuplesOf(sql, columns, `gifts WHERE (${condition})`, values), (tuple) => {
    const [id, batch, donorId, date, cents, refunded, ref, rowCount, inSheet, ...details] = tuple;
    const donor = directory.byId(donorId as number | null);
    const gift = {
      id,
      batch,
      donor,
      date,
      cents,
      refunded,
      ref,
      rowCount,
      isInSheet: inSheet === 1,
    };
    for (const [at, { key }] of GIFT_FIELDS.all.entries())
      if (details[at] !== null) Object.assign(gift, { [key]: details[at] });
    return gift as StoredGift;
  });
}

export function everyRefund(sql: Sql): StoredRefund[] {
  return sql.all(`
    SELECT id, batch, gift_id AS giftId, date, cents, ref, isGuessed, ifnull(rowCount, 0) AS rowCount
    FROM refunds LEFT JOIN (
      SELECT value, count(*) AS rowCount, max(kind = 'refund' AND state = 'booked'
        AND source_id IN (SELECT id FROM sources WHERE ${IS_SHEET})) AS isGuessed
      FROM source_rows, json_each(refund_ids) WHERE refund_ids NOT NULL GROUP BY value
    ) ON value = id`);
}
