import { OWN_PREFIX, SHEET_PREFIX } from "../../storage/keys.ts";

// What the id of a gift or refund proves depends on who gave it out.

// Stored books hold these two: never reword one.
/** Of a refund from a negative row, whose gift is a guess. */
export const GUESSED_PREFIX = "row:";
/** What that becomes once another file has named the refund's gift. */
export const PLACED_PREFIX = "placed:";

type Ref = string | null;

export function isSheetId(ref: Ref): ref is string {
  return ref?.startsWith(SHEET_PREFIX) === true;
}

export function isOwnId(ref: Ref): boolean {
  return ref !== null && (ref.startsWith(OWN_PREFIX) || isRowId(ref));
}

export function isRowId(ref: Ref): boolean {
  return ref !== null && (ref.startsWith(GUESSED_PREFIX) || ref.startsWith(PLACED_PREFIX));
}

export function isPlatformId(ref: Ref): boolean {
  return ref !== null && !isSheetId(ref) && !isOwnId(ref);
}

/** "paypal:1AA" as "1AA". */
export function bareId(ref: string): string {
  return ref.slice(ref.indexOf(":") + 1);
}

/** Open Collective's two kinds of download number one transaction in two ways. */
function hasTwoNumberings(ref: Ref): boolean {
  return ref?.startsWith("open-collective:") === true;
}

/** Whether what has this id cannot be a row that has another platform's id, or another of its own. */
export function isProvedOther(ref: Ref): boolean {
  return isPlatformId(ref) && !hasTwoNumberings(ref);
}

function isShortHash(ref: string): boolean {
  return /^(?!\d+$)[0-9a-f]{8}$/.test(bareId(ref));
}

/** Whether two different ids prove that these are two payments. A sheet's never do by themselves. */
export function areTwoPayments(first: Ref, second: Ref): boolean {
  if (first === null || second === null) return false;
  if (hasTwoNumberings(first) && hasTwoNumberings(second)) {
    return isShortHash(first) === isShortHash(second);
  }
  return isPlatformId(first) ? isPlatformId(second) : isOwnId(first) && isOwnId(second);
}
