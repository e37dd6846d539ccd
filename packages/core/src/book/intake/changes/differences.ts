import { listed, quote } from "../../../base/text.ts";
import { nameAlias } from "../../storage/keys.ts";
import { isOwnId, isPlatformId, isSheetId } from "../matching/ids.ts";
import type { StoredGift } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import {
  type Change,
  DETAIL_KEYS,
  type Difference,
  type Gift,
  type GiftRow,
  settle,
} from "../rows.ts";
import { CHANGED, DIFFERS, doubt } from "../verdicts.ts";

// How a row differs from the gift that it is.

type Key = Difference["key"];
export type Version = Pick<Gift, "donor" | "date" | "cents"> &
  Partial<Pick<Gift, Key | "inKind"> & Pick<StoredGift, "removedDonor">>;

export const MAIN_KEYS = ["donor", "date", "cents"] as const;
const LABELS: Partial<Record<Key, string>> = {
  cents: "amount",
  check: "check number",
  benefitCents: "value received",
  ownTaxTreatment: "tax treatment",
};

export function differ(key: Key, a: Version, b: Version): boolean {
  if (key === "donor" && b.removedDonor)
    return nameAlias(a.donor?.details.name ?? "") !== b.removedDonor;
  if (key === "cents" && a.cents + b.cents === 0) return a.inKind !== b.inKind;
  return a[key] !== b[key];
}

function inWords(plan: Plan, key: Key, version: Version, other: Version): string {
  const { donor, date, cents, inKind } = version;
  if (key === "date") return date ?? "undated";
  if (key === "cents") return inKind ? `goods (${quote(inKind)})` : plan.money(cents);
  if (key === "donor") {
    const { name = "anonymous", email, envelope } = donor?.details ?? {};
    const which = email ?? (envelope && `envelope ${envelope}`);
    return name === other.donor?.details.name && which ? `${name} (${which})` : name;
  }
  const value = version[key];
  if (!value) return "none";
  return typeof value === "number" ? plan.money(value) : quote(value);
}

export function differencesIn(
  plan: Plan,
  keys: readonly Key[],
  before: Version,
  after: Version,
): Difference[] {
  return keys.map((key) => ({
    key,
    before: inWords(plan, key, before, after),
    after: inWords(plan, key, after, before),
  }));
}

/** As in "the amount from $250.00 to $205.00". */
export function describeChange({ differences }: Change): string {
  const each = differences.map(
    ({ key, before, after }) => `the ${LABELS[key] ?? key} from ${before} to ${after}`,
  );
  return listed(each, "and");
}

/** The details that the row gives otherwise. An empty cell says nothing. */
function otherDetails(plan: Plan, row: GiftRow, gift: StoredGift, lastSaid: StoredGift): Key[] {
  // Another kind of source words its notes and funds in its own way.
  const isComparable =
    gift.layout === plan.request.layout || (gift.layout && !isPlatformId(row.ref));
  if (!isComparable && !isOwnId(row.ref)) return [];
  const isOtherKind =
    !!row.ownTaxTreatment &&
    row.ownTaxTreatment !== plan.treatmentOf(gift.fund, gift.ownTaxTreatment);
  return DETAIL_KEYS.filter((key) => {
    // What stock was worth may have been read as what the donor got back.
    if (key === "benefitCents" && isOtherKind && !row[key])
      return !!gift[key] && !gift.ownTaxTreatment && gift[key] === lastSaid[key];
    if (!row[key] || row[key] === gift[key] || row[key] === lastSaid[key]) return false;
    if (key === "ownTaxTreatment") return isOtherKind;
    // A check number that the gift lacks is filled in without asking.
    const isFilledIn = row.check && !gift.check && (key === "check" || key === "method");
    const isItsFund = ({ fund }: StoredGift): boolean => row.fund === plan.spellFund(fund ?? "");
    return !isFilledIn && !(key === "fund" && [gift, lastSaid].some(isItsFund));
  });
}

/** What is compared where an id or an equal row has found the gift. */
function keysFor({ request }: Plan, row: GiftRow, gift: StoredGift): readonly Key[] {
  if (isSheetId(row.ref) && gift.layout === request.layout) return MAIN_KEYS;
  // Any other id stands for the donor, and a platform's date may rightly differ from the book's.
  return isOwnId(row.ref) ? ["date", "cents"] : ["cents"];
}

export function isMain({ key }: Pick<Difference, "key">): boolean {
  return MAIN_KEYS.some((main) => main === key);
}

export function doubtChange(row: GiftRow, change: Change): void {
  row.change = { ...change, kind: CHANGED };
  const reason = `It may be gift #${change.giftId}, changed: ${describeChange(change)}.`;
  settle(row, doubt(CHANGED, reason, change.giftId));
}

/**
 * Notes on the row how it differs from its gift, leaving out what the treasurer has corrected in
 * the book and the sheet has not. A change of donor, date or amount puts it in doubt.
 */
export function noteChange(
  plan: Plan,
  row: GiftRow,
  found: StoredGift,
  formerVersions: readonly StoredGift[] = [],
  isChanged = false,
): void {
  const isFormer = formerVersions.includes(found);
  const gift = isFormer ? (plan.stored.giftsById([found.id]).get(found.id) ?? found) : found;
  if (gift.cents !== row.cents) row.bookCents = gift.cents;
  const lastSaid = formerVersions.find(({ isOutdated }) => !isOutdated) ?? gift;
  const main = (isChanged || isFormer ? MAIN_KEYS : keysFor(plan, row, gift)).filter(
    (key) => differ(key, row, gift) && differ(key, row, lastSaid),
  );
  const keys = [...main, ...otherDetails(plan, row, gift, lastSaid)];
  if (keys.length === 0) return;
  const differences = differencesIn(plan, keys, gift, row);
  row.change = { giftId: gift.id, differences, kind: DIFFERS };
  // An older copy of the sheet must stop nothing, though it can be updated from.
  const isOlder = formerVersions.some((it) => !MAIN_KEYS.some((key) => differ(key, row, it)));
  if (main.length > 0 && !isOlder) doubtChange(row, row.change);
}
