import { formatMoney } from "../../values/money.ts";
import { nextRating } from "../../values/rating.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord } from "../types.ts";
import { findDonor } from "./find.ts";

export function moneyIn(sql: Sql, cents: number): string {
  return formatMoney(cents, getSettings(sql).currency);
}

export function distanceToNext(totalCents: number, currency: string): string {
  const next = nextRating(totalCents);
  if (!next) return "That is the top rating.";
  if (totalCents === 0) return `Any gift reaches ${next.rating}.`;
  return `${formatMoney(next.centsToGo, currency)} more reaches ${next.rating}.`;
}

/** Where each donor stands now, given how they stood before the change. Null is anonymous. */
export function standings(sql: Sql, ...donors: (DonorRecord | null)[]): string[] {
  const { currency } = getSettings(sql);
  return donors
    .filter((donor) => donor !== null)
    .map((before) => {
      const { name, totalCents, rating } = findDonor(sql, before.id);
      const rated =
        rating === before.rating
          ? `The rating stays ${rating}.`
          : `The rating goes from ${before.rating} to ${rating}.`;
      const total = `${name} has now given ${formatMoney(totalCents, currency)}.`;
      return `${total} ${rated} ${distanceToNext(totalCents, currency)}`;
    });
}
