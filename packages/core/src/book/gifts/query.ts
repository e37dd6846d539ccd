import { readOneOf } from "../../base/fields.ts";
import { folded } from "../../values/name.ts";
import { METHODS } from "../fields/gift.ts";
import { TREATMENTS } from "../fields/treatment.ts";
import { byFund, Funds, type FundTotal } from "../funds/find.ts";
import { inScope, readScope, type Scope } from "../scope.ts";
import { type Conditions, inAnySpelling, searchWords, windowOf } from "../storage/clauses.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { GiftRecord, Paged, Paging } from "../types.ts";
import { selectGifts } from "./find.ts";

/** An empty text means no filter, as a form sends it. */
export interface GiftQuery extends Paging, Scope {
  /** One donor's gifts, or with null the anonymous ones. */
  readonly donorId?: number | null;
  readonly method?: string;
  /** Its own, or else its fund's. */
  readonly taxTreatment?: string;
  readonly deposit?: string;
  /** Words from the donor's name or email, the gift's texts, its check number or its amount. */
  readonly search?: string;
  /** "entry", "date" or "amount", from the top down. One donor's go by date, and others by entry. */
  readonly sort?: string;
}

export interface GiftTotals {
  readonly gifts: number;
  /** Less refunds. */
  readonly totalCents: number;
  /** As it came in, before any refund. The totals by method and by fund add up to this. */
  readonly paidCents: number;
  readonly feeCents: number;
  readonly methods: readonly { readonly method: string | null; readonly totalCents: number }[];
  readonly funds: readonly FundTotal[];
}

const ORDERS = { entry: "id DESC", date: "date DESC, id DESC", amount: "cents DESC, id DESC" };
const GIFT_SORTS = ["entry", "date", "amount"] as const;

const TEXTS = "concat_ws(' ', note, in_kind, benefit_note, check_number, deposit)";

function addSearch(sql: Sql, where: Conditions, word: string): void {
  const key = folded(word);
  const funds = new Funds(sql).all().filter(({ fund }) => folded(fund).includes(key));
  const amount = word.replace(/^\p{Sc}|,/gu, "");
  where.add(
    `donor_id IN (SELECT id FROM donors WHERE instr(folded_name, ?) OR instr(folded_email, ?))
     OR fund IN (SELECT value FROM json_each(?)) OR cents = ? OR date = ?
     OR ${TEXTS} GLOB ?`,
    ...[key, key, JSON.stringify(funds.flatMap((fund) => fund.spellings))],
    /^\d+(\.\d\d?)?$/.test(amount) ? Math.round(Number(amount) * 100) : -1,
    word,
    inAnySpelling(word),
  );
}

function addTreatment(sql: Sql, where: Conditions, typed: string): void {
  const wanted = readOneOf(typed, TREATMENTS, "taxTreatment");
  const funds = new Funds(sql).all().filter(({ taxTreatment }) => taxTreatment === wanted);
  const spellings = [
    ...funds.flatMap((it) => it.spellings),
    ...(wanted === "deductible" ? [""] : []),
  ];
  const ofFund = "tax_treatment IS NULL AND ifnull(fund, '') IN (SELECT value FROM json_each(?))";
  where.add(`tax_treatment = ? OR ${ofFund}`, wanted, JSON.stringify(spellings));
}

export function conditionsOf(sql: Sql, query: GiftQuery): Conditions {
  const { donorId, method, deposit, search } = query;
  const where = inScope(readScope(sql, query));
  if (donorId !== undefined) where.add("donor_id IS ?", donorId);
  if (method) where.add("method = ?", readOneOf(method, METHODS, "method"));
  if (query.taxTreatment) addTreatment(sql, where, query.taxTreatment);
  if (deposit) where.add("deposit = ?", deposit.trim());
  for (const word of searchWords(search)) addSearch(sql, where, word);
  return where;
}

/** Then the stored totals of each day can answer for the gifts. */
export function isByScopeAlone({
  donorId,
  method,
  taxTreatment,
  deposit,
  search,
}: GiftQuery): boolean {
  return donorId === undefined && !method && !taxTreatment && !deposit && !search;
}

export function listGifts(sql: Sql, query: GiftQuery): Paged<GiftRecord> {
  const { donorId, sort } = query;
  const where = conditionsOf(sql, query);
  const order =
    ORDERS[readOneOf(sort || (donorId === undefined ? "entry" : "date"), GIFT_SORTS, "sort")];
  const ids = `SELECT id FROM gifts WHERE ${where} ORDER BY ${order} LIMIT ? OFFSET ?`;
  const counting = isByScopeAlone(query) ? "sum(gifts) FROM day_totals" : "count(*) FROM gifts";
  return {
    items: selectGifts(
      sql,
      `WHERE id IN (${ids}) ORDER BY ${order}`,
      ...where.values,
      ...windowOf(query),
    ),
    count: sql.number(`SELECT ${counting} WHERE ${where}`, ...where.values),
  };
}

type GiftSums = Pick<GiftTotals, "gifts" | "totalCents" | "paidCents"> & {
  readonly returnedCents: number;
};

/** Without the breakdowns of `totalGifts`, which take five times as long. */
export function sumGifts(sql: Sql, query: GiftQuery): GiftSums {
  const where = conditionsOf(sql, query);
  // On a million gifts, the stored totals save two thirds of the gifts page's wait.
  const sums = isByScopeAlone(query)
    ? "total(gifts) AS gifts, total(net) AS net FROM day_totals"
    : "count(*) AS gifts, total(cents - refunded) AS net FROM gifts";
  const ofGift = `EXISTS (SELECT 1 FROM gifts WHERE id = gift_id AND ${where})`;
  return sql.first<GiftSums>(
    `SELECT gifts, net AS totalCents, net + back AS paidCents, returnedCents
     FROM (SELECT ${sums} WHERE ${where}),
       (SELECT total(cents) AS back, total(cents * returned) AS returnedCents FROM refunds WHERE ${ofGift})`,
    ...where.values,
    ...where.values,
  ) as GiftSums;
}

export function totalGifts(sql: Sql, query: GiftQuery): GiftTotals {
  const where = conditionsOf(sql, query);
  type Group = {
    method: string | null;
    fund: string | null;
    gifts: number;
    paid: number;
    net: number;
    fees: number;
  };
  const groups = sql.all<Group>(
    `SELECT method, fund, count(*) AS gifts, sum(cents) AS paid, sum(cents - refunded) AS net,
       total(fee) AS fees
     FROM gifts WHERE ${where} GROUP BY fund, method`,
    ...where.values,
  );
  const sum = (key: "gifts" | "paid" | "net" | "fees", some = groups): number =>
    some.reduce((total, group) => total + group[key], 0);
  const methods = [...METHODS, null].map((method) => {
    return {
      method,
      totalCents: sum(
        "paid",
        groups.filter((group) => group.method === method),
      ),
    };
  });
  return {
    gifts: sum("gifts"),
    totalCents: sum("net"),
    paidCents: sum("paid"),
    feeCents: sum("fees"),
    methods: methods.filter(({ totalCents }) => totalCents > 0),
    funds: byFund(
      sql,
      groups.map(({ fund, paid }) => [fund, paid]),
    ),
  };
}
