import { capitalized } from "../base/text.ts";
import { donorLabel } from "../book/donors/find.ts";
import { DONOR_FIELDS } from "../book/fields/donor.ts";
import { typedValue } from "../book/fields/stored.ts";
import { TREATMENT_LABELS } from "../book/fields/treatment.ts";
import { NO_FUND } from "../book/funds/find.ts";
import type { GiftTotals } from "../book/gifts/query.ts";
import type { KindTotal } from "../book/reports/kinds.ts";
import type { PlatformTotal } from "../book/reports/platforms.ts";
import type { DonorRecord } from "../book/types.ts";
import { formatMoney } from "../values/money.ts";
import type { Table } from "./table.ts";

export function oneLine(text: string | null): string {
  return text?.replaceAll("\n", ", ") ?? "";
}

/** Two donors side by side, with a row for each detail that either has. */
export function comparisonTable(
  donors: readonly DonorRecord[],
  currency: string,
  label = "Detail",
): Table {
  const rows = [
    ["Total", ...donors.map(({ totalCents }) => formatMoney(totalCents, currency))],
    ["Last gift", ...donors.map(({ lastGift }) => lastGift ?? "")],
    ...DONOR_FIELDS.all.map((field) => [
      field.label,
      ...donors.map((donor) => oneLine(typedValue(field, donor))),
    ]),
  ];
  return {
    columns: [{ label }, ...donors.map((donor) => ({ label: donorLabel(donor), text: true }))],
    rows: rows.filter(([, ...cells]) => cells.some(Boolean)),
    whenEmpty: "",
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

/** For the organization's own tax return. */
export function kindTable(kinds: readonly KindTotal[], currency: string): Table {
  const figures = ["Received", "Given in return"].map((label) => ({ label, figures: true }));
  return {
    columns: [{ label: "Kind of money" }, ...figures],
    rows: kinds.map(({ taxTreatment, totalCents, benefitCents }) => [
      taxTreatment === "deductible" ? "Ordinary gifts" : TREATMENT_LABELS[taxTreatment],
      ...[totalCents, benefitCents].map((cents) => formatMoney(cents, currency)),
    ]),
    whenEmpty: "",
  };
}

/** What explains the sum that each platform paid into the bank. */
export function platformTable(platforms: readonly PlatformTotal[], currency: string): Table {
  const figures = ["Given", "Refunded", "Fees", "Net"].map((label) => ({ label, figures: true }));
  return {
    columns: [{ label: "Platform" }, ...figures],
    rows: platforms.map(({ name, givenCents, refundedCents, feeCents }) => {
      const sums = [givenCents, refundedCents, feeCents, givenCents - refundedCents - feeCents];
      return [name, ...sums.map((cents) => formatMoney(cents, currency))];
    }),
    whenEmpty: "",
  };
}
