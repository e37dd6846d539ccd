import type { Rating } from "../values/rating.ts";
import type { Contact, TypedContact } from "./fields/donor.ts";
import type { GiftDetails, TypedGiftDetails } from "./fields/gift.ts";
import type { TaxTreatment } from "./fields/treatment.ts";

/** A donor's id, email or name, or their envelope as in "envelope:102". */
export type DonorRef = string | number;

export interface DonorRecord extends Contact {
  readonly id: number;
  readonly name: string;
  readonly organization: boolean;
  readonly totalCents: number;
  readonly rating: Rating;
  readonly lastGift: string | null;
}

export interface RefundRecord {
  readonly id: number;
  readonly date: string | null;
  readonly amountCents: number;
  /** Whether the bank returned it unpaid, so that nothing was given back. */
  readonly returned: boolean;
}

export interface GiftRecord extends GiftDetails {
  readonly id: number;
  /** Null for an anonymous gift. */
  readonly donorId: number | null;
  readonly donorName: string | null;
  readonly date: string | null;
  readonly amountCents: number;
  /** Its own, else its fund's, else "deductible". */
  readonly taxTreatment: TaxTreatment;
  /** With what the bank returned. */
  readonly refundedCents: number;
  readonly refunds: readonly RefundRecord[];
  /** The name of the source that it came from, or else of one that has it too. */
  readonly source: string | null;
}

/** What a change did. */
export interface Outcome {
  /** One sentence, which is also the change's line in the history. */
  readonly summary: string;
  /** What followed from it, such as a donor's new total. */
  readonly details: readonly string[];
  readonly donorId?: number | null;
  readonly giftId?: number;
  /** The deposit that was entered or changed, by the name that it has now. */
  readonly deposit?: string;
  readonly depositId?: number;
  /** Its entry in the history. There is none if nothing changed. */
  readonly entryId?: number;
}

export interface HistoryEntry {
  readonly id: number;
  /** An ISO 8601 instant. */
  readonly at: string;
  readonly summary: string;
}

export interface Paging {
  readonly limit?: number | string;
  readonly offset?: number;
}

export interface Paged<Item> {
  readonly items: readonly Item[];
  /** How many there are on all pages together. */
  readonly count: number;
}

/** Text is as typed. An empty text means none. */
export interface DonorInput extends TypedContact {
  readonly name: string;
  readonly organization?: boolean;
}

export interface GiftInput extends TypedGiftDetails {
  /** Null for an anonymous gift. */
  readonly donor: DonorRef | null;
  /** If given, a name that no donor has adds that donor. Their kind is guessed unless it says. */
  readonly newDonor?: { readonly organization?: boolean };
  /** Empty for a gift in kind. */
  readonly amount: string;
  /** Null for an undated gift. A new gift is from today by default. */
  readonly date?: string | null;
}
