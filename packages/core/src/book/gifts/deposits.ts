import { quote } from "../../base/text.ts";
import type { PeriodQuery } from "../../donors/period.ts";
import { inScope, readScope } from "../scope.ts";
import { windowOf } from "../storage/clauses.ts";
import { NotFound } from "../storage/faults.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Page, Paging } from "../types.ts";

// Gifts name their deposit, and it lasts as long as one of them does.

export interface DepositRecord {
  readonly deposit: string;
  /** Null only if it was made of undated gifts. */
  readonly date: string | null;
  readonly gifts: number;
  /** What went to the bank. A later refund or a returned check does not change it. */
  readonly paidCents: number;
  readonly expectedCents: number | null;
}

export interface DepositQuery extends PeriodQuery, Paging {}

export interface StoredDeposit {
  readonly id: number;
  readonly name: string;
  readonly date: string | null;
  readonly expected: number | null;
  /** For each gift that is entered in it and names no other. */
  readonly fund: string | null;
}

const ITS_GIFTS = "FROM gifts WHERE deposit = deposits.name";
const IN_USE = `EXISTS (SELECT 1 ${ITS_GIFTS})`;

export function depositNamed(sql: Sql, name: string): StoredDeposit | undefined {
  return sql.first(`SELECT * FROM deposits WHERE name = ? AND ${IN_USE}`, name.trim());
}

export function findDeposit(sql: Sql, name: string): StoredDeposit {
  const deposit = depositNamed(sql, name);
  if (deposit) return deposit;
  throw new NotFound(`There is no deposit ${quote(name)}. The list of deposits has their names.`);
}

/** Before a gift gets this name. A name that no gift has yet starts afresh. */
export function startDeposit(
  sql: Sql,
  name: string,
  date: string | null,
  expected: number | null = null,
): void {
  if (depositNamed(sql, name)) return;
  sql.run(
    `INSERT INTO deposits (name, date, expected) VALUES (?1, ?2, ?3)
     ON CONFLICT DO UPDATE SET (name, date, expected, fund) = (?1, ?2, ?3, NULL)`,
    name,
    date,
    expected,
  );
}

/** The latest first. */
export function listDeposits(sql: Sql, query: DepositQuery): Page<DepositRecord> {
  const where = inScope(readScope(sql, { ...query, fund: "" })).add(IN_USE);
  const items = sql.all<DepositRecord>(
    `SELECT name AS deposit, date, (SELECT count(*) ${ITS_GIFTS}) AS gifts,
       (SELECT sum(cents) ${ITS_GIFTS}) AS paidCents, expected AS expectedCents
     FROM (SELECT * FROM deposits WHERE ${where} ORDER BY date DESC, id DESC LIMIT ? OFFSET ?) AS deposits`,
    ...where.values,
    ...windowOf(query),
  );
  return {
    items,
    count: sql.number(`SELECT count(*) FROM deposits WHERE ${where}`, ...where.values),
  };
}
