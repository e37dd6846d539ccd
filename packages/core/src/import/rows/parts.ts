import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { type GiftRow, sumOf } from "../../book/sources/rows.ts";
import { doubt, type Verdict } from "../../book/sources/verdicts.ts";
import { formatMoney } from "../../donors/money.ts";
import { isPeriod, looksLikeDate } from "../cells/dates.ts";
import { methodOf } from "../cells/meanings.ts";
import { WAY_OF_PAYING } from "../vocabulary/headers.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import type { Line } from "./line.ts";

// One line can hold several gifts: one for each fund's column, or a donor's and their company's.

type Part = Partial<Pick<GiftRow, "date" | "fund" | "method" | "note">>;

/** What a column's header says of the amounts below it. Most often, it is their fund. */
function partUnder(header: string, line: Line): Part {
  if (looksLikeDate(header)) return { date: line.days.read(header, line.number, "") };
  const words = wordsOf(header);
  if (WAY_OF_PAYING.test(words)) return { method: methodOf(words) };
  if (isPeriod(words)) return line.text("note") === "" ? { note: header } : {};
  return { fund: GIFT_FIELDS.readOne("fund", header) };
}

function fundParts(line: Line): (Part & { cents: number })[] {
  const parts = line.columns("fundAmounts").map((column) => ({
    ...partUnder(line.sheet.headers[column] ?? "", line),
    cents: line.centsAt(column, "fundAmounts") ?? 0,
  }));
  return parts.filter(({ cents }) => cents !== 0);
}

export function doubtOfFunds(line: Line, { cents }: GiftRow): Verdict | undefined {
  const parts = fundParts(line);
  if (parts.length === 0 || cents === 0 || sumOf(parts) === cents) return undefined;
  const [funds, total] = [sumOf(parts), cents].map((sum) => formatMoney(sum, line.currency));
  const advice = "Taken, it is one gift of the total.";
  return doubt("funds", `Its funds add up to ${funds}, and its total is ${total}. ${advice}`);
}

/** A gift for each fund, unless something else in the line holds only for the whole. */
export function byFund(line: Line, gift: GiftRow): GiftRow[] {
  const parts = fundParts(line);
  if (gift.cents === 0 || sumOf(parts) !== gift.cents) return [gift];
  if (parts.length === 1) return [{ ...gift, ...parts[0] }];
  if (gift.givenBack || gift.benefitCents || parts.some(({ cents }) => cents < 0)) {
    line.notices.add("Kept as one gift, and not divided among its funds", line.number);
    return [gift];
  }
  return parts.map((part, at) => {
    const ref = gift.ref && at > 0 ? `${gift.ref}#${at + 1}` : gift.ref;
    return { ...gift, ...part, ref, ...(at > 0 && gift.feeCents && { feeCents: 0 }) };
  });
}

/** The company's own gift, made to match its employee's. It shares any doubt about the line. */
export function matchingGift(line: Line, verdict: Verdict): GiftRow[] {
  const cents = line.cents("matched") ?? 0;
  if (cents <= 0) return [];
  const { date, fund, ref } = line.gift(cents);
  const row = line.bare(line.organization(line.text("employer")));
  const said = { cents, date, fund, note: "Matching gift", ref: ref && `${ref}#match` };
  return [{ ...row, kind: "gift", ...said, verdict }];
}
