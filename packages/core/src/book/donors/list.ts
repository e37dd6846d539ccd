import { readOneOf } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { readCents } from "../../values/money.ts";
import { folded } from "../../values/name.ts";
import { RATINGS, totalsRated } from "../../values/rating.ts";
import {
  inScope,
  isWholeBook,
  type KnownScope,
  periodBefore,
  readScope,
  type Scope,
  STILL_STANDS,
  soFar,
} from "../scope.ts";
import { getSettings } from "../settings.ts";
import { Conditions, inAnySpelling, searchWords, windowOf } from "../storage/clauses.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { DonorRecord, Paged, Paging } from "../types.ts";
import { donorsWhere, FOR_ALL_TIME, selectDonors } from "./find.ts";

/**
 * An empty text means no filter, as a form sends it. With a period or a fund, it lists those who
 * gave in it, with the total and the last gift that they gave in it. A rating is always for all time.
 */
export interface DonorQuery extends Paging, Scope {
  readonly search?: string;
  readonly rating?: string;
  /** Those who gave in the year before this one, and not in this one. */
  readonly lapsed?: string | number;
  /** Those who gave in the same period a year before, and not in this one. */
  readonly lapsedInPeriod?: boolean;
  /** An amount as typed. Those whose total, in the scope if there is one, is that or more. */
  readonly atLeast?: string;
  readonly sort?: string;
}

const ORDERS = { total: "given DESC", name: "folded_name", "last-gift": "latest DESC" } as const;
const SORTS = ["total", "name", "last-gift"] as const;

/** A former name or email finds a donor too. */
const HAS_WORD = `
  note GLOB ? OR instr(folded_name, ?) OR instr(folded_email, ?) OR instr(phone, ?) OR envelope = ?
  OR id IN (SELECT donor_id FROM aliases WHERE (key GLOB 'name:*' OR key GLOB 'email:*')
            AND instr(substr(key, instr(key, ':') + 1), ?))`;

/** Those who gave a year before the scope's period, and not in it. Goods count as giving. */
function addLapsed(sql: Sql, where: Conditions, scope: KnownScope): void {
  if (!scope.period)
    throw new Refusal(
      "Say in which period they lapsed: a year, a fiscal year, or two dates.",
      "year",
    );
  const earlier = periodBefore(sql, scope.period);
  if (!earlier)
    throw new Refusal(
      "That period is over a year long, so nobody can have lapsed in it. Choose a shorter one.",
      "from",
    );
  const before = inScope({ ...scope, period: earlier });
  const now = inScope({ ...scope, period: soFar(scope.period) ?? scope.period });
  const gave = (when: Conditions): string =>
    `EXISTS (SELECT 1 FROM gifts WHERE donor_id = donors.id AND ${when} AND ${STILL_STANDS})`;
  where.add(`${gave(before)} AND NOT ${gave(now)}`, ...before.values, ...now.values);
}

function conditionsOf(sql: Sql, { search, rating, lapsed, atLeast }: DonorQuery): Conditions {
  const where = new Conditions();
  if (atLeast?.trim())
    where.add("given >= ?", readCents(atLeast, getSettings(sql).currency, "atLeast"));
  for (const word of searchWords(search).map(folded))
    where.add(HAS_WORD, inAnySpelling(word), word, word, word, word, word);
  if (rating)
    where.add("total BETWEEN ? AND ?", ...totalsRated(readOneOf(rating, RATINGS, "rating")));
  if (lapsed) addLapsed(sql, where, readScope(sql, lapsed));
  return where;
}

function selectionOf(
  sql: Sql,
  query: DonorQuery,
): { from: string; order: string; values: SqlValue[] } {
  const where = conditionsOf(sql, query);
  if (query.lapsedInPeriod) addLapsed(sql, where, readScope(sql, query));
  // The lapsed gave nothing in the period, so they are listed with their totals for all time.
  const scope = readScope(sql, query.lapsedInPeriod ? {} : query);
  const ofGifts = inScope(scope);
  // A search reads every donor anyway, which is several times quicker in the table's own order.
  const scan = query.search ? "NOT INDEXED" : "";
  const donors = isWholeBook(scope)
    ? `(${FOR_ALL_TIME} ${scan})`
    : `(SELECT * FROM donors JOIN (
         SELECT donor_id AS giver, sum(cents - refunded) AS given, max(date) AS latest FROM gifts
         WHERE ${ofGifts} AND ${STILL_STANDS} GROUP BY donor_id) ON id = giver)`;
  const values = [...ofGifts.values, ...where.values];
  const order = ORDERS[readOneOf(query.sort || "total", SORTS, "sort")];
  return { from: `${donors} AS donors WHERE ${where}`, order: `ORDER BY ${order}, id`, values };
}

export function placeInList(sql: Sql, query: DonorQuery, id: number): number | undefined {
  const { from, order, values } = selectionOf(sql, query);
  const places = `SELECT id, row_number() OVER (${order}) - 1 AS place FROM ${from}`;
  return sql.first<{ place: number }>(`SELECT place FROM (${places}) WHERE id = ?`, ...values, id)
    ?.place;
}

export function listDonors(sql: Sql, query: DonorQuery): Paged<DonorRecord> {
  const { from, order, values } = selectionOf(sql, query);
  const [limit, offset] = windowOf(query);
  const items = selectDonors(sql, `${from} ${order} LIMIT ? OFFSET ?`, [...values, limit, offset]);
  const isAll = offset === 0 && items.length !== limit;
  return {
    items,
    count: isAll ? items.length : sql.number(`SELECT count(*) FROM ${from}`, ...values),
  };
}

/** Those with a word that starts so, for each word typed. The latest to give come first. */
export function donorsStartingWith(sql: Sql, text: string, limit: number): DonorRecord[] {
  const where = new Conditions();
  for (const word of searchWords(text).map(folded)) {
    where.add(
      "instr(' ' || replace(folded_name, '-', ' ') || ' ' || folded_name, ?) OR instr(folded_email, ?) = 1",
      ` ${word}`,
      word,
    );
  }
  const typed = folded(text.trim());
  const order = "folded_name = ? DESC, instr(folded_name, ?) = 1 DESC, last_gift DESC, id";
  return donorsWhere(
    sql,
    `${where} ORDER BY ${order} LIMIT ?`,
    ...where.values,
    typed,
    typed,
    limit,
  );
}
