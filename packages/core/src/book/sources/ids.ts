import { OWN_PREFIX, SHEET_PREFIX } from "../storage/keys.ts";

type Ref = string | null;

/** What an id proves depends on who gave it out. A sheet's may as well number its rows or donors. */
export function issuerOf(ref: Ref): "nobody" | "sheet" | "kermis" | "platform" | "hash" {
  if (ref === null) return "nobody";
  if (ref.startsWith(SHEET_PREFIX)) return "sheet";
  // Stored books have refunds whose ids start with these two words.
  if (ref.startsWith(OWN_PREFIX) || /^(row|placed):/.test(ref)) return "kermis";
  // Open Collective numbers a payment in one kind of download, and gives it a hash in the other.
  return /^open-collective:(?!\d+$)[0-9a-f]{8}$/.test(ref) ? "hash" : "platform";
}

export function isOwnId(ref: Ref): boolean {
  return issuerOf(ref) === "kermis";
}

/** The id, if it names one payment wherever it turns up. */
export function lastingId(ref: Ref): Ref {
  return ref?.startsWith(SHEET_PREFIX) ? null : ref;
}

export function areTwoPayments(first: Ref, second: Ref): boolean {
  return lastingId(first) !== null && first !== second && issuerOf(first) === issuerOf(second);
}
