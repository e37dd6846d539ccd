import { formatMoney, readCents } from "../values/money.ts";
import type { Rating } from "../values/rating.ts";
import { Donor } from "./donor.ts";

export const SAMPLE_DONORS = [
  { name: "Ahmed", start: 0, rating: "none", donation: 500 },
  { name: "John", start: 100, rating: "low", donation: 1000 },
  { name: "Ali", start: 900, rating: "medium", donation: 2000 },
] as const;

export const WHY_JOHN_IS_LOW =
  "John starts as low, as in the original exercise, although $100 is medium: a given rating stands until the next update.";

export interface DonorSnapshot {
  readonly totalCents: number;
  readonly rating: Rating;
  /** What `displayDetails` gave. */
  readonly details: string;
}

export interface DemoStep {
  readonly name: string;
  readonly before: DonorSnapshot;
  /** As in "donates $500.00". */
  readonly action: string;
  readonly after: DonorSnapshot;
}

function snapshot(donor: Donor): DonorSnapshot {
  const totalCents = readCents(donor.amountDonated);
  return { totalCents, rating: donor.getRating(), details: donor.displayDetails() };
}

function runSamples(): { donor: Donor; step: DemoStep }[] {
  return SAMPLE_DONORS.map(({ name, start, rating, donation }) => {
    const donor = new Donor(name, start, rating);
    const before = snapshot(donor);
    donor.donateAmount(donation);
    donor.updateRatings();
    const action = `donates ${formatMoney(readCents(donation))}`;
    return { donor, step: { name, before, action, after: snapshot(donor) } };
  });
}

/** The driver of the Donor class. It touches no stored book. */
export function runDonorDemo(): DemoStep[] {
  return runSamples().map(({ step }) => step);
}

export function donorsAfterDemo(): Donor[] {
  return runSamples().map(({ donor }) => donor);
}
