import { latestEntryId } from "../history/history.ts";
import type { Sql } from "../storage/sqlite.ts";
import { Directory } from "./donors/directory.ts";
import { matchDonors } from "./donors/match.ts";
import { planDonors } from "./donors/plan.ts";
import { findStrangers } from "./donors/shared-emails.ts";
import type { Entries, GiftEntry } from "./entries.ts";
import { newFundNotices, spellerOf } from "./gifts/funds.ts";
import { planGifts } from "./gifts/plan.ts";
import { spanOf } from "./matching/days.ts";
import type { Draft, Plan } from "./matching/draft.ts";
import { addUnread, heldRows, holdStrangers } from "./matching/held.ts";
import { isOwnId } from "./matching/ids.ts";
import { Stored } from "./matching/stored.ts";
import { Verdicts } from "./matching/verdicts.ts";
import { Answers, type Request } from "./memory/answers.ts";
import { memoriesOf } from "./memory/memories.ts";
import { planRefunds } from "./refunds/plan.ts";

// Each step needs the one before it:
// 1. Payers are matched with donors, since a gift is known by whose it is.
// 2. Gifts are matched with the book's: first what is sure, then what is in doubt.
// 3. Refunds are matched and placed, now that it is known which gifts there will be.
// 4. Donors are made only for the rows that count in the end.
// Within a step, the treasurer's answers come last, so answering one row never changes another.

function planWith(
  sql: Sql,
  entries: Entries,
  request: Request,
  refundLines: ReadonlySet<number>,
): Plan {
  const { payers } = entries;
  const directory = new Directory(
    sql,
    payers.some(({ account }) => isOwnId(account)),
  );
  const strangers = findStrangers(payers, directory);
  const known = payers.map((payer) => (strangers.has(payer) ? { ...payer, email: null } : payer));
  const answers = new Answers(request, payers, memoriesOf(sql));
  const held = heldRows(entries);
  const heldGifts = [...held.keys()].filter((row): row is GiftEntry => row.kind === "gift");
  const giftRows = heldGifts.length > 0 ? entries.gifts.concat(heldGifts) : entries.gifts;
  const refunds = [...entries.refunds, ...[...held.keys()].filter(({ kind }) => kind === "refund")];
  const plan: Plan = {
    basis: latestEntryId(sql),
    request,
    entries,
    donors: matchDonors(directory, known),
    verdicts: new Verdicts(giftRows),
    giftRows,
    otherRows: [...refunds, ...entries.donors],
    withoutId: new Set(),
    fundOf: spellerOf(sql),
    notices: [...entries.notices],
    newDonors: [],
    knownDonors: [],
    gifts: [],
    filledIn: [],
    refunds: [],
    toKeepWaiting: [],
    deleted: [],
    movedCents: 0,
    toRemember: answers.toRemember,
    toForget: answers.toForget,
    recalledRows: 0,
  };
  const span = spanOf(refunds.length > 0 ? [...giftRows, ...refunds] : giftRows);
  const failedLines = new Set(entries.failed.map(({ line }) => line));
  const draft: Draft = {
    plan,
    stored: new Stored(sql),
    directory,
    answers,
    span,
    held,
    failedLines,
    refundLines,
  };
  addUnread(draft);
  holdStrangers(draft, strangers);
  planGifts(draft);
  planRefunds(draft);
  planDonors(draft, strangers);
  for (const row of plan.otherRows) {
    const verdict = plan.verdicts.of(row);
    if (verdict.outcome === "invalid") plan.verdicts.set(row, answers.settleInvalid(row, verdict));
  }
  plan.notices.push(...newFundNotices(sql, plan));
  answers.rememberKinds();
  plan.recalledRows = answers.recalled;
  return plan;
}

export function planImport(sql: Sql, entries: Entries, request: Request): Plan {
  const refundLines = new Set<number>();
  const answered = new Set([...(request.take ?? []), ...(request.leave ?? [])]);
  const mayHaveRefund = ({ line, givenBack, ref }: GiftEntry): boolean =>
    answered.has(line) && (givenBack !== null || ref !== null);
  // A gift's line can hold a refund too. Only a plan without the answers shows which they are for.
  if (answered.size > 0 && entries.gifts.some(mayHaveRefund)) {
    const { otherRows, verdicts } = planWith(
      sql,
      entries,
      { ...request, take: [], leave: [] },
      refundLines,
    );
    for (const row of otherRows) {
      if (row.kind === "refund" && verdicts.of(row).kind) refundLines.add(row.line);
    }
  }
  return planWith(sql, entries, request, refundLines);
}
