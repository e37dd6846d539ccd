import { Flags } from "../../base/groups.ts";
import { counted, listedUpTo, quote } from "../../base/text.ts";
import { Funds, fundSpeller } from "../funds/find.ts";
import { latestEntryId } from "../storage/history.ts";
import type { Sql } from "../storage/sqlite.ts";
import { Answers, type Request } from "./answers.ts";
import { spanOf } from "./days.ts";
import { Directory, type PlannedDonor } from "./directory.ts";
import { differenceNotices, newDonorNotices } from "./donor-notices.ts";
import { matchDonors } from "./donors.ts";
import { type Draft, donorOf, type Plan } from "./draft.ts";
import type { Entries, GiftEntry, MoneyEntry, Payer, RefundEntry } from "./entries.ts";
import { planGifts } from "./gifts.ts";
import { isOwnId } from "./ids.ts";
import { memoriesOf } from "./memory.ts";
import { RefundPlanner } from "./refunds.ts";
import { findStrangers, type Stranger } from "./shared-emails.ts";
import { Stored } from "./stored.ts";
import { doubt, type Row, skipped, type Verdict, Verdicts } from "./verdicts.ts";

const MOST_NAMED = 8;

type Strangers = ReadonlyMap<Payer, Stranger>;

/** The rows that the file itself skips or doubts, and that are gifts or refunds if taken. */
function heldRows({ failed, skipped: skips, doubts = [] }: Entries): Map<MoneyEntry, Verdict> {
  const held = new Map<MoneyEntry, Verdict>();
  const failedOn = new Map(failed.map((entry) => [entry.line, entry]));
  for (const { line, entry = failedOn.get(line), ...note } of skips) {
    if (entry) held.set(entry, { ...note, outcome: "skipped" });
  }
  for (const { line: _line, entry, ...note } of doubts)
    held.set(entry, { ...note, outcome: "doubt" });
  return held;
}

/** Gives a place in the plan to the rows that say nothing to match. */
function addUnread({ plan, held }: Draft): void {
  const { skipped: skips, invalid } = plan.entries;
  const heldLines = new Set([...held.keys()].map(({ line }) => line));
  const add = (line: number, verdict: Verdict): void => {
    const row: Row = { kind: "unread", line };
    plan.otherRows.push(row);
    plan.verdicts.set(row, verdict);
  };
  for (const { line, entry, ...note } of skips) {
    if (!entry && !heldLines.has(line)) add(line, { ...note, outcome: "skipped" });
  }
  for (const { line, ...note } of invalid) add(line, { ...note, outcome: "invalid" });
}

/** A name that is new to the book, on an email that an unrelated name has. */
function holdStrangers({ plan, held }: Draft, strangers: Strangers): void {
  if (strangers.size === 0) return;
  for (const row of plan.giftRows) {
    const payer = plan.entries.payers[row.payer ?? -1];
    const owner = payer && strangers.get(payer)?.owner;
    if (!owner || held.has(row) || donorOf(plan, row.payer)?.id !== null) continue;
    const shared = `${quote(payer.name)} has the email of ${owner}, ${payer.email}.`;
    const advice = "If taken it is a donor of its own, whom you can merge afterwards.";
    held.set(row, doubt("email", `${shared} ${advice}`));
  }
}

function planRefunds(draft: Draft): void {
  const { plan, held, answers, stored } = draft;
  const rows: RefundEntry[] = [];
  for (const row of plan.otherRows.filter((each) => each.kind === "refund")) {
    const verdict = held.get(row);
    const isTaken = answers.forLine(row.line) === "take" || answers.wasTaken(row);
    if (verdict?.outcome === "skipped" && !isTaken) plan.verdicts.set(row, verdict);
    else rows.push(row);
  }
  const waiting = stored.waitingRefunds().length;
  if (rows.length + waiting === 0 && !plan.giftRows.some(({ givenBack }) => givenBack)) return;
  new RefundPlanner(draft).plan(rows);
  const left = waiting - plan.deleted.filter(({ table }) => table === "waiting_refunds").length;
  if (left > 0 && plan.gifts.length > 0) {
    const refunds = counted(
      left,
      "refund from an earlier file waits",
      "refunds from earlier files wait",
    );
    plan.notices.push(`${refunds} for a gift that no file has brought with its id.`);
  }
}

/** A donor is made only for a new gift or for a row of their own, never for a row that adds nothing. */
function planDonors({ plan, answers, directory }: Draft, strangers: Strangers): void {
  const { entries, verdicts, donors } = plan;
  const [isWanted, counts] = [new Flags(donors.length), new Flags(donors.length)];
  for (const row of entries.donors) {
    const id = donorOf(plan, row.payer)?.id;
    if (answers.forLine(row.line) === "leave")
      verdicts.set(row, { ...skipped("you left it out"), answer: "leave" });
    else if (id) verdicts.set(row, { outcome: "already", reason: `it is donor #${id}` });
  }
  for (const rows of [plan.giftRows, entries.donors]) {
    for (const row of rows) {
      const outcome = verdicts.outcomeOf(row);
      if (row.payer === null || (outcome !== "new" && outcome !== "already")) continue;
      counts.add(row.payer);
      if (outcome === "new") isWanted.add(row.payer);
    }
  }
  for (const donor of new Set(donors.filter((_, payer) => isWanted.has(payer)))) {
    if (donor.id === null) plan.newDonors.push(donor);
  }
  for (const donor of new Set(donors.filter((_, payer) => counts.has(payer)))) {
    if (donor.id !== null) plan.knownDonors.push(donor);
  }
  function* counting(): Generator<[Payer, PlannedDonor]> {
    for (const [at, donor] of donors.entries()) {
      if (counts.has(at)) yield [entries.payers[at] as Payer, donor];
    }
  }
  plan.notices.push(
    ...newDonorNotices(plan.newDonors),
    ...differenceNotices(counting(), strangers, directory),
  );
}

function spellerOf(sql: Sql): Plan["fundOf"] {
  const spell = fundSpeller(sql);
  const spellings = new Map<string, string>();
  return (fund) => {
    if (fund !== null && !spellings.has(fund)) spellings.set(fund, spell(fund));
    return fund && (spellings.get(fund) as string);
  };
}

function newFundNotices(sql: Sql, { gifts, fundOf }: Plan): string[] {
  const used = new Set<string | null>();
  for (const { fund } of gifts) used.add(fund);
  const funds = new Funds(sql);
  const spelled = new Set([...used].flatMap((fund) => fundOf(fund) ?? []));
  const added = [...spelled].filter((fund) => !funds.named(fund));
  return added.length > 0 ? [`New funds: ${listedUpTo(MOST_NAMED, added, quote)}.`] : [];
}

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
