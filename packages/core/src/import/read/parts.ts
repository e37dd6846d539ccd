import { type GiftRow, sumOf } from "../../book/sources/rows.ts";
import { doubt, type Verdict } from "../../book/sources/verdicts.ts";
import { formatMoney } from "../../values/money.ts";
import { endOfMonth, readYearCell } from "../cells/dates.ts";
import type { FileLine } from "./line.ts";

// One line can hold a gift for each fund, month or way of paying that has a column.

function partsOf(line: FileLine, { note }: GiftRow): (Partial<GiftRow> & { cents: number })[] {
  return line.recipe.parts.flatMap(({ column, month, ...said }) => {
    const cents = line.centsAt(column, "fundAmounts");
    if (!cents) return [];
    const dated = month && { date: endOfMonth(readYearCell(line.text("year")), month) };
    return { ...said, ...dated, ...(note && { note }), cents };
  });
}

export function doubtOfParts(line: FileLine, gift: GiftRow): Verdict | undefined {
  const parts = partsOf(line, gift);
  if (parts.length === 0 || gift.cents === 0 || sumOf(parts) === gift.cents) return undefined;
  const [sum, total] = [sumOf(parts), gift.cents].map((it) =>
    formatMoney(it, line.context.currency),
  );
  const advice = "Taken, it is one gift of the total.";
  return doubt("funds", `Its parts add up to ${sum}, and its total is ${total}. ${advice}`);
}

/** A gift for each part, unless something else in the line holds only for the whole. */
export function inParts(line: FileLine, gift: GiftRow): GiftRow[] {
  const parts = partsOf(line, gift);
  if (gift.cents === 0 || sumOf(parts) !== gift.cents) return [gift];
  if (
    parts.length > 1 &&
    (gift.givenBack || gift.benefitCents || parts.some((it) => it.cents < 0))
  ) {
    line.notices.add("Kept as one gift, and not divided among its columns", line.number);
    return [gift];
  }
  return parts.map((part, at) => {
    const ref = gift.ref && at > 0 ? `${gift.ref}#${at + 1}` : gift.ref;
    return { ...gift, ...part, ref, ...(at > 0 && gift.feeCents && { feeCents: 0 }) };
  });
}
