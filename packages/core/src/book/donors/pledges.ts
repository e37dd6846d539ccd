import { Refusal } from "../../base/refusal.ts";
import { readCents } from "../../values/money.ts";
import { folded } from "../../values/name.ts";
import { type PeriodQuery, periodOf } from "../../values/period.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { Funds } from "../funds/find.ts";
import { daysOf, readScope, readWholePeriod, type Scope } from "../scope.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRef, Outcome } from "../types.ts";
import { findDonor } from "./find.ts";
import { moneyIn } from "./standing.ts";

// A pledge counts in no total. What is paid of it follows from the gifts, so nothing is linked.

export interface PledgeInput extends PeriodQuery {
  readonly donor: DonorRef;
  /** 0 withdraws it. */
  readonly amount: string;
  readonly fund?: string;
}

export interface PledgeQuery extends Scope {
  readonly donorId?: number;
  readonly unpaid?: boolean;
}

interface Pledge {
  readonly id: number;
  readonly donorId: number;
  readonly donorName: string;
  /** Null if gifts to any fund count. */
  readonly fund: string | null;
  readonly from: string;
  readonly to: string;
  readonly pledgedCents: number;
}

export interface PledgeRecord extends Pledge {
  /** Of its period, as in "2026". */
  readonly label: string;
  readonly paidCents: number;
  /** Never below zero. */
  readonly leftCents: number;
}

type Terms = Pick<Pledge, "fund" | "from" | "to">;

function pledgesOf(sql: Sql, donorId?: number): Pledge[] {
  return sql.all(
    `SELECT pledges.id, donor_id AS donorId, name AS donorName, fund, first_day AS "from",
       last_day AS "to", cents AS pledgedCents FROM pledges JOIN donors ON donors.id = donor_id
     WHERE ?1 IS NULL OR donor_id = ?1 ORDER BY folded_name, donor_id, first_day, fund`,
    donorId ?? null,
  );
}

function isOneFund(one: string | null, other: string | null): boolean {
  return folded(one ?? "") === folded(other ?? "");
}

function areSame(one: Terms, other: Terms): boolean {
  return one.from === other.from && one.to === other.to && isOneFund(one.fund, other.fund);
}

function shareGifts(one: Terms, other: Terms): boolean {
  const sharesFund = !one.fund || !other.fund || isOneFund(one.fund, other.fund);
  return sharesFund && one.from <= other.to && other.from <= one.to;
}

function inWords(sql: Sql, terms: Terms): string {
  return `for ${periodOf(terms, getSettings(sql).fiscalStart).label}${terms.fund ? ` to ${terms.fund}` : ""}`;
}

/** `lastDay` leaves later gifts out, so that a statement does not change with them. */
export function listPledges(sql: Sql, query: PledgeQuery, lastDay = "9999"): PledgeRecord[] {
  const { fund: typed, donorId, unpaid, ...days } = query;
  // A fund may have pledges before its first gift, so any name will do.
  const fund = typed?.trim() && new Funds(sql).spelling(typed.trim());
  const [from, to] = daysOf(readScope(sql, days).period ?? { from: null, to: null });
  const { fiscalStart } = getSettings(sql);
  return pledgesOf(sql, donorId)
    .filter((it) => shareGifts(it, { fund: null, from, to }) && (!fund || isOneFund(it.fund, fund)))
    .map((pledge) => {
      const gifts = sql.tuples<[string | null, number]>(
        "fund, cents - refunded",
        "gifts WHERE donor_id = ? AND date BETWEEN ? AND min(?, ?)",
        ...[pledge.donorId, pledge.from, pledge.to, lastDay],
      );
      const paid = gifts.filter(([fund]) => !pledge.fund || isOneFund(pledge.fund, fund));
      const paidCents = paid.reduce((sum, [, cents]) => sum + cents, 0);
      const leftCents = Math.max(0, pledge.pledgedCents - paidCents);
      return { ...pledge, label: periodOf(pledge, fiscalStart).label, paidCents, leftCents };
    })
    .filter(({ leftCents }) => !unpaid || leftCents > 0);
}

/** As in "for 2026 to Roof: $600.00 pledged, $450.00 paid, $150.00 left". */
export function describePledge(sql: Sql, pledge: PledgeRecord): string {
  const [pledged, paid, left] = [pledge.pledgedCents, pledge.paidCents, pledge.leftCents].map(
    (it) => moneyIn(sql, it),
  );
  return `${inWords(sql, pledge)}: ${pledged} pledged, ${paid} paid, ${left} left`;
}

/** After two donors or two funds have become one: adds up equal pledges, and refuses any other overlap. */
export function combinePledges(sql: Sql, donorId?: number): void {
  const kept: Pledge[] = [];
  for (const pledge of pledgesOf(sql, donorId)) {
    const other = kept.find((it) => it.donorId === pledge.donorId && shareGifts(it, pledge));
    if (!other) kept.push(pledge);
    else if (areSame(other, pledge)) {
      sql.run("UPDATE pledges SET cents = cents + ? WHERE id = ?", pledge.pledgedCents, other.id);
      sql.run("DELETE FROM pledges WHERE id = ?", pledge.id);
    } else {
      const both = `${inWords(sql, other)} and one ${inWords(sql, pledge)}`;
      throw new Refusal(
        `${pledge.donorName} would have a pledge ${both}, and one gift could count toward both. Withdraw one first, by making it 0.`,
      );
    }
  }
}

/** The same donor, period and fund again changes its amount. */
export function pledge(
  sql: Sql,
  { donor: ref, amount, fund: typed, ...days }: PledgeInput,
): Outcome {
  const donor = findDonor(sql, ref);
  const cents = readCents(amount, getSettings(sql).currency);
  const { from, to } = readWholePeriod(sql, days);
  const named = GIFT_FIELDS.readOne("fund", typed ?? "");
  const terms = { from, to, fund: named && new Funds(sql).spelling(named) };
  const old = pledgesOf(sql, donor.id).find((it) => areSame(it, terms));
  const what = `${donor.name}'s pledge ${inWords(sql, terms)}`;
  if (cents === 0 && !old)
    throw new Refusal(`${donor.name} has no pledge ${inWords(sql, terms)} to withdraw.`, "amount");
  sql.run("DELETE FROM pledges WHERE id = ?", old?.id ?? 0);
  const was = old ? ` (was ${moneyIn(sql, old.pledgedCents)})` : "";
  if (cents === 0) return { summary: `Withdrew ${what}${was}.`, details: [], donorId: donor.id };
  const id = sql.insert("pledges", {
    donor_id: donor.id,
    fund: terms.fund,
    first_day: from,
    last_day: to,
    cents,
  });
  combinePledges(sql, donor.id);
  const { paidCents = 0 } =
    listPledges(sql, { donorId: donor.id }).find((it) => it.id === id) ?? {};
  const isNewFund = terms.fund && !new Funds(sql).named(terms.fund);
  return {
    summary: `Recorded ${what}: ${moneyIn(sql, cents)}${was}.`,
    details: [
      isNewFund ? `No gift is for ${terms.fund} yet.` : `${moneyIn(sql, paidCents)} of it is paid.`,
    ],
    donorId: donor.id,
  };
}
