import { groupedBy } from "../../base/groups.ts";
import { isBeforeItsGift } from "../gifts/rules.ts";
import { ownId } from "../storage/keys.ts";
import { areTwoPayments, isOwnId, lastingId } from "./ids.ts";
import type { PlannedDonor } from "./payers/directory.ts";
import { moveGuess, roomIn, spread, takeOff } from "./placing.ts";
import type { Gift, Plan } from "./plan.ts";
import { type GiftRow, isNew, type RefundRow, type Row, sumOf } from "./rows.ts";
import type { Said } from "./said.ts";
import { AMONG, rowsWhere, type StoredRefund, type StoredRow } from "./stored.ts";
import {
  AWAITS_GIFT,
  already,
  doubt,
  invalid,
  KNOWN,
  NEW,
  NO_GIFT,
  OUR_PAYMENT,
  skipped,
  TOO_EARLY,
  type Verdict,
} from "./verdicts.ts";

/** A refund to be placed. One that a gift's own row shows is stored with that row. */
interface Refund {
  readonly row: RefundRow;
  readonly owner: Row;
  /** The gift that it names. */
  readonly gift?: Gift;
}

/** What one donor's refunds can be of. */
interface Account {
  readonly gifts: readonly Gift[];
  /** Their rows that were left out or removed. */
  readonly dropped: readonly Said[];
  /** Their gifts whose rows show a refund, by its amount. */
  readonly showing: Map<number | undefined, GiftRow[]>;
  /** The refunds in the book that a row of this file may be. */
  readonly refunds: readonly StoredRefund[];
}

function refundBeside(gift: GiftRow, said: Partial<Said>): RefundRow {
  const { line, payer, donor, ref: giftRef } = gift;
  const { cents = 0, date = null, ref = null, feeCents } = said;
  const row = { line, payer, donor, fund: null, verdict: NEW, state: null, giftId: null };
  return { ...row, kind: "refund", cents, date, ref, feeCents, giftRef };
}

/** The file's own refunds, those that its gifts show, and those that have waited for its gifts. */
function gather(plan: Plan, rows: readonly RefundRow[]): Refund[] {
  const { waiting } = plan.basis;
  const refs = new Set([...rows, ...waiting].flatMap(({ giftRef }) => giftRef ?? []));
  const giftRows = plan.file.rows.filter(
    (row): row is GiftRow => row.kind === "gift" && refs.has(row.ref ?? "") && !row.sharesId,
  );
  const byId = plan.giftsById(
    [...giftRows, ...plan.showingRefunds.keys()].flatMap(({ giftId }) => giftId ?? []),
  );
  const giftOf = (row: GiftRow): Gift | undefined => (isNew(row) ? row : byId.get(row.giftId));
  const inFile = new Map(giftRows.filter(giftOf).map((row) => [row.ref, row]));
  const others = JSON.stringify([...refs].filter((ref) => lastingId(ref) && !inFile.has(ref)));
  const inBook = new Map(
    refs.size > 0 ? plan.giftsWhere(`ref ${AMONG}`, others).map((gift) => [gift.ref, gift]) : [],
  );
  const refunds = rows.map((row): Refund => {
    const named = inFile.get(row.giftRef);
    if (named && isBeforeItsGift(row.date, named.date)) row.verdict = invalid(TOO_EARLY);
    return { row, owner: row, gift: named ? giftOf(named) : inBook.get(row.giftRef) };
  });
  const listed = new Map(
    plan.file.rows
      .filter(({ verdict }) => verdict === AWAITS_GIFT)
      .map((row) => [row.ref, row as RefundRow]),
  );
  const reopened = new Set([...plan.dropped].map(({ id }) => id));
  for (const old of waiting) {
    const named = inFile.get(old.giftRef ?? "");
    if (!named || reopened.has(old.id)) continue;
    const row = Object.assign(listed.get(old.ref) ?? refundBeside(named, old), { verdict: NEW });
    if (!listed.has(old.ref)) plan.shownRefunds.push(row);
    plan.dropped.add(old);
    refunds.push({ row, owner: row, gift: giftOf(named) });
  }
  // The figure on a gift's row is all that has gone back of it, by whatever way the book knows.
  for (const [owner, before] of plan.showingRefunds) {
    const gift = giftOf(owner);
    const sure =
      gift && "id" in gift ? plan.standingRefunds(gift).filter((it) => !it.isGuessed) : [];
    const cents = (owner.givenBack?.cents ?? 0) - Math.max(before, sumOf(sure));
    if (!gift || cents <= 0) continue;
    const row = refundBeside(owner, { ...owner.givenBack, cents });
    plan.shownRefunds.push(row);
    refunds.push({ row, owner, gift });
  }
  return refunds;
}

function accountsOf(
  plan: Plan,
  donors: readonly (PlannedDonor | null)[],
  ref: string | null,
): (donor: PlannedDonor | null) => Account {
  const alike = (donor: PlannedDonor | null): PlannedDonor[] =>
    donor ? plan.basis.directory.lookalikes(donor) : [];
  const ids = JSON.stringify(
    [...donors, ...donors.flatMap(alike)].map((donor) => (donor ? donor.id : 0)),
  );
  const wanted = new Set(donors);
  const rows = plan.file.rows.filter(
    (row): row is GiftRow => row.kind === "gift" && wanted.has(row.donor),
  );
  const byId = plan.giftsById(rows.flatMap(({ giftId }) => giftId ?? []));
  const stored = new Set([
    ...plan.giftsWhere(`ifnull(donor_id, 0) ${AMONG}`, ids),
    ...plan.updatedGifts,
  ]);
  const [storedOf, rowsOf] = [
    groupedBy(stored, ({ donor }) => donor),
    groupedBy(rows, ({ donor }) => donor),
  ];
  const theirs = `kind = 'gift' AND source_id NOT ${AMONG} AND payer_id IN (SELECT id FROM source_payers WHERE donor_id ${AMONG})`;
  const elsewhere = rowsWhere(
    plan.basis.sql,
    theirs,
    JSON.stringify(plan.sources.map(({ id }) => id)),
    ids,
  );
  const droppedOf = groupedBy(
    elsewhere.map(([, old]) => old).filter(({ state }) => state === "left" || state === "removed"),
    ({ payer }) => payer?.donorId,
  );
  return (donor) => {
    const own = rowsOf.get(donor) ?? [];
    const inBook = [
      ...new Set([
        ...(storedOf.get(donor) ?? []),
        ...own.flatMap(({ giftId }) => byId.get(giftId) ?? []),
      ]),
    ].filter((gift) => !plan.removedGifts.has(gift));
    const isDropped = ({ verdict, giftId }: GiftRow): boolean =>
      verdict.outcome === "skipped" &&
      !byId.has(giftId) &&
      ![NO_GIFT, "total"].includes(verdict.kind ?? "");
    return {
      gifts: [...inBook, ...own.filter(isNew)],
      dropped: [...own.filter(isDropped), ...(droppedOf.get(donor?.id) ?? [])],
      showing: groupedBy(
        own.filter((it) => it.givenBack),
        ({ givenBack }) => givenBack?.cents,
      ),
      refunds: [
        ...new Set([...inBook, ...alike(donor).flatMap((other) => storedOf.get(other) ?? [])]),
      ]
        .flatMap((gift) => plan.standingRefunds(gift))
        .filter((it) => isOwnId(ref) || !areTwoPayments(ref, it.ref)),
    };
  };
}

/** For a row that names no gift that the book has. It must not come off another than its own. */
function ofUnknownGift(plan: Plan, row: RefundRow, { gifts, dropped }: Account): Verdict {
  const isEarlier = ({ date = null }: Partial<Said>): boolean => !isBeforeItsGift(row.date, date);
  const mayBeIts = (gift: Gift): boolean =>
    isEarlier(gift) && roomIn(gift) > 0 && !areTwoPayments(row.giftRef, gift.ref);
  const isLikely = row.payment === "likely";
  if (row.payment && (row.giftRef || (isLikely && !row.donor) || !gifts.some(mayBeIts)))
    return skipped(OUR_PAYMENT, NO_GIFT);
  if (!isNew(row)) return row.verdict;
  if (row.giftRef) {
    if (
      !row.donor ||
      isOwnId(row.ref) ||
      dropped.some(({ ref }) => ref === row.giftRef) ||
      !gifts.some(mayBeIts)
    )
      return AWAITS_GIFT;
    return doubt(
      "match:gift",
      "It refunds a gift whose id the book lacks. Take it if it is of one that this donor has.",
    );
  }
  if (row.payment && (isLikely || !row.donor))
    return doubt("payment", "It may be our own payment. Take it if it refunds a gift.");
  const isLatest = ({ date }: Said): boolean =>
    !gifts.some((it) => isEarlier(it) && (it.date ?? "") >= (date ?? ""));
  const gift = dropped.find(
    (it) =>
      isEarlier(it) && (it.cents === row.cents || ((it.cents ?? 0) > row.cents && isLatest(it))),
  );
  if (!gift || !gifts.some(isEarlier)) return NEW;
  const what = `the gift of ${plan.money(gift.cents ?? 0)} that you removed or left out`;
  return doubt("dropped gift", `It may refund ${what}. Taken, it comes off their other gifts.`);
}

/** The refunds in the book that this may be. One that its gift shows has counted that gift's own. */
function suspectsOf({ row, owner, gift }: Refund, free: readonly StoredRefund[]): StoredRefund[] {
  return free.filter(({ giftId, isGuessed, cents, date }) => {
    if (!gift) return row.donor !== null || cents === row.cents;
    if ("id" in gift && giftId === gift.id) return isGuessed || owner === row;
    if (!isGuessed || isBeforeItsGift(date, gift.date)) return false;
    // A sheet may have had the refund without its gift. On a new gift's line, nothing can be asked.
    if ("line" in gift && gift.line === row.line) return cents === row.cents && date === row.date;
    return row.donor !== null || cents === row.cents;
  });
}

/** Sorts the refunds that are new to their source, and takes the new ones off their gifts. */
export function planNewRefunds(plan: Plan, rows: readonly RefundRow[]): void {
  const { answers, basis, file } = plan;
  const isOpen = (row: RefundRow): boolean =>
    !["skipped", "already"].includes(row.verdict.outcome) || answers.forLine(row) === "take";
  const byDonor = groupedBy(
    gather(plan, rows.filter(isOpen)),
    ({ row, gift }) => (gift ?? row).donor,
  );
  if (byDonor.size === 0) return;
  const accountOf = accountsOf(plan, [...byDonor.keys()], rows[0]?.ref ?? null);
  const byId = new Map(
    basis.refunds.flatMap((it) => [
      [it.ref, it],
      [ownId("r", it.batch, it.id), it],
    ]),
  );
  const noGifts = new Set(
    file.rows.flatMap(({ verdict, ref }) => (verdict.kind === NO_GIFT && ref) || []),
  );
  const stored = plan.sources
    .flatMap((it) => it.rows)
    .filter((old) => old.refundIds && !plan.dropped.has(old));
  const idsOf = (kind: string, some: readonly (Row | StoredRow)[]): number[] =>
    some.flatMap((it) => (it.kind === kind && it.refundIds) || []);
  // A gift's row and a row below zero may tell of one refund, and no two of a kind can.
  const claimedByGifts = new Set(idsOf("gift", [...stored, ...file.rows]));
  const claimedByRows = new Set([...idsOf("refund", stored), ...idsOf("gift", file.rows)]);
  const beside = new Set(plan.shownRefunds);

  function planRefund(refund: Refund, account: Account): void {
    const { row, owner, gift } = refund;
    const isAnswered = row.verdict.outcome === "updated" || row.verdict.answer !== undefined;
    const shownBy = gift || !isNew(row) ? undefined : account.showing.get(row.cents)?.pop();
    if (shownBy) row.verdict = already(`line ${shownBy.line} shows it too`);
    else if (noGifts.has(row.giftRef ?? ""))
      row.verdict = skipped("it takes back something that was not a gift");
    else if (!gift && !isAnswered) row.verdict = ofUnknownGift(plan, row, account);
    const awaitsGift = row.verdict === AWAITS_GIFT || row.verdict.kind === "match:gift";
    const claimed = owner === row ? claimedByRows : claimedByGifts;
    const isPossible = !isAnswered && ["new", "doubt"].includes(row.verdict.outcome);
    const suspects = isPossible
      ? suspectsOf(
          refund,
          account.refunds.filter(({ id }) => !claimed.has(id)),
        )
      : [];
    const known = lastingId(row.ref) ? byId.get(row.ref) : undefined;
    const equals = suspects.filter(({ cents }) => cents === row.cents);
    const equal = known ?? equals.find(({ date }) => date === row.date) ?? equals[0];
    // One that awaits its gift is compared when that comes, unless it is in the book just so.
    const other = awaitsGift && equal?.date !== row.date ? known : (equal ?? suspects[0]);
    if (other) {
      const isSame =
        equal?.date === row.date && (file.platform || !other.isGuessed || owner !== row);
      const what = `the refund of ${plan.money(other.cents)} that the book has on gift #${other.giftId}`;
      const verdict = isSame
        ? already(`it is ${what}`)
        : doubt("match:refund", `It may be ${what}.`);
      Object.assign(row, { verdict: known ? KNOWN : verdict, refundIds: equal ? [equal.id] : [] });
    }
    // An answer on a gift's line is about a refund beside it only if that is in doubt.
    const isAsked = !beside.has(row) || row.verdict.outcome === "doubt";
    answers.settle(row, isAsked ? (row.verdict.answer ?? answers.to(row)) : undefined);
    if (awaitsGift && !other && row.verdict.outcome === "skipped")
      Object.assign(row, { verdict: AWAITS_GIFT, state: "waiting" });
    if (row.state === "linked" && equal) {
      claimed.add(equal.id);
      owner.refundIds = [...new Set([...(owner.refundIds ?? []), equal.id])];
      if (gift) moveGuess(plan, equal, gift);
    } else if (gift && row.state === "linked" && owner !== row) {
      takeOff(
        plan,
        { row, owner, gift, cents: Math.max(0, row.cents - sumOf(suspects)) },
        account.gifts,
      );
    } else if (gift && row.state === "booked")
      takeOff(plan, { row, owner, gift, cents: row.cents }, account.gifts);
    if (owner !== row) row.state = null;
  }

  for (const [donor, refunds] of byDonor) {
    const account = accountOf(donor);
    const days = new Set(account.refunds.map(({ date, cents }) => `${date} ${cents}`));
    const isInBook = ({ row }: Refund): number => Number(days.has(`${row.date} ${row.cents}`));
    for (const refund of refunds.toSorted((a, b) => isInBook(b) - isInBook(a)))
      planRefund(refund, account);
    const unnamed = refunds.filter(({ row, gift }) => !gift && row.state === "booked");
    spread(
      plan,
      unnamed.map(({ row }) => row),
      account.gifts,
    );
  }
}
