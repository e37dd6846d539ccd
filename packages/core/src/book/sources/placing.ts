import { addTo } from "../../base/groups.ts";
import { isBeforeItsGift } from "../gifts/rules.ts";
import type { Gift, Plan } from "./plan.ts";
import { type RefundRow, sumOf } from "./rows.ts";
import type { StoredRefund } from "./stored.ts";
import { doubt, skipped } from "./verdicts.ts";

/** Cents of the gift that can still be refunded. */
export function roomIn({ cents, refunded = 0 }: Gift): number {
  return cents - refunded;
}

/** Off the gift that it names. As much as guessed refunds have taken of that comes off the others. */
export function takeOff(
  plan: Plan,
  refund: Plan["newRefunds"][number],
  gifts: readonly Gift[],
): void {
  const { row, gift, cents } = refund;
  const guessed = "id" in gift ? plan.standingRefunds(gift).filter((it) => it.isGuessed) : [];
  const taken = Math.min(cents, roomIn(gift) + sumOf(guessed));
  let rest = taken;
  for (const each of taken > roomIn(gift) ? [gift, ...gifts] : [gift]) {
    const part = Math.min(rest, roomIn(each));
    plan.addRefund({ ...refund, gift: each, cents: part });
    rest -= part;
  }
  if (taken - rest === cents) return;
  if (taken === rest)
    Object.assign(row, { verdict: skipped("its gift is already refunded in full"), state: "left" });
  else
    plan.notices.push(
      `Line ${row.line} refunds more than the ${plan.money(taken - rest)} left, so that is taken.`,
    );
}

/** A refund whose gift was a guess moves to the gift that another file names. */
export function moveGuess(plan: Plan, refund: StoredRefund, gift: Gift): void {
  const from = plan.giftsById([]).get(refund.giftId);
  if (!refund.isGuessed || !from || !("id" in gift) || from === gift || roomIn(gift) < refund.cents)
    return;
  from.refunded -= refund.cents;
  gift.refunded += refund.cents;
  plan.fillIn("refunds", refund.id, { gift_id: gift.id });
}

/** By day, and then by all else, so that the order of rows decides nothing. */
function sorted<Item extends Gift | RefundRow>(items: readonly Item[], ifUndated: string): Item[] {
  const keyOf = ({ date, cents, fund, check }: Item): string =>
    `${date ?? ifUndated} ${String(cents).padStart(16)} ${fund} ${check ?? ""}`;
  const keyed = items.map((item) => [keyOf(item), item] as const);
  return keyed.sort(([a], [b]) => (a < b ? -1 : Number(a > b))).map(([, item]) => item);
}

/** Takes each of a donor's refunds off the gift that its row points to, or else off their latest. */
export function spread(plan: Plan, rows: readonly RefundRow[], gifts: readonly Gift[]): void {
  if (rows.length === 0) return;
  const cluesOf = ({ check, ref, cents, ...side }: Gift | RefundRow): string[] => {
    const fund = plan.basis.spellFund(side.fund);
    const clues = [
      check && `check ${check}`,
      ref,
      fund && `${cents} ${fund}`,
      fund && `fund ${fund}`,
    ];
    return [...clues.map((clue) => clue || ""), `${cents}`, "any"].filter(Boolean);
  };
  // An undated gift is before every refund, and an undated refund after every gift.
  const later = sorted(gifts, "").reverse();
  const byClue = new Map<string, Gift[]>();
  let room = 0;
  for (const row of sorted(rows, "9999")) {
    for (
      let gift = later.at(-1);
      gift && !isBeforeItsGift(row.date, gift.date);
      gift = later.at(-1)
    ) {
      for (const clue of cluesOf(gift)) addTo(byClue, clue, gift);
      room += roomIn(later.pop() ?? gift);
    }
    if (row.cents > room) {
      const reason = `It refunds ${plan.money(row.cents)}, but this donor's earlier gifts come to ${plan.money(room)}.`;
      row.verdict = {
        ...doubt("no gift", reason),
        isFault: true,
        ...(row.verdict.answer && { outcome: "invalid", answer: "take" }),
      };
      plan.answers.settle(row, plan.answers.to(row) === "leave" ? "leave" : undefined);
      continue;
    }
    room -= row.cents;
    let rest = row.cents;
    for (const likely of cluesOf(row).map((clue) => byClue.get(clue) ?? [])) {
      for (let gift = likely.at(-1); gift && rest > 0; gift = likely.at(-1)) {
        const cents = Math.min(rest, roomIn(gift));
        plan.addRefund({ row, owner: row, gift, cents });
        rest -= cents;
        if (rest > 0) likely.pop();
      }
    }
  }
}
