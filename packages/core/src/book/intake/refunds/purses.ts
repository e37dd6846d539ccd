import { addTo } from "../../../base/groups.ts";
import { formatMoney } from "../../../donors/money.ts";
import type { PlannedDonor } from "../donors/directory.ts";
import type { GiftEntry, RefundEntry } from "../entries.ts";
import { type Draft, donorOf, type Gift } from "../matching/draft.ts";
import { GUESSED_PREFIX, isPlatformId } from "../matching/ids.ts";
import { type StoredGift, type StoredRefund, UNKNOWN_LAYOUT } from "../matching/stored.ts";

/** Null for the anonymous. */
export type Owner = PlannedDonor | null;

/** A refund that a row tells of. */
export interface Claim {
  readonly row: RefundEntry;
  /** Null if it names none, or one that is neither in the file nor in the book. */
  gift: Gift | null;
  /** Whether it is from an earlier file, and only stands on the line of its gift. */
  readonly hasWaited?: boolean;
}

/** How much of a gift its own row says has been given back, in all. */
export interface Mark {
  readonly row: GiftEntry;
  readonly gift: Gift;
  readonly cents: number;
  date: string | null;
}

/** One donor's money, in the book and in the file. A refund is matched and placed within it. */
export interface Purse {
  readonly owner: Owner;
  readonly gifts: Set<Gift>;
  /** Those of the gifts that the file lists. */
  readonly listed: Set<Gift>;
  /** With those of gifts that have been moved to someone else since. */
  readonly refunds: StoredRefund[];
  /** Of donors who may be the same one. */
  readonly lookalikeRefunds: StoredRefund[];
  readonly claims: Claim[];
  readonly marks: Mark[];
}

export class Purses {
  readonly storedRefunds: readonly StoredRefund[];
  /** Stored refunds that a row has been matched with. Each stands for one row only. */
  readonly claimed = new Set<StoredRefund>();
  readonly #draft: Draft;
  readonly #gifts = new Map<number, StoredGift>();
  readonly #purses = new Map<Owner, Purse>();

  constructor(draft: Draft) {
    this.#draft = draft;
    this.storedRefunds = draft.stored.refunds();
  }

  isFree = (refund: StoredRefund): boolean => !this.claimed.has(refund);

  /** One object for each stored gift, however often it is read. */
  keep(gift: StoredGift): StoredGift {
    if (!this.#gifts.has(gift.id)) this.#gifts.set(gift.id, gift);
    return this.#gifts.get(gift.id) as StoredGift;
  }

  /** The gift that each row is, or may be. Those that are left out have none. */
  giftsOf(rows: readonly GiftEntry[]): Map<GiftEntry, Gift> {
    const verdicts = rows.map((row) => this.#draft.plan.verdicts.of(row));
    this.#load(verdicts.flatMap(({ giftId }) => giftId ?? []));
    const gifts = new Map<GiftEntry, Gift>();
    for (const [at, { giftId, outcome }] of verdicts.entries()) {
      const row = rows[at] as GiftEntry;
      if (giftId) gifts.set(row, this.#gifts.get(giftId) as StoredGift);
      else if (outcome === "new" || outcome === "doubt") gifts.set(row, row);
    }
    return gifts;
  }

  giftOf({ giftId }: StoredRefund): StoredGift {
    return this.#gifts.get(giftId) as StoredGift;
  }

  of(owner: Owner): Purse {
    const known = this.#purses.get(owner);
    if (known) return known;
    const lists = { refunds: [], lookalikeRefunds: [], claims: [], marks: [] };
    const purse: Purse = { owner, gifts: new Set(), listed: new Set(), ...lists };
    this.#purses.set(owner, purse);
    return purse;
  }

  ofGift(gift: Gift): Purse {
    const { plan, directory } = this.#draft;
    return this.of("id" in gift ? directory.byId(gift.donorId) : donorOf(plan, gift.payer));
  }

  /** Gives the purses that have been asked for their gifts and stored refunds, and returns them. */
  fill(): Purse[] {
    const { plan, stored, directory } = this.#draft;
    const purses = [...this.#purses.values()];
    const idsOf = (owner: Owner): (number | null)[] =>
      owner?.id === null ? [] : [owner?.id ?? null];
    for (const gift of stored.giftsOf(purses.flatMap(({ owner }) => idsOf(owner)))) {
      this.ofGift(gift).gifts.add(this.keep(gift));
    }
    const rows = plan.giftRows.filter(({ payer }) => this.#purses.has(donorOf(plan, payer)));
    for (const [row, gift] of this.giftsOf(rows)) {
      const { gifts, listed } = this.of(donorOf(plan, row.payer));
      gifts.add(gift);
      listed.add(gift);
    }
    if (this.storedRefunds.length === 0) return purses;

    this.#load(this.storedRefunds.map(({ giftId }) => giftId));
    const ofGift = new Map<Gift, StoredRefund[]>();
    const ofOwner = new Map<Owner, StoredRefund[]>();
    for (const refund of this.storedRefunds) {
      addTo(ofGift, this.giftOf(refund), refund);
      addTo(ofOwner, directory.byId(this.giftOf(refund).donorId), refund);
    }
    const movedAway = new Map<Owner, Gift[]>();
    for (const { id, donorId, removedDonor } of stored.formerGifts()) {
      const gift = this.#gifts.get(id);
      if (gift && removedDonor === null) addTo(movedAway, directory.byId(donorId), gift);
    }
    for (const { owner, gifts, refunds, lookalikeRefunds } of purses) {
      for (const gift of new Set([...gifts, ...(movedAway.get(owner) ?? [])])) {
        for (const refund of ofGift.get(gift) ?? []) refunds.push(refund);
      }
      refunds.sort((a, b) => a.id - b.id);
      for (const other of owner ? directory.lookalikes(owner) : []) {
        for (const refund of ofOwner.get(other) ?? []) lookalikeRefunds.push(refund);
      }
    }
    return purses;
  }

  /** Whether it came from a negative row, so that its gift was a guess. */
  isGuessed(refund: StoredRefund): boolean {
    if (refund.ref !== null) return refund.ref.startsWith(GUESSED_PREFIX);
    return refund.layout === UNKNOWN_LAYOUT && !isPlatformId(this.giftOf(refund).ref);
  }

  /** Whether it may be of another of the donor's gifts than the one that it is on. */
  isLoose(refund: StoredRefund): boolean {
    return this.isGuessed(refund) || (refund.layout === null && !isPlatformId(refund.ref));
  }

  describe({ cents, date, giftId }: StoredRefund): string {
    const money = formatMoney(cents, this.#draft.plan.request.currency);
    return `the refund of ${money}${date ? ` on ${date}` : ""} that gift #${giftId} has`;
  }

  #load(ids: readonly number[]): void {
    const missing = new Set(ids.filter((id) => !this.#gifts.has(id)));
    for (const gift of this.#draft.stored.giftsById([...missing])) this.keep(gift);
  }
}
