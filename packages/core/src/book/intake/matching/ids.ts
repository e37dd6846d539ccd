import { OWN_PREFIX, SHEET_PREFIX } from "../../storage/keys.ts";

// What the id of a gift or refund proves depends on who gave it out:
// - A platform, as in "paypal:1AA". It names one payment, and no other.
// - Kermis, as in "kermis:g12-…" in an export. It names one gift or refund of one book.
// - A treasurer, as in "sheet:17". It may as well number the sheet's rows or its donors.

// Stored books hold these two: never reword one.
/** The id that Kermis gives a refund whose row named no gift, so that its gift is a guess. */
export const GUESSED_PREFIX = "row:";
/** What that becomes once another file has named the refund's gift. */
export const PLACED_PREFIX = "placed:";

type Ref = string | null;

export function isSheetId(ref: Ref): ref is string {
  return ref?.startsWith(SHEET_PREFIX) === true;
}

/** Whether it is of a refund that came as a row below zero. */
export function isNegativeRowId(ref: Ref): boolean {
  return ref !== null && (ref.startsWith(GUESSED_PREFIX) || ref.startsWith(PLACED_PREFIX));
}

export function isOwnId(ref: Ref): boolean {
  return ref !== null && (ref.startsWith(OWN_PREFIX) || isNegativeRowId(ref));
}

export function isPlatformId(ref: Ref): boolean {
  return ref !== null && !isSheetId(ref) && !isOwnId(ref);
}

/** "paypal:1AA" as "1AA". */
export function bareId(ref: string): string {
  return ref.slice(ref.indexOf(":") + 1);
}

/** Open Collective has two kinds of download: one numbers a payment, and the other gives a hash. */
function isOpenCollectiveId(ref: Ref): boolean {
  return ref?.startsWith("open-collective:") === true;
}

function isHash(ref: string): boolean {
  return /^(?!\d+$)[0-9a-f]{8}$/.test(bareId(ref));
}

/** Whether two different ids prove that these are two payments. A sheet's never do by themselves. */
export function areTwoPayments(first: Ref, second: Ref): boolean {
  if (first === null || second === null) return false;
  if (isOpenCollectiveId(first) && isOpenCollectiveId(second)) {
    return isHash(first) === isHash(second);
  }
  return isPlatformId(first) ? isPlatformId(second) : isOwnId(first) && isOwnId(second);
}

/** Leaves out what the ids alone prove to be none of these rows, so that it is not searched. */
export function possibleFor<Item extends { readonly ref: Ref }>(
  rows: readonly { readonly ref: Ref }[],
  items: readonly Item[],
): readonly Item[] {
  if (!rows.every(({ ref }) => isPlatformId(ref))) return items;
  return items.filter(({ ref }) => !isPlatformId(ref) || isOpenCollectiveId(ref));
}

/** For sorting. Rows with a platform's id choose first, since fewer items can be theirs. */
export function idRank({ ref }: { readonly ref: Ref }): number {
  return isPlatformId(ref) ? 0 : 1;
}
