import { groupedBy } from "../../../base/groups.ts";
import { isBeforeItsGift } from "../../gifts/rules.ts";
import * as days from "../matching/days.ts";
import * as ids from "../matching/ids.ts";
import { pair, type Rule } from "../matching/pair.ts";
import type { StoredRefund } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { isOpen, type RefundRow, settle, sumOf } from "../rows.ts";
import { doubt } from "../verdicts.ts";
import { describeRefund, isFree, isGuessed, mayMove } from "./accounts.ts";
import { alreadyRefunded } from "./gather.ts";
import type { Ledger } from "./ledger.ts";

// The rules by which one donor's refund rows are, or may be, refunds that the book has.

type Fits = (row: RefundRow, refund: StoredRefund) => boolean;
type RefundRule = Rule<RefundRow, StoredRefund>;

/** Rows times refunds. Past it, sums are not looked for, and the rows are asked about instead. */
const MOST_COMPARED = 100_000;

/** Neither their ids nor their gifts prove that they are two. */
const mayBeOne: Fits = ({ ref, gift }, refund) =>
  (ids.isOwnId(ref) || !ids.areTwoPayments(ref, refund.ref)) &&
  (!gift || gift === refund.gift || mayMove(refund));

/** Last month's sheet has last month's refunds, and this month's has others. */
function mayBeInFile(
  { mayBeOwnLayout, span }: Plan,
  row: RefundRow,
  refund: StoredRefund,
): boolean {
  if (!mayBeOwnLayout(refund.layout) || ids.isPlatformId(row.ref) || !isGuessed(refund))
    return true;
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

/** One row may be several stored refunds of its day, since it may have been spread over gifts. */
function matchSpread(ledger: Ledger, rows: readonly RefundRow[], free: StoredRefund[]): void {
  const refundsOf = groupedBy(free, ({ date }) => date);
  for (const [date, sameDay] of groupedBy(rows, (row) => row.date)) {
    const refunds = refundsOf.get(date) ?? [];
    const [first] = refunds;
    const areGuesses = refunds.every(isGuessed) && sameDay.every(({ gift }) => !gift);
    if (first && areGuesses && sumOf(sameDay) === sumOf(refunds) && sameDay.length > 1) {
      for (const refund of refunds) refund.isClaimed = true;
      for (const row of sameDay) settle(row, alreadyRefunded(first));
    } else if (sameDay.length * refunds.length <= MOST_COMPARED) {
      for (const row of sameDay) {
        same(
          ledger,
          row,
          runOf(
            refunds.filter((refund) => isFree(refund) && mayBeOne(row, refund)),
            row.cents,
          ),
        );
      }
    }
  }
}

/** Several rows may be one stored refund. */
function matchParts({ plan }: Ledger, rows: readonly RefundRow[], free: StoredRefund[]): void {
  for (const refund of rows.length * free.length <= MOST_COMPARED ? free : []) {
    const parts = rows.filter((row) => isOpen(row) && mayBePartOf(plan, row, refund));
    // A sum has the date of its latest part.
    const isDated = parts.some((row) => days.mayBeWithin(days.NEAR_DAYS, row, refund));
    if (!isDated || sumOf(parts) !== refund.cents) continue;
    refund.isClaimed = true;
    for (const part of parts) settle(part, alreadyRefunded(refund));
  }
}

/** In an order of their own, so that the file's order decides nothing. */
function openRows({ account }: Ledger): RefundRow[] {
  return days.sortedBy(
    account.rows.filter(isOpen),
    (row) => `${ids.idRank(row)} ${row.date} ${row.cents} ${row.ref}`,
  );
}

function onGift({ gift, cents }: RefundRow | StoredRefund): string | null {
  return gift && "id" in gift ? `${gift.id} ${cents}` : null;
}

/** Settles the rows that the book surely has. */
export function findSureRefunds(ledger: Ledger): void {
  const rows = openRows(ledger);
  const refunds = ids.possibleFor(rows, ledger.account.refunds);
  const paired: RefundRule["paired"] = (row, refund) => same(ledger, row, [refund]);
  const rules: RefundRule[] = [
    { key: (side) => onGift(side) && `${onGift(side)} ${side.date}`, fits: mayBeOne, paired },
    { key: ({ date, cents }) => `${date} ${cents}`, fits: mayBeOne, paired },
    // A typed date is seldom the platform's, but in our own exports another date is another refund.
    {
      key: onGift,
      fits: (row, refund) =>
        mayBeOne(row, refund) &&
        !ids.isOwnId(row.ref) &&
        (!isGuessed(refund) || days.mayBeWithin(days.NEAR_DAYS, row, refund)),
      paired,
    },
  ];
  const single = pair(rows, refunds, rules, isFree);
  matchSpread(ledger, single, refunds.filter(isFree));
  matchParts(ledger, single.filter(isOpen), refunds.filter(isFree));
}

/** Doubts the rows that the book may have. Returns the equal refund of each, where there is one. */
export function findDoubtfulRefunds(ledger: Ledger): Map<RefundRow, StoredRefund> {
  const { plan, account } = ledger;
  const suspects = new Map<RefundRow, StoredRefund>();
  const rows = openRows(ledger);
  const named = new Set(rows.map(({ gift }) => gift));
  const [first] = rows;
  const possible = (refunds: readonly StoredRefund[]): readonly StoredRefund[] =>
    ids
      .possibleFor(rows, refunds)
      .filter((it) => first && isFree(it) && (named.has(it.gift) || mayBeInFile(plan, first, it)));
  const ask = (row: RefundRow, what: string): void =>
    settle(row, doubt("match:refund", `It may be ${what}.`));
  const isWithin = (most: number, row: RefundRow, refund: StoredRefund): boolean =>
    mayBeOne(row, refund) &&
    days.mayBeWithin(account.donor ? most : days.ANONYMOUS_DAYS, row, refund) &&
    mayBeInFile(plan, row, refund);
  const isNear: Fits = (row, refund) =>
    (row.gift === refund.gift && mayBeOne(row, refund)) || isWithin(days.REFUND_DAYS, row, refund);
  const key: RefundRule["key"] = ({ cents }) => `${cents}`;
  const paired: RefundRule["paired"] = (row, refund) => {
    refund.isClaimed = true;
    suspects.set(row, refund);
    ask(row, describeRefund(plan, refund));
  };
  const rules: RefundRule[] = [
    { key, fits: (row, refund) => isWithin(days.NEAR_DAYS, row, refund), paired },
    { key, fits: isNear, paired },
  ];
  // A refund that one row may be can still be the sum of others.
  const free = possible(account.refunds);
  const single = pair(
    rows,
    possible([...account.refunds, ...account.lookalikeRefunds]),
    rules,
    isFree,
  );
  for (const row of single) {
    if (single.length * free.length > MOST_COMPARED) {
      ask(row, "among this donor's refunds in the book, which are too many to compare");
      continue;
    }
    const whole = free.find((refund) => mayBePartOf(plan, row, refund));
    const [part] = runOf(
      free.filter((refund) => isFree(refund) && isNear(row, refund)),
      row.cents,
    );
    if (whole) ask(row, `a part of ${describeRefund(plan, whole)}`);
    else if (part) ask(row, `the sum of ${describeRefund(plan, part)} and others`);
  }
  return suspects;
}
