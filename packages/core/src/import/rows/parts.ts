import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import type { GiftEntry } from "../../book/intake/entries.ts";
import { formatMoney } from "../../donors/money.ts";
import { isPeriod, looksLikeDate } from "../cells/dates.ts";
import { methodOf } from "../cells/methods.ts";
import { wordsOf } from "../cells/words.ts";
import { WAY_OF_PAYING } from "../columns/money-words.ts";
import type { Row } from "./row.ts";

// One row can hold several gifts: one for each fund's column, or a donor's and their company's.

function numbered(ref: string | null, place: number): string | null {
  return ref === null || place === 0 ? ref : `${ref}#${place + 1}`;
}

type Part = Partial<Pick<GiftEntry, "date" | "fund" | "method" | "note">>;

/** What a column's header says of the amounts below it. Most often, it is their fund. */
function partUnder(header: string, row: Row): Part {
  if (looksLikeDate(header)) return { date: row.days.read(header, row.line, "") };
  const words = wordsOf(header);
  if (WAY_OF_PAYING.test(words)) return { method: methodOf(words) };
  if (isPeriod(words)) return row.text("note") === "" ? { note: header } : {};
  return { fund: GIFT_FIELDS.readOne("fund", header) };
}

function fundParts(row: Row): (Part & { cents: number })[] {
  const parts = row.columns("fundAmounts").map((column) => ({
    ...partUnder(row.sheet.headers[column] ?? "", row),
    cents: row.centsAt(column, "fundAmounts") ?? 0,
  }));
  return parts.filter(({ cents }) => cents !== 0);
}

/** A gift for each fund, unless something else in the row holds only for the whole. */
export function byFund(row: Row, gift: GiftEntry): GiftEntry[] {
  const parts = fundParts(row);
  const sum = parts.reduce((all, { cents }) => all + cents, 0);
  if (parts.length === 0 || gift.cents === 0) return [gift];
  if (sum !== gift.cents) {
    const [funds, total] = [sum, gift.cents].map((cents) => formatMoney(cents, row.currency));
    const reason = `Its funds add up to ${funds}, and its total is ${total}. Taken, it is one gift of the total.`;
    row.doubt ??= { reason, kind: "funds" };
    return [gift];
  }
  const formerly = { date: gift.date, ...gift.formerly, cents: gift.cents };
  const [only] = parts;
  if (parts.length === 1) return [{ ...gift, ...only, ...(only?.date && { formerly }) }];
  if (gift.givenBack || gift.benefitCents || parts.some(({ cents }) => cents < 0)) {
    row.notices.add("Kept as one gift, and not divided among its funds", row.line);
    return [gift];
  }
  return parts.map((part, place) => ({
    ...gift,
    ...part,
    formerly,
    ref: numbered(gift.ref, place),
  }));
}

/** The company's own gift, made to match its employee's. */
export function matchingGift(row: Row): GiftEntry[] {
  const cents = row.cents("matched") ?? 0;
  if (cents <= 0) return [];
  const { kind, line, date, fund, ref } = row.gift(cents);
  const payer = row.organization(row.text("employer"));
  const note = "Matching gift";
  return [
    { kind, line, payer, cents, date, fund, note, ref: ref && `${ref}#match`, givenBack: null },
  ];
}
