import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { isCurrency } from "../../book/settings.ts";
import { centsOf, MAX_CENTS, plainAmount } from "../../values/money.ts";
import type { Decimal } from "../options.ts";

export interface Amount {
  /** Below zero for money going out. */
  readonly cents: number;
  /** The currency's symbol or code, if one was written. */
  readonly symbols: readonly string[];
  /** Whether a bank's DR shows it as going out. */
  readonly isDebit?: boolean;
}

interface Parts {
  readonly digits: string;
  readonly exponent: number;
  readonly negative: boolean;
  readonly symbols: string[];
  readonly isDebit: boolean;
}

const SYMBOL = /[A-Z]{0,2}\p{Sc}|\b(?:[A-Z]{3}|kr|zł)(?!\p{L})\.?/giu;
const SIDE = /^(?:CR|DR) |(?<![a-z])(?:CR|DR|DB)\.?$|(?<= )[CD]$/i;
const LONGEST = 60;
const NO_SYMBOLS: readonly string[] = [];
const SIGNS = /^(?:\+?#|-#|#-|\(#\))$/;
/** An exponent is taken only as spreadsheets write it: 1e3 is more likely a slip. */
const NUMBER = /^(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?)(?:[eE]([+-]\d\d?)|[.,]-{1,2})?(\D*)$/;

const STYLES: Readonly<Record<Decimal, RegExp>> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?$/,
};

function split(text: string): Parts | undefined {
  if (text.length > LONGEST) return undefined;
  const isDebit = /^d/i.test(SIDE.exec(text)?.[0] ?? "");
  const match = NUMBER.exec(text.replace(SIDE, "").normalize("NFKC").replace(/[−–]/g, "-"));
  if (!match) return undefined;
  const [, before, digits = "", exponent = "0", after] = match;
  const around = `${before}#${after}`;
  const symbols = (around.match(SYMBOL) ?? []).map((each) => each.replace(".", "").toUpperCase());
  const signs = around.replace(SYMBOL, "").replaceAll(" ", "");
  const isWord = (code: string): boolean => /^[A-Z]{3}$/.test(code) && !isCurrency(code);
  if (!SIGNS.test(signs) || symbols.some(isWord)) return undefined;
  const negative = isDebit || /[-(]/.test(signs);
  return { digits, exponent: Number(exponent), negative, symbols, isDebit };
}

export function looksLikeAmount(text: string): boolean {
  const digits = split(text)?.digits;
  return digits !== undefined && (STYLES.point.test(digits) || STYLES.comma.test(digits));
}

/** The decimal mark that this cell proves its column to have. `5.005` and `1,000` prove none. */
export function decimalShownBy(text: string): Decimal | undefined {
  const digits = split(text)?.digits ?? "";
  const fitsPoint = STYLES.point.test(digits);
  if (fitsPoint === STYLES.comma.test(digits)) return undefined;
  return fitsPoint ? "point" : "comma";
}

/** The commonest amounts, such as 25 and 12.50, without the cost of the full reading. */
export function readPlainAmount(cell: string | number): Amount | undefined {
  if (typeof cell !== "string" || !/^\d{1,9}(?:\.\d\d?)?$/.test(cell)) return undefined;
  // At eleven digits a double is still far closer than half a cent.
  return { cents: Math.round(Number(cell) * 100), symbols: NO_SYMBOLS };
}

/** Moves the decimal mark to the right, digit by digit, so that no float can round anything. */
function shifted(whole: string, decimals: string, places: number): [string, string] {
  const zeros = "0".repeat(Math.abs(places));
  const digits = zeros + whole + decimals + (places > 0 ? zeros : "");
  const mark = zeros.length + whole.length + places;
  return [digits.slice(0, mark), digits.slice(mark)];
}

function refuse(text: string, cause: string): never {
  throw new Refusal(`${quote(text)} ${cause}.`);
}

/** `exact` is for a number that a workbook stored, where no mark can mean thousands. */
export function readAmount(text: string, decimal: Decimal, exact = false): Amount {
  // Accounting formats write zero as a dash.
  if (/^\p{Sc}?\s*[-–]\s*\p{Sc}?$/u.test(text)) return { cents: 0, symbols: NO_SYMBOLS };
  const parts = split(text) ?? refuse(text, "is not an amount");
  const match =
    STYLES[decimal].exec(parts.digits) ??
    refuse(text, `is not an amount with a decimal ${decimal}`);
  const [whole, decimals] = shifted(
    (match[1] ?? "").replace(/\D/g, ""),
    match[2] ?? "",
    parts.exponent,
  );
  const couldBeThousands =
    !exact && parts.exponent === 0 && decimals.length === 3 && !decimalShownBy(text);
  if (couldBeThousands) {
    const other = decimal === "point" ? "comma" : "point";
    const cause = `has more than two decimals, or means thousands, with a decimal ${other}`;
    const remedy = { action: "If so, say so", option: "decimal", values: [other] };
    throw new Refusal(`${quote(text)} ${cause}.`, "amount", remedy);
  }
  // A program that prints a float leaves dust far behind the cents, as in 33.299999999999997.
  const isShort = /^\d\d9{6}/.test(decimals);
  if (!isShort && !/^\d{0,2}0*$|^\d\d0{6}/.test(decimals))
    refuse(text, "has more than two decimals");
  const cents = centsOf(whole, decimals.slice(0, 2)) + Number(isShort);
  if (!(cents <= MAX_CENTS)) refuse(text, `is not an amount up to ${plainAmount(MAX_CENTS)}`);
  return { cents: parts.negative ? -cents : cents, symbols: parts.symbols, isDebit: parts.isDebit };
}

/** For comparing columns with each other, never for booking. What is no amount is 0. */
export function roughCents(text: string): number {
  if (!looksLikeAmount(text)) return 0;
  const { digits = "", negative } = split(text) ?? {};
  const [, units = "", decimals = ""] = /^(.*?)(?:[.,](\d\d?))?$/.exec(digits) ?? [];
  return (negative ? -1 : 1) * centsOf(units.replace(/\D/g, ""), decimals);
}
