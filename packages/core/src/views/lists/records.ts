import { grouped } from "../../base/text.ts";
import type { LikelyDuplicate } from "../../book/donors/duplicates.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { type TaxTreatment, TREATMENT_LABELS } from "../../book/fields/treatment.ts";
import { type FundRecord, NO_FUND } from "../../book/funds/find.ts";
import type { DepositRecord } from "../../book/gifts/deposits.ts";
import { canRefund, returnedCents } from "../../book/gifts/refunds.ts";
import type { SourceRecord } from "../../book/reports/sources.ts";
import type { StatedFund } from "../../book/reports/statements.ts";
import type { DonorRecord, GiftRecord, HistoryEntry, RefundRecord } from "../../book/types.ts";
import { localDate, twoDigits } from "../../donors/date.ts";
import { formatMoney } from "../../donors/money.ts";
import { oneLine } from "../tables.ts";
import type { Action, Target } from "./actions.ts";
import type { List, ListColumn } from "./list.ts";

const DATE: ListColumn<{ date: string | null }> = {
  label: "Date",
  cell: ({ date }) => date ?? "undated",
};

function donorPage(id: number | null): Target | undefined {
  return id ? { to: "donors", id } : undefined;
}

export function donors(currency: string): List<DonorRecord> {
  return {
    columns: [
      { label: "Id", figures: true, cell: ({ id }) => `#${id}` },
      { label: "Name", text: true, cell: ({ name }) => name, link: ({ id }) => donorPage(id) },
      { label: "Email", text: true, cell: ({ email }) => email ?? "" },
      { label: "Last gift", cell: ({ lastGift }) => lastGift ?? "" },
      { label: "Total", figures: true, cell: (donor) => formatMoney(donor.totalCents, currency) },
      { label: "Rating", cell: ({ rating }) => rating },
    ],
    whenEmpty: "No donor fits. Try fewer letters, or no filter.",
  };
}

/** A donor's own page has no need to name them in every row. */
export function gifts(currency: string, withDonor: boolean): List<GiftRecord> {
  const money = (cents: number): string => formatMoney(cents, currency);
  const donor: ListColumn<GiftRecord> = {
    label: "Donor",
    text: true,
    cell: ({ donorName }) => donorName ?? "(anonymous)",
    link: ({ donorId }) => donorPage(donorId),
  };
  const amount = (gift: GiftRecord): string => (gift.inKind ? "in kind" : money(gift.amountCents));
  const some = (cents: number): string => (cents ? money(cents) : "");
  const treatment = ({ taxTreatment }: GiftRecord): string =>
    taxTreatment === "deductible" ? "" : TREATMENT_LABELS[taxTreatment];
  return {
    columns: [
      { label: "Gift", figures: true, cell: ({ id }) => `#${id}` },
      DATE,
      ...(withDonor ? [donor] : []),
      { label: "Amount", figures: true, cell: amount },
      {
        label: "Refunded",
        figures: true,
        cell: (gift) => some(gift.refundedCents - returnedCents(gift)),
      },
      { label: "Returned", figures: true, cell: (gift) => some(returnedCents(gift)) },
      { label: "Fund", text: true, cell: ({ fund }) => fund ?? "" },
      { label: "Method", text: true, cell: ({ method, check }) => joined([method, check], " ") },
      {
        label: "Note",
        text: true,
        cell: (gift) => joined([treatment(gift), gift.inKind, gift.note], ": "),
      },
    ],
    whenEmpty: "No gifts.",
    actions: (gift) => [
      { label: canRefund(gift) ? "Edit or refund" : "Edit", to: "gifts", id: gift.id },
    ],
  };
}

/** A deposit's gifts while it is entered. They lead nowhere but to their correction. */
export function deposit(currency: string): List<GiftRecord> {
  const { columns, whenEmpty } = gifts(currency, true);
  return {
    columns: columns.map(({ link, ...column }) => column),
    whenEmpty,
    actions: ({ id }) => [
      { label: "Correct", to: "edit-gift", id },
      { label: "Remove", to: "remove-gift", id },
    ],
  };
}

type Refund = RefundRecord & { readonly giftId: number };

export function refundsOf(given: readonly GiftRecord[]): Refund[] {
  return given.flatMap(({ id, refunds }) => refunds.map((refund) => ({ ...refund, giftId: id })));
}

export function refunds(currency: string): List<Refund> {
  const amount = ({ amountCents }: Refund): string => formatMoney(amountCents, currency);
  return {
    columns: [
      { label: "Id", figures: true, cell: ({ id }) => `#${id}` },
      { label: "What", cell: ({ returned }) => (returned ? "Returned by the bank" : "Refund") },
      DATE,
      { label: "Amount", figures: true, cell: amount },
      { label: "Of gift", figures: true, cell: ({ giftId }) => `#${giftId}` },
    ],
    whenEmpty: "No refunds.",
    actions: ({ id }) => [{ label: "Remove", to: "remove-refund", id }],
  };
}

function localMinute(moment: Date): string {
  return `${localDate(moment)} ${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
}

/** Only the book's latest entry can be undone. */
export function history(latest?: HistoryEntry): List<HistoryEntry> {
  return {
    columns: [
      { label: "When", cell: ({ at }) => localMinute(new Date(at)) },
      { label: "Change", text: true, cell: ({ summary }) => summary },
    ],
    whenEmpty: "Nothing has been changed yet.",
    actions: ({ id }) => (id === latest?.id ? [{ label: "Undo", to: "undo", id }] : []),
  };
}

function joined(parts: readonly (string | null)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

/** What tells a donor from another of a like name. */
export function donorDetails(donor: DonorRecord, currency: string): string {
  const { totalCents, email, address } = donor;
  return joined([formatMoney(totalCents, currency), email, oneLine(address)], ", ");
}

/** The details can be left out where the pair is compared beside the list. */
export function duplicates(currency: string, withDetails: boolean): List<LikelyDuplicate> {
  const side = (at: 0 | 1, label: string, details: string): ListColumn<LikelyDuplicate>[] => {
    const cell = (pair: LikelyDuplicate): string => donorLabel(pair.donors[at]);
    const has = (pair: LikelyDuplicate): string => donorDetails(pair.donors[at], currency);
    return [
      { label, text: true, cell, link: (pair) => donorPage(pair.donors[at].id) },
      ...(withDetails ? [{ label: details, text: true, cell: has }] : []),
    ];
  };
  return {
    columns: [
      ...side(0, "Donor", "Has"),
      ...side(1, "May also be", "Who has"),
      { label: "Why", text: true, cell: ({ reason }) => reason },
    ],
    whenEmpty: "No two donors look alike.",
    actions: ({ donors: [{ id }, { id: otherId }] }) => [
      { label: "Merge…", to: "merge", id, otherId },
      { label: "Not the same", to: "distinct", id, otherId },
    ],
  };
}

const TREATMENT: ListColumn<{ taxTreatment: TaxTreatment; isOwn?: boolean }> = {
  label: "Tax treatment",
  cell: ({ taxTreatment, isOwn }) =>
    TREATMENT_LABELS[taxTreatment] + (isOwn ? ", set on the gifts" : ""),
};

function treating(fund: string | null): Action[] {
  return fund ? [{ label: "Change the treatment", to: "edit-fund", values: { fund } }] : [];
}

/** What statements are about to say. */
export function treatments(currency: string): List<StatedFund> {
  return {
    columns: [
      { label: "Fund", text: true, cell: ({ fund }) => fund ?? NO_FUND },
      TREATMENT,
      { label: "Total", figures: true, cell: (fund) => formatMoney(fund.totalCents, currency) },
    ],
    whenEmpty: "",
    actions: ({ fund, isOwn }) => (isOwn ? [] : treating(fund)),
  };
}

export function deposits(currency: string): List<DepositRecord> {
  const money = (cents: number | null): string =>
    cents === null ? "" : formatMoney(cents, currency);
  const gap = ({ paidCents, expectedCents }: DepositRecord): number | null =>
    paidCents - (expectedCents ?? paidCents) || null;
  const link = ({ id, deposit }: DepositRecord): Target => ({
    to: "deposit/gifts",
    values: { name: deposit, depositId: `${id}` },
  });
  return {
    columns: [
      { label: "Deposit", text: true, cell: ({ deposit }) => deposit, link },
      DATE,
      { label: "Gifts", figures: true, cell: (one) => grouped(one.gifts) },
      { label: "Sum", figures: true, cell: (one) => money(one.paidCents) },
      { label: "Expected", figures: true, cell: (one) => money(one.expectedCents) },
      { label: "Off by", figures: true, cell: (one) => money(gap(one)) },
    ],
    whenEmpty: "No deposits.",
    actions: (one) => [{ ...link(one), label: "Change", to: "edit-deposit" }],
  };
}

export function sources(currency: string): List<SourceRecord> {
  return {
    columns: [
      { label: "Name", text: true, cell: ({ name }) => name },
      { label: "Kind", cell: ({ kind }) => (kind === "sheet" ? "A sheet" : "Downloads") },
      { label: "Gifts", figures: true, cell: ({ gifts }) => grouped(gifts) },
      { label: "Total", figures: true, cell: (one) => formatMoney(one.totalCents, currency) },
      { label: "Last import", cell: ({ importedAt }) => localMinute(new Date(importedAt)) },
    ],
    whenEmpty: "No file has been imported yet.",
  };
}

export function funds(currency: string): List<FundRecord> {
  const link = ({ fund }: FundRecord): Target => ({ to: "gifts", values: { fund } });
  return {
    columns: [
      { label: "Fund", text: true, cell: ({ fund }) => fund, link },
      { label: "Gifts", figures: true, cell: (fund) => grouped(fund.gifts) },
      { label: "Total", figures: true, cell: (fund) => formatMoney(fund.totalCents, currency) },
      TREATMENT,
    ],
    whenEmpty: "No gift has a fund yet.",
    actions: ({ fund }) => [
      { label: "Rename or merge", to: "rename-fund", values: { fund } },
      ...treating(fund),
    ],
  };
}
