import type { Remedy } from "../../base/refusal.ts";

// What the rows of a file say, whatever its format, before any of it is compared with the book.

/** Who a row is from. */
export interface Payer {
  /** Empty if the file gives only an email or an account. */
  readonly name: string;
  readonly email: string | null;
  readonly address: string | null;
  readonly organization: boolean;
  /** Their id where the file comes from, such as "stripe:cus_1". */
  readonly account: string | null;
  /** Other keys that lead to them. Only our own exports carry any. */
  readonly aliases: readonly string[];
}

/** A place in `Entries.payers`. Rows that name a payer alike share one. */
export type PayerIndex = number;

export interface GiftEntry {
  readonly kind: "gift";
  readonly line: number;
  /** Null for an anonymous gift. */
  readonly payer: PayerIndex | null;
  readonly cents: number;
  readonly date: string | null;
  readonly fund: string | null;
  readonly note: string | null;
  /** Its id where the file comes from, such as "paypal:1AA00000000000001". */
  readonly ref: string | null;
  /** How much of it has been given back in all, where the gift's own row says so. */
  readonly givenBack: { readonly cents: number; readonly date: string | null } | null;
}

export interface RefundEntry {
  readonly kind: "refund";
  readonly line: number;
  /** Above zero. */
  readonly cents: number;
  readonly date: string | null;
  readonly ref: string | null;
  /** The gift that it refunds. Without one, it comes off the payer's latest earlier gifts. */
  readonly giftRef: string | null;
  readonly payer: PayerIndex | null;
}

export interface DonorEntry {
  readonly kind: "donor";
  readonly line: number;
  readonly payer: PayerIndex;
}

export interface Skip {
  readonly kind: "skip";
  readonly reason: string;
  /** Set where the row will never be a gift, so that a refund of it is not kept waiting. */
  readonly ref?: string | null;
  /** The gift that it would have been, such as a cheque that bounced. */
  readonly failed?: GiftEntry;
}

export type Reading = GiftEntry | RefundEntry | DonorEntry | Skip;

export interface RowNote {
  readonly line: number;
  readonly reason: string;
  /** The header of the cell at fault, where one is. */
  readonly column?: string;
  readonly remedy?: Remedy;
}

export interface Entries {
  readonly payers: readonly Payer[];
  readonly gifts: GiftEntry[];
  readonly refunds: RefundEntry[];
  readonly donors: DonorEntry[];
  readonly skipped: RowNote[];
  readonly invalid: RowNote[];
  readonly failed: GiftEntry[];
  readonly notGifts: Set<string>;
  /** Whether the ids are from a column called only "ID", which may just number the rows. */
  readonly hasVagueIds: boolean;
  readonly notices: string[];
}
