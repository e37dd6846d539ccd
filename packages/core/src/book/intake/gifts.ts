import { addTo, Flags } from "../../base/groups.ts";
import { quote } from "../../base/text.ts";
import { formatMoney } from "../../donors/money.ts";
import { nameAlias, OWN_PREFIX, SHEET_PREFIX } from "../storage/keys.ts";
import type { Draft, Gift } from "./draft.ts";
import type { GiftEntry } from "./entries.ts";
import {
  type FormerGift,
  formerGifts,
  giftsByRef,
  giftsOf,
  giftsOfOne,
  type StoredGift,
} from "./stored.ts";

const PLATFORM = "any platform";

function contentOf({ date, cents }: Gift | FormerGift): string {
  return `${date} ${cents}`;
}

function sourceOf(ref: string): string {
  return [SHEET_PREFIX, OWN_PREFIX].find((prefix) => ref.startsWith(prefix)) ?? PLATFORM;
}

/** Two ids from one source are two gifts. A sheet's id and a platform's can name the same one. */
function mayBeSame({ ref }: GiftEntry, stored: StoredGift): boolean {
  return ref === null || stored.ref === null || sourceOf(ref) !== sourceOf(stored.ref);
}

/** Sorts the file's gifts into those that the book has and those that are new. */
export class GiftPlanner {
  readonly #draft: Draft;
  /** Corrected gifts, by the date and amount that they had. */
  readonly #former = new Map<string, FormerGift[]>();
  /** Stored gifts that a row has been matched with. Each stands for one row only. */
  readonly #claimed: Flags;
  /** The lines of the rows that add no gift. */
  readonly #settled: Flags;

  constructor(draft: Draft) {
    this.#draft = draft;
    for (const former of formerGifts(draft.sql)) addTo(this.#former, contentOf(former), former);
    this.#claimed = new Flags(draft.sql.number("SELECT max(id) FROM gifts"));
    this.#settled = new Flags(draft.entries.gifts.at(-1)?.line ?? 0);
  }

  plan(): void {
    const { entries, plan, giftWithRef } = this.#draft;
    const repeats = this.#matchIds();
    // Rows with an id go first, since fewer gifts can be theirs.
    for (const withIds of [true, false]) this.#matchContents(withIds);
    this.#matchCorrected();
    for (const [ref, entry] of repeats) this.#settleById(entry, giftWithRef.get(ref) as Gift);
    this.#noteFailed();

    for (const entry of entries.gifts) {
      if (this.#settled.has(entry.line)) continue;
      plan.gifts.push(entry);
      this.#noteGivenBack(entry, entry);
    }
  }

  /** Settles the rows whose id the book has. Returns those whose id an earlier row has. */
  #matchIds(): [string, GiftEntry][] {
    const { sql, entries, giftWithRef } = this.#draft;
    const refs: string[] = [];
    for (const { ref } of entries.gifts) if (ref !== null) refs.push(ref);
    for (const { giftRef } of entries.refunds) if (giftRef !== null) refs.push(giftRef);
    for (const [ref, gift] of giftsByRef(sql, refs)) giftWithRef.set(ref, gift);

    const repeats: [string, GiftEntry][] = [];
    for (const entry of entries.gifts) {
      if (entry.ref === null) continue;
      const known = giftWithRef.get(entry.ref);
      if (!known) giftWithRef.set(entry.ref, entry);
      else if ("id" in known) this.#settleById(entry, known);
      else repeats.push([entry.ref, entry]);
    }
    return repeats;
  }

  #isOpen(entry: GiftEntry): boolean {
    const isFirstWithId = entry.ref === null || this.#draft.giftWithRef.get(entry.ref) === entry;
    return isFirstWithId && !this.#settled.has(entry.line);
  }

  /** Same donor, date and amount, counted: three equal rows after two add one. */
  #matchContents(withIds: boolean): void {
    const { sql, entries, plan } = this.#draft;
    const donorIds = plan.donors.map(({ id }) => id);
    const rowsByDonor = new Map<number | null, GiftEntry[]>();
    for (const entry of entries.gifts) {
      const donorId = entry.payer === null ? null : (donorIds[entry.payer] ?? undefined);
      if (donorId === undefined || (entry.ref !== null) !== withIds) continue;
      if (this.#isOpen(entry)) addTo(rowsByDonor, donorId, entry);
    }

    for (const [donorId, stored] of giftsOf(sql, [...rowsByDonor.keys()], withIds)) {
      const alike = new Map<string, StoredGift[]>();
      for (const gift of stored.reverse()) {
        if (!this.#claimed.has(gift.id)) addTo(alike, contentOf(gift), gift);
      }
      for (const entry of rowsByDonor.get(donorId) ?? []) {
        const candidates = alike.get(contentOf(entry)) ?? [];
        const found = candidates.findLastIndex((gift) => mayBeSame(entry, gift));
        if (found >= 0) this.#settleByContent(entry, candidates.splice(found, 1)[0] as StoredGift);
      }
    }
  }

  #matchCorrected(): void {
    if (this.#former.size === 0) return;
    for (const entry of this.#draft.entries.gifts) {
      if (!this.#isOpen(entry)) continue;
      const isFree = (gift: StoredGift): boolean =>
        !this.#claimed.has(gift.id) && mayBeSame(entry, gift);
      const gift = this.#correctedFrom(entry).find(isFree);
      if (gift) this.#settleByContent(entry, gift);
    }
  }

  /** The gifts that said what this row says, until they were corrected. */
  #correctedFrom(entry: GiftEntry): StoredGift[] {
    const donor = this.#draft.donorOf(entry.payer);
    const isTheirs = ({ who }: FormerGift): boolean =>
      donor ? who !== null && (who === donor.id || who === nameAlias(donor.name)) : who === null;
    return (this.#former.get(contentOf(entry)) ?? []).filter(isTheirs).map(({ gift }) => gift);
  }

  /** An import never removes a gift, but it can say that one has failed since it came in. */
  #noteFailed(): void {
    const { sql, entries, plan, donorOf } = this.#draft;
    for (const entry of entries.failed) {
      const donor = donorOf(entry.payer);
      if (donor?.id === null) continue;
      const gift = giftsOfOne(sql, donor?.id ?? null)
        .filter(({ id, cents, refunded }) => !this.#claimed.has(id) && refunded < cents)
        .find((stored) => contentOf(stored) === contentOf(entry));
      if (gift) {
        plan.notices.push(
          `Line ${entry.line} has failed, but still counts as gift #${gift.id}. Remove that gift.`,
        );
      }
    }
  }

  #noteGivenBack({ givenBack, payer }: GiftEntry, gift: Gift): void {
    if (givenBack) this.#draft.markedRefunds.push({ ...givenBack, payer, gift });
  }

  #settle(entry: GiftEntry, gift: Gift): void {
    this.#draft.plan.alreadyInBook++;
    this.#settled.add(entry.line);
    if ("id" in gift) this.#claimed.add(gift.id);
    this.#noteGivenBack(entry, gift);
  }

  #settleByContent(entry: GiftEntry, gift: StoredGift): void {
    this.#settle(entry, gift);
    if (entry.ref === null) return;
    this.#draft.giftWithRef.set(entry.ref, gift);
    // A platform's id is the one to keep, because its refunds go by it.
    if (gift.ref === null || sourceOf(entry.ref) === PLATFORM) {
      this.#draft.plan.adoptedRefs.push([entry.ref, gift.id]);
    }
  }

  /** A sheet's id may number its rows or its donors, so there the id alone proves nothing. */
  #settleById(entry: GiftEntry, gift: Gift): void {
    const { plan } = this.#draft;
    if (!entry.ref?.startsWith(SHEET_PREFIX) || this.#isSame(entry, gift)) {
      this.#settle(entry, gift);
      return;
    }
    const id = quote(entry.ref.slice(SHEET_PREFIX.length));
    const other = "id" in gift ? `gift #${gift.id}` : `the gift on line ${gift.line}`;
    const what = `${formatMoney(gift.cents, plan.currency)}, ${gift.date ?? "undated"}`;
    const action = "If that column does not number the gifts, take no id column";
    plan.invalid.push({
      line: entry.line,
      reason: `The id ${id} belongs to ${other} (${what}).`,
      remedy: { action, option: "column", values: ["id="] },
    });
    this.#settled.add(entry.line);
  }

  #isSame(entry: GiftEntry, gift: Gift): boolean {
    const { donorOf, entries } = this.#draft;
    const donor = donorOf(entry.payer);
    const isAlike = contentOf(gift) === contentOf(entry);
    if (!("id" in gift)) return isAlike && donorOf(gift.payer) === donor;
    const isTheirs = donor ? donor.id !== null && donor.id === gift.donorId : gift.donorId === null;
    if (isAlike && (isTheirs || !entries.hasVagueIds)) return true;
    return this.#correctedFrom(entry).some(({ id }) => id === gift.id);
  }
}
