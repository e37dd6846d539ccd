import { groupedBy } from "../../../base/groups.ts";
import { capitalized } from "../../../base/text.ts";
import { isWithin } from "../matching/days.ts";
import { isNegativeRowId, isPlatformId } from "../matching/ids.ts";
import { pair } from "../matching/pair.ts";
import type { StoredGift, StoredRefund } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { describeRefund, isFree } from "../refunds/accounts.ts";
import { deleteRefund } from "../refunds/ledger.ts";
import { isNew, isOpen, type RefundRow, settle, sumOf } from "../rows.ts";
import { already, CHANGED, doubt } from "../verdicts.ts";
import { describeChange, differ, differencesIn, MAIN_KEYS, type Version } from "./differences.ts";

/** A row below zero in an earlier copy of the sheet. It may have been spread over several gifts. */
export interface EarlierRefund extends Version {
  readonly gift: StoredGift;
  readonly parts: readonly StoredRefund[];
}

/**
 * A row below zero may have been spread over gifts of which some are removed by now, or moved to
 * another donor. What is left of its day then still adds up.
 */
export function findScattered(
  plan: Plan,
  rows: RefundRow[],
  refunds: readonly StoredRefund[],
): void {
  const { stored, request } = plan;
  const moved = new Set(stored.formerGifts().map(({ id }) => id));
  const removed = stored.removed().filter(({ kind }) => kind === "refund");
  const left = [...refunds, ...removed].filter(
    ({ isClaimed, ref, layout }) => !isClaimed && isNegativeRowId(ref) && layout === request.layout,
  );
  const partsOf = groupedBy(left, ({ date }) => date);
  for (const [date, sameDay] of groupedBy(rows.filter(isOpen), (row) => row.date)) {
    const parts = partsOf.get(date) ?? [];
    const isScattered = parts.some((part) => !("gift" in part) || moved.has(part.gift.id));
    if (!isScattered || sumOf(parts) !== sumOf(sameDay)) continue;
    for (const part of parts) part.isClaimed = true;
    for (const row of sameDay)
      settle(row, already("it is refunded, but for what you have removed"));
  }
}

/** Those that no row of the file has been found for. */
export function earlierRefunds(plan: Plan, refunds: readonly StoredRefund[]): EarlierRefund[] {
  const { copyOf, request } = plan;
  const isOfCopy = (refund: StoredRefund): boolean =>
    copyOf.has(refund.batch) || (refund.layout === request.layout && copyOf.has(refund.gift.batch));
  const left = refunds.filter((it) => isFree(it) && isNegativeRowId(it.ref) && isOfCopy(it));
  const groups = groupedBy(left, ({ batch, gift, date }) => `${batch} ${gift.donor?.id} ${date}`);
  return [...groups.values()].map((parts) => {
    const [{ gift, date }] = parts as [StoredRefund];
    return { gift, donor: gift.donor, date, cents: sumOf(parts), parts };
  });
}

/** Puts the rows that differ from an earlier refund in one thing in doubt, and updates if told to. */
export function findChangedRefunds(plan: Plan, all: RefundRow[], earlier: EarlierRefund[]): void {
  const taken = new Set<EarlierRefund>();
  const paired = (row: RefundRow, refund: EarlierRefund): void => {
    taken.add(refund);
    const keys = MAIN_KEYS.filter((key) => differ(key, row, refund));
    const giftId = refund.gift.id;
    row.change = { giftId, differences: differencesIn(plan, keys, refund, row), kind: CHANGED };
    row.verdict = doubt(
      CHANGED,
      `It may be a refund of gift #${giftId}, changed: ${describeChange(row.change)}.`,
    );
    plan.answers.apply(row);
    if (row.verdict.answer === "take") return;
    for (const part of refund.parts) part.isClaimed = true;
    if (row.verdict.answer === "update") for (const part of refund.parts) deleteRefund(plan, part);
  };
  const rows = all.filter((row) => isOpen(row) && isNew(row) && row.giftRef === null);
  const keys: ((side: Version) => string)[] = [
    ({ donor, date }) => `${donor?.id} ${date}`,
    ({ date, cents }) => `${date} ${cents}`,
    ({ donor, cents }) => `${donor?.id} ${cents}`,
  ];
  const rules = keys.map((key) => ({ key, paired }));
  pair(rows, earlier, rules, (refund) => !taken.has(refund));
}

export function tellOfGoneRefunds(plan: Plan, earlier: readonly EarlierRefund[]): void {
  for (const { parts, ...refund } of earlier) {
    // A download loses its oldest rows as it moves on, but never its latest.
    const isLatest =
      plan.copyOf.has(parts[0]?.batch ?? 0) && (refund.date ?? "") > (plan.span?.last ?? "");
    if (!parts.every(isFree) || (refund.date && !isLatest && !isWithin(plan.span, refund)))
      continue;
    const reason = `${capitalized(describeRefund(plan, refund))} is no longer in the file.`;
    plan.gone.push({ giftId: refund.gift.id, reason, cents: -refund.cents });
  }
}

/** The other refunds of the file's gifts: typed ones, and those that a row no longer shows. */
export function accountForOthers(plan: Plan, refunds: readonly StoredRefund[]): void {
  const ofGift = groupedBy(
    refunds.filter(({ ref }) => ref === null),
    ({ gift }) => gift.id,
  );
  const typed = (some: StoredRefund[] = []): number =>
    sumOf(some.filter(({ layout }) => layout === null));
  for (const { giftId } of plan.gone) plan.typedRefundCents += typed(ofGift.get(giftId));
  for (const { giftId } of plan.gone) ofGift.delete(giftId);
  for (const {
    verdict: { giftId = 0 },
    givenBack,
    line,
    ref,
  } of ofGift.size > 0 ? plan.giftRows : []) {
    const all = ofGift.get(giftId);
    if (!all) continue;
    ofGift.delete(giftId);
    const shown = givenBack?.cents ?? 0;
    const imported = sumOf(all.filter(({ layout }) => layout === plan.request.layout));
    plan.typedRefundCents += Math.max(0, typed(all) - Math.max(0, shown - imported));
    // An older download from a platform shows less, and is not wrong.
    if (imported <= shown || isPlatformId(ref)) continue;
    const reason = `Gift #${giftId} has ${plan.money(imported)} refunded, but line ${line} now shows ${plan.money(shown)}.`;
    plan.gone.push({ giftId, reason, cents: shown - imported });
  }
}
