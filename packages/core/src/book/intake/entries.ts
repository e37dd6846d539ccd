import type { Remedy } from "../../base/refusal.ts";

// What the rows of a file say, whatever its format, before any of it is compared with the book.

/** Who a row is from. */
export interface Payer {
  /** Empty if the file gives only an email or an account. */
  readonly name: string;
  readonly email: string | null;
  readonly address: string | null;
  readonly organization: boolean;
  readonly phone?: string | null;
  readonly note?: string | null;
  /** Their id where the file comes from, such as "stripe:cus_1". */
  readonly account: string | null;
  /** Other keys that lead to them. Only our own exports carry any. */
  readonly aliases: readonly string[];
}

/** A place in `Entries.payers`. Rows that name a payer alike share one. */
export type PayerIndex = number;

/** What few files have. Left out of a million rows, these save 50 MB. */
export interface GiftExtras {
  readonly method?: "cash" | "check" | "card" | "transfer" | "other" | null;
  readonly check?: string | null;
  readonly deposit?: string | null;
  readonly benefitCents?: number | null;
  readonly benefitNote?: string | null;
  /** A description of goods, which have 0 cents. */
  readonly inKind?: string | null;
  /** How release 1.0 read the row, where that differs, so that it is known in such a book. */
  readonly formerly?: {
    readonly name?: string;
    readonly date?: string | null;
    readonly cents?: number;
  };
}

export interface GiftEntry extends GiftExtras {
  readonly kind: "gift";
  /** One line may hold several gifts, as when each fund has a column. */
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
  /** Whoever the row names, even beside a `giftRef`: the book may have that gift under no id. */
  readonly payer: PayerIndex | null;
  /** Whether it may be our own payment, as money going out on a bank's statement is. */
  readonly payment?: "possible" | "likely";
}

export type MoneyEntry = GiftEntry | RefundEntry;

/** What a gift in one of our own exports said before it was corrected. */
export interface FormerEntry {
  readonly line: number;
  readonly giftRef: string;
  readonly payer: PayerIndex | null;
  readonly date: string | null;
  readonly cents: number;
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

export interface SkippedRow extends RowNote {
  /** What it is if the treasurer takes it after all. */
  readonly entry?: MoneyEntry;
}

/** A row that the file itself leaves in doubt. Its entry is in no other list. */
export interface DoubtedRow extends RowNote {
  readonly entry: MoneyEntry;
  /** Doubts of one kind, such as "total" or "type:invoice", can be settled together. */
  readonly kind: string;
  /** Whether one answer for all of its kind also holds for later files of this layout. */
  readonly lasting?: boolean;
}

/** What the treasurer has decided about rows. A line outranks a kind. */
export interface RowAnswers {
  /** Lines to import as new, though they are in doubt, skipped or thought to be in the book. */
  readonly take?: readonly number[];
  readonly leave?: readonly number[];
  /** Kinds of doubt, to settle all their rows at once. */
  readonly takeKinds?: readonly string[];
  readonly leaveKinds?: readonly string[];
  /** Drops what the book remembers for this file's layout and rows. */
  readonly forget?: boolean;
}

export interface Entries {
  readonly payers: readonly Payer[];
  readonly gifts: GiftEntry[];
  readonly refunds: RefundEntry[];
  readonly donors: DonorEntry[];
  readonly doubts?: DoubtedRow[];
  readonly formerGifts?: FormerEntry[];
  readonly skipped: SkippedRow[];
  readonly invalid: RowNote[];
  readonly failed: GiftEntry[];
  readonly notGifts: Set<string>;
  /** Whether the ids are from a column called only "ID", which may just number the rows. */
  readonly hasVagueIds: boolean;
  readonly notices: string[];
}
