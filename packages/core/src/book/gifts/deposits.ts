import { quote } from "../../base/text.ts";
import type { PeriodQuery } from "../../values/period.ts";
import { inScope, readScope } from "../scope.ts";
import { windowOf } from "../storage/clauses.ts";
import { NotFound } from "../storage/faults.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Paged, Paging } from "../types.ts";

// Gifts name their deposit, and it lasts as long as one of them does.

export interface DepositRecord {
  readonly id: number;
  readonly deposit: string;
  /** Null only if it was made of undated gifts. */
  readonly date: string | null;
  readonly gifts: number;
  /** What went to the bank, after fees. A later refund or a returned check does not change it. */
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
/** One that was started by an undated gift goes by its latest. */
const DEPOSITS = `(SELECT id, name, ifnull(date, (SELECT max(date) ${ITS_GIFTS})) AS date, expected, fund
  FROM deposits WHERE EXISTS (SELECT 1 ${ITS_GIFTS}))`;

/** Given its id too, it is found whatever its name is by now. */
export function depositNamed(sql: Sql, name: string, id = 0): StoredDeposit | undefined {
  const query = `SELECT * FROM ${DEPOSITS} WHERE name = ?1 OR id = ?2 ORDER BY id != ?2`;
  return sql.first(query, name.trim(), id);
}

/** The name of a deposit that is given none: its date, numbered if that is taken. */
export function nameForDate(sql: Sql, date: string): string {
  let name = date;
  for (let count = 2; depositNamed(sql, name); count++) name = `${date} (${count})`;
  return name;
}

export function findDeposit(sql: Sql, name: string, id = 0): StoredDeposit {
  const deposit = depositNamed(sql, name, id);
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

/** The latest first. Leaving out their sums halves the wait for the page of a million gifts. */
export function depositNames(sql: Sql, limit: number): string[] {
  const latest = `(SELECT name FROM ${DEPOSITS} ORDER BY date DESC, id DESC LIMIT ?)`;
  return sql.tuples<[string]>("name", latest, limit).flat();
}

/** The latest first. One with no date is in every period, or nobody would find it. */
export function listDeposits(sql: Sql, query: DepositQuery): Paged<DepositRecord> {
  const where = inScope(readScope(sql, { ...query, fund: "" }));
  const found = `FROM ${DEPOSITS} WHERE date IS NULL OR (${where})`;
  const items = sql.all<DepositRecord>(
    `SELECT id, name AS deposit, date, (SELECT count(*) ${ITS_GIFTS}) AS gifts,
       (SELECT sum(cents - ifnull(fee, 0)) ${ITS_GIFTS}) AS paidCents, expected AS expectedCents
     FROM (SELECT * ${found} ORDER BY date DESC, id DESC LIMIT ? OFFSET ?) AS deposits`,
    ...where.values,
    ...windowOf(query),
  );
  return { items, count: sql.number(`SELECT count(*) ${found}`, ...where.values) };
}
