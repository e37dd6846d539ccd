import { isCurrency } from "../../book/settings.ts";
import { wordsOf } from "../vocabulary/patterns.ts";

const NAMES: readonly [string, RegExp][] = [
  ["USD", /^(us|u s|united states|american) dollars?$/],
  ["CAD", /^canadian dollars?$/],
  ["AUD", /^australian dollars?$/],
  ["$", /^dollars?$/],
  ["EUR", /^euros?$/],
  ["GBP", /^((british )?pounds?( sterling)?|sterling)$/],
  ["JPY", /^(japanese )?yen$/],
  ["RS", /^(rs|(indian )?rupees?)$/],
  ["KR", /^(kr|kron[aeo]r?)$/],
  ["CHF", /^(swiss )?francs?$/],
  ["PLN", /^(zl|zł|zloty)$/],
  ["CNY", /^(yuan|rmb)$/],
  ["ZAR", /^rands?$/],
  ["NGN", /^naira$/],
  ["KES", /^kshs?$/],
  ["MYR", /^(rm|ringgit)$/],
  ["IDR", /^(rp|rupiah)$/],
  ["PESOS", /^pesos?$/],
];

export const LONGEST_CODE = 5;

/** The code or sign of the currency that a cell names: "usd", "US$", "Euro", "EUR (€)". */
export function currencyNamedBy(text: string): string | undefined {
  const upper = text.normalize("NFKC").toUpperCase();
  if (/^[A-Z]{0,3}\p{Sc}$/u.test(upper)) return upper;
  const [, code] = /^([A-Z]{3})(?:$| ?[-.(\p{Sc}])/u.exec(upper) ?? [];
  if (code && isCurrency(code)) return code;
  const words = wordsOf(text);
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** As in "Amount (EUR)", "amount_eur" and "Amount in euros". */
export function currenciesInHeader(header: string): string[] {
  const symbols = header.match(/\p{Sc}|\b[A-Z]{3}\b|(?<![a-z])(?:usd|eur|gbp|cad|aud|chf|jpy)\b/gu);
  const names = wordsOf(header)
    .split(" ")
    .filter((word) => NAMES.some(([code, it]) => code !== "$" && it.test(word)));
  return [...(symbols ?? []), ...names].flatMap((symbol) =>
    symbol === "¢" ? [] : (currencyNamedBy(symbol) ?? []),
  );
}

/** As in "All amounts in EUR" and "Currency: EUR", above the header. */
export function currenciesInTitle(title: string): string[] {
  const [, named = ""] =
    /\b(?:(?:amounts|figures|values)(?: are)? in|currency:?) (\S+)/i.exec(title) ?? [];
  return currenciesInHeader(named);
}
