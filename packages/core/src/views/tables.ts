import type { FieldOption } from "../base/fields.ts";
import { capitalized, grouped } from "../base/text.ts";
import type { LikelyDuplicate } from "../book/donors/duplicates.ts";
import { donorLabel } from "../book/donors/find.ts";
import { DONOR_FIELDS } from "../book/fields/donor.ts";
import { typedValue } from "../book/fields/stored.ts";
import { type FundRecord, NO_FUND } from "../book/funds/find.ts";
import type { GiftTotals } from "../book/gifts/query.ts";
import type { DonorRecord, GiftRecord, HistoryEntry } from "../book/types.ts";
import { localDate, twoDigits } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import { RATINGS } from "../donors/rating.ts";
import type { Table } from "./table.ts";

export const SORT_OPTIONS: readonly FieldOption[] = [
  { value: "total", label: "Largest total" },
  { value: "name", label: "Name" },
  { value: "last-gift", label: "Latest gift" },
];

export const RATING_OPTIONS: readonly FieldOption[] = [
  { value: "", label: "Any rating" },
  ...RATINGS.toReversed().map((rating) => ({ value: rating, label: capitalized(rating) })),
];

export function donorTable(donors: readonly DonorRecord[], currency: string): Table {
  return {
    columns: [
      { label: "Id", figures: true },
      { label: "Name", text: true },
      { label: "Email", text: true },
      { label: "Last gift" },
      { label: "Total", figures: true },
      { label: "Rating" },
    ],
    rows: donors.map(({ id, name, email, lastGift, totalCents, rating }) => [
      `${id}`,
      name,
      email ?? "",
      lastGift ?? "",
      formatMoney(totalCents, currency),
      rating,
    ]),
    whenEmpty: "No donor fits. Try fewer letters, or no filter.",
  };
}

/** A donor's own page has no need to name them in every row. */
export function giftTable(
  gifts: readonly GiftRecord[],
  currency: string,
  withDonor: boolean,
): Table {
  return {
    columns: [
      { label: "Gift", figures: true },
      { label: "Date" },
      ...(withDonor ? [{ label: "Donor", text: true }] : []),
      { label: "Amount", figures: true },
      { label: "Refunded", figures: true },
      { label: "Fund", text: true },
      { label: "Method", text: true },
      { label: "Note", text: true },
    ],
    rows: gifts.map((gift) => [
      `#${gift.id}`,
      gift.date ?? "undated",
      ...(withDonor ? [gift.donorName ?? "(anonymous)"] : []),
      gift.inKind ? "in kind" : formatMoney(gift.amountCents, currency),
      gift.refundedCents > 0 ? formatMoney(gift.refundedCents, currency) : "",
      gift.fund ?? "",
      gift.check ? `${gift.method ?? ""} ${gift.check}`.trim() : (gift.method ?? ""),
      [gift.inKind, gift.note].filter(Boolean).join(": "),
    ]),
    whenEmpty: "No gifts.",
  };
}

export function refundTable(gifts: readonly GiftRecord[], currency: string): Table {
  return {
    columns: [
      { label: "Refund", figures: true },
      { label: "Date" },
      { label: "Amount", figures: true },
      { label: "Of gift", figures: true },
    ],
    rows: gifts.flatMap((gift) =>
      gift.refunds.map(({ id, date, amountCents }) => [
        `#${id}`,
        date ?? "undated",
        formatMoney(amountCents, currency),
        `#${gift.id}`,
      ]),
    ),
    whenEmpty: "No refunds.",
  };
}

export function historyTable(entries: readonly HistoryEntry[]): Table {
  return {
    columns: [{ label: "When" }, { label: "Change", text: true }],
    rows: entries.map(({ at, summary }) => {
      const moment = new Date(at);
      const time = `${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
      return [`${localDate(moment)} ${time}`, summary];
    }),
    whenEmpty: "Nothing has been changed yet.",
  };
}

function oneLine(text: string | null): string {
  return text?.replaceAll("\n", ", ") ?? "";
}

export function duplicateTable(pairs: readonly LikelyDuplicate[], currency = "USD"): Table {
  const side = (label: string, details: string): Table["columns"] => [
    { label, text: true },
    { label: details, text: true },
  ];
  return {
    columns: [
      ...side("Donor", "Has"),
      ...side("May also be", "Who has"),
      { label: "Why", text: true },
    ],
    rows: pairs.map(({ donors, reason }) => [
      ...donors.flatMap((donor) => [
        donorLabel(donor),
        [formatMoney(donor.totalCents, currency), donor.email, oneLine(donor.address)]
          .filter(Boolean)
          .join(", "),
      ]),
      reason,
    ]),
    whenEmpty: "No two donors look alike.",
  };
}

/** Two donors side by side, with a row for each detail that either has. */
export function comparisonTable(donors: readonly DonorRecord[], currency: string): Table {
  const rows = [
    ["Total", ...donors.map(({ totalCents }) => formatMoney(totalCents, currency))],
    ["Last gift", ...donors.map(({ lastGift }) => lastGift ?? "")],
    ...DONOR_FIELDS.all.map((field) => [
      field.label,
      ...donors.map((donor) => oneLine(typedValue(field, donor))),
    ]),
  ];
  return {
    columns: [
      { label: "Detail" },
      ...donors.map((donor) => ({ label: donorLabel(donor), text: true })),
    ],
    rows: rows.filter(([, ...cells]) => cells.some(Boolean)),
    whenEmpty: "",
  };
}

export function fundTable(funds: readonly FundRecord[], currency: string): Table {
  return {
    columns: [
      { label: "Fund", text: true },
      { label: "Gifts", figures: true },
      { label: "Total", figures: true },
    ],
    rows: funds.map(({ fund, gifts, totalCents }) => [
      fund,
      grouped(gifts),
      formatMoney(totalCents, currency),
    ]),
    whenEmpty: "No gift has a fund yet.",
  };
}

/** What came in, before any refund, by method and by fund. */
export function totalsTables({ methods, funds }: GiftTotals, currency: string): Table[] {
  const table = (label: string, sums: [string, number][]): Table => ({
    columns: [
      { label, text: true },
      { label: "Amount", figures: true },
    ],
    rows: sums.map(([name, cents]) => [name, formatMoney(cents, currency)]),
    whenEmpty: "",
  });
  return [
    table(
      "Method",
      methods.map(({ method, totalCents }) => [capitalized(method ?? "not noted"), totalCents]),
    ),
    table(
      "Fund",
      funds.map(({ fund, totalCents }) => [fund ?? NO_FUND, totalCents]),
    ),
  ];
}
