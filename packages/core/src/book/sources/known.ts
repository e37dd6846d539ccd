import { planChange } from "./changed.ts";
import { type Diff, VOID } from "./diff.ts";
import { joinDonors } from "./donors.ts";
import { planGone } from "./gone.ts";
import { matchesOf } from "./new-gifts.ts";
import type { Plan } from "./plan.ts";
import { type GiftRow, isNewGift, type Row } from "./rows.ts";
import { changedFields, isPayerField, type RowField, valueIn } from "./said.ts";
import type { StoredGift, StoredRow } from "./stored.ts";
import { doubt, RECALLED } from "./verdicts.ts";

/** A platform's fees and refunds only grow, so an older download takes nothing back. */
function grownFields(old: StoredRow, row: Row): RowField[] {
  const size = (said: StoredRow | Row, field: RowField): number =>
    Math.abs(Number(valueIn(said, field)));
  const isNews = row.status !== old.status && row.status !== VOID;
  // A row that was left out for its status is new once that has changed.
  if (old.state !== "booked" && old.state !== "linked")
    return isNews && old.status && old.state === "left" ? ["status"] : [];
  const grown = (["feeCents", "givenBack"] as const).filter((it) => size(row, it) > size(old, it));
  const isDoubted = isNews && row.status && row.verdict.outcome === "doubt" && !old.oldImport;
  // It is asked each time, since an answer that was remembered must not remove a gift.
  if (isDoubted) row.verdict = doubt("status", row.verdict.reason);
  return isDoubted ? [...grown, "status"] : grown;
}

/** A column of emails that is added to a sheet does not bring back the rows that were left out. */
function editedFields(old: StoredRow, row: Row, fields: readonly RowField[]): RowField[] {
  const isFilledIn = (field: RowField): boolean =>
    old.state === "left" && field !== "name" && isPayerField(field) && !valueIn(old, field);
  return changedFields(old, row, fields).filter((field) => !isFilledIn(field));
}

/** An unchanged row is what it was, unless it was left out and is now taken. */
function recall(plan: Plan, row: Row, old: StoredRow): void {
  const isRemovedDonor = row.kind === "donor" && old.state === "booked" && !row.donor?.id;
  const state = isRemovedDonor ? "removed" : old.state;
  // On a line that shows a refund, an answer is about that refund.
  const mayTake = state !== "booked" && !(state === "linked" && old.givenBack);
  if (mayTake && plan.answers.forLine(row) === "take") {
    plan.reopen(row, old);
    return;
  }
  row.verdict = RECALLED[state];
  row.giftId = old.giftId;
  if (old.refundIds) row.refundIds = old.refundIds;
  if (state === "left") plan.answers.recalled.add(row);
  if (old.oldImport) plan.oldImports.add(old.oldImport);
  if (row.kind === "refund" && state === "booked")
    for (const id of old.refundIds ?? []) plan.makers.set(id, [row, old]);
}

/** The rows that the source has had before: unchanged, changed or gone. */
export function planKnownRows(plan: Plan, { pairs, added, gone }: Diff<Row, StoredRow>): void {
  plan.invalidRows = added.filter(({ verdict }) => verdict.outcome === "invalid");
  const { platform, fields } = plan.file;
  const changed = new Map<Row, StoredRow>();
  const fieldsOf = (row: Row, old: StoredRow): RowField[] =>
    platform ? grownFields(old, row) : editedFields(old, row, fields);
  for (const [row, old] of pairs) {
    if (fieldsOf(row, old).length === 0) recall(plan, row, old);
    else changed.set(row, old);
  }
  joinDonors(plan, platform ? pairs : changed);
  const touched = [...changed.values(), ...gone].map(({ giftId }) => giftId);
  const gifts = plan.giftsById(touched.length > 0 ? [...touched, ...plan.refundsOf.keys()] : []);
  const giftOf = (old: StoredRow): StoredGift | undefined =>
    gifts.get(old.giftId ?? plan.refundsBy(old)[0]?.giftId ?? null);
  // A row that is mended may turn out to be a gift from elsewhere, just as a new one may.
  const isMoved = ([row, old]: [Row, StoredRow]): boolean =>
    !platform &&
    old.state === "booked" &&
    changedFields(old, row, ["name", "date", "cents"]).length > 0;
  const moved = [...changed]
    .filter(isMoved)
    .map(([row]) => row)
    .filter(isNewGift);
  const matches = matchesOf(plan, moved);
  // Refunds first, since a gift's refund may be mended along with it.
  for (const kind of ["refund", "gift", "donor", "unread"]) {
    for (const old of gone) if (old.kind === kind) planGone(plan, old, giftOf(old));
    for (const [row, old] of changed)
      if (old.kind === kind)
        planChange(plan, {
          row,
          old,
          fields: fieldsOf(row, old),
          gift: giftOf(old),
          isElsewhere: matches.has(row as GiftRow),
        });
  }
}
