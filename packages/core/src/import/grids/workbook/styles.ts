import { isCurrency } from "../../../book/settings.ts";
import type { ZipPart } from "./archive.ts";
import { isTrue, readXml } from "./xml.ts";

/** What a cell's format makes of the number in it. */
export interface Style {
  readonly shows: "number" | "percent" | "day" | "day and time" | "time";
  /** The sign or code of a currency, in upper case. */
  readonly symbol?: string;
  /** Whether it rounds the number to two decimals. */
  readonly showsCents?: boolean;
  /** For one that pads with zeros, as a ZIP code's does: "00000" or "00000-0000". */
  readonly digits?: string;
  readonly isStruck?: boolean;
}

export const PLAIN: Style = { shows: "number" };

/** As in Excel. */
const LONGEST_FORMAT = 255;

/** Formats that a workbook may use by number alone. Those for money name no currency. */
const BUILT_IN: readonly [first: number, last: number, shows: Style["shows"]][] = [
  [9, 10, "percent"],
  [14, 17, "day"],
  [18, 21, "time"],
  [22, 22, "day and time"],
  [27, 36, "day"],
  [45, 47, "time"],
  [50, 58, "day"],
  [71, 81, "day"],
];

const WITH_CENTS = [2, 4, 7, 8, 39, 40, 43, 44];

/** What a format prints as it is, or leaves room for, or says in brackets, but for hours: [h]. */
const NOT_CODES = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi;
/** As in [$€-407]. In [$-409] there is only a language. */
const NAMED_CURRENCY = /\[\$([^\]-]+)/;
const SIGN = /[A-Z]{0,2}\p{Sc}/u;
const SHORT_NAME = /^(?:KR|ZŁ|KČ|FT|LEI|RS|RP|RM|R)$/;
const LOCAL_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ 円: "JPY", 元: "¥", 원: "KRW", FR: "CHF", SFR: "CHF", РУБ: "RUB", ГРН: "UAH" }),
);

function symbolIn(code: string): string | undefined {
  const upper = code.normalize("NFKC").toUpperCase();
  const named = NAMED_CURRENCY.exec(upper)?.[1]?.trim().replace(/\.$/, "");
  const printed = upper.replace(/[_*].|\[[^\]]*\]|["\\]/g, "");
  // In lower case, "all" or "try" is only a word.
  const isCode = (word: string): boolean =>
    word.length === 3 && code.replaceAll("\\", "").includes(word) && isCurrency(word);
  const word = printed
    .match(/\p{L}+(?![\p{L}\p{Sc}])/gu)
    ?.find((each) => SHORT_NAME.test(each) || LOCAL_NAMES.has(each) || isCode(each));
  const symbol = named ?? word ?? SIGN.exec(printed)?.[0];
  return symbol && (LOCAL_NAMES.get(symbol) ?? symbol);
}

function styleOf(code: string): Style {
  const [codes = ""] = code.replace(NOT_CODES, "").replace(/s\.0+/i, "s").split(";");
  if (codes.includes("%")) return { shows: "percent" };
  if (/[#0?]/.test(codes) || !/[dymhs]/i.test(codes)) {
    const digits = /^0{3,}(-0+)?$/.exec(code.replaceAll("\\", ""))?.[0];
    return {
      shows: "number",
      symbol: symbolIn(code),
      showsCents: /\.00(?![0#?])/.test(codes),
      digits,
    };
  }
  if (!/[hs]/i.test(codes)) return { shows: "day" };
  return { shows: /[dy]/i.test(codes) ? "day and time" : "time" };
}

function builtIn(id: number): Style {
  const found = BUILT_IN.find(([first, last]) => id >= first && id <= last);
  return found ? { shows: found[2] } : { ...PLAIN, showsCents: WITH_CENTS.includes(id) };
}

/** The styles that cells refer to by number. */
export function cellStyles(part: ZipPart | undefined): Style[] {
  const formats = new Map<number, Style>();
  const used: [format: number, font: number][] = [];
  const areStruck: boolean[] = [];
  // The same elements also describe named styles and conditional formats.
  let list = "";
  readXml(part, {
    open(name, { numFmtId = "0", formatCode = "", fontId = "0", val = "1" }) {
      if (["numFmts", "fonts", "cellXfs"].includes(name)) list = name;
      if (name === "font" && list === "fonts") areStruck.push(false);
      if (name === "strike" && list === "fonts") areStruck[areStruck.length - 1] = isTrue(val);
      if (name === "numFmt" && list === "numFmts") {
        formats.set(Number(numFmtId), styleOf(formatCode.slice(0, LONGEST_FORMAT)));
      }
      if (name === "xf" && list === "cellXfs") used.push([Number(numFmtId), Number(fontId)]);
    },
    close(name) {
      if (name === list) list = "";
    },
  });
  return used.map(([id, font]) => ({
    ...(formats.get(id) ?? builtIn(id)),
    isStruck: areStruck[font],
  }));
}
