import type { FieldOption } from "../base/fields.ts";
import { capitalized } from "../base/text.ts";
import type { LikelyDuplicate } from "../book/donors/duplicates.ts";
import { DONOR_FIELDS } from "../book/donors/fields.ts";
import { donorLabel } from "../book/donors/find.ts";
import { distanceToNext } from "../book/donors/standing.ts";
import { GIFT_FIELDS } from "../book/gifts/fields.ts";
import { SETTING_FIELDS, type Settings } from "../book/settings.ts";
import { type StoredField, typedValue } from "../book/stored-fields.ts";
import type { DonorRecord, GiftRecord, HistoryEntry } from "../book/types.ts";
import { localDate, twoDigits } from "../donors/date.ts";
import { formatMoney } from "../donors/money.ts";
import { RATINGS } from "../donors/rating.ts";

export interface Column {
  readonly label: string;
  /** Figures line up on the right. */
  readonly figures?: boolean;
  /** Free text, which may be cut short or wrapped where room is tight. */
  readonly text?: boolean;
}

/** Records as words, a row for each, in the order given. */
export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** What to say in place of a table with no rows. */
  readonly whenEmpty: string;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}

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
      { label: "Note", text: true },
    ],
    rows: gifts.map((gift) => [
      `#${gift.id}`,
      gift.date ?? "undated",
      ...(withDonor ? [gift.donorName ?? "(anonymous)"] : []),
      formatMoney(gift.amountCents, currency),
      gift.refundedCents > 0 ? formatMoney(gift.refundedCents, currency) : "",
      gift.fund ?? "",
      gift.note ?? "",
    ]),
    whenEmpty: "No gifts yet.",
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

export function duplicateTable(pairs: readonly LikelyDuplicate[]): Table {
  return {
    columns: [
      { label: "Donor", text: true },
      { label: "May also be", text: true },
      { label: "Why" },
    ],
    rows: pairs.map(({ donors, reason }) => [
      ...donors.map((donor) => `${donorLabel(donor)} ${donor.email ?? ""}`.trim()),
      reason,
    ]),
    whenEmpty: "No two donors look alike.",
  };
}

function present(facts: Readonly<Record<string, string | null>>): Fact[] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

function labelled(
  fields: readonly StoredField[],
  record: object,
  none = "",
): Record<string, string> {
  return Object.fromEntries(
    fields.map((field) => [field.label, typedValue(field, record) || none]),
  );
}

export function donorFacts(donor: DonorRecord, currency: string): Fact[] {
  return present({
    Donor: `#${donor.id}, ${donor.organization ? "an organization" : "a person"}`,
    Total: formatMoney(donor.totalCents, currency),
    Rating: `${donor.rating}. ${distanceToNext(donor.totalCents, currency)}`,
    ...labelled(DONOR_FIELDS.all, donor),
  });
}

export function giftFacts(gift: GiftRecord, currency: string): Fact[] {
  return present({
    From: gift.donorName ?? "(anonymous)",
    Amount: formatMoney(gift.amountCents, currency),
    Refunded: gift.refundedCents > 0 ? formatMoney(gift.refundedCents, currency) : null,
    Date: gift.date ?? "undated",
    ...labelled(GIFT_FIELDS.all, gift),
  });
}

export function settingsFacts(settings: Settings, path: string): Fact[] {
  return present({
    ...labelled(SETTING_FIELDS.all, settings, "(not set)"),
    "The book's file": path,
  });
}
