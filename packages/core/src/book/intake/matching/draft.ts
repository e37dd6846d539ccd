import type { Directory, PlannedDonor } from "../donors/directory.ts";
import type { Entries, GiftEntry, MoneyEntry, PayerIndex, RefundEntry } from "../entries.ts";
import type { Answers, Request } from "../memory/answers.ts";
import type { Memory } from "../memory/memories.ts";
import type { Span } from "./days.ts";
import type { Stored, StoredGift } from "./stored.ts";
import type { Row, Verdict, Verdicts } from "./verdicts.ts";

/** A gift in the book, or one that the import is about to add. */
export type Gift = StoredGift | GiftEntry;

export interface PlannedRefund {
  readonly gift: Gift;
  readonly cents: number;
  readonly date: string | null;
  readonly ref: string | null;
  /** Whether it came from a negative row, so that another gift of the donor's may be the one. */
  readonly isGuessed?: boolean;
}

/** All that an import will do. Making it writes nothing. */
export interface Plan {
  /** The latest entry in the history when it was made. It holds only while that is the latest. */
  readonly basis: number;
  readonly request: Request;
  readonly entries: Entries;
  /** The donor for each of the file's payers. */
  readonly donors: readonly PlannedDonor[];
  readonly verdicts: Verdicts;
  /** Every row that is a gift or could be one, and all the others, in no order. */
  readonly giftRows: readonly GiftEntry[];
  readonly otherRows: Row[];
  /** Rows whose id is another's too. No id is stored twice. */
  readonly withoutId: Set<MoneyEntry>;
  readonly fundOf: (fund: string | null) => string | null;
  readonly notices: string[];

  readonly newDonors: PlannedDonor[];
  /** Those in the book who have a row that counts. They may gain details and aliases. */
  readonly knownDonors: PlannedDonor[];
  readonly gifts: GiftEntry[];
  /** What stored gifts and refunds lacked, and the rows that they were matched with have. */
  readonly filledIn: { table: string; id: number; columns: Record<string, string> }[];
  /** One refund in the file may be spread over several gifts. */
  readonly refunds: PlannedRefund[];
  readonly toKeepWaiting: RefundEntry[];
  /** Refunds that move to another gift, and those that wait no longer. */
  readonly deleted: { table: string; id: number }[];
  /** Refunds that only move take nothing more off the total. */
  movedCents: number;
  readonly toRemember: readonly Memory[];
  readonly toForget: readonly Memory[];
  /** How many rows a remembered answer has settled. */
  recalledRows: number;
}

/** A plan in the making, with what its steps share. */
export interface Draft {
  readonly plan: Plan;
  readonly stored: Stored;
  readonly directory: Directory;
  readonly answers: Answers;
  /** From the file's first date to its last. */
  readonly span: Span | null;
  /** What the file alone says of a row. It holds unless the book turns out to have the row. */
  readonly held: Map<MoneyEntry, Verdict>;
  readonly failedLines: ReadonlySet<number>;
  /** Lines on which an answer is about the refund in doubt, and not about the gift. */
  readonly refundLines: ReadonlySet<number>;
}

export function donorOf({ donors }: Plan, payer: PayerIndex | null): PlannedDonor | null {
  return payer === null ? null : (donors[payer] as PlannedDonor);
}

export function idOf({ withoutId }: Plan, row: MoneyEntry): string | null {
  return withoutId.has(row) ? null : row.ref;
}

export function sumOf(items: readonly { readonly cents: number }[]): number {
  return items.reduce((sum, { cents }) => sum + cents, 0);
}
