import type { TaxTreatment } from "../fields/treatment.ts";
import type { PlannedDonor } from "./donors/directory.ts";
import type { StoredGift } from "./matching/stored.ts";
import type { Verdict } from "./verdicts.ts";

// A file's rows, whatever its format. The reader makes them, each with a first verdict. Matching
// with the book fills in the members that are not `readonly`, and the preview shows the same list.

/** Who a row is from, as the file has it. Rows that name a payer alike share one. */
export interface Payer {
  /** Empty if the file gives only an email, an account or an envelope. */
  readonly name: string;
  readonly email: string | null;
  readonly address: string | null;
  readonly organization: boolean;
  readonly envelope?: string | null;
  readonly phone?: string | null;
  readonly note?: string | null;
  /** Their id where the file comes from, such as "stripe:cus_1". */
  readonly account: string | null;
  /** Other keys that lead to them. Only our own exports carry any. */
  readonly aliases: readonly string[];
  /** What follows the name, if it speaks of the money, as in "Ann Lee (bounced)". */
  remark?: string;
  donor?: PlannedDonor;
  /** "new" if any of their gifts or donor rows is new, or else "already" if any is in the book. */
  outcome?: "new" | "already";
}

interface AnyRow {
  /** One line may hold several rows, as when each fund has a column. */
  readonly line: number;
  /** Null for an anonymous gift. */
  readonly payer: Payer | null;
  /** Its id where the file comes from, such as "paypal:1AA00000000000001". */
  readonly ref: string | null;
  /** Who the payer is in the book. */
  donor: PlannedDonor | null;
  verdict: Verdict;
  /** Whether matching is done with it. Until then, the verdict is only what the file says. */
  isSettled: boolean;
  change?: Change;
}

interface AnyMoney extends AnyRow {
  /** Never below zero. */
  readonly cents: number;
  readonly date: string | null;
  /** Whether another row or gift has its id too, so that it is stored without. */
  sharesId?: boolean;
  /** What the platform kept. Below zero for what it gave back. */
  feeCents?: number | null;
  /** What the rows of its fees name it by, if not by its id. */
  readonly group?: string | null;
}

export const DETAIL_KEYS = [
  "fund",
  "note",
  "method",
  "check",
  "deposit",
  "benefitCents",
  "ownTaxTreatment",
] as const;

/** One thing in which a row differs from the book, with both sides in words. */
export interface Difference {
  readonly key: "donor" | "date" | "cents" | (typeof DETAIL_KEYS)[number];
  readonly before: string;
  readonly after: string;
}

/** How a row differs from the gift that it is, or from that gift's refund. */
export interface Change {
  readonly giftId: number;
  readonly differences: readonly Difference[];
  /** `CHANGED` or `DIFFERS`. */
  readonly kind: string;
}

export interface GiftRow extends AnyMoney {
  readonly kind: "gift";
  fund: string | null;
  readonly note: string | null;
  readonly method?: "cash" | "check" | "card" | "transfer" | "other" | null;
  readonly check?: string | null;
  readonly deposit?: string | null;
  readonly benefitCents?: number | null;
  readonly benefitNote?: string | null;
  ownTaxTreatment?: TaxTreatment | null;
  /** In our own exports: what the book knew of its fund and of its deposit. */
  readonly fundTreatment?: TaxTreatment | null;
  readonly depositDate?: string | null;
  readonly expectedCents?: number | null;
  /** A description of goods, which have 0 cents. */
  readonly inKind?: string | null;
  /** How much of it has been given back in all, where its own row says so. */
  readonly givenBack?: { readonly cents: number; readonly date: string | null };
  /** The id of the payment that it reverses, for money that has come back to us. */
  readonly undoes?: string | null;
  /** What the book holds for it, where that is not its own amount. */
  bookCents?: number;
  /** Cents that this import refunds of it. */
  refunded?: number;
}

export interface RefundRow extends AnyMoney {
  readonly kind: "refund";
  /** The id of the gift that it refunds. Without one, it comes off the donor's latest gifts. */
  readonly giftRef: string | null;
  readonly returned?: boolean;
  /** What else it says of its gift. */
  readonly check?: string | null;
  fund?: string | null;
  /** Whether it may be our own payment, as money going out on a bank's statement is. */
  readonly payment?: "possible" | "likely";
  /** The gift that it is known to refund. */
  gift?: Gift;
  /** Whether it has no line of its own: its gift's row shows it, or it is from an earlier file. */
  readonly isBesideGift?: boolean;
}

/** A donor with no amount. */
export interface DonorRow extends AnyRow {
  readonly kind: "donor";
}

/** One that was skipped or refused before it could be read as anything. */
export interface UnreadRow extends AnyRow {
  readonly kind: "unread";
  /** Its cells as they stand in the file. */
  readonly text: string;
  /** Its amount in the book's currency, as far as that can be made out. */
  readonly writtenCents: number;
}

/** What a gift in one of our own exports said before it was corrected. `ref` is that gift's. */
export interface FormerRow extends AnyMoney {
  readonly kind: "former";
  readonly isOutdated: boolean;
}

export type MoneyRow = GiftRow | RefundRow;
export type Row = MoneyRow | DonorRow | UnreadRow;

/** A gift in the book, or one that the import is about to add. */
export type Gift = StoredGift | GiftRow;

/** All that was read from a file. */
export interface FileRows {
  readonly rows: Row[];
  readonly formerGifts: readonly FormerRow[];
  readonly payers: readonly Payer[];
  /** Whether the ids are from a column called only "ID", which may just number the rows. */
  readonly hasVagueIds: boolean;
  /** Whether it lists a bank account's money, in and out. */
  readonly isAccount: boolean;
  readonly notices: string[];
}

export function settle(row: Row, verdict: Verdict): void {
  row.verdict = verdict;
  row.isSettled = true;
}

export function isOpen(row: Row): boolean {
  return !row.isSettled;
}

export function isNew(row: Row): boolean {
  return row.verdict.outcome === "new";
}

export function isNewGift(row: Row): row is GiftRow {
  return row.kind === "gift" && isNew(row);
}

/** The id to store the row under. */
export function idOf(row: MoneyRow): string | null {
  return row.sharesId ? null : row.ref;
}

export function sumOf(items: readonly { readonly cents: number }[]): number {
  return items.reduce((sum, { cents }) => sum + cents, 0);
}
