import { groupedBy } from "../../../base/groups.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import * as days from "../matching/days.ts";
import * as ids from "../matching/ids.ts";
import { pair, type Rule } from "../matching/pair.ts";
import { type StoredRefund, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { isOpen, type RefundRow, settle, sumOf } from "../rows.ts";
import { doubt } from "../verdicts.ts";
import { describeRefund, isFree, isGuessed, mayMove } from "./accounts.ts";
import { alreadyRefunded } from "./gather.ts";
import type { Ledger } from "./ledger.ts";

// The rules by which one donor's refund rows are, or may be, refunds that the book has.

type Fits = (row: RefundRow, refund: StoredRefund) => boolean;
type RefundRule = Rule<RefundRow, StoredRefund>;

/** Only the anonymous have more refunds than this, and of theirs only equal ones are looked for. */
const MOST_COMPARED = 200;

/** Neither their ids nor their gifts prove that they are two. */
const mayBeOne: Fits = ({ ref, gift }, refund) =>
  isFree(refund) &&
  (ids.isOwnId(ref) || !ids.areTwoPayments(ref, refund.ref)) &&
  (!gift || gift === refund.gift || mayMove(refund));

const isOnItsGift: Fits = (row, refund) => row.gift === refund.gift;

/** Last month's sheet has last month's refunds, and this month's has others. */
function mayBeInFile({ request, span }: Plan, row: RefundRow, refund: StoredRefund): boolean {
  const isOfThisKind = refund.layout === request.layout || refund.layout === UNKNOWN_LAYOUT;
  if (!isOfThisKind || ids.isPlatformId(row.ref) || !isGuessed(refund)) return true;
  return days.isWithin(span, refund);
}

/** A gift's own row, or the treasurer, may have given the sum of several refunds as one. */
function mayBePartOf(plan: Plan, row: RefundRow, refund: StoredRefund): boolean {
  const mayBeSum = !ids.isPlatformId(refund.ref) && !ids.isNegativeRowId(refund.ref);
  if (!mayBeSum || row.cents >= refund.cents || !mayBeOne(row, refund)) return false;
  if (row.gift && row.gift !== refund.gift) return false;
  if (isBeforeItsGift(row.date, refund.gift.date) || !mayBeInFile(plan, row, refund)) return false;
  return !isBeforeItsGift(refund.date, row.date) || days.mayBeWithin(days.NEAR_DAYS, row, refund);
}

/** Neighbors that add up to `cents`, as the parts of a refund that was spread over gifts do. */
function runOf(refunds: readonly StoredRefund[], cents: number): StoredRefund[] {
  for (const start of refunds.keys()) {
    let [end, sum] = [start, 0];
    while (sum < cents && end < refunds.length) sum += refunds[end++]?.cents ?? 0;
    if (sum === cents) return refunds.slice(start, end);
  }
  return [];
}

/** Puts the stored refunds on the gift that the row names, and gives them the platform's id. */
export function link(ledger: Ledger, { ref, gift }: RefundRow, refunds: StoredRefund[]): void {
  for (const [at, refund] of refunds.entries()) {
    const isBetter = at === 0 && ids.isPlatformId(ref) && !ids.isPlatformId(refund.ref);
    refund.isClaimed = true;
    // One of our own exports may be older than what the book has learned since.
    ledger.place(refund, ids.isOwnId(ref) ? undefined : gift, isBetter ? ref : null);
  }
}

function same(ledger: Ledger, row: RefundRow, refunds: StoredRefund[]): void {
  link(ledger, row, refunds);
  if (refunds[0]) settle(row, alreadyRefunded(refunds[0]));
}

/** One row may be several stored refunds of its day, and several rows one stored refund. */
function matchSums(ledger: Ledger, rows: RefundRow[], refunds: readonly StoredRefund[]): void {
  const byDay = groupedBy(refunds, ({ date }) => date);
  for (const row of rows) {
    const sameDay = byDay.get(row.date)?.filter((refund) => mayBeOne(row, refund)) ?? [];
    same(ledger, row, runOf(sameDay, row.cents));
  }
  for (const refund of refunds) {
    const parts = rows.filter((row) => isOpen(row) && mayBePartOf(ledger.plan, row, refund));
    // A sum has the date of its latest part.
    const isDated = parts.some((row) => days.mayBeWithin(days.NEAR_DAYS, row, refund));
    if (!isDated || sumOf(parts) !== refund.cents) continue;
    refund.isClaimed = true;
    for (const part of parts) settle(part, alreadyRefunded(refund));
  }
}

/** Settles the rows that the book has or may have. Returns the equal refund of each in doubt. */
export function matchRefunds(ledger: Ledger): Map<RefundRow, StoredRefund> {
  const { plan, account } = ledger;
  const suspects = new Map<RefundRow, StoredRefund>();
  const rows = days.sortedBy(
    account.rows.filter(isOpen),
    (row) => `${ids.idRank(row)} ${row.date} ${row.cents} ${row.ref}`,
  );
  const rule = (key: RefundRule["key"], fits: Fits, paired: RefundRule["paired"]): RefundRule => ({
    key,
    fits: (row, refund) => mayBeOne(row, refund) && fits(row, refund),
    paired,
  });
  const amount: RefundRule["key"] = ({ cents }) => `${cents}`;
  const dayAndAmount: RefundRule["key"] = ({ date, cents }) => `${date} ${cents}`;
  const sure: RefundRule["paired"] = (row, refund) => same(ledger, row, [refund]);
  const ask = (row: RefundRow, what: string): void =>
    settle(row, doubt("match:refund", `It may be ${what}.`));
  const unsure: RefundRule["paired"] = (row, refund) => {
    refund.isClaimed = true;
    suspects.set(row, refund);
    ask(row, describeRefund(plan, refund));
  };
  // A typed date is seldom the platform's, but in our own exports another date is another refund.
  const isItsOwn: Fits = (row, refund) =>
    isOnItsGift(row, refund) &&
    !ids.isOwnId(row.ref) &&
    (!isGuessed(refund) || days.mayBeWithin(days.NEAR_DAYS, row, refund));
  const isWithin =
    (most: number): Fits =>
    (row, refund) =>
      days.mayBeWithin(account.donor ? most : days.ANONYMOUS_DAYS, row, refund) &&
      mayBeInFile(plan, row, refund);
  const isNear: Fits = (row, refund) =>
    isOnItsGift(row, refund) || isWithin(days.REFUND_DAYS)(row, refund);

  const sureRules = [
    rule(dayAndAmount, isOnItsGift, sure),
    rule(dayAndAmount, () => true, sure),
    rule(amount, isItsOwn, sure),
  ];
  const doubtRules = [rule(amount, isWithin(days.NEAR_DAYS), unsure), rule(amount, isNear, unsure)];

  const single = pair(rows, ids.possibleFor(rows, account.refunds), sureRules, isFree);
  const free = account.refunds.filter(isFree);
  const compared = free.length <= MOST_COMPARED ? free : [];
  matchSums(ledger, single, compared);
  const others = ids.possibleFor(rows, [...free, ...account.lookalikeRefunds]);
  for (const row of pair(single.filter(isOpen), others, doubtRules, isFree)) {
    const whole = compared.find((refund) => mayBePartOf(plan, row, refund));
    const near = compared.filter((refund) => mayBeOne(row, refund) && isNear(row, refund));
    const [part] = runOf(near, row.cents);
    if (whole) ask(row, `a part of ${describeRefund(plan, whole)}`);
    else if (part) ask(row, `the sum of ${describeRefund(plan, part)} and others`);
  }
  return suspects;
}
