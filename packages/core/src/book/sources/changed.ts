import { Refusal } from "../../base/refusal.ts";
import { checkGift, isBeforeItsGift } from "../gifts/rules.ts";
import { baseDonor, contactChanges } from "./donors.ts";
import { planGone } from "./gone.ts";
import { isOwnId, lastingId } from "./ids.ts";
import {
  describeDifferences,
  differencesIn,
  fieldsThatDiffer,
  type GiftField,
  merge,
  type Version,
} from "./merge.ts";
import { DAY_MS, NEAR_DAYS } from "./near.ts";
import type { Plan } from "./plan.ts";
import { type GiftRow, type Row, sumOf } from "./rows.ts";
import { isMoney, isPayerField, ROW_FIELDS, type RowField } from "./said.ts";
import type { StoredGift, StoredRow } from "./stored.ts";
import { CHANGED, doubt, invalid, RECALLED, TAKEN, UPDATED } from "./verdicts.ts";

interface Change {
  readonly row: Row;
  readonly old: StoredRow;
  /** In which the two differ. */
  readonly fields: readonly RowField[];
  /** The gift that the old row made or refunded, unless it has been removed. */
  readonly gift: StoredGift | undefined;
  /** Whether it now looks like a gift that came from elsewhere. */
  readonly isElsewhere: boolean;
}

/** The row takes the old one's place, and stands for what that stood for. */
function replace(plan: Plan, { row, old }: Change, verdict = RECALLED[old.state]): void {
  const { giftId, refundIds, state } = old;
  Object.assign(row, { verdict, giftId, refundIds, state: state === "removed" ? "booked" : state });
  plan.dropped.add(old);
}

function follow(plan: Plan, change: Change): void {
  const { row, old, fields } = change;
  const differences = [...(row.differences ?? []), ...contactChanges(plan, row, old, fields)];
  row.differences = differences.length > 0 ? differences : undefined;
  replace(plan, change, row.differences && UPDATED);
}

/** A row that has got a remark such as "bounced" is in doubt, and void if it is left out. */
function hasNewRemark({ row, fields }: Change): boolean {
  return fields.includes("status") && row.status !== undefined;
}

/** Whether the book is to follow the row. `why` is what in the book speaks against that. */
function isWanted(plan: Plan, change: Change, given: string | false): boolean {
  const { row, old } = change;
  const isUnsure = old.oldImport && !plan.oldImports.has(old.oldImport);
  const why = given || (isUnsure && "that may be of another sheet");
  const reason = `It changes ${describeDifferences(row.differences ?? [])}, but ${why}.`;
  Object.assign(row, { giftId: old.giftId, verdict: why ? doubt(CHANGED, reason) : UPDATED });
  // A take that has answered the row's remark does not also make it one more gift.
  const answer = hasNewRemark(change) ? "update" : plan.answers.to(row);
  if (answer === "leave") replace(plan, change, { ...RECALLED[old.state], answer });
  else if (answer === "take" || (answer && old.state === "removed")) {
    row.differences = undefined;
    plan.reopen(row, old, TAKEN);
    if (old.oldImport) plan.dropped.delete(old);
  } else return answer === "update" || !why;
  return false;
}

function faultIn(
  plan: Plan,
  { row, old }: Change,
  gift: StoredGift,
  next: StoredGift,
): string | false {
  try {
    checkGift(next.cents, next, plan.basis.treatmentOf(next.fund, next.ownTaxTreatment));
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
  const others = plan.othersRefunds(gift, old);
  const shown =
    (row as GiftRow).givenBack?.cents === old.givenBack?.cents ? plan.refundsBy(old) : [];
  if (sumOf(others) + sumOf(shown) > next.cents) return "More than that is refunded of it.";
  const isEarly = others.some(({ date }) => isBeforeItsGift(date, next.date));
  return isEarly && "A gift cannot come after its refund.";
}

function changeGift(plan: Plan, change: Change, [base, sheet]: [Version, Version]): void {
  const { row, old, fields, gift } = change;
  const { changes, conflicts } = merge(base, sheet, gift ?? base);
  const isAmong = (...some: GiftField[]): boolean => some.some((field) => changes.includes(field));
  const [before = "", after = ""] = [old, row as GiftRow].map((it) =>
    plan.money(it.givenBack?.cents ?? 0),
  );
  const refund = fields.includes("givenBack") ? [{ what: "refund", before, after }] : [];
  row.differences = [...differencesIn(changes, [gift ?? base, sheet], plan.money), ...refund];
  if (row.differences.length === 0) {
    follow(plan, change);
    return;
  }
  const isRefunded = gift && isAmong("cents", "donor") && plan.othersRefunds(gift, old).length > 0;
  const days = Math.abs(Date.parse(sheet.date ?? "") - Date.parse(base.date ?? "")) / DAY_MS;
  // A platform knows who paid what. A row that only stood for a gift may have become another's.
  const isShared =
    (isAmong("cents", "donor") && lastingId(gift?.ref ?? null) && !isOwnId(gift?.ref ?? null)) ||
    (old.state === "linked" && (isAmong("donor") || days > NEAR_DAYS || conflicts.length > 0));
  const why =
    (!gift && `you removed gift #${old.giftId}`) ||
    (!!isShared && `the book has gift #${old.giftId} from elsewhere too`) ||
    (conflicts.length > 0 && `gift #${old.giftId} was changed in Kermis too`) ||
    (!!isRefunded && `gift #${old.giftId} has a refund that is not in this sheet`);
  if (!isWanted(plan, change, why) || !gift) return;
  const values = Object.fromEntries(changes.map((field) => [field, sheet[field] ?? null]));
  const next = { ...gift, ...values };
  const fault = faultIn(plan, change, gift, next);
  if (fault) {
    row.verdict = { ...invalid(`Gift #${gift.id} cannot be updated. ${fault}`), answer: "update" };
    return;
  }
  if (isAmong("cents", "donor", "date")) plan.liftRefunds(gift);
  plan.changedCents += next.cents - gift.cents;
  plan.changedFees += (next.feeCents ?? 0) - (gift.feeCents ?? 0);
  plan.losingDonors.add(gift.donor);
  plan.updatedGifts.add(Object.assign(gift, values));
  follow(plan, change);
  if (refund.length === 0) return;
  plan.removeRefunds(plan.refundsBy(old).filter(({ rowCount }) => rowCount === 1));
  row.refundIds = undefined;
  plan.showingRefunds.set(row as GiftRow, 0);
}

function changeRefund(plan: Plan, change: Change, [base, sheet]: [Version, Version]): void {
  const { row, old } = change;
  row.differences = differencesIn(fieldsThatDiffer(base, sheet), [base, sheet], plan.money);
  if (row.differences.length === 0) follow(plan, change);
  else if (old.state === "linked") plan.reopen(Object.assign(row, { differences: undefined }), old);
  else if (isWanted(plan, change, old.state === "removed" && "you removed this refund")) {
    plan.removeRefunds(plan.refundsBy(old));
    plan.reopen(row, old, UPDATED);
  }
}

/** A later download has more of a fee, or of a refund. */
function grow(plan: Plan, change: Change): void {
  const { row, old, gift } = change;
  const [refund] = plan.refundsBy(old);
  if (row.kind === "gift" && gift) {
    plan.fillInGift(gift, row);
    plan.showingRefunds.set(row, old.givenBack?.cents ?? 0);
  } else if (row.kind === "refund" && refund) {
    plan.fillIn("refunds", refund.id, { fee: row.feeCents ?? null });
    plan.changedFees += (row.feeCents ?? 0) - (old.feeCents ?? 0);
  }
  replace(plan, change);
}

export function planChange(plan: Plan, change: Change): void {
  const { row, old, fields, gift } = change;
  const answer = hasNewRemark(change) ? plan.answers.to(row) : "take";
  const wasOut = old.state === "left" || old.state === "waiting";
  const isOther =
    change.isElsewhere && gift && !old.oldImport && plan.answers.forLine(row) !== "update";
  if (wasOut || isOther || answer === "leave" || (row.kind === "donor" && !row.donor?.id)) {
    plan.reopen(row, old);
    planGone(plan, old, gift);
    return;
  }
  if (!answer) return;
  // A column that the file lacks says nothing, and another time zone moves no day.
  for (const field of isMoney(row) ? ROW_FIELDS.filter((it) => !fields.includes(it)) : [])
    Object.assign(
      row,
      { [field]: old[field] },
      field === "date" && { writtenDate: old.writtenDate },
    );
  const isSamePayer = !fields.some(isPayerField);
  if (isSamePayer) row.donor = baseDonor(plan, old) ?? row.donor;
  const versions = [{ ...old, donor: isSamePayer ? row.donor : baseDonor(plan, old) }, row].map(
    (side: Version) => ({ ...side, fund: plan.basis.spellFund(side.fund) }),
  ) as [Version, Version];
  if (plan.file.platform) grow(plan, change);
  else if (row.kind === "gift") changeGift(plan, change, versions);
  else if (row.kind === "refund") changeRefund(plan, change, versions);
  else follow(plan, change);
}
