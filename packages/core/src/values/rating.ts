export const RATINGS = ["none", "low", "medium", "high"] as const;
export type Rating = (typeof RATINGS)[number];

/** The schedule: the least total, in cents, that earns each rating. */
const STARTS_AT: Readonly<Record<Rating, number>> = {
  none: 0,
  low: 1,
  medium: 100_00,
  high: 1000_00,
};

export function ratingFor(totalCents: number): Rating {
  return RATINGS.findLast((rating) => totalCents >= STARTS_AT[rating]) ?? "none";
}

/** The next rating up, and the cents still to give for it. Null at the top. */
export function nextRating(totalCents: number): { rating: Rating; centsToGo: number } | null {
  const rating = RATINGS.find((higher) => STARTS_AT[higher] > totalCents);
  return rating ? { rating, centsToGo: STARTS_AT[rating] - totalCents } : null;
}

/** The totals that have this rating, both ends included. */
export function totalsRated(rating: Rating): [least: number, most: number] {
  const least = STARTS_AT[rating];
  const next = nextRating(least);
  return [least, next ? least + next.centsToGo - 1 : Number.MAX_SAFE_INTEGER];
}
