import { formatMoney } from "../../donors/money.ts";
import { quote } from "../../text.ts";
import type { GiftEntry } from "../entries.ts";
import type { Draft, Gift } from "./draft.ts";
import { addTo } from "./groups.ts";
import { formerGifts, giftsByRef, giftsOf, type StoredGift } from "./stored.ts";

const SHEET_REF = "sheet:";

function sameGift(a: Gift, b: Gift): boolean {
  return a.cents === b.cents && a.date === b.date;
}

/** Sorts the file's gifts into those that the book has and those that are new. */
export function planGifts(draft: Draft): void {
  const { sql, entries, plan, giftWithRef } = draft;
  const refs = [...entries.gifts.map(({ ref }) => ref), ...entries.refunds.map((r) => r.giftRef)];
  for (const [ref, gift] of giftsByRef(
    sql,
    refs.filter((ref) => ref !== null),
  )) {
    giftWithRef.set(ref, gift);
  }
  const former = formerGifts(sql);
  const everFormer = [...former.values()].flat();
  /** Stored gifts that a row has been matched with. Each stands for one row only. */
  const claimed = new Set<number>();
  const settled = new Set<GiftEntry>();
  const repeats: GiftEntry[] = [];

  function settle(entry: GiftEntry, gift: Gift): void {
    plan.alreadyInBook++;
    settled.add(entry);
    if ("id" in gift) claimed.add(gift.id);
    if (entry.givenBack) draft.markedRefunds.push([entry, gift]);
  }

  /** A sheet's "ID" may number its rows or its donors, so there the id alone proves nothing. */
  function settleById(entry: GiftEntry, gift: Gift): void {
    const versions =
      "id" in gift ? [gift, ...everFormer.filter(({ id }) => id === gift.id)] : [gift];
    const fromAnother = "payer" in gift && draft.donorOf(gift.payer) !== draft.donorOf(entry.payer);
    const fits = !fromAnother && versions.some((version) => sameGift(version, entry));
    if (fits || !entry.ref?.startsWith(SHEET_REF)) {
      settle(entry, gift);
      return;
    }
    const id = quote(entry.ref.slice(SHEET_REF.length));
    const other = "id" in gift ? `gift #${gift.id}` : `the gift on line ${gift.line}`;
    const what = `${formatMoney(gift.cents, plan.currency)}, ${gift.date ?? "undated"}`;
    const advice = "If that column does not number the gifts, leave it out with --column id=";
    plan.invalid.push({
      line: entry.line,
      reason: `The id ${id} belongs to ${other} (${what}). ${advice}`,
    });
    settled.add(entry);
  }

  /** Same donor, date and amount, counted: three equal rows after two add one. */
  function settleByContent(donorId: number | null, rows: readonly GiftEntry[]): void {
    // A row with an id may be a gift that came in without one, but never one with another id.
    for (const hasRef of [true, false]) {
      const open = rows.filter(({ ref }) => (ref !== null) === hasRef);
      if (open.length === 0) continue;
      const stored = [
        ...giftsOf(sql, donorId, hasRef),
        ...(hasRef ? [] : (former.get(donorId) ?? [])),
      ];
      const alike = new Map<string, StoredGift[]>();
      for (const gift of stored.reverse()) addTo(alike, `${gift.date} ${gift.cents}`, gift);
      for (const entry of open) {
        const candidates = alike.get(`${entry.date} ${entry.cents}`) ?? [];
        let gift = candidates.pop();
        while (gift && claimed.has(gift.id)) gift = candidates.pop();
        if (!gift) continue;
        settle(entry, gift);
        if (entry.ref === null) continue;
        giftWithRef.set(entry.ref, gift);
        plan.adoptedRefs.push([entry.ref, gift.id]);
      }
    }
  }

  const byKnownDonor = new Map<number | null, GiftEntry[]>();
  for (const entry of entries.gifts) {
    if (entry.ref !== null) {
      const known = giftWithRef.get(entry.ref);
      if (known && "id" in known) settleById(entry, known);
      else if (known) repeats.push(entry);
      else giftWithRef.set(entry.ref, entry);
      if (known) continue;
    }
    const donor = draft.donorOf(entry.payer);
    if (donor?.id !== null) addTo(byKnownDonor, donor?.id ?? null, entry);
  }
  for (const [donorId, rows] of byKnownDonor) settleByContent(donorId, rows);
  for (const entry of repeats) settleById(entry, giftWithRef.get(entry.ref ?? "") as Gift);

  for (const entry of entries.gifts) {
    if (settled.has(entry)) continue;
    plan.gifts.push(entry);
    if (entry.givenBack) draft.markedRefunds.push([entry, entry]);
  }
}
