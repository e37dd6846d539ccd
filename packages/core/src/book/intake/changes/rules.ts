import { daysLater } from "../../../donors/date.ts";
import { areRelated } from "../donors/names.ts";
import {
  dayAndWorth,
  donorDayAndWorth,
  type GiftMatch,
  type GiftRule,
  keyWithDonor,
  worthOf,
} from "../gifts/match.ts";
import { isSheetId } from "../matching/ids.ts";
import { pair } from "../matching/pair.ts";
import type { StoredGift } from "../matching/stored.ts";
import { type Gift, type GiftRow, idOf } from "../rows.ts";
import { differ, MAIN_KEYS } from "./differences.ts";
import type { Shared } from "./shared.ts";

/** By gift's id, the row that it may have been changed into. */
export type Pairs = Map<number, GiftRow>;

/** Between the two first days that spreadsheets count from, in 1900 and in 1904. */
const DAYS_TO_1904 = 1462;

/** The dates that this one becomes when a whole sheet's dates are read in another way. */
function slipsOf(date: string | null): string[] {
  if (date === null) return [];
  const swapped = date.replace(/-(\d\d)-(\d\d)/, "-$2-$1");
  return [swapped, daysLater(date, -DAYS_TO_1904)];
}

export function isSlip(row: GiftRow, gift: StoredGift): boolean {
  return slipsOf(row.date).includes(gift.date ?? "");
}

function haveRelatedNames(row: GiftRow, gift: StoredGift): boolean {
  const [first, second] = [row.donor?.details.name, gift.donor?.details.name];
  return !!first && !!second && areRelated(first, second);
}

/** The ways in which a row may be a gift of an earlier copy of its sheet, the likeliest first. */
function changeRules(
  match: GiftMatch,
  shared: Shared,
  gifts: readonly StoredGift[],
): Omit<GiftRule, "paired">[] {
  const fits = match.mayBeOne;
  const imported = gifts.filter(({ layout }) => layout !== null);
  const inPlace =
    (keyOf: GiftRule["key"]): GiftRule["key"] =>
    (side) => {
      const [place, key] = [shared.placeOf(side), keyOf(side)];
      return place === undefined || key === null ? null : `${place} ${key}`;
    };
  const donorAndDay = (gift: Gift): string | null => keyWithDonor(gift, `${gift.date}`);
  const donorAndWorth = (gift: Gift): string | null => keyWithDonor(gift, worthOf(gift));
  const atEnd = (end: number): Omit<GiftRule, "paired"> => ({
    among: imported.filter((gift) => shared.endOf(gift) === end),
    key: donorAndWorth,
    rowKey: (row) => (shared.endOf(row) * end < 0 ? null : donorAndWorth(row)),
    fits,
  });
  const hasNotSlid = (row: GiftRow, gift: StoredGift): boolean =>
    fits(row, gift) && !shared.areAtOppositeEnds(row, gift);
  return [
    // Only its id, its check number or the way of paying differs.
    { among: imported.filter(({ batch }) => match.foundOfBatch.has(batch)), key: donorDayAndWorth },
    {
      among: imported,
      key: (side) => (isSheetId(side.ref) ? side.ref : null),
      fits(row, gift) {
        const differing = MAIN_KEYS.filter((key) => differ(key, row, gift)).length;
        const isTelling = !match.isCounter(gift.ref ?? "") && differing < MAIN_KEYS.length;
        return idOf(row) !== null && isTelling;
      },
    },
    // One of the donor, the day and the amount differs.
    ...[donorAndDay, dayAndWorth, donorAndWorth].map((key) => ({ key: inPlace(key), fits })),
    { key: donorAndDay, fits },
    { among: imported, key: dayAndWorth, fits },
    { among: imported, key: donorDayAndWorth, onNearDays: true, fits: hasNotSlid },
    ...[0, 1].map((at) => ({
      among: imported,
      key: donorDayAndWorth,
      rowKey: (row: GiftRow) => donorDayAndWorth({ ...row, date: slipsOf(row.date)[at] ?? null }),
      fits: hasNotSlid,
    })),
    ...[0, -1, 1].map(atEnd),
    // Two of them differ, and the row stands in the gift's place.
    { key: inPlace((side) => side.donor && keyWithDonor(side, "")), fits: hasNotSlid },
    { key: inPlace(({ date }) => date), fits: hasNotSlid },
    {
      key: inPlace(worthOf),
      fits: (row, gift) =>
        hasNotSlid(row, gift) && (!shared.isAtEnd(row) || haveRelatedNames(row, gift)),
    },
  ];
}

export function pairChanged(
  match: GiftMatch,
  shared: Shared,
  rows: readonly GiftRow[],
  gifts: readonly StoredGift[],
): Pairs {
  const pairs: Pairs = new Map();
  // The sheet may have changed what the gift said before the treasurer corrected it.
  const versions = gifts.concat(gifts.flatMap(({ id }) => match.formerGifts.get(id) ?? []));
  const paired: GiftRule["paired"] = (row, { id }) => pairs.set(id, row);
  const rules = changeRules(match, shared, versions).map((rule) => ({ ...rule, paired }));
  // A row that was left out before must not take the gift of one that has changed.
  const wasLeft = (row: GiftRow): boolean => match.plan.answers.wasLeft(row);
  for (const some of [rows.filter((row) => !wasLeft(row)), rows.filter(wasLeft)]) {
    if (some.length > 0) pair(some, versions, rules, ({ id }) => !pairs.has(id));
  }
  return pairs;
}
