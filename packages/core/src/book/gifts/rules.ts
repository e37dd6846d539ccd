// What holds for every gift and refund, whether it was typed or imported.

/** With either undated, nothing says that it came first. */
export function isBeforeItsGift(refundDate: string | null, giftDate: string | null): boolean {
  return refundDate !== null && giftDate !== null && refundDate < giftDate;
}
