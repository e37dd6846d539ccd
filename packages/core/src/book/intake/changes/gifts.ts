import { groupedBy } from "../../../base/groups.ts";
import { capitalized } from "../../../base/text.ts";
import { dayAndWorth, donorAndDay, type GiftMatch, keyWithDonor, worthOf } from "../gifts/match.ts";
import { isWithin } from "../matching/days.ts";
import { isPlatformId, isSheetId } from "../matching/ids.ts";
import { doubtRemoved } from "../matching/removed.ts";
import { type StoredGift, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { type Change, type Gift, type GiftRow, isNew, isOpen, sumOf } from "../rows.ts";
import { DIFFERS, FOREIGN } from "../verdicts.ts";
import { doubtChange, isMain } from "./differences.ts";
import { isSlip, type Pairs, pairChanged } from "./rules.ts";
import { Shared } from "./shared.ts";

// A file that has most of an earlier import is a later copy of that sheet. Of what is left over, a
// row beside a gift that is like it has changed, and a gift alone has gone.

/** Where little else shows a copy, only this share of the earlier import may be missing from it. */
const MOST_MISSING = 0.1;
/** So few gifts say nothing by themselves of the sheet that they came from. */
const FEW = 2;
/** As many as one gift is likely to be split into. */
const MOST_PARTS = 5;

/** The gifts that no row has been found for, and that may be from an earlier copy. */
function candidatesFor(match: GiftMatch, rows: readonly GiftRow[]): StoredGift[] {
  const { plan, foundOfBatch, leftovers, byRef } = match;
  const { stored, mayBeOwnLayout } = plan;
  const mayBeCopy = foundOfBatch.size > 0 || [...stored.layouts().values()].some(mayBeOwnLayout);
  // A mended date can be any distance from the file's.
  const theirs = mayBeCopy ? stored.giftsOf(new Set(rows.map(({ donor }) => donor))) : [];
  const isCandidate = ({ layout, batch, ref }: StoredGift): boolean =>
    mayBeOwnLayout(layout) ||
    (!isPlatformId(ref) && (layout === null ? foundOfBatch.size > 0 : foundOfBatch.has(batch)));
  const all = [...leftovers, ...byRef.values(), ...theirs].filter(match.isFree).filter(isCandidate);
  return [...new Map(all.map((gift) => [gift.id, gift])).values()].sort((a, b) => a.id - b.id);
}

/** The imports that the file is a copy of, going by how much of each it accounts for. */
function copiedImports(match: GiftMatch, gifts: readonly StoredGift[], pairs: Pairs): Set<number> {
  const { plan, foundOfBatch } = match;
  const imported = gifts.filter(({ layout }) => layout !== null);
  const byBatch = groupedBy(imported, ({ batch }) => batch);
  const changedOf = (batch: number): StoredGift[] =>
    byBatch.get(batch)?.filter(({ id }) => pairs.has(id)) ?? [];
  const copies = new Set<number>();
  // A later import brought only the rows that were new then, so the earlier ones speak for it too.
  let keptBefore = 0;
  for (const [batch, layout] of plan.stored.layouts()) {
    const found = foundOfBatch.get(batch);
    if (!found) continue;
    const left = byBatch.get(batch) ?? [];
    const missing = left.filter((gift) => !pairs.has(gift.id) && isWithin(plan.span, gift));
    const kept = found + changedOf(batch).length;
    const most = layout === plan.request.layout ? keptBefore + kept : kept * MOST_MISSING;
    if (missing.length > most) continue;
    copies.add(batch);
    keptBefore += kept;
  }
  const isCopy = copies.size > 0;
  // A file with far more rows on the same days is another list, in which a few happen to be alike.
  const isDwarfed = (changed: readonly StoredGift[]): boolean => {
    const days = new Set(changed.map(({ id }) => pairs.get(id)?.date));
    return plan.giftRows.filter(({ date }) => days.has(date)).length > changed.length * MOST_PARTS;
  };
  const unshared = [...byBatch.keys()].filter((batch) => !foundOfBatch.has(batch));
  for (const [batch, size] of unshared.length > 0 ? plan.stored.batchSizes(unshared) : []) {
    const changed = changedOf(batch);
    const isPart = isCopy && (size - changed.length <= FEW || changed.length * 2 >= size);
    if (isPart || (isWhollyChanged(changed, size, pairs) && !isDwarfed(changed))) copies.add(batch);
  }
  return copies;
}

/** With no row in common, next month's gifts and one day's dues from other members are no copy. */
function isWhollyChanged(changed: readonly StoredGift[], size: number, pairs: Pairs): boolean {
  const rowOf = ({ id }: StoredGift): GiftRow => pairs.get(id) as GiftRow;
  const dated = changed.filter(
    (gift) => gift.date === rowOf(gift).date || isSlip(rowOf(gift), gift),
  );
  if (size - changed.length > changed.length * MOST_MISSING || dated.length * 2 < size)
    return false;
  const isTelling = (gift: StoredGift): boolean =>
    gift.layout === UNKNOWN_LAYOUT ||
    (!!donorAndDay(gift) && donorAndDay(gift) === donorAndDay(rowOf(gift)));
  return dated.some(isTelling) || new Set(dated.map(dayAndWorth)).size > 1;
}

/** A sheet with all its dates mended cannot be told from next week's equal gifts. */
function tellOfTwin(plan: Plan, rows: readonly GiftRow[], gifts: readonly StoredGift[]): void {
  const said = (some: readonly Gift[]): string =>
    `${some.map((it) => keyWithDonor(it, worthOf(it))).sort()}`;
  const batches = [...groupedBy(gifts, ({ batch }) => batch).values()];
  const twin = batches.findLast((some) => some.length === rows.length && said(some) === said(rows));
  if (!twin?.[0] || rows.length < FEW) return;
  const advice = "If you have only mended the dates, undo that import, and then import this file.";
  plan.tell(
    `These are the same donors and amounts as in the import that brought ${plan.describe(twin[0])}. ${advice}`,
  );
}

/** A row that says what its gift said before an update is from an older copy, unless the file has news. */
export function doubtReverted({ giftRows }: Plan): void {
  const reverted = giftRows.filter(
    ({ change }) => change?.kind === DIFFERS && change.differences.some(isMain),
  );
  if (reverted.length === 0 || !giftRows.some(isNew)) return;
  for (const row of reverted) doubtChange(row, row.change as Change);
}

/** Puts the rows that have changed in doubt, and notes the gifts that are missing. */
export function findChanges(match: GiftMatch, open: readonly GiftRow[]): void {
  const { plan } = match;
  // An id from a platform or from Kermis has settled its row, and such files are often partial.
  if (plan.giftRows.some(({ ref }) => ref !== null && !isSheetId(ref))) return;
  // Of two rows that are alike, the earlier is the likelier to have been there before.
  const rows = open.filter(isOpen);
  const all = candidatesFor(match, rows);
  const shared = new Shared(match, all);
  plan.copyOf = copiedImports(match, all, pairChanged(match, shared, rows, all));
  if (plan.copyOf.size === 0) {
    tellOfTwin(plan, rows, all);
    return;
  }
  const gifts = all.filter(({ batch, layout }) => layout === null || plan.copyOf.has(batch));
  const pairs = pairChanged(match, shared, rows, gifts);
  const taken = new Set(pairs.values());
  const rest = rows.filter((row) => !taken.has(row));
  const restOfDay = groupedBy(rest, donorAndDay);
  for (const gift of gifts) {
    const row = pairs.get(gift.id);
    if (!row) continue;
    // A gift that was split, as by fund, has several rows that add up to it.
    const parts = [row, ...((donorAndDay(row) && restOfDay.get(donorAndDay(row))) || [])];
    const isSplit = sumOf(parts) === gift.cents && parts.every(isOpen);
    for (const part of isSplit ? parts : [row]) match.settleAsChanged(part, gift);
  }
  doubtRemoved(plan, rest.filter(isOpen));
  const isMissing = (gift: StoredGift): boolean => !gift.date || isWithin(plan.span, gift);
  match.missing = [...gifts.filter(isMissing), ...missingAtEnds(match, shared, gifts)];
}

/** A first or last row that was deleted, unless the file has moved on as a download does. */
function missingAtEnds(match: GiftMatch, shared: Shared, gifts: StoredGift[]): StoredGift[] {
  const { stored, span, copyOf, giftRows, request, file } = match.plan;
  const inSpan = groupedBy(
    gifts.filter((gift) => isWithin(span, gift)),
    ({ batch }) => batch,
  );
  const isOwn = (batch: number): boolean =>
    match.foundOfBatch.has(batch) && stored.layoutOf(batch) === request.layout;
  const sizes = stored.batchSizes([...copyOf].filter(isOwn));
  return [...sizes].flatMap(([batch, size]) => {
    const outside = size - (match.foundOfBatch.get(batch) ?? 0) - (inSpan.get(batch)?.length ?? 0);
    if (!span || outside <= 0 || outside > FEW) return [];
    const hasSlid = (gift: StoredGift): boolean =>
      !file.rows.some(({ kind, donor }) => kind === "donor" && donor === gift.donor) &&
      giftRows.some((row) => isOpen(row) && shared.areAtOppositeEnds(row, gift));
    return stored.giftsOutside(span, batch).filter((gift) => !hasSlid(gift));
  });
}

/** Names the gifts that no row stands for in the end. Nothing is removed. */
export function tellOfGone({ plan, missing, isFree }: GiftMatch): void {
  if (missing.length === 0) return;
  const { rows } = plan.file;
  const changed = groupedBy(
    plan.giftRows.filter(({ change }) => change),
    (row) => row.change?.giftId,
  );
  const emptied = groupedBy(
    rows.filter(({ kind }) => kind === "donor"),
    ({ donor }) => donor,
  );
  const hasInvalid = rows.some(
    ({ verdict }) => verdict.outcome === "invalid" || verdict.kind === FOREIGN,
  );
  for (const gift of missing) {
    const isReplaced = changed
      .get(gift.id)
      ?.every((row) => row.verdict.answer === "take" && isNew(row));
    const isRefunded = gift.cents > 0 && gift.refunded === gift.cents;
    if (gift.layout === null || isRefunded || !(isFree(gift) || isReplaced)) continue;
    const line = emptied.get(gift.donor)?.[0]?.line;
    const lacking = `is no longer in the file${hasInvalid ? ", unless it is a row that cannot be booked" : ""}`;
    const why = line ? `has no amount on line ${line} now` : lacking;
    const reason = `${capitalized(plan.describe(gift))} ${why}.`;
    plan.gone.push({ giftId: gift.id, reason, cents: gift.cents });
  }
}
