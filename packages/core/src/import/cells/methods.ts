import { among } from "./words.ts";

const METHODS = [
  ["card", among("cards?|visa|master ?card|amex|discover|cc|(apple|google) ?pay|carte|karte")],
  ["check", among("checks?|cheques?|chk|chq|ck|scheck|money order")],
  ["other", among("pay ?pal|venmo|cash ?app|stripe|square|online")],
  ["cash", among("cash|coins?|bar|especes|efectivo|contant")],
  [
    "transfer",
    among(
      "transfer|bank|ach|eft|wire|zelle|bacs|sepa|standing order|direct (debit|deposit)",
      "uberweisung|virement|transferencia",
    ),
  ],
  ["card", /^(credit|debit)$/],
] as const;

export type Method = (typeof METHODS)[number][0];

export function methodOf(words: string): Method | undefined {
  return METHODS.find(([, pattern]) => pattern.test(words))?.[0];
}
