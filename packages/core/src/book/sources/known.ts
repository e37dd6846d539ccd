import { planChange } from "./changed.ts";
import type { Diff } from "./diff.ts";
import { joinDonors } from "./donors/plan.ts";
import { planGone } from "./gone.ts";
import type { Plan } from "./plan.ts";
import type { Row } from "./rows.ts";
import { changedFields, type Field, valueIn } from "./said.ts";
import type { StoredGift, StoredRow } from "./stored.ts";
import { RECALLED } from "./verdicts.ts";

/** A platform's fees and refunds only grow, so an older download takes nothing back. */
function grownFields(old: StoredRow, row: Row): Field[] {
  const size = (said: StoredRow | Row, field: Field): number =>
    Math.abs(Number(valueIn(said, field)));
  if (old.state !== "booked" && old.state !== "linked") return [];
  return (["feeCents", "givenBack"] as const).filter(
    (field) => size(row, field) > size(old, field),
  );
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
export function planKnownRows(plan: Plan, { pairs, gone }: Diff<Row, StoredRow>): void {
  const { platform, fields } = plan.file;
  const changed = new Map<Row, StoredRow>();
  const fieldsOf = (row: Row, old: StoredRow): Field[] =>
    platform ? grownFields(old, row) : changedFields(old, row, fields);
  for (const [row, old] of pairs) {
    if (old.text || fieldsOf(row, old).length === 0) recall(plan, row, old);
    else changed.set(row, old);
  }
  joinDonors(plan, platform ? pairs : changed);
  const touched = [...changed.values(), ...gone].map(({ giftId }) => giftId);
  const gifts = plan.giftsById(touched.length > 0 ? [...touched, ...plan.refundsOf.keys()] : []);
  const giftOf = (old: StoredRow): StoredGift | undefined =>
    gifts.get(old.giftId ?? plan.refundsBy(old)[0]?.giftId ?? null);
  // Refunds first, since a gift's refund may be mended along with it.
  for (const kind of ["refund", "gift", "donor", "unread"]) {
    for (const old of gone) if (old.kind === kind) planGone(plan, old, giftOf(old));
    for (const [row, old] of changed)
      if (old.kind === kind)
        planChange(plan, { row, old, fields: fieldsOf(row, old), gift: giftOf(old) });
  }
}
