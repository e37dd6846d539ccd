import { groupedBy } from "../../base/groups.ts";
import { isBeforeItsGift } from "../gifts/rules.ts";
import { ownId } from "../storage/keys.ts";
import type { PlannedDonor } from "./donors/directory.ts";
import { areTwoPayments, isOwnId, lastingId } from "./ids.ts";
import { roomIn, spread } from "./placing.ts";
import type { Gift, Plan } from "./plan.ts";
import { type GiftRow, isNew, type RefundRow, type Row } from "./rows.ts";
import type { Said } from "./said.ts";
import { AMONG, rowsWhere, type StoredRefund } from "./stored.ts";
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
  const waiting = rowsWhere(plan.setting.sql, "state = 'waiting'").map(([, old]) => old);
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
    const cents = (owner.givenBack?.cents ?? 0) - Math.max(before, gift?.refunded ?? 0);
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
  const ids = JSON.stringify(donors.map((donor) => (donor ? donor.id : 0)));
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
    plan.setting.sql,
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
        own.filter((it) => it.givenBack && !isDropped(it)),
        ({ givenBack }) => givenBack?.cents,
      ),
      refunds: inBook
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

/** The refund in the book that this may be, the likeliest first. */
function suspectFor(
  { row, gift }: Refund,
  refunds: readonly StoredRefund[],
): StoredRefund | undefined {
  if (gift && !("id" in gift)) return undefined;
  const possible = refunds.filter(
    ({ giftId, isGuessed }) => !gift || isGuessed || giftId === gift.id,
  );
  const equal = possible.filter(({ cents }) => cents === row.cents);
  return (
    equal.find(({ date }) => date === row.date) ?? equal[0] ?? (row.donor ? possible[0] : undefined)
  );
}

/** Sorts the refunds that are new to their source, and takes the new ones off their gifts. */
export function planNewRefunds(plan: Plan, rows: readonly RefundRow[]): void {
  const { answers, setting, file } = plan;
  const isOpen = (row: RefundRow): boolean =>
    !["skipped", "already"].includes(row.verdict.outcome) || answers.forLine(row) === "take";
  const byDonor = groupedBy(
    gather(plan, rows.filter(isOpen)),
    ({ row, gift }) => (gift ?? row).donor,
  );
  if (byDonor.size === 0) return;
  const accountOf = accountsOf(plan, [...byDonor.keys()], rows[0]?.ref ?? null);
  const byId = new Map(
    setting.refunds.flatMap((it) => [
      [it.ref, it],
      [ownId("r", it.batch, it.id), it],
    ]),
  );
  const noGifts = new Set(
    file.rows.flatMap(({ verdict, ref }) => (verdict.kind === NO_GIFT && ref) || []),
  );
  const standing = [
    ...plan.sources.flatMap((it) => it.rows).filter((old) => !plan.dropped.has(old)),
    ...file.rows,
  ];
  const claimedBy = new Map(
    standing.flatMap(({ kind, refundIds = [] }) => refundIds.map((id) => [id, kind])),
  );

  for (const [donor, refunds] of byDonor) {
    const account = accountOf(donor);
    for (const refund of refunds) {
      const { row, owner, gift } = refund;
      const isAnswered = row.verdict.outcome === "updated" || row.verdict.answer !== undefined;
      const shownBy = !gift && isNew(row) ? account.showing.get(row.cents)?.pop() : undefined;
      if (!gift && !isAnswered && row.verdict.outcome !== "invalid") {
        const isOfNoGift = noGifts.has(row.giftRef ?? "");
        row.verdict = isOfNoGift
          ? skipped("it takes back something that was not a gift")
          : ofUnknownGift(plan, row, account);
      }
      const awaitsGift =
        !gift &&
        row.giftRef !== null &&
        (row.verdict === AWAITS_GIFT || row.verdict.kind === "match:gift");
      const free = account.refunds.filter(
        ({ id }) => ![owner.kind, "gift"].includes(claimedBy.get(id) ?? ""),
      );
      const known = lastingId(row.ref) ? byId.get(row.ref) : undefined;
      const isPossible = !isAnswered && ["new", "doubt"].includes(row.verdict.outcome);
      const other = known ?? (isPossible && !shownBy ? suspectFor(refund, free) : undefined);
      if (shownBy)
        Object.assign(row, {
          verdict: already(`line ${shownBy.line} shows it too`),
          refundIds: [],
        });
      if (other) {
        const isSame =
          other.cents === row.cents &&
          other.date === row.date &&
          (file.platform || !other.isGuessed);
        const what = `the refund of ${plan.money(other.cents)} that the book has on gift #${other.giftId}`;
        const verdict = isSame
          ? already(`it is ${what}`)
          : doubt("match:refund", `It may be ${what}.`);
        Object.assign(row, { verdict: known ? KNOWN : verdict, refundIds: [other.id] });
      }
      answers.settle(
        row,
        owner !== row && row.verdict.outcome !== "doubt"
          ? undefined
          : (row.verdict.answer ?? answers.to(row)),
      );
      if (awaitsGift && !other && !isNew(row) && row.verdict.outcome !== "doubt")
        Object.assign(row, { verdict: AWAITS_GIFT, state: "waiting" });
      if (other && row.state === "linked") {
        claimedBy.set(other.id, owner.kind);
        link(plan, refund, other);
      }
      if (gift && row.state === "booked") takeOff(plan, refund, gift, row.cents);
      if (owner !== row) row.state = null;
    }
    const unnamed = refunds
      .filter(({ row, gift }) => !gift && row.state === "booked")
      .map(({ row }) => row);
    spread(plan, unnamed, account.gifts);
  }
}

function takeOff(plan: Plan, { row, owner }: Refund, gift: Gift, wanted: number): void {
  const cents = Math.min(wanted, roomIn(gift));
  plan.addRefund({ row, owner, gift, cents });
  if (cents === 0)
    Object.assign(row, { verdict: skipped("its gift is already refunded in full"), state: "left" });
  else if (cents < wanted)
    plan.notices.push(
      `Line ${row.line} refunds more than the ${plan.money(cents)} left, so that is taken.`,
    );
}

/** A refund whose gift was a guess moves to the gift that the row names. */
function link(plan: Plan, refund: Refund, other: StoredRefund): void {
  const { row, owner, gift } = refund;
  const from = plan.giftsById([]).get(other.giftId);
  if (owner !== row) owner.refundIds = [...(owner.refundIds ?? []), other.id];
  if (!gift || !("id" in gift) || !other.isGuessed || !from) return;
  if (from !== gift && roomIn(gift) >= other.cents) {
    from.refunded -= other.cents;
    gift.refunded += other.cents;
    plan.fillIn("refunds", other.id, { gift_id: gift.id });
  }
  if (owner !== row && row.cents > other.cents)
    takeOff(plan, refund, gift, row.cents - other.cents);
}
