import { nameAlias } from "../../storage/keys.ts";
import { mayBeOneName } from "../donors/names.ts";
import type { GiftEntry } from "../entries.ts";
import { donorOf, idOf } from "../matching/draft.ts";
import { bareId, isPlatformId, isSheetId } from "../matching/ids.ts";
import { type FormerGift, type StoredGift, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import {
  asFormerlyRead,
  checkOf,
  contentOf,
  type Pairing,
  type Rule,
  storedKey,
} from "./pairing.ts";

// The rows that are surely in the book. All that is less than sure is left to `doubts.ts`.

/** Two sheets may both have a gift "2025-001", but not by chance a longer id. */
const SHORTEST_UNIQUE_ID = 10;

/** Cash is no check, and neither comes by card or through a platform. */
function arePaidApart(row: GiftEntry, gift: StoredGift): boolean {
  const [first, second] = [row, gift].map(({ method, ref }) => {
    if (method === "cash" || method === "check") return method;
    return isPlatformId(ref) || (method && method !== "other") ? "electronic" : null;
  });
  return first !== null && second !== null && first !== second;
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
    if (bareId(row.ref as string).length >= SHORTEST_UNIQUE_ID) return true;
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
