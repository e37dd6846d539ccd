import { addTo } from "../../../base/groups.ts";
import { quote } from "../../../base/text.ts";
import { daysLater } from "../../../donors/date.ts";
import { NO_BENEFIT } from "../../fields/treatment.ts";
import { doubtReverted, findChanges, tellOfGone } from "../changes/gifts.ts";
import { planUpdates } from "../changes/updates.ts";
import { NEAR_DAYS } from "../matching/days.ts";
import { bareId, isSheetId, possibleFor } from "../matching/ids.ts";
import { pair } from "../matching/pair.ts";
import { skipRemoved } from "../matching/removed.ts";
import type { Plan } from "../plan.ts";
import { type GiftRow, idOf, isNew, isOpen, settle } from "../rows.ts";
import { already, doubt, invalid } from "../verdicts.ts";
import { agree, dayAndWorth, GiftMatch, inOwnOrder, worthOf } from "./match.ts";
import { exactRule, sameAmountRules, sameNumberRules, sureRules } from "./rules.ts";
import { doubtDeposits, doubtEqualDays } from "./sums.ts";

function isSkipped({ verdict }: GiftRow): boolean {
  return verdict.outcome === "skipped";
}

/** What tells rows with one id apart. Nothing does, unless the id is a sheet's. */
function contentOf(row: GiftRow): string {
  const { name, email, address } = row.payer ?? {};
  return isSheetId(row.ref) ? [name, email, address, dayAndWorth(row), row.fund].join() : "";
}

/** Finds the rows that have the id of an earlier row. */
function findRepeats(plan: Plan): void {
  const firstWith = new Map<string | null, GiftRow>();
  const repeats = new Map<GiftRow, GiftRow[]>();
  for (const row of plan.giftRows) {
    if (row.ref === null || isSkipped(row)) continue;
    const first = firstWith.get(row.ref);
    if (first) addTo(repeats, first, row);
    else firstWith.set(row.ref, row);
  }
  // A sheet's id that stands on different rows numbers something else, such as donors.
  const mixed = [...repeats].find(([first, others]) =>
    others.some((other) => contentOf(other) !== contentOf(first)),
  )?.[0];
  const id = quote(bareId(mixed?.ref ?? ""));
  if (mixed) plan.tell(`The id ${id} stands on different rows, so each counts as a gift.`);
  for (const [original, others] of repeats) {
    const firsts = new Map([[contentOf(original), original]]);
    for (const row of others) {
      const first = firsts.get(contentOf(row));
      row.sharesId = true;
      if (!first) firsts.set(contentOf(row), row);
      else if (isSheetId(row.ref) ? mixed : first.cents !== row.cents) {
        row.verdict = doubt("repeat", `It may be line ${first.line} again, which has the same id.`);
      } else settle(row, already(`it is line ${first.line} again`));
    }
  }
}

/** Money that comes back to us is no gift, unless it names a gift or a gift's refund. */
function doubtUndoneRefunds({ giftRows, refundRows, stored }: Plan): void {
  const rows = giftRows.filter(({ undoes }) => undoes);
  if (rows.length === 0) return;
  const named = rows.map(({ undoes }) => undoes ?? "");
  const known = new Set<string | null>(stored.giftsByRef(named).keys());
  for (const { ref } of [...giftRows.filter(isNew), ...stored.refunds()]) known.add(ref);
  for (const { ref, giftRef, payment } of refundRows.filter(isNew)) {
    if (!payment || known.has(giftRef)) known.add(ref);
  }
  for (const row of rows.filter(({ undoes }) => known.has(undoes ?? ""))) {
    row.verdict = doubt("reversal", "It may give us back a gift that was refunded.");
  }
}

/** The book's gifts go by once, and only those that are left over are kept. */
function findExact(match: GiftMatch, rows: readonly GiftRow[]): void {
  const { stored, span, giftRows } = match.plan;
  // With no dates in the file, any dated gift may be one of its own.
  const { first, last } = span ?? { first: "1900-01-01", last: "2100-12-31" };
  const days = { first: daysLater(first, -NEAR_DAYS), last: daysLater(last, NEAR_DAYS) };
  const leftovers = pair(stored.giftsWithin(days), rows, [exactRule(match, rows)]);
  match.leftovers = possibleFor(giftRows, leftovers);
}

/** Looks up the rows' ids, which may be on gifts of any day. */
function findByIds(match: GiftMatch, rows: readonly GiftRow[]): void {
  const open = rows.filter((row) => idOf(row) !== null && isOpen(row));
  const found = match.plan.stored.giftsByRef(open.map(({ ref }) => ref as string));
  for (const each of found) match.byRef.set(...each);
  for (const row of open) {
    const gift = found.get(row.ref as string);
    if (!gift || (!isNew(row) && !match.isFree(gift))) continue;
    if (!isSheetId(row.ref) || (match.isFree(gift) && agree(row, gift)))
      match.settleAndFillIn(row, gift);
    else match.areIdsShifted = true;
  }
}

function findSure(match: GiftMatch): void {
  const rows = match.plan.giftRows;
  const [plain, others] = [rows.filter(isNew), rows.filter((row) => isOpen(row) && !isNew(row))];
  findExact(match, plain);
  // An invoice must not take the gift that is its payment's, so rows in doubt come second.
  for (const some of [plain, others]) {
    findByIds(match, some);
    match.pair(inOwnOrder(some), sureRules(match));
  }
}

function findDoubts(match: GiftMatch, open: readonly GiftRow[]): void {
  findChanges(match, open);
  match.pair(open, sameNumberRules(match, open));
  if (match.plan.file.isAccount) doubtDeposits(match, open);
  const worths = new Set(match.leftovers.filter(match.isFree).map(worthOf));
  if (worths.size === 0) return;
  const rows = inOwnOrder(open);
  const alike = rows.filter((row) => worths.has(worthOf(row)));
  match.pair(alike, sameAmountRules(match));
  doubtEqualDays(match, rows);
}

function checkTreatment({ treatmentOf }: Plan, row: GiftRow): void {
  const why = NO_BENEFIT[treatmentOf(row.fund, row.ownTaxTreatment)];
  if (why) settle(row, invalid(`${why} Correct one of the two.`));
}

function applyAnswer(match: GiftMatch, row: GiftRow, heedsLine: boolean): void {
  const { giftRows, answers } = match.plan;
  const { outcome } = row.verdict;
  answers.apply(row, heedsLine);
  const suspect = row.verdict.answer === "leave" && match.suspects.get(row);
  if (suspect) {
    match.fillIn(row, suspect);
    match.fillInFee(row, suspect);
  }
  if (row.ref === null || !isNew(row)) return;
  const hasItsId = (other: GiftRow): boolean => other !== row && other.ref === row.ref;
  const isIdTaken = outcome === "skipped" ? giftRows.some(hasItsId) : outcome === "already";
  if (isIdTaken || match.byRef.has(row.ref)) row.sharesId = true;
}

/**
 * Sorts the file's gifts into those that the book has, those in doubt, and those that are new. On
 * `refundLines`, an answer is about the line's refund, and not about its gift.
 */
export function planGifts(plan: Plan, refundLines: ReadonlySet<number>): void {
  const { giftRows, answers, stored } = plan;
  const match = new GiftMatch(plan);
  for (const row of giftRows) row.fund &&= plan.spellFund(row.fund);
  findRepeats(plan);
  doubtUndoneRefunds(plan);
  if (stored.lastGiftId > 0) findSure(match);
  const open = giftRows.filter((row) => isOpen(row) && !isSkipped(row));
  skipRemoved(plan, open);
  const isAsked = (row: GiftRow): boolean => answers.forKind(row.verdict) !== "leave";
  if (stored.lastGiftId > 0) findDoubts(match, open.filter(isAsked));
  doubtReverted(plan);
  // Of equal rows, it is the one in doubt that was left before.
  const doubts = new Set(giftRows.filter(({ verdict }) => verdict.outcome === "doubt"));
  const answer = (row: GiftRow): void => applyAnswer(match, row, !refundLines.has(row.line));
  for (const row of doubts) answer(row);
  for (const row of giftRows) if (!doubts.has(row)) answer(row);
  planUpdates(plan);
  tellOfGone(match);
  for (const row of giftRows) if (row.benefitCents && isNew(row)) checkTreatment(plan, row);
  plan.newGifts = giftRows.filter(isNew);
}
