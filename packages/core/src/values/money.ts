import { Refusal } from "../base/refusal.ts";
import { grouped, quote } from "../base/text.ts";

/** 999,999,999.99: the most that one amount can be. */
export const MAX_CENTS = 99_999_999_999;

const SYMBOLS: Readonly<Record<string, string>> = { USD: "$", EUR: "€", GBP: "£", INR: "₹" };

const SIGN_FITS: Readonly<Record<string, RegExp>> = {
  $: /^(USD|CAD|AUD|NZD|SGD|HKD|TWD|MXN|ARS|CLP|COP|BRL|UYU|JMD|TTD|BBD|BSD|BZD|BMD|FJD|XCD|NAD)$/,
  "£": /^(GBP|EGP|GIP|FKP|SHP)$/,
  "¥": /^(JPY|CNY)$/,
  "€": /^EUR$/,
  "₹": /^INR$/,
  "₩": /^KRW$/,
  "₪": /^ILS$/,
  "₱": /^PHP$/,
  "₦": /^NGN$/,
  "₺": /^TRY$/,
  "₴": /^UAH$/,
  "₽": /^RUB$/,
  "฿": /^THB$/,
  "₫": /^VND$/,
  US$: /^USD$/,
  C$: /^CAD$/,
  CA$: /^CAD$/,
  A$: /^AUD$/,
  AU$: /^AUD$/,
  NZ$: /^NZD$/,
  R$: /^BRL$/,
  KR: /^(SEK|NOK|DKK|ISK)$/,
  ZŁ: /^PLN$/,
  RS: /^(INR|PKR|LKR|NPR|MUR)$/,
  PESOS: /^(MXN|ARS|CLP|COP|UYU|DOP|PHP)$/,
};

const USUAL_SIGNS = new Map<string, string[]>();

/** As in Kč for CZK, and HK$ for HKD. */
function usualSigns(currency: string): string[] {
  const signOf = (currencyDisplay: "symbol" | "narrowSymbol"): string =>
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
      .format(0)
      .replace(/[\d.\s]/g, "")
      .toUpperCase();
  const signs = USUAL_SIGNS.get(currency) ?? [signOf("symbol"), signOf("narrowSymbol")];
  USUAL_SIGNS.set(currency, signs);
  return signs;
}

/** Whether a sign or code written beside an amount can mean this currency. */
export function meansCurrency(symbol: string, currency: string): boolean {
  const upper = symbol.toUpperCase();
  return (
    upper === currency || (SIGN_FITS[upper]?.test(currency) ?? usualSigns(currency).includes(upper))
  );
}

/** Whole cents from the digits before and after the decimal mark, with no float in between. */
export function centsOf(whole: string, decimals: string): number {
  return Number(whole + decimals.padEnd(2, "0"));
}

function whyNotAnAmount(text: string): string {
  if (/^[-−(]/.test(text)) return "is negative";
  if (/^[\d.]+e[-+]?\d+$/i.test(text)) return "has an exponent";
  if (/^[\d,]*\.\d{3,}$/.test(text)) return "has more than two decimals";
  if (/^[\d.]*,[\d,.]*$/.test(text)) return "has a comma that does not mark thousands";
  return "is not an amount";
}

/** A typed amount, such as `$1,000`, `1000.5` or ` 25 `, in whole cents. Zero is allowed. */
export function readCents(given: string | number, currency = "USD", field = "amount"): number {
  const typed = String(given).trim();
  const advice = "Write it like 25, 1000.50 or 1,000.";
  if (typed === "") throw new Refusal(`The amount is missing. ${advice}`, field);
  const [, symbol = "", text = ""] = /^(\p{Sc}|[A-Z]{3}(?=[\s\d]))?\s*(.*)$/su.exec(typed) ?? [];
  if (symbol && !meansCurrency(symbol, currency)) {
    throw new Refusal(`${quote(typed)} is not in ${currency}. Give it in ${currency}.`, field);
  }
  const match = /^([1-9]\d{0,2}(?:,\d{3})+|\d+|(?=\.))(?:\.(\d{1,2}))?$/.exec(text);
  if (!match) throw new Refusal(`${quote(typed)} ${whyNotAnAmount(text)}. ${advice}`, field);
  const cents = centsOf((match[1] ?? "").replaceAll(",", ""), match[2] ?? "");
  if (cents > MAX_CENTS) {
    throw new Refusal(`An amount can be at most ${formatMoney(MAX_CENTS, currency)}.`, field);
  }
  return cents;
}

export function readCentsAboveZero(given: string | number, currency = "USD"): number {
  const cents = readCents(given, currency);
  if (cents === 0) throw new Refusal("The amount must be above zero.", "amount");
  return cents;
}

/** 123450 as "1234.50", for a form or a file. */
export function plainAmount(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** 123450 as "$1,234.50". */
export function formatMoney(cents: number, currency = "USD"): string {
  const size = Math.abs(cents);
  const digits = grouped(Math.floor(size / 100)) + plainAmount(size).slice(-3);
  return `${cents < 0 ? "-" : ""}${SYMBOLS[currency] ?? `${currency} `}${digits}`;
}
