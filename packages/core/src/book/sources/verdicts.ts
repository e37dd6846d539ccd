import type { Remedy } from "../../base/refusal.ts";

export type RowOutcome = "new" | "updated" | "already" | "doubt" | "skipped" | "invalid";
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
  /** Whether one answer for all of its kind also holds for later files of this layout. */
  readonly lasting?: boolean;
  /** Whether it is a doubt about a word such as "bounced". */
  readonly mayHaveFailed?: boolean;
  /** Whether it is a doubt that counts as invalid where invalid rows are to be skipped. */
  readonly isFault?: boolean;
  /** The answer that settled it, given now or remembered. */
  readonly answer?: Answer;
}

/** Money that never came, such as a check that bounced. */
export const FAILED = "failed";
/** Money that is no gift, so that a refund of it is none either. */
export const NO_GIFT = "no-gift";
/** Money in another currency than the book's. */
export const FOREIGN = "currency";
/** A row that has changed in its sheet, where the book has changed too. */
export const CHANGED = "changed";

export const OUR_PAYMENT = "our own payment, not a gift";

export const TOO_EARLY = "A refund cannot come before its gift.";

export const NEW: Verdict = { outcome: "new", reason: "" };
/** It is the very gift or refund of the book, and so cannot be taken as one more. */
export const KNOWN: Verdict = { outcome: "already", reason: "" };

export const AWAITS_GIFT: Verdict = {
  outcome: "skipped",
  reason: "a refund of a gift that is not in the book: it is kept, and applied if that gift comes",
};

export const NO_PAYER = doubt(
  "whose",
  "It is money won back, but the book cannot tell whose it was.",
);

export const UPDATED: Verdict = { outcome: "updated", reason: "" };
export const TAKEN: Verdict = { outcome: "new", reason: "you took it", answer: "take" };

/** For a row that its source has already, by what became of it. */
export const RECALLED = {
  booked: KNOWN,
  linked: already(""),
  left: { ...skipped("you left it out before"), answer: "leave" } as Verdict,
  removed: skipped("you removed it from the book"),
  waiting: AWAITS_GIFT,
} as const;

export function already(reason: string): Verdict {
  return { outcome: "already", reason };
}

export function doubt(kind: string, reason: string): Verdict {
  return { outcome: "doubt", kind, reason };
}

export function skipped(reason: string, kind?: string): Verdict {
  return { outcome: "skipped", reason, kind };
}

export function invalid(reason: string): Verdict {
  return { outcome: "invalid", reason };
}
