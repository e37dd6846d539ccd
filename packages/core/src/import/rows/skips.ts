import type { Skip } from "../../book/intake/entries.ts";

export function skip(reason: string, ref?: string | null): Skip {
  return { kind: "skip", reason, ref };
}

export const OUR_PAYMENT = "our own payment, not a gift";
export const TRANSFER = "a bank transfer, not a gift";
export const REFUND_TO_US = "a refund to us, not a gift";
export const UNTIED_REFUND = "a refund that names no gift: if it was of one, record it yourself";
export const NO_MONEY = "no money changed hands";
export const A_TEST = "a test, not a gift";
