import { listed, quote } from "../../../base/text.ts";
import { nameAlias } from "../../storage/keys.ts";
import { isOwnId, isPlatformId } from "../matching/ids.ts";
import type { StoredGift } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { type Change, type Difference, type Gift, type GiftRow, settle } from "../rows.ts";
import { CHANGED, DIFFERS, doubt } from "../verdicts.ts";

// How a row differs from the gift that it is.

type Key = Difference["key"];
export type Version = Pick<Gift, "donor" | "date" | "cents"> &
  Partial<Pick<Gift, Key | "inKind"> & Pick<StoredGift, "removedDonor">>;

export const MAIN_KEYS = ["donor", "date", "cents"] as const;
const DETAIL_KEYS = ["fund", "note", "method", "check", "deposit", "benefitCents"] as const;
const LABELS: Partial<Record<Key, string>> = {
  cents: "amount",
  check: "check number",
  benefitCents: "value received",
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
    const { name = "anonymous", email } = donor?.details ?? {};
    return name === other.donor?.details.name && email ? `${name} (${email})` : name;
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
function otherDetails(plan: Plan, row: GiftRow, gift: StoredGift): Key[] {
  // Another kind of source words its notes and funds in its own way.
  const isComparable =
    gift.layout === plan.request.layout || (gift.layout && !isPlatformId(row.ref));
  if (!isComparable && !isOwnId(row.ref)) return [];
  return DETAIL_KEYS.filter((key) => {
    if (!row[key] || row[key] === gift[key]) return false;
    // A check number that the gift lacks is filled in without asking.
    const isFilledIn = row.check && !gift.check && (key === "check" || key === "method");
    return !isFilledIn && (key !== "fund" || row.fund !== plan.spellFund(gift.fund ?? ""));
  });
}

/**
 * Notes on the row how it differs from its gift, leaving out what the treasurer has corrected in
 * the book. A change of donor, date or amount puts it in doubt.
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
  const corrected = formerVersions.filter((version) => !plan.answers.wasUpdatedFrom(version));
  // An id stands for the donor, and a platform's date may rightly differ from the book's.
  const byId: readonly Key[] = isOwnId(row.ref) ? ["date", "cents"] : ["cents"];
  const main = (isChanged || isFormer ? MAIN_KEYS : byId).filter(
    (key) => differ(key, row, gift) && corrected.every((version) => differ(key, row, version)),
  );
  const keys = [...main, ...otherDetails(plan, row, gift)];
  if (keys.length === 0) return;
  // An older copy of the sheet must stop nothing, though it can be updated from.
  const isOlder = formerVersions.some((it) => !MAIN_KEYS.some((key) => differ(key, row, it)));
  const kind = main.length > 0 && !isOlder ? CHANGED : DIFFERS;
  row.change = { giftId: gift.id, differences: differencesIn(plan, keys, gift, row), kind };
  if (kind === DIFFERS) return;
  const reason = `It may be gift #${gift.id}, changed: ${describeChange(row.change)}.`;
  settle(row, doubt(CHANGED, reason, gift.id));
}
