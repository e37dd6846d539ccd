import { formatMoney } from "../../donors/money.ts";
import { quote } from "../../text.ts";
import type { GiftEntry } from "../entries.ts";
import type { Draft, Gift } from "./draft.ts";
import { addTo, Flags } from "./groups.ts";
import { formerGifts, giftsByRef, giftsOf, giftsOfOne, type StoredGift } from "./stored.ts";

const SHEET_REF = "sheet:";

function contentOf({ date, cents }: Gift): string {
  return `${date} ${cents}`;
}

/** Sorts the file's gifts into those that the book has and those that are new. */
export class GiftPlanner {
  readonly #draft: Draft;
  readonly #former: ReadonlyMap<number | null, StoredGift[]>;
  /** Stored gifts that a row has been matched with. Each stands for one row only. */
  readonly #claimed: Flags;
  /** The lines of the rows that add no gift. */
  readonly #settled: Flags;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#former = formerGifts(draft.sql);
    this.#claimed = new Flags(draft.sql.number("SELECT max(id) FROM gifts"));
    this.#settled = new Flags(draft.entries.gifts.at(-1)?.line ?? 0);
  }

  plan(): void {
    const { entries, plan, giftWithRef, markedRefunds } = this.#draft;
    const repeats = this.#matchIds();
    // A row with an id may be a gift that came in without one, but never one with another id.
    this.#matchContents(
      true,
      (entry) => entry.ref !== null && giftWithRef.get(entry.ref) === entry,
    );
    this.#matchContents(false, ({ ref }) => ref === null);
    for (const [ref, entry] of repeats) this.#settleById(entry, giftWithRef.get(ref) as Gift);

    this.#noteFailed();

    for (const entry of entries.gifts) {
      if (this.#settled.has(entry.line)) continue;
      plan.gifts.push(entry);
      if (entry.givenBack) markedRefunds.push([entry, entry]);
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

  /** Same donor, date and amount, counted: three equal rows after two add one. */
  #matchContents(withIds: boolean, isOpen: (entry: GiftEntry) => boolean): void {
    const { sql, entries, plan, giftWithRef } = this.#draft;
    const donorIds = plan.donors.map(({ id }) => id);
    const rowsByDonor = new Map<number | null, GiftEntry[]>();
    for (const entry of entries.gifts) {
      const donorId = entry.payer === null ? null : (donorIds[entry.payer] ?? undefined);
      if (donorId !== undefined && isOpen(entry)) addTo(rowsByDonor, donorId, entry);
    }

    for (const [donorId, current] of giftsOf(sql, [...rowsByDonor.keys()], withIds)) {
      const stored = withIds ? current : [...current, ...(this.#former.get(donorId) ?? [])];
      const alike = new Map<string, StoredGift[]>();
      for (const gift of stored.reverse()) addTo(alike, contentOf(gift), gift);
      for (const entry of rowsByDonor.get(donorId) ?? []) {
        const candidates = alike.get(contentOf(entry)) ?? [];
        let gift = candidates.pop();
        while (gift && this.#claimed.has(gift.id)) gift = candidates.pop();
        if (!gift) continue;
        this.#settle(entry, gift);
        if (entry.ref === null) continue;
        giftWithRef.set(entry.ref, gift);
        plan.adoptedRefs.push([entry.ref, gift.id]);
      }
    }
  }

  /** An import never removes a gift, but it can say that one has failed since it came in. */
  #noteFailed(): void {
    const { sql, entries, plan, donorOf } = this.#draft;
    for (const entry of entries.failed) {
      const donor = donorOf(entry.payer);
      if (donor?.id === null) continue;
      const isIt = (gift: StoredGift): boolean =>
        !this.#claimed.has(gift.id) &&
        gift.refunded < gift.cents &&
        contentOf(gift) === contentOf(entry);
      const gift = giftsOfOne(sql, donor?.id ?? null).find(isIt);
      if (gift) {
        plan.notices.push(
          `Line ${entry.line} has failed, but still counts as gift #${gift.id}. Remove that gift.`,
        );
      }
    }
  }

  #settle(entry: GiftEntry, gift: Gift): void {
    this.#draft.plan.alreadyInBook++;
    this.#settled.add(entry.line);
    if ("id" in gift) this.#claimed.add(gift.id);
    if (entry.givenBack) this.#draft.markedRefunds.push([entry, gift]);
  }

  /** A sheet's "ID" may number its rows or its donors, so there the id alone proves nothing. */
  #settleById(entry: GiftEntry, gift: Gift): void {
    const { plan } = this.#draft;
    if (!entry.ref?.startsWith(SHEET_REF) || this.#isSame(entry, gift)) {
      this.#settle(entry, gift);
      return;
    }
    const id = quote(entry.ref.slice(SHEET_REF.length));
    const other = "id" in gift ? `gift #${gift.id}` : `the gift on line ${gift.line}`;
    const what = `${formatMoney(gift.cents, plan.currency)}, ${gift.date ?? "undated"}`;
    const advice = "If that column does not number the gifts, take no id column (--column id=).";
    const reason = `The id ${id} belongs to ${other} (${what}). ${advice}`;
    plan.invalid.push({ line: entry.line, reason });
    this.#settled.add(entry.line);
  }

  #isSame(entry: GiftEntry, gift: Gift): boolean {
    const { donorOf } = this.#draft;
    const isAlike = (other: Gift): boolean => contentOf(other) === contentOf(entry);
    if (!("id" in gift)) return isAlike(gift) && donorOf(gift.payer) === donorOf(entry.payer);
    const former = this.#former.get(donorOf(entry.payer)?.id ?? null) ?? [];
    return isAlike(gift) || former.some((before) => before.id === gift.id && isAlike(before));
  }
}
