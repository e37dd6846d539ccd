import { isBeforeItsGift } from "../../gifts/rules.ts";
import { ownId } from "../../storage/keys.ts";
import type { GiftEntry, RefundEntry } from "../entries.ts";
import { type Draft, donorOf, type Gift } from "../matching/draft.ts";
import { GUESSED_PREFIX, isSheetId, PLACED_PREFIX } from "../matching/ids.ts";
import type { StoredRefund, WaitingRefund } from "../matching/stored.ts";
import { skipped, tooEarly } from "../matching/verdicts.ts";
import { leaveOutRemoved } from "../memory/skip-removed.ts";
import type { Purses } from "./purses.ts";

// Gathers all that a file says of refunds, each into the purse of the donor whose gift it is of.

export function waitingKey({ ref, giftRef }: RefundEntry | WaitingRefund): string {
  return `${ref} of ${giftRef}`;
}

/** Settles the rows whose id the book, or an earlier row, has. A sheet's ids prove nothing here. */
function settleByIds({ plan }: Draft, purses: Purses, rows: readonly RefundEntry[]): void {
  const known = new Map<string | null, StoredRefund>();
  for (const each of purses.storedRefunds) {
    known.set(each.ref, each).set(ownId("r", each.batch, each.id), each);
    if (each.ref) known.set(each.ref.replace(PLACED_PREFIX, GUESSED_PREFIX), each);
  }
  const lines = new Map<string, number>();
  for (const row of rows) {
    if (row.ref === null || isSheetId(row.ref)) continue;
    const refund = known.get(row.ref);
    const line = lines.get(row.ref);
    if (refund) purses.claimed.add(refund);
    else if (line === undefined) {
      lines.set(row.ref, row.line);
      continue;
    }
    const reason = refund
      ? `it is refunded from gift #${refund.giftId}`
      : `it is line ${line} again`;
    plan.verdicts.set(row, { outcome: "already", reason });
  }
}

interface Named {
  /** Null if the file has it, and it is left out. */
  readonly gift: Gift | null;
  readonly row?: GiftEntry;
}

/** The gifts with these ids: the file's, or else the book's. */
function giftsNamed(
  draft: Draft,
  purses: Purses,
  refs: Set<string | null>,
): Map<string | null, Named> {
  const named = new Map<string | null, Named>();
  refs.delete(null);
  if (refs.size === 0) return named;
  const rows = draft.plan.giftRows.filter(({ ref }) => refs.has(ref));
  const gifts = purses.giftsOf(rows);
  for (const row of rows) {
    if (!named.get(row.ref)?.gift) named.set(row.ref, { row, gift: gifts.get(row) ?? null });
  }
  const others = [...refs].filter((ref) => !named.get(ref)?.gift) as string[];
  for (const [ref, gift] of draft.stored.giftsByRef(others))
    named.set(ref, { gift: purses.keep(gift) });
  return named;
}

/** Returns the rows whose gift is missing, and that name no donor in whose gifts to look. */
export function gatherClaims(
  draft: Draft,
  purses: Purses,
  rows: readonly RefundEntry[],
): RefundEntry[] {
  const { plan, stored, answers } = draft;
  const { verdicts, entries } = plan;
  settleByIds(draft, purses, rows);
  leaveOutRemoved(draft, rows);
  const open = rows.filter((row) => verdicts.isOpen(row) || answers.forLine(row.line) === "take");
  const waiting = stored.waitingRefunds();
  const marked = plan.giftRows.filter(({ givenBack }) => givenBack !== null);
  const refs = [...open, ...waiting].map(({ giftRef }) => giftRef);
  const repeats = marked.filter((row) => plan.withoutId.has(row) && !isSheetId(row.ref));
  const named = giftsNamed(draft, purses, new Set([...refs, ...repeats.map(({ ref }) => ref)]));

  const orphans: RefundEntry[] = [];
  for (const row of open) {
    const found = named.get(row.giftRef);
    const dated = found?.row ?? found?.gift;
    if (found?.gift && dated && isBeforeItsGift(row.date, dated.date))
      verdicts.set(row, tooEarly(dated));
    else if (found?.gift) purses.ofGift(found.gift).claims.push({ row, gift: found.gift });
    else if (entries.notGifts.has(row.giftRef ?? "")) {
      verdicts.set(row, skipped("it takes back something that was not a gift"));
    } else if (row.giftRef !== null && (found || row.payer === null)) orphans.push(row);
    else purses.of(donorOf(plan, row.payer)).claims.push({ row, gift: null });
  }

  const inFile = new Set(rows.map(waitingKey));
  for (const refund of waiting) {
    const { id, ...said } = refund;
    const { row: giftRow, gift } = named.get(refund.giftRef) ?? {};
    if (!giftRow || !gift) continue;
    plan.deleted.push({ table: "waiting_refunds", id });
    if (inFile.has(waitingKey(refund))) continue;
    const row: RefundEntry = { ...said, kind: "refund", line: giftRow.line, payer: giftRow.payer };
    plan.otherRows.push(row);
    purses.ofGift(gift).claims.push({ row, gift, hasWaited: true });
  }

  const gifts = purses.giftsOf(marked.filter((row) => verdicts.outcomeOf(row) !== "doubt"));
  for (const row of repeats) {
    const gift = verdicts.outcomeOf(row) === "already" && named.get(row.ref)?.gift;
    if (gift) gifts.set(row, gift);
  }
  for (const [row, gift] of gifts) {
    if (row.givenBack) purses.ofGift(gift).marks.push({ row, gift, ...row.givenBack });
  }
  return orphans;
}
