import type { Remedy } from "../../base/refusal.ts";

export const ROW_OUTCOMES = ["new", "updated", "already", "doubt", "skipped", "invalid"] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];
export type Answer = "take" | "leave" | "update";

/** What becomes of a row, and why. */
export interface Verdict {
  readonly outcome: RowOutcome;
  /** For the treasurer to read. Code goes by `kind`. */
  readonly reason: string;
  /** Such as "total" or "type:invoice". Doubts of one kind can be answered together. */
  readonly kind?: string;
  /** The header of the cell at fault. */
  readonly column?: string;
  readonly remedy?: Remedy;
  /** The gift in the book that the row is, or may be. */
  readonly giftId?: number;
  /** Whether one answer for all of its kind also holds for later files of this layout. */
  readonly lasting?: boolean;
  /** Whether it is a refund that, if not taken, is kept until its gift comes. */
  readonly awaitsGift?: boolean;
  /** Whether it is a doubt about a word such as "bounced". */
  readonly mayHaveFailed?: boolean;
  /** Whether it is a doubt that counts as invalid where invalid rows are to be skipped. */
  readonly isFault?: boolean;
  /** The answer that settled it, given now or remembered. */
  readonly answer?: Answer;
}

export const NEW: Verdict = { outcome: "new", reason: "" };

/** Money that never came, such as a check that bounced. */
export const FAILED = "failed";
/** Money that is no gift, so that a refund of it is none either. */
export const NO_GIFT = "no-gift";

/** Money in another currency than the book's. */
export const FOREIGN = "currency";
/** A row whose gift or refund the treasurer has removed from the book. */
export const REMOVED = "removed";
/** A row whose donor, date or amount has changed since its sheet was imported. */
export const CHANGED = "changed";
/** A row that differs from its gift only in a fund, a note or the like. */
export const DIFFERS = "differs";

export const OUR_PAYMENT = "our own payment, not a gift";

export function already(reason: string): Verdict {
  return { outcome: "already", reason };
}

/** On a second import every row is one, so `reasonFor` words it only when it is shown. */
export function alreadyGift(giftId: number): Verdict {
  return { outcome: "already", reason: "", giftId };
}

export function reasonFor({ reason, giftId }: Verdict): string {
  return reason || (giftId ? `it is gift #${giftId}` : "");
}

export function doubt(kind: string, reason: string, giftId?: number): Verdict {
  return { outcome: "doubt", kind, reason, giftId };
}

export function skipped(reason: string, kind?: string): Verdict {
  return { outcome: "skipped", reason, kind };
}

export function invalid(reason: string): Verdict {
  return { outcome: "invalid", reason };
}
