import type { Format } from "../read/format.ts";

export const zeffy: Format = {
  name: "zeffy",
  label: "Zeffy payments",
  recognizes: (has) =>
    has("Total Amount") && has("Eligible Amount") && has("Extra Donation", "Payout Date"),
  headers: {
    amount: ["Total Amount"],
    // What is not eligible for a receipt paid for tickets or goods.
    deductible: ["Eligible Amount"],
    refunded: ["Refund Amount"],
    status: ["Payment Status"],
  },
  words: {
    status: {
      gift: /^(succeeded|paid)$/,
      refunded: /^refunded$/,
      "partly refunded": /^partial(ly)? refund(ed)?$/,
    },
  },
};
