import type { GiftDetails } from "../fields/gift.ts";
import type { TaxTreatment } from "../fields/treatment.ts";
import type { PlannedDonor } from "./payers/directory.ts";
import type { Payer } from "./payers/payer.ts";
import type { Verdict } from "./verdicts.ts";

// A file's rows, whatever its format. The reader makes them, each with a first verdict. Planning
// fills in the members that are not `readonly`, and the preview shows the same list.

/** It made a gift or refund, stands for another's, was left out, or is a refund before its gift. */
export type RowState = "booked" | "linked" | "left" | "waiting";

interface AnyRow {
  /** One line may hold several rows, as when each fund has a column. */
  readonly line: number;
  /** Null for an anonymous gift. */
  readonly payer: Payer | null;
  /** Its id where the file comes from, such as "paypal:1AA00000000000001". */
  readonly ref: string | null;
  /** Its cells as they stand, if it could not be read without an answer. */
  readonly text?: string;
  /** What the file says against it, such as that it bounced. */
  status?: string;
  donor: PlannedDonor | null;
  verdict: Verdict;
  /** How it is to be stored. Null if it is stored already, or need not be. */
  state: RowState | null;
  giftId: number | null;
  refundIds?: readonly number[];
  /** How it changes what the book has. */
  differences?: readonly Difference[];
}

interface AnyMoney extends AnyRow {
  /** Never below zero. */
  readonly cents: number;
  readonly date: string | null;
  /** The day as written, if the book's time zone makes it another. */
  readonly writtenDate?: string;
  fund: string | null;
  readonly check?: string | null;
  /** What the platform kept. Below zero for what it gave back. */
  feeCents?: number;
  /** Whether another row has its id too, so that its gift is stored without. */
  sharesId?: boolean;
  /** What the rows of its fees name it by, if not by its id. */
  readonly group?: string | null;
}

export interface Difference {
  /** As in "amount". All three are words for the treasurer. */
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

export interface GiftRow extends AnyMoney, Partial<Omit<GiftDetails, keyof AnyMoney>> {
  readonly kind: "gift";
  /** In our own exports: what the book knew of its fund and of its deposit. */
  readonly fundTreatment?: TaxTreatment | null;
  readonly depositDate?: string | null;
  readonly expectedCents?: number | null;
  /** How much of it has been given back in all, where its own row says so. */
  readonly givenBack?: { readonly cents: number; readonly date: string | null };
  /** The id of the payment that it reverses, for money that has come back to us. */
  readonly undoes?: string | null;
  /** Cents that this import refunds of it. */
  refunded?: number;
}

export interface RefundRow extends AnyMoney {
  readonly kind: "refund";
  /** The id of the gift that it refunds. Without one, it comes off the donor's latest gifts. */
  readonly giftRef: string | null;
  readonly returned?: boolean;
  /** Whether it may be our own payment, as money going out on a bank's statement is. */
  readonly payment?: "possible" | "likely";
}

/** A donor with no amount. */
export interface DonorRow extends AnyRow {
  readonly kind: "donor";
}

/** One that was skipped or refused before it could be read as anything. */
export interface UnreadRow extends AnyRow {
  readonly kind: "unread";
  /** Its amount in the book's currency, as far as that can be made out. */
  readonly writtenCents: number;
}

export type MoneyRow = GiftRow | RefundRow;
export type Row = MoneyRow | DonorRow | UnreadRow;

export function isNew(row: Row): boolean {
  return row.verdict.outcome === "new";
}

export function isNewGift(row: Row): row is GiftRow {
  return row.kind === "gift" && isNew(row);
}

export function sumOf(items: readonly { readonly cents: number }[]): number {
  return items.reduce((sum, { cents }) => sum + cents, 0);
}
export type { Payer };
