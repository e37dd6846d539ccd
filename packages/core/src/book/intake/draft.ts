import type { Sql } from "../storage/sqlite.ts";
import type { PlannedDonor } from "./donors.ts";
import type { Entries, GiftEntry, PayerIndex, RefundEntry, RowNote } from "./entries.ts";
import type { StoredGift } from "./stored.ts";

/** A gift in the book, or one that the import is about to add. */
export type Gift = StoredGift | GiftEntry;

export interface PlannedRefund {
  readonly gift: Gift;
  readonly cents: number;
  readonly date: string | null;
  readonly ref: string | null;
}

/** How much of a gift its own row says has been given back, in all. */
export interface MarkedRefund {
  readonly gift: Gift;
  readonly payer: PayerIndex | null;
  cents: number;
  date: string | null;
}

/** All that an import will do. Making it writes nothing. */
export interface Plan {
  /** The latest entry in the history when it was made. It holds only while that is the latest. */
  readonly basis: number;
  readonly currency: string;
  /** The donor for each of the file's payers. */
  readonly donors: readonly PlannedDonor[];
  readonly newDonors: PlannedDonor[];
  readonly gifts: GiftEntry[];
  /** Ids for gifts and refunds that the book had without one, or without a platform's. */
  readonly adoptedRefs: [ref: string, giftId: number][];
  readonly adoptedRefundRefs: [ref: string, refundId: number][];
  readonly refunds: PlannedRefund[];
  /** One refund in the file may be spread over several gifts. */
  refundCount: number;
  readonly toKeepWaiting: RefundEntry[];
  readonly doneWaiting: number[];
  alreadyInBook: number;
  readonly skipped: RowNote[];
  readonly invalid: RowNote[];
  readonly notices: string[];
}

/** A plan in the making, with what its steps hand on to each other. */
export interface Draft {
  readonly sql: Sql;
  readonly entries: Entries;
  readonly plan: Plan;
  readonly giftWithRef: Map<string, Gift>;
  readonly markedRefunds: MarkedRefund[];
  donorOf(payer: PayerIndex | null): PlannedDonor | null;
}
