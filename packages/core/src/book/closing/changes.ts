import { groupedBy } from "../../base/groups.ts";
import { capitalized, listed, quote } from "../../base/text.ts";
import { formatMoney } from "../../values/money.ts";
import type { PeriodQuery } from "../../values/period.ts";
import { TREATMENT_LABELS } from "../fields/treatment.ts";
import { isOnStatement, paidCents, type StatedGift, statedGifts } from "../gifts/stated.ts";
import { daysOf, inPeriod, readScope } from "../scope.ts";
import { getSettings } from "../settings.ts";
import { Conditions } from "../storage/clauses.ts";
import type { Sql } from "../storage/sqlite.ts";
import { type Closing, closedGifts, closingOf, closings, hasOtherTerms } from "./close.ts";

// How a closed period differs from what was recorded of it.

export interface Addressee {
  readonly id: number;
  readonly name: string;
  readonly address: string | null;
  readonly organization: number;
}

/** A donor whose statement would now read otherwise. */
export interface Corrected extends Addressee {
  /** The statements that they had: none, one, or after a merge several. */
  readonly replaces: readonly { readonly name: string; readonly cents: number }[];
}

export interface PeriodChanges
  extends Pick<Closing, "from" | "to" | "closedAt" | "closedCents" | "totalCents"> {
  readonly label: string;
  readonly gifts: readonly { readonly giftId: number; readonly reason: string }[];
  /** Those who need a new statement. */
  readonly donors: readonly { readonly id: number; readonly name: string }[];
}

/** All that is in the period's figures or on a statement. A tribute is neither. */
export function figuresOf({ id, tribute, ...gift }: StatedGift): string {
  return JSON.stringify(gift);
}

/** A statement has no fee, and no value for stock. */
function asStated(gift: StatedGift): string {
  const unvalued = { net: 0, refunds: gift.refunds.map((it) => ({ ...it, cents: 0 })) };
  return figuresOf({ ...gift, donorId: 0, fee: 0, ...(gift.treatment === "stock" && unvalued) });
}

function statementOf(name: string, gifts: readonly StatedGift[]): string {
  return [name, ...gifts.map(asStated).sort()].join("\n");
}

function byDonor(gifts: readonly StatedGift[]): Map<number | null, StatedGift[]> {
  return groupedBy(gifts.filter(isOnStatement), ({ donorId }) => donorId);
}

/** `closedId` is their id when it was closed, and `id` who they are now, after any merge. */
function closedDonors(sql: Sql, { id }: Closing): (Addressee & { closedId: number })[] {
  const columns = "donor_id AS id, closed_id AS closedId, name, address, organization";
  return sql.all(`SELECT ${columns} FROM closed_donors WHERE closing_id = ?`, id);
}

export function addressees(
  sql: Sql,
  ids: readonly (number | null)[],
): Map<number | null, Addressee> {
  const query =
    "SELECT id, name, address, organization FROM donors WHERE id IN (SELECT value FROM json_each(?))";
  return new Map(sql.all<Addressee>(query, JSON.stringify(ids)).map((donor) => [donor.id, donor]));
}

export function correctedDonors(
  sql: Sql,
  closing: Closing,
  closed = closedGifts(sql, closing),
): Corrected[] {
  const isForAll = hasOtherTerms(closing, getSettings(sql));
  const [then, now] = [closed, statedGifts(sql, inPeriod(closing.period))].map(byDonor);
  const stated = closedDonors(sql, closing).filter(({ closedId }) => then?.has(closedId));
  const earlier = groupedBy(stated, ({ id }): number | null => id);
  const ids = [...new Set([...earlier.keys(), ...(now?.keys() ?? [])])];
  const today = addressees(sql, ids);
  return ids.flatMap((id) => {
    const olds = (earlier.get(id) ?? []).map((it) => ({
      ...it,
      gifts: then?.get(it.closedId) ?? [],
    }));
    // One who has been removed is written to as they were.
    const donor = today.get(id) ?? olds[0];
    const was = olds.map(({ name, gifts }) => statementOf(name, gifts)).join("\n\n");
    if (!donor || (!isForAll && was === statementOf(donor.name, now?.get(id) ?? []))) return [];
    const replaces = olds.map(({ name, gifts }) => ({
      name,
      cents: gifts.reduce((sum, it) => sum + (it.treatment === "stock" ? 0 : it.net), 0),
    }));
    return { ...donor, replaces };
  });
}

/** Each detail of a gift in words, by what a change calls it. */
function wordsFor(gift: StatedGift, name: string, currency: string): Record<string, string> {
  const money = (cents: number): string => formatMoney(cents, currency);
  const refunds = gift.refunds.map(
    ({ cents, date, returned }) =>
      `${money(cents)} ${returned ? "returned" : "refunded"} on ${date ?? "no date"}`,
  );
  const text = (value: string | null): string => (value ? quote(value) : "none");
  return {
    donor: name,
    date: gift.date ?? "none",
    amount: money(paidCents(gift)),
    refund: listed(refunds, "and") || "none",
    fund: text(gift.fund),
    "tax treatment": text(TREATMENT_LABELS[gift.treatment]),
    "value received": money(gift.benefit),
    "description of what was received": text(gift.benefitNote),
    description: text(gift.inKind ?? gift.note),
    "check number": gift.check ?? "none",
    fee: money(gift.fee),
  };
}

function changedGifts(
  sql: Sql,
  closing: Closing,
  closed: readonly StatedGift[],
): PeriodChanges["gifts"] {
  const { currency } = getSettings(sql);
  const then = new Map(closed.map((gift) => [gift.id, gift]));
  // A gift that has been moved out of the period is still told of as it is.
  const condition =
    "date BETWEEN ? AND ? OR id IN (SELECT gift_id FROM closed_gifts WHERE closing_id = ?)";
  const gifts = statedGifts(
    sql,
    new Conditions().add(condition, closing.from, closing.to, closing.id),
  );
  const now = new Map(gifts.map((gift) => [gift.id, gift]));
  const oldNames = new Map<number | null, Addressee>(
    closedDonors(sql, closing).map((it) => [it.closedId, it]),
  );
  const names = addressees(
    sql,
    gifts.map(({ donorId }) => donorId),
  );
  const inWords = (gift: StatedGift, known: typeof names): Record<string, string> =>
    wordsFor(
      gift,
      gift.donorId ? `${known.get(gift.donorId)?.name} (#${gift.donorId})` : "anonymous",
      currency,
    );
  const whole = (gift: StatedGift, known: typeof names): string =>
    `${gift.inKind ?? formatMoney(gift.net, currency)} from ${inWords(gift, known).donor}${gift.date ? ` on ${gift.date}` : ", undated"}`;

  const ids = [...new Set([...then.keys(), ...now.keys()])].sort((a, b) => a - b);
  return ids.flatMap((giftId) => {
    const [old, gift] = [then.get(giftId), now.get(giftId)];
    if (!gift) return { giftId, reason: `Removed. It was ${whole(old as StatedGift, oldNames)}.` };
    if (!old) return { giftId, reason: `New in this period: ${whole(gift, names)}.` };
    if (figuresOf(old) === figuresOf(gift)) return [];
    const [was, is] = [inWords(old, oldNames), inWords(gift, names)];
    const keys = Object.keys(is).filter((key) =>
      key === "donor" ? old.donorId !== gift.donorId : was[key] !== is[key],
    );
    const changes = keys.map((key) => `the ${key} was ${was[key]} and is ${is[key]}`);
    return {
      giftId,
      reason: `${capitalized(changes.join("; ") || "a text is changed")}. It is now ${whole(gift, names)}.`,
    };
  });
}

/** Of the period that is closed just so, or else of each closed one that shares a day with it. */
export function listChanges(sql: Sql, query: PeriodQuery): PeriodChanges[] {
  const { period } = readScope(sql, query);
  const [first, last] = daysOf(period ?? { from: null, to: null });
  const exact = period && closingOf(sql, period);
  const found = exact
    ? [exact]
    : closings(sql).filter(({ from, to }) => from <= last && to >= first);
  return found.map((closing) => {
    const { from, to, period, closedAt, closedCents, totalCents } = closing;
    const closed = closedGifts(sql, closing);
    const donors = correctedDonors(sql, closing, closed).map(({ id, name }) => ({ id, name }));
    return {
      from,
      to,
      label: period.label,
      closedAt,
      closedCents,
      totalCents,
      gifts: changedGifts(sql, closing, closed),
      donors,
    };
  });
}
