import { Refusal } from "../../base/refusal.ts";
import { LONGEST_FUND } from "../../book/fields/gift.ts";
import { NO_GIFT, NO_PAYER, OUR_PAYMENT, skipped } from "../../book/sources/verdicts.ts";
import type { Cells } from "../read/cells.ts";
import {
  type Format,
  type LineResult,
  NO_MONEY,
  REFUND_TO_US,
  UNTIED_REFUND,
} from "../read/format.ts";
import type { FileLine } from "../read/line.ts";

const WON_BACK = /^chargeback (reversal|reversed|cancell?ation)$|^reimbursement of chargeback$/;
/** PayPal has many names for taking money back, such as "Instant Payment Review (IPR)reversal". */
const TAKING_BACK = /refund|reversal|chargeback/;
// The headers of the time zone and of the amount, in other languages.
const ZONES =
  "Zeitzone,Fuseau horaire,Tijdzone,Zona horaria,Fuso orario,Fuso horário,Tidssone,Tidszon,Tidszone,Strefa czasowa";
const AMOUNTS =
  "Brutto,Brut,Avant commission,Bruto,Lordo,Betrag,Montant,Bedrag,Importe,Importo,Valor,Beløp,Beløb,Belopp,Kwota";

function recognizes(has: (...names: string[]) => boolean): boolean {
  if (has(...ZONES.split(",")) && has(...AMOUNTS.split(","))) {
    throw new Refusal(
      "This is PayPal activity in another language, where gifts cannot be told from transfers. Set PayPal to English, and download it again.",
      "file",
    );
  }
  return has("Gross") && has("Transaction ID")
    ? has("Type", "Description") &&
        has("From Email Address", "Reference Txn ID", "Time Zone", "Balance Impact")
    : has("Gross", "Amount") && has("Type") && has("Status") && has("Name") && has("Time Zone");
}

/** Money going out is from our own email. PayPal itself is never the donor. */
function payer(line: Cells): [string, string] {
  const isOut = (line.cents("amount") ?? 0) < 0;
  if (line.word("name") === "paypal") return ["", ""];
  return [line.text("name"), line.text(isOut ? "its recipient's email" : "email")];
}

/** Money going out. Whatever its type, it is a refund if it names a gift. */
function readOutflow(line: FileLine, cents: number): LineResult {
  const giftRef = line.ref("giftId");
  const isRefund = TAKING_BACK.test(line.word("type"));
  if (giftRef !== null && isRefund) return line.refund(cents, giftRef);
  if (giftRef === null && !isRefund) return skipped(OUR_PAYMENT, NO_GIFT);
  if (giftRef === null && line.payer() === null) return skipped(UNTIED_REFUND, NO_GIFT);
  return { ...line.refund(cents, giftRef), payment: "possible" };
}

function read(line: FileLine): LineResult {
  const [type, cents] = [line.word("type"), line.requiredCents()];
  if (cents === 0 || line.word("its effect on the balance") === "memo") return skipped(NO_MONEY);
  if (cents < 0) return readOutflow(line, -cents);
  if (!TAKING_BACK.test(type)) return line.gift(cents);
  const gift = { ...line.gift(cents), undoes: line.ref("giftId") };
  if (!WON_BACK.test(type)) return { ...gift, verdict: skipped(REFUND_TO_US, NO_GIFT) };
  return gift.payer ? gift : { ...gift, verdict: NO_PAYER };
}

export const paypal: Format = {
  name: "paypal",
  label: "PayPal activity",
  recognizes,
  headers: {
    name: ["Name"],
    email: ["From Email Address"],
    address: [
      "Address Line 1",
      "Address Line 2/District/Neighborhood",
      "Town/City",
      "State/Province/Region/County/Territory/Prefecture/Republic",
      "Zip/Postal Code",
      "Country",
    ],
    amount: ["Gross", "Amount"],
    fee: ["Fee"],
    fund: ["Item Title"],
    date: ["Date"],
    note: ["Note"],
    id: ["Transaction ID"],
    currency: ["Currency"],
    status: ["Status"],
    type: ["Type", "Description"],
    giftId: ["Reference Txn ID"],
    phone: ["Contact Phone Number"],
    zone: ["Time Zone"],
    "its recipient's email": ["To Email Address"],
    "its effect on the balance": ["Balance Impact"],
  },
  words: {
    type: {
      fee: /^(?!.*(conversion|hold|deposit|withdraw|transfer)).*\bfee\b/,
      notGift:
        /conversion|\bhold\b|release|authorization|\breserve|^order$|deposit|withdraw|funding|transfer|top ?up|add funds|buyer credit|bonus|cash ?back|reward|voucher|coupon|interest|loan|working capital/,
      gift: /\b(payments?|donation|checkout|invoice|money request|gift)\b|refund|reversal|chargeback/,
    },
    status: {
      // A gift that was given back later keeps its row, and gets one of the last three.
      gift: /^(completed|cleared|refunded|partially refunded|reversed)$/,
      // An invoice or a request that is "Paid" has its payment on another row.
      awaited:
        /^(paid|unpaid|unclaimed|uncleared|held|on hold|placed|removed|created|active|unverified|returned)$/,
    },
  },
  feeSign: -1,
  // A cart's title lists all its items, and may be longer than a fund's name can be.
  clean: (text, header) => (header === "Item Title" ? text.slice(0, LONGEST_FUND) : text),
  payer,
  read,
};
