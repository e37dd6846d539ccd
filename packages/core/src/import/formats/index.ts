import { Refusal } from "../../base/refusal.ts";
import type { Format } from "./format.ts";
import { kermis } from "./kermis.ts";
import { openCollective } from "./open-collective.ts";
import { paypal } from "./paypal.ts";
import { stripe } from "./stripe.ts";
import { venmo } from "./venmo.ts";

const FORMATS: readonly Format[] = [kermis, paypal, stripe, venmo, openCollective];

type Has = Parameters<Format["recognizes"]>[0];

/** Downloads that would pass for plain sheets, and give wrong totals. */
function refuseLookalikes(has: Has): void {
  if (has("balance_transaction_id") && has("reporting_category", "gross")) {
    throw new Refusal(
      "This is Stripe's balance report, which names no payer. In Stripe, open Payments, choose Export, and import that file.",
      "file",
    );
  }
  const zones = ["Zeitzone", "Fuseau horaire", "Tijdzone", "Zona horaria", "Fuso orario"];
  const amounts = ["Brutto", "Brut", "Avant commission", "Bruto", "Lordo", "Betrag", "Montant"];
  if (
    has(...zones, "Fuso horário", "Tidssone", "Tidszon", "Tidszone", "Strefa czasowa") &&
    has(...amounts, "Bedrag", "Importe", "Importo", "Valor", "Beløp", "Beløb", "Belopp", "Kwota")
  ) {
    throw new Refusal(
      "This is PayPal activity in another language, where gifts cannot be told from transfers. Set PayPal to English, and download it again.",
      "file",
    );
  }
}

/** The format with this header, unless it is only a plain sheet's. */
export function knownFormat(has: Has): Format | undefined {
  refuseLookalikes(has);
  return FORMATS.find((format) => format.recognizes(has));
}
