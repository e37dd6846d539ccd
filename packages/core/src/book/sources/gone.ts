import { baseDonor } from "./donors.ts";
import { fieldsThatDiffer } from "./merge.ts";
import type { Plan } from "./plan.ts";
import type { StoredGift, StoredRow } from "./stored.ts";

/** What speaks against removing it unasked, if anything does. */
function whyNot(plan: Plan, old: StoredRow, gift: StoredGift): string | false {
  if (old.oldImport) return "it came in before Kermis kept rows, and may be of another sheet";
  if (plan.refundsBy(old).some(({ rowCount }) => rowCount > 1)) return "another row has it too";
  const name = old.payer?.name.split(" ").at(-1);
  const invalid = name && plan.invalidRows.find(({ text }) => text?.includes(name));
  if (invalid) return `line ${invalid.line} is invalid, and may be its row`;
  if (old.kind === "refund") return false;
  if (plan.othersRefunds(gift, old).length > 0) return "it has a refund";
  if (gift.rowCount > 1) return "another file has it too";
  if (gift.deposit) return "it is in a deposit";
  const base = { ...old, donor: baseDonor(plan, old), fund: plan.basis.spellFund(old.fund) };
  return fieldsThatDiffer(base, gift).length > 0 && "you have edited it";
}

/** What a lost row made goes with it. A gift that it was only linked to stays. */
export function planGone(plan: Plan, old: StoredRow, gift: StoredGift | undefined): void {
  // What is left of an old source stays there, for whichever sheet it was of.
  if (!old.oldImport) plan.dropped.add(old);
  if (old.state !== "booked" || !gift) return;
  const why = whyNot(plan, old, gift);
  const outcome = plan.answers.toGone(gift.id) ?? (why ? "doubt" : "removed");
  const refund = old.kind === "refund" ? `the refund of ${plan.money(old.cents ?? 0)} on ` : "";
  plan.gone.push({ giftId: gift.id, what: refund + plan.describe(gift), why, outcome });
  if (outcome !== "removed") return;
  plan.dropped.add(old);
  plan.removeRefunds(plan.refundsBy(old));
  if (old.kind === "refund") return;
  plan.liftRefunds(gift);
  plan.removeRefunds(plan.standingRefunds(gift));
  plan.changedCents -= gift.cents;
  plan.losingDonors.add(gift.donor);
  plan.removedGifts.add(gift);
}
