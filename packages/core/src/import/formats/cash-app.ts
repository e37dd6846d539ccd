import { NO_GIFT, OUR_PAYMENT, skipped } from "../../book/sources/verdicts.ts";
import type { Format, LineResult } from "../read/format.ts";
import type { FileLine } from "../read/line.ts";
import { LIKE_A_REFUND } from "../vocabulary/cells.ts";

function read(line: FileLine): LineResult {
  const cents = line.requiredCents();
  if (cents > 0) return line.gift(cents, line.said().refunded ? cents : 0);
  // A refund is a payment like any other, and only its note tells.
  const isRefund = cents < 0 && !line.said().refunded && LIKE_A_REFUND.test(line.word("note"));
  if (!isRefund) return skipped(OUR_PAYMENT, NO_GIFT);
  return { ...line.refund(-cents, null), payment: "possible" };
}

export const cashApp: Format = {
  name: "cash-app",
  label: "Cash App activity",
  recognizes: (has) => has("Name of sender/receiver") && has("Transaction Type"),
  headers: {
    name: ["Name of sender/receiver"],
    amount: ["Amount"],
    fee: ["Fee"],
    date: ["Date"],
    note: ["Notes"],
    id: ["Transaction ID"],
    currency: ["Currency"],
    status: ["Status"],
    type: ["Transaction Type"],
  },
  words: {
    // Most rows are the account's own spending, transfers and wages.
    type: {
      gift: /^((received|sent) )?p2p$/,
      notGift:
        /card|^cash (in|out)$|deposit|withdrawal|paycheck|transfer|savings|bitcoin|stock|dividend|boost|reward|borrow|loan|cash app pay|atm/,
    },
    status: {
      gift: /^(completed?|payment (deposited|sent|received))$/,
      refunded: /^(payment )?refunded$/,
      awaited: /^waiting on|^payment (failed|cancell?ed|declined|pending)$/,
      notGift: /^card /,
    },
  },
  read,
};
