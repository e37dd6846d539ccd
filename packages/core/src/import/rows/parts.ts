import { GIFT_FIELDS } from "../../book/gifts/fields.ts";
import type { GiftEntry } from "../../book/intake/entries.ts";
import { formatMoney } from "../../donors/money.ts";
import type { Row } from "./row.ts";

// One row can hold several gifts: one for each fund's column, or a donor's and their company's.

function numbered(ref: string | null, place: number): string | null {
  return ref === null || place === 0 ? ref : `${ref}#${place + 1}`;
}

export function fundParts(row: Row): { fund: string | null; cents: number }[] {
  const parts = row.columns("fundAmounts").map((column) => ({
    fund: GIFT_FIELDS.readOne("fund", row.sheet.headers[column] ?? ""),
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
  if (parts.length === 1) return [{ ...gift, ...parts[0] }];
  if (gift.givenBack || gift.benefitCents || parts.some(({ cents }) => cents < 0)) {
    row.notices.add("Kept as one gift, and not divided among its funds", row.line);
    return [gift];
  }
  const formerly = { ...gift.formerly, cents: gift.cents };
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
