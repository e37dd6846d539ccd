import { formatMoney } from "../../donors/money.ts";
import { nameAlias, ownId } from "../storage/keys.ts";
import { daysLater } from "./days.ts";
import { donorOf, idOf } from "./draft.ts";
import type { GiftEntry } from "./entries.ts";
import { bareId, isOwnId, isPlatformId, isSheetId } from "./ids.ts";
import { mayBeOneName } from "./names.ts";
import { checkOf, contentOf, NEAR_DAYS, type Pairing, type Rule, storedKey } from "./pairing.ts";
import { Pool } from "./pool.ts";
import { type FormerGift, type StoredGift, UNKNOWN_LAYOUT } from "./stored.ts";

// The rows that are surely in the book. All that is less than sure is left to `gift-doubts.ts`.

/** Cash is no check, and neither comes by card or through a platform. */
export function arePaidApart(row: GiftEntry, gift: StoredGift): boolean {
  const [first, second] = [row, gift].map(({ method, ref }) => {
    if (method === "cash" || method === "check") return method;
    return isPlatformId(ref) || (method && method !== "other") ? "electronic" : null;
  });
  return first !== null && second !== null && first !== second;
}

/**
 * Settles the rows that say all that a stored gift says, which on a second import is all of them.
 * The book's gifts go by once, and only those that are left over are kept.
 */
export function matchDoubles(pairing: Pairing, rows: readonly GiftEntry[]): void {
  const { plan, stored, span } = pairing.draft;
  if (stored.lastGiftId === 0) return;
  const pool = new Pool(rows, (row) => {
    const id = idOf(plan, row);
    if (id !== null && !isSheetId(id)) return id;
    return pairing.theirs(
      row,
      `${contentOf(row)} ${id ?? `${plan.fundOf(row.fund)} ${checkOf(row)}`}`,
    );
  });
  const hasOwnIds = rows.some(({ ref }) => isOwnId(ref));
  const rowFor = (gift: StoredGift): GiftEntry | undefined => {
    const { ref, batch, id, fund } = gift;
    if (ref !== null && !isSheetId(ref)) return pool.take(ref);
    const exported = hasOwnIds ? pool.take(ownId("g", batch, id)) : undefined;
    return (
      exported ??
      pool.take(storedKey(gift, `${contentOf(gift)} ${ref ?? `${fund} ${checkOf(gift)}`}`))
    );
  };
  // With no dates in the file, any dated gift may be one of its own.
  const { first, last } = span ?? { first: "1900-01-01", last: "2100-12-31" };
  const days = { first: daysLater(first, -NEAR_DAYS), last: daysLater(last, NEAR_DAYS) };
  for (const gift of stored.giftsWithin(days)) {
    const row = rowFor(gift);
    if (row) markSame(pairing, row, gift);
    else pairing.leftovers.push(gift);
  }
}

export function markSame(pairing: Pairing, row: GiftEntry, gift: StoredGift): void {
  const { verdicts, notices, request } = pairing.draft.plan;
  pairing.claim(gift);
  pairing.found(gift);
  verdicts.setGift(row, gift.id);
  if (isPlatformId(row.ref) && row.formerly?.cents === gift.cents && gift.cents !== row.cents) {
    const now = formatMoney(row.cents, request.currency);
    notices.push(
      `Line ${row.line} is ${pairing.describe(gift)}, but says ${now}. Correct that gift.`,
    );
  }
}

function asFormerlyRead(row: GiftEntry): GiftEntry {
  const { date = row.date, cents = row.cents } = row.formerly ?? {};
  return { ...row, date, cents };
}

/** Finds the rows that the book has in other words: under another id, or as it once read them. */
export class SameGifts {
  readonly #pairing: Pairing;
  readonly #former: FormerGift[];
  /** Whether an id in the file is another gift's in the book, so that its ids prove nothing. */
  #areIdsShifted = false;

  constructor(pairing: Pairing) {
    this.#pairing = pairing;
    this.#former = pairing.draft.stored.formerGifts();
  }

  find(all: readonly GiftEntry[], same: (row: GiftEntry, gift: StoredGift) => void): void {
    const pairing = this.#pairing;
    if (pairing.draft.stored.lastGiftId === 0) return;
    this.#byIds(all, same);
    if (pairing.leftovers.length + this.#former.length === 0) return;
    const rows = pairing.inOwnOrder(all);
    const { fundOf } = pairing.draft.plan;
    pairing.pair(rows, pairing.leftovers, this.#byBareId(), same);
    for (const detailsOf of [
      (gift: GiftEntry | StoredGift) => `${checkOf(gift)} ${fundOf(gift.fund)}`,
      (gift: GiftEntry | StoredGift) => checkOf(gift) || null,
      (gift: GiftEntry | StoredGift) => fundOf(gift.fund),
      () => "",
    ]) {
      pairing.pair(rows, pairing.leftovers, this.#byContent(detailsOf), same);
    }
    pairing.pair(rows, this.#former, this.#byFormerContent(), same);
    this.#asFormerlyRead(rows, same);
  }

  #byIds(rows: readonly GiftEntry[], same: (row: GiftEntry, gift: StoredGift) => void): void {
    const pairing = this.#pairing;
    const { plan, stored, held } = pairing.draft;
    const open = rows.filter((row) => idOf(plan, row) !== null && pairing.isOpen(row));
    const refs = open.map(({ ref }) => ref as string);
    for (const found of stored.giftsByRef(refs)) pairing.byRef.set(...found);
    for (const row of open) {
      const gift = pairing.byRef.get(row.ref as string);
      if (!gift) continue;
      if (held.has(row) && !pairing.isFree(gift)) continue;
      if (!isSheetId(row.ref) || (pairing.isFree(gift) && this.#agrees(row, gift))) same(row, gift);
      else this.#areIdsShifted = true;
    }
  }

  /** A sheet's id may number its rows or its donors, so there the id alone proves nothing. */
  #agrees(row: GiftEntry, gift: StoredGift): boolean {
    const pairing = this.#pairing;
    const { plan, directory } = pairing.draft;
    if (![row, asFormerlyRead(row)].some((read) => contentOf(read) === contentOf(gift)))
      return false;
    if (!pairing.isCounter(row.ref as string)) return true;
    const [donor, giver] = [donorOf(plan, row.payer), directory.byId(gift.donorId)];
    return donor && giver ? mayBeOneName(donor.details.name, giver.details.name) : donor === giver;
  }

  /** A platform's id may have been copied into a sheet, or its file once been read as a sheet. */
  #byBareId(): Rule {
    const keyOf = ({ ref }: GiftEntry | StoredGift): string | null => ref && bareId(ref);
    return {
      rowKeys: [keyOf],
      giftKey: keyOf,
      fits: (row, gift) => isSheetId(row.ref) !== isSheetId(gift.ref) && this.#agrees(row, gift),
    };
  }

  #maySay(row: GiftEntry, gift: StoredGift): boolean {
    const id = idOf(this.#pairing.draft.plan, row);
    if (!isSheetId(id) || !isSheetId(gift.ref)) return !this.#pairing.areTwo(row, gift);
    const isUnnumbered = this.#areIdsShifted && !this.#pairing.areTwo({ ...row, ref: null }, gift);
    return id === gift.ref || isUnnumbered;
  }

  /** Same donor, date and amount, counted: three equal rows after two add one. */
  #byContent(detailsOf: (gift: GiftEntry | StoredGift) => string | null): Rule {
    const keyOf = (gift: GiftEntry | StoredGift, donor: string | null): string | null => {
      const details = donor === null ? null : detailsOf(gift);
      return details === null ? null : `${donor} ${contentOf(gift)} ${details}`;
    };
    return {
      rowKeys: [(row) => keyOf(row, this.#pairing.donorKey(row))],
      giftKey: (gift) => keyOf(gift, `${gift.donorId ?? ""}`),
      fits: (row, gift) => this.#maySay(row, gift) && !arePaidApart(row, gift),
    };
  }

  /** The gifts that said what a row says, until they were corrected. */
  #byFormerContent(): Rule<FormerGift> {
    const pairing = this.#pairing;
    const byName = (row: GiftEntry): string | null => {
      const donor = donorOf(pairing.draft.plan, row.payer);
      return donor && `${nameAlias(donor.details.name)} ${contentOf(row)}`;
    };
    return {
      rowKeys: [(row) => pairing.theirs(row, contentOf(row)), byName],
      giftKey: (gift) => `${gift.removedDonor ?? gift.donorId ?? ""} ${contentOf(gift)}`,
      fits: (row, gift) => this.#maySay(row, { ...gift, check: null }),
    };
  }

  /** Release 1.0 read some rows as another donor's, day or amount, and went by the email alone. */
  #asFormerlyRead(
    rows: readonly GiftEntry[],
    same: (row: GiftEntry, gift: StoredGift) => void,
  ): void {
    const pairing = this.#pairing;
    const { plan, directory } = pairing.draft;
    const byName = (row: GiftEntry): string | null => {
      const name = row.formerly?.name;
      const donor = name ? directory.byName(name)?.id : name;
      const content = contentOf(asFormerlyRead(row));
      return donor === undefined ? pairing.theirs(row, content) : `${donor} ${content}`;
    };
    const byEmail = (row: GiftEntry): string | null => {
      const holder = directory.byEmail(plan.entries.payers[row.payer ?? -1]?.email ?? null);
      return holder?.id ? `${holder.id} ${contentOf(asFormerlyRead(row))}` : null;
    };
    const rule: Rule = {
      rowKeys: [byName, byEmail],
      giftKey: (gift) => (gift.layout === UNKNOWN_LAYOUT ? storedKey(gift) : null),
      fits: (row, gift) => this.#maySay(row, gift) && !arePaidApart(row, gift),
    };
    pairing.pair(rows, pairing.leftovers, rule, same);
  }
}
