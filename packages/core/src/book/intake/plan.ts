import { Flags } from "../../base/groups.ts";
import { counted, listedUpTo, quote } from "../../base/text.ts";
import { isPersonName } from "../../donors/name.ts";
import { latestEntryId } from "../storage/history.ts";
import type { Sql } from "../storage/sqlite.ts";
import { matchDonors, type PlannedDonor } from "./donors.ts";
import type { Draft, Plan } from "./draft.ts";
import type { Entries, PayerIndex } from "./entries.ts";
import { GiftPlanner } from "./gifts.ts";
import { Ledger } from "./ledger.ts";
import { planNegativeRows } from "./negative-rows.ts";
import { RefundPlanner } from "./refunds.ts";

const MOST_NAMED = 8;

function someNames(donors: readonly PlannedDonor[]): string {
  return listedUpTo(MOST_NAMED, donors, ({ name }) => quote(name));
}

/** A donor is made only for a new gift or for a row of their own, never for a row that adds nothing. */
function planNewDonors({ entries, plan, donorOf }: Draft): void {
  const isWanted = new Flags(entries.payers.length);
  for (const { payer } of plan.gifts) if (payer !== null) isWanted.add(payer);
  for (const { payer } of entries.donors) {
    if (donorOf(payer)?.id !== null) plan.alreadyInBook++;
    isWanted.add(payer);
  }
  const wanted = new Set(plan.donors.filter((_, payer) => isWanted.has(payer)));
  for (const donor of wanted) if (donor.id === null) plan.newDonors.push(donor);
}

function noticesOf({ newDonors, adoptedRefs }: Plan): string[] {
  const notices: string[] = [];
  if (newDonors.length > 0) notices.push(`New in the book: ${someNames(newDonors)}.`);
  const odd = newDonors.filter(({ name }) => !isPersonName(name));
  if (odd.length > 0) {
    notices.push(`Not a person's name, so kept as an organization: ${someNames(odd)}.`);
  }
  const doubtful = newDonors.filter((donor) => donor.doubtful);
  if (doubtful.length > 0) {
    notices.push(
      `Kept apart, since several donors have the name: ${someNames(doubtful)}. See the duplicates.`,
    );
  }
  if (adoptedRefs.length > 0) {
    const gifts = counted(adoptedRefs.length, "gift is", "gifts are");
    notices.push(
      `${gifts} in the book under no id or another, with the same donor, date and amount.`,
    );
  }
  return notices;
}

export function planImport(sql: Sql, entries: Entries, currency: string): Plan {
  const donors = matchDonors(sql, entries.payers);
  const plan: Plan = {
    basis: latestEntryId(sql),
    currency,
    donors,
    newDonors: [],
    gifts: [],
    adoptedRefs: [],
    adoptedRefundRefs: [],
    refunds: [],
    refundCount: 0,
    toKeepWaiting: [],
    doneWaiting: [],
    alreadyInBook: 0,
    skipped: [...entries.skipped],
    invalid: [...entries.invalid],
    notices: [...entries.notices],
  };
  const donorOf = (payer: PayerIndex | null): PlannedDonor | null =>
    payer === null ? null : (donors[payer] as PlannedDonor);
  const draft: Draft = { sql, entries, plan, donorOf, giftWithRef: new Map(), markedRefunds: [] };
  new GiftPlanner(draft).plan();
  const ledger = new Ledger(plan);
  new RefundPlanner(draft, ledger).plan();
  planNegativeRows(draft, ledger);
  for (const mark of draft.markedRefunds) ledger.raiseTo(mark);
  planNewDonors(draft);
  plan.notices.push(...noticesOf(plan));
  for (const notes of [plan.skipped, plan.invalid]) notes.sort((a, b) => a.line - b.line);
  return plan;
}
