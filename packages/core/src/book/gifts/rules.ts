import { Refusal } from "../../base/refusal.ts";
import type { GiftDetails } from "../fields/gift.ts";
import { NO_BENEFIT, type TaxTreatment } from "../fields/treatment.ts";

// What holds for every gift and refund, whether it was typed or imported.

/** With either undated, nothing says that it came first. */
export function isBeforeItsGift(refundDate: string | null, giftDate: string | null): boolean {
  return refundDate !== null && giftDate !== null && refundDate < giftDate;
}

export function checkRefundDate(refundDate: string | null, giftDate: string | null): void {
  if (isBeforeItsGift(refundDate, giftDate)) {
    throw new Refusal(`A refund cannot come before its gift. Use ${giftDate} or later.`, "date");
  }
}

/** A gift is money or goods, and what was received for it is worth no more than was paid. */
export function checkGift(
  cents: number,
  { inKind, benefitCents }: Partial<GiftDetails>,
  treatment?: TaxTreatment | null,
): void {
  if (inKind && cents > 0) {
    const advice = "Leave the amount out, or record the money as a gift of its own.";
    throw new Refusal(`A gift in kind has a description and no amount. ${advice}`, "amount");
  }
  if (!inKind && (benefitCents ?? 0) > cents) {
    const advice =
      "Correct one of the two. What was worth more than its price was a sale, and no gift.";
    throw new Refusal(`The value received is more than the amount paid. ${advice}`, "benefit");
  }
  if (benefitCents && treatment && NO_BENEFIT[treatment]) {
    const advice = "Clear the value received, or choose another tax treatment.";
    throw new Refusal(`${NO_BENEFIT[treatment]} ${advice}`, "benefit");
  }
}

/** What is left of a payment after refunds and the value received. */
export function deductibleCents(netCents: number, benefitCents: number): number {
  return Math.max(0, netCents - benefitCents);
}
