import { addTo } from "../../../base/groups.ts";
import { quote } from "../../../base/text.ts";
import type { GiftEntry } from "../entries.ts";
import type { Draft } from "../matching/draft.ts";
import { bareId, isSheetId } from "../matching/ids.ts";
import { Pool } from "../matching/pool.ts";
import { type StoredGift, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import { doubt, NEW, stillCounts, type Verdict } from "../matching/verdicts.ts";
import { leaveOutRemoved } from "../memory/skip-removed.ts";
import { markSame, matchDoubles } from "./doubles.ts";
import { GiftDoubts } from "./doubts.ts";
import { contentOf, Pairing } from "./pairing.ts";
import { SameGifts } from "./same.ts";

/** The rows that share an id with another, each group in the order of the file. */
function sharingIds(rows: readonly GiftEntry[]): GiftEntry[][] {
  if (rows.every(({ ref }) => ref === null)) return [];
  const pool = new Pool(rows, ({ ref }) => ref);
  const groups = new Map<GiftEntry, GiftEntry[]>();
  for (const row of rows) {
    const first = row.ref === null ? row : (pool.find(row.ref) as GiftEntry);
    if (first !== row) addTo(groups, first, row);
  }
  return [...groups].map(([first, others]) => [first, ...others]);
}

/** An id that stands on different rows numbers something else, such as donors. */
function holdRepeats({ plan, held }: Draft, rows: readonly GiftEntry[]): void {
  const keyOf = (row: GiftEntry): string => `${row.payer} ${contentOf(row)} ${row.fund}`;
  const groups = sharingIds(rows);
  const isMixed = (group: GiftEntry[]): boolean => new Set(group.map(keyOf)).size > 1;
  const mixed = groups.find((group) => isSheetId(group[0]?.ref ?? null) && isMixed(group))?.[0];
  if (mixed) {
    const id = quote(bareId(mixed.ref ?? ""));
    plan.notices.push(`The id ${id} stands on different rows, so each counts as a gift.`);
  }
  for (const group of groups) {
    const isOfSheet = isSheetId(group[0]?.ref ?? null);
    const firsts = new Map<string, GiftEntry>();
    for (const row of group) {
      const key = isOfSheet ? keyOf(row) : "";
      const first = firsts.get(key);
      if (firsts.size > 0) plan.withoutId.add(row);
      if (!first) firsts.set(key, row);
      else if (isOfSheet ? mixed : first.cents !== row.cents) {
        held.set(
          row,
          doubt("repeat", `It may be line ${first.line} again, which has the same id.`),
        );
      } else
        plan.verdicts.set(row, { outcome: "already", reason: `it is line ${first.line} again` });
    }
  }
}

/** Sorts the file's gifts into those that the book has, those in doubt, and those that are new. */
export function planGifts(draft: Draft): void {
  const { plan, held, answers } = draft;
  const { verdicts, giftRows } = plan;
  const pairing = new Pairing(draft);
  const isSkipped = (row: GiftEntry): boolean => held.get(row)?.outcome === "skipped";
  holdRepeats(draft, held.size > 0 ? giftRows.filter((row) => !isSkipped(row)) : giftRows);
  const isPlain = (row: GiftEntry): boolean => !held.has(row) && verdicts.isOpen(row);
  const plain = giftRows.every(isPlain) ? giftRows : giftRows.filter(isPlain);
  const others = [...held.keys()].filter((row) => row.kind === "gift");

  matchDoubles(pairing, plain);
  const sameGifts = new SameGifts(pairing);
  const same = (row: GiftEntry, gift: StoredGift): void => noteSame(pairing, row, gift);
  // An invoice must not take the gift that is its payment's, so rows in doubt come second.
  for (const rows of [plain, others]) sameGifts.find(rows, same);
  settleSplitLines(draft);
  for (const row of others.filter(isSkipped).filter(pairing.isOpen)) {
    verdicts.set(row, held.get(row) as Verdict);
  }
  leaveOutRemoved(draft, giftRows);

  const isLeft = (row: GiftEntry): boolean => answers.forKind(held.get(row) ?? NEW) === "leave";
  new GiftDoubts(pairing).raise(others.length > 0 ? giftRows.filter((row) => !isLeft(row)) : plain);
  for (const row of others.filter(pairing.isOpen)) verdicts.set(row, held.get(row) as Verdict);
  applyAnswers(pairing);

  for (const row of giftRows) {
    if (verdicts.outcomeOf(row) !== "new") continue;
    if (row.ref !== null && pairing.byRef.has(row.ref)) plan.withoutId.add(row);
    plan.gifts.push(row);
  }
}

function noteSame(pairing: Pairing, row: GiftEntry, gift: StoredGift): void {
  const { plan, held, answers, failedLines } = pairing.draft;
  const verdict = held.get(row);
  if (verdict?.outcome === "skipped" && !answers.wasTaken(row)) {
    plan.verdicts.set(row, verdict);
    const isThatGift = failedLines.has(row.line) || gift.layout === UNKNOWN_LAYOUT;
    if (isThatGift && gift.refunded < gift.cents) {
      plan.notices.push(stillCounts(row, gift.id));
    }
    return;
  }
  markSame(pairing, row, gift);
  pairing.fillIn(row, gift);
}

/** Release 1.0 made one gift of a line that has a column for each fund. */
function settleSplitLines(draft: Draft): void {
  const { verdicts, giftRows } = draft.plan;
  const parts = giftRows.filter((row) => row.formerly?.cents !== undefined);
  const giftIds = parts.flatMap((row) => verdicts.of(row).giftId ?? []);
  const centsOf = new Map(draft.stored.giftsById(giftIds).map(({ id, cents }) => [id, cents]));
  const wholes = new Map<number, number>();
  for (const row of parts) {
    const { giftId = 0 } = verdicts.of(row);
    if (centsOf.get(giftId) === row.formerly?.cents) wholes.set(row.line, giftId);
  }
  for (const row of parts) {
    const giftId = wholes.get(row.line);
    if (giftId && verdicts.isOpen(row)) verdicts.setGift(row, giftId);
  }
}

function applyAnswers(pairing: Pairing): void {
  const { plan, answers, refundLines } = pairing.draft;
  const { verdicts, giftRows } = plan;
  const isDoubt = (row: GiftEntry): boolean => verdicts.outcomeOf(row) === "doubt";
  const rows = giftRows.filter((row) => isDoubt(row) || answers.mayConcern(row));
  // Of equal rows, it is the one in doubt that was left before.
  for (const row of [...rows.filter(isDoubt), ...rows.filter((each) => !isDoubt(each))]) {
    const before = verdicts.of(row);
    const after = answers.settle(row, before, !refundLines.has(row.line));
    if (after === before) continue;
    verdicts.set(row, after);
    const suspect = pairing.suspects.get(row);
    if (suspect && after.answer === "leave") pairing.fillIn(row, suspect);
    const isTwin = (other: GiftEntry): boolean => other !== row && other.ref === row.ref;
    const wasSkipped = before.outcome === "skipped" && row.ref !== null;
    if (before.outcome === "already" || (wasSkipped && giftRows.some(isTwin)))
      plan.withoutId.add(row);
  }
}
