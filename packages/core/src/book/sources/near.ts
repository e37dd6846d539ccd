import { groupedBy } from "../../base/groups.ts";
import { ownId } from "../storage/keys.ts";
import { areTwoPayments, isOwnId, issuerOf, lastingId } from "./ids.ts";
import { Pairing, type Rule } from "./pairing.ts";
import type { PlannedDonor } from "./payers/directory.ts";
import { isOneAFirm, mayBeOneName, tellingWords } from "./payers/names.ts";
import type { Gift } from "./plan.ts";
import { type GiftRow, sumOf } from "./rows.ts";
import { differ } from "./said.ts";
import type { StoredGift } from "./stored.ts";

// Is a row that is new to its source in the book already, from elsewhere?

export const NEAR_DAYS = 14;
const NEAR_DAYS_BETWEEN_SHEETS = 5;
export const DAY_MS = 86_400_000;

export interface Match {
  readonly gift: StoredGift;
  /** "id" and "equal" are sure. The others are doubts. */
  readonly by: "id" | "equal" | "sheet" | "check" | "amount" | "sum";
}

/** An amount that may stand elsewhere as one gift. A deposit's is from no donor. */
interface Amount<Part extends Gift = Gift> {
  readonly parts: readonly Part[];
  readonly first: Part;
  readonly donor: PlannedDonor | null;
  readonly cents: number;
  readonly day: number | null;
}

function amountOf<Part extends Gift>(parts: Part[], changes?: Partial<Amount<Part>>): Amount<Part> {
  const [first] = parts as [Part];
  const day = first.date ? Date.parse(first.date) / DAY_MS : null;
  return { parts, first, donor: first.donor, cents: sumOf(parts), day, ...changes };
}

/** Each gift, its net of the fee, and the sum of a donor's day and of a deposit. */
function amountsOf<Part extends Gift>(gifts: readonly Part[]): Amount<Part>[] {
  const sums = (keyOf: (gift: Part) => string | null): Part[][] =>
    [...groupedBy(gifts, keyOf)].filter(([key]) => key).map(([, parts]) => parts);
  const days = sums(({ donor, date }) => `${donor?.id ?? donor?.details.name} ${date}`);
  const deposits = sums((gift) => gift.deposit ?? (lastingId(gift.ref) ? null : gift.date));
  return [
    ...gifts.map((gift) => amountOf([gift])),
    ...gifts.flatMap((it) =>
      it.feeCents ? amountOf([it], { cents: it.cents - it.feeCents }) : [],
    ),
    ...days.filter((parts) => parts.length > 1).map((parts) => amountOf(parts)),
    ...deposits
      .filter((parts) => parts.length > 1 || parts[0]?.deposit)
      .map((parts) => amountOf(parts, { donor: null })),
  ];
}

const checkOf = ({ check }: Gift): string => check?.replace(/^\D*0*/, "") ?? "";
const methodOf = ({ method }: Gift): string | null =>
  method === "other" ? null : (method ?? null);
const idOf = (donor: PlannedDonor | null): number | null => (donor ? donor.id : 0);
const nameOf = (donor: PlannedDonor | null): string => donor?.details.name ?? "";

/** Equal check numbers are paired before this is asked, so any two that are left differ. */
function areTwo(row: Gift, gift: Gift): boolean {
  const areChecks = Boolean(checkOf(row) && checkOf(gift));
  return areChecks || areTwoPayments(row.ref, gift.ref) || differ(methodOf(row), methodOf(gift));
}

function traitOf(row: Gift): string {
  return `${!checkOf(row)} ${methodOf(row)} ${issuerOf(row.ref)}`;
}

/** A platform has the name on the card, so there Robert Jones may be Bob Jones. */
function areAlike(row: Gift, gift: Gift): boolean {
  const [one, other] = [nameOf(row.donor), nameOf(gift.donor)];
  if (row.donor === gift.donor || !one || !other) return row.donor === gift.donor;
  const isPlatform = [row, gift].some(({ ref }) => lastingId(ref) && !isOwnId(ref));
  const isKin = isPlatform && tellingWords(one).at(-1) === tellingWords(other).at(-1);
  return (isKin || mayBeOneName(one, other)) && !isOneAFirm(one, other);
}

export function findNear(
  rows: readonly GiftRow[],
  gifts: readonly StoredGift[],
  file: { readonly isSheet: boolean; readonly isAccount: boolean },
  spellFund: (fund: string | null) => string | null,
): Map<GiftRow, Match> {
  const [matches, taken] = [new Map<GiftRow, Match>(), new Set<Gift>()];
  const areSheets = (gift: StoredGift): boolean => file.isSheet && gift.isInSheet;
  const free = <Part extends Gift>(some: readonly Part[]): Part[] =>
    some.filter((gift) => !taken.has(gift));
  function pair(by: Match["by"], rule: Rule<GiftRow, StoredGift>): void {
    for (const [row, gift] of new Pairing(free(rows), free(gifts)).by(rule).pairs) {
      matches.set(row, { gift, by: by === "equal" && areSheets(gift) ? "sheet" : by });
      taken.add(row).add(gift);
    }
  }

  /** The nearest days first. No date is near every date. */
  function pairAmounts(
    sides: [Amount<GiftRow>[], Amount<StoredGift>[]],
    keyOf: (amount: Amount) => string | null,
    isByName = false,
  ): void {
    const theirs = new Set(sides[1].map(keyOf).filter(Boolean));
    const pairing = new Pairing(
      sides[0].filter((amount) => theirs.has(keyOf(amount))),
      sides[1],
    );
    const rule: Omit<Rule<Amount<GiftRow>, Amount<StoredGift>>, "key"> = {
      trait: (row) =>
        `${traitOf(row.first)} ${row.day} ${row.parts.length} ${isByName && nameOf(row.donor)}`,
      fits(row, gift) {
        const most = areSheets(gift.first) ? NEAR_DAYS_BETWEEN_SHEETS : NEAR_DAYS;
        if (row.day && gift.day && Math.abs(row.day - gift.day) > most) return false;
        const isSum = row.parts.length + gift.parts.length > 2 || gift.donor !== gift.first.donor;
        if (isSum && Math.min(row.parts.length, gift.parts.length) > 1) return false;
        if (isSum ? areTwoPayments(row.first.ref, gift.first.ref) : areTwo(row.first, gift.first))
          return false;
        return !isByName || areAlike(row.first, gift.first);
      },
    };
    const gaps = Array.from(
      { length: NEAR_DAYS * 2 + 1 },
      (_, at) => (at % 2 ? -(at + 1) : at) / 2,
    );
    const onDay = (amount: Amount, gap = 0): string | null =>
      amount.day ? `${keyOf(amount)} ${amount.day + gap}` : null;
    pairing.by({ ...rule, key: onDay, leftKeys: gaps.map((gap) => (row) => onDay(row, gap)) });
    pairing.by({ ...rule, key: (it) => ("id" in it.first && it.day ? null : keyOf(it)) });
    pairing.by({ ...rule, key: (it) => ("id" in it.first || !it.day ? keyOf(it) : null) });
    for (const [row, gift] of pairing.pairs) {
      const by = row.parts.length + gift.parts.length > 2 ? "sum" : "amount";
      for (const part of free(row.parts)) matches.set(part, { gift: gift.first, by });
      for (const part of [...row.parts, ...gift.parts]) taken.add(part);
    }
  }

  function pairByDonors(amounts: <Part extends Gift>(some: Part[]) => Amount<Part>[]): void {
    // By the donor, and then by a first or last word of each name, since a bank writes "LEE ANN".
    for (const words of [undefined, [-1, -1], [0, 0], [0, -1], [-1, 0]] as const) {
      const [ours, theirs] = [amounts(free(rows)), amounts(free(gifts))];
      const known = new Set(theirs.map(({ cents }) => cents));
      const who = ({ donor, first }: Amount): string | number | null | undefined =>
        words ? tellingWords(nameOf(donor)).at(words["id" in first ? 1 : 0]) : idOf(donor);
      const keyOf = (amount: Amount): string | null =>
        amount.cents && known.has(amount.cents) ? `${amount.cents} ${who(amount)}` : null;
      // A bank words the line of a deposit as it likes.
      const lines = file.isAccount ? free(rows).map((row) => amountOf([row], { donor: null })) : [];
      pairAmounts([[...ours, ...lines], theirs], keyOf, words !== undefined);
    }
  }

  pair("id", { key: ({ ref }) => lastingId(ref) });
  if (rows.some(({ ref }) => isOwnId(ref)))
    pair("id", { key: (it) => ("id" in it ? ownId("g", it.batch, it.id) : it.ref) });
  const main = (it: Gift): string => `${idOf(it.donor)} ${it.date} ${it.cents} ${it.inKind ?? ""}`;
  const isOfFund = (row: Gift, gift: Gift): boolean => !differ(spellFund(row.fund), gift.fund);
  pair("equal", {
    key: (it) => checkOf(it) && `${main(it)} ${checkOf(it)}`,
    fits: isOfFund,
    trait: ({ fund }) => `${fund}`,
  });
  pair("equal", {
    key: main,
    fits: (row, gift) => isOfFund(row, gift) && !areTwo(row, gift),
    trait: (row) => `${row.fund} ${traitOf(row)}`,
  });
  // A check may be several rows, or several gifts.
  const checks = groupedBy(free(gifts).filter(checkOf), checkOf);
  for (const row of free(rows).filter((it) => it.donor && checkOf(it))) {
    const parts = checks.get(checkOf(row))?.filter((gift) => areAlike(row, gift)) ?? [];
    if (parts[0]) matches.set(row, { gift: parts[0], by: "check" });
    for (const part of parts[0] ? [row, ...parts] : []) taken.add(part);
  }
  pairByDonors((some) => some.map((gift) => amountOf([gift])));
  pairByDonors(amountsOf);
  return matches;
}
