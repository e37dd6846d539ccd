import type { Format } from "../read/format.ts";

export const givebutter: Format = {
  name: "givebutter",
  label: "Givebutter transactions",
  recognizes: (has) => has("Reference Number") && has("Donated") && has("Payout", "Fee Covered"),
  headers: {
    amount: ["Amount"],
    fee: ["Fee"],
    date: ["Transaction Date (UTC)", "Transaction Date"],
    id: ["Reference Number"],
    status: ["Status Friendly", "Status"],
    refundDate: ["Refund Date (UTC)", "Refund Date"],
    "its dispute": ["Dispute Status"],
  },
  words: {
    status: { gift: /^(succeeded|captured)$/, refunded: /^refunded$/, awaited: /^authorized$/ },
    "its dispute": { gift: /^(|won)$/, refunded: /^lost$/, unknown: /./ },
  },
};
