import type { Sql } from "../storage/sqlite.ts";

/** A sheet that the treasurer keeps, or a run of downloads. */
export interface SourceRecord {
  readonly name: string;
  /** "sheet", "download", or a platform's format. */
  readonly kind: string;
  /** The gifts that its rows stand for, and what they come to now. */
  readonly gifts: number;
  readonly totalCents: number;
  /** An ISO 8601 instant. */
  readonly importedAt: string;
}

/** The latest first. */
export function listSources(sql: Sql): SourceRecord[] {
  return sql.all(`
    SELECT name, kind, ifnull(gifts, 0) AS gifts, ifnull(net, 0) AS totalCents, imported_at AS importedAt
    FROM sources LEFT JOIN (
      SELECT source_id, count(*) AS gifts, sum(cents - refunded) AS net
      FROM (SELECT DISTINCT source_id, gift_id FROM source_rows) JOIN gifts ON id = gift_id GROUP BY 1
    ) ON source_id = id ORDER BY imported_at DESC, id DESC`);
}
