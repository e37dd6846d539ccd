import { quote } from "../../../base/text.ts";
import { nameKey } from "../../../donors/name.ts";
import { ENVELOPE_PREFIX, nameAlias, ownId } from "../../storage/keys.ts";
import { differencesIn } from "../changes/differences.ts";
import { looseKey, mayBeOneName, tellingWords } from "../donors/names.ts";
import { ANONYMOUS_DAYS, mayBeWithin } from "../matching/days.ts";
import { bareId, isOwnId, isPlatformId, isSheetId } from "../matching/ids.ts";
import type { Rule } from "../matching/pair.ts";
import type { StoredGift } from "../matching/stored.ts";
import { type Gift, type GiftRow, idOf, type Payer } from "../rows.ts";
import { DIFFERS } from "../verdicts.ts";
import {
  agree,
  arePaidApart,
  checkOf,
  dayAndWorth,
  donorDayAndWorth,
  type GiftMatch,
  type GiftRule,
  keyWithDonor,
  worthOf,
} from "./match.ts";

// The rules by which a row is, or may be, a gift in the book. They are tried from the top of
// this file down. Those for a sheet that has been corrected are in `changes/rules.ts`.

/**
 * A row that says all that a gift says, as on a second import all do. The sides are swapped, so that
 * the book's gifts need not all be held at once.
 */
export function exactRule(match: GiftMatch, rows: readonly GiftRow[]): Rule<StoredGift, GiftRow> {
  const ownIds = new Set(rows.filter(({ ref }) => isOwnId(ref)).map(({ ref }) => ref));
  const keyOf = (gift: Gift, id: string | null): string | null => {
    if (id !== null && !isSheetId(id)) return id;
    const own = ownIds.size > 0 && "id" in gift ? ownId("g", gift.batch, gift.id) : null;
    if (ownIds.has(own)) return own;
    return keyWithDonor(gift, `${dayAndWorth(gift)} ${id ?? `${gift.fund} ${checkOf(gift)}`}`);
  };
  return {
    key: (gift) => keyOf(gift, "id" in gift ? gift.ref : idOf(gift)),
    paired: (gift, row) => match.settleAsKnown(row, gift),
  };
}

/** A row that is surely a gift, though in other words. */
export function sureRules(match: GiftMatch): GiftRule[] {
  const { spellFund } = match.plan;
  const paired = match.settleAndFillIn;
  const fits: GiftRule["fits"] = (row, gift) =>
    match.mayBeSure(row, gift) && !arePaidApart(row, gift);
  const fundOf = ({ fund }: Gift): string | null => fund && spellFund(fund);
  // Same donor, day and amount, counted: three equal rows after two add one.
  const alike = (detailOf: (gift: Gift) => string | null): GiftRule => ({
    key: (gift) => detailOf(gift) && keyWithDonor(gift, `${dayAndWorth(gift)} ${detailOf(gift)}`),
    fits,
    paired,
  });
  const corrected: GiftRule = {
    among: [...match.formerGifts.values()].flat(),
    key: donorDayAndWorth,
    itemKey: (gift) => `${gift.removedDonor ?? gift.donor?.id ?? ""} ${dayAndWorth(gift)}`,
    fits: (row, gift) => match.mayBeSure(row, { ...gift, check: null }),
    paired,
  };
  return [
    // A platform's id may have been copied into a sheet, or its file once been read as a sheet.
    {
      key: ({ ref }) => ref && bareId(ref),
      fits: (row, gift) => isSheetId(row.ref) !== isSheetId(gift.ref) && agree(row, gift),
      paired,
    },
    alike((gift) => `${checkOf(gift)} ${fundOf(gift)}`),
    alike((gift) => checkOf(gift) || null),
    alike(fundOf),
    { key: donorDayAndWorth, fits, paired },
    // A gift that said what the row says, until it was corrected. Its donor then may be gone.
    corrected,
    {
      ...corrected,
      rowKey: (row) => row.donor && `${nameAlias(row.donor.details.name)} ${dayAndWorth(row)}`,
    },
    ...envelopeRules(match),
  ];
}

/** A row whose envelope leads to another donor than it did when its gift was booked. */
function envelopeRules(match: GiftMatch): GiftRule[] {
  const { plan } = match;
  const rule = (
    isTheirs: (payer: Payer, gift: StoredGift) => boolean,
  ): Omit<GiftRule, "paired"> => ({
    key: dayAndWorth,
    rowKey: (row) => (row.payer?.envelope ? dayAndWorth(row) : null),
    fits: (row, gift) =>
      match.cameInLikeFile(row, gift) &&
      match.mayBeSure(row, gift) &&
      isTheirs(row.payer as Payer, gift),
  });
  const hadItThen = ({ name, envelope }: Payer, { donor }: StoredGift): boolean =>
    name === "" && plan.directory.everHeld(envelope).some((holder) => holder === donor);
  const cameWithout = ({ name }: Payer, { donor }: StoredGift): boolean =>
    !donor?.knownBy.includes(ENVELOPE_PREFIX) &&
    nameKey(donor?.details.name ?? "") === nameKey(name);
  const offerUpdate: GiftRule["paired"] = (row, gift) => {
    match.settleAsKnown(row, gift);
    row.change ??= {
      giftId: gift.id,
      differences: differencesIn(plan, ["donor"], gift, row),
      kind: DIFFERS,
    };
  };
  return [
    { ...rule(hadItThen), paired: match.settleAndFillIn },
    { ...rule(cameWithout), paired: offerUpdate },
  ];
}

/** A row that has the number of a gift, and differs from it. */
export function sameNumberRules(match: GiftMatch, rows: readonly GiftRow[]): GiftRule[] {
  const isOfCopy = ({ batch }: StoredGift): boolean => match.foundOfBatch.has(batch);
  const hasCheck = (gift: Gift): boolean => /^\d{3,}$/.test(checkOf(gift));
  const writers = rows.filter((row) => row.donor && hasCheck(row)).map(({ donor }) => donor);
  const checks = match.plan.stored.giftsOf(writers).filter(hasCheck);
  const byCheck = (keyOf: (gift: Gift) => string | null): GiftRule => ({
    among: checks,
    key: (gift) => (hasCheck(gift) && keyOf(gift) ? `${checkOf(gift)} ${keyOf(gift)}` : null),
    fits: (row, gift) => !match.cameInLikeFile(row, gift) || isOfCopy(gift),
    paired: match.suspect("check", "which has the same check number"),
  });
  return [
    {
      among: [...match.byRef.values()],
      key: ({ ref }) => (isSheetId(ref) ? ref : null),
      fits(row, gift) {
        const isSameSheet = !match.isCounter(gift.ref ?? "") || isOfCopy(gift);
        const isChanged = row.donor === gift.donor && (isSameSheet || row.date === gift.date);
        return !row.sharesId && (isChanged || dayAndWorth(row) === dayAndWorth(gift));
      },
      paired(row, gift) {
        match.suspect("id", "which has the same id")(row, gift);
        const action = `If ${quote(bareId(gift.ref ?? ""))} does not number a gift, take no id column`;
        row.verdict = { ...row.verdict, remedy: { action, option: "column", values: ["id="] } };
      },
    },
    // A donor writes a check once, however long it then lies in a drawer.
    byCheck((gift) => keyWithDonor(gift, `${gift.cents}`)),
    byCheck((gift) => keyWithDonor(gift, "")),
    // Their name may be written otherwise.
    { ...byCheck(dayAndWorth), among: match.leftovers.filter(hasCheck), onNearDays: true },
  ];
}

function nameOf(gift: Gift): string {
  return ("payer" in gift && gift.payer?.name) || (gift.donor?.details.name ?? "");
}

function lastWord(name: string): string | undefined {
  return tellingWords(name).at(-1);
}

/** A row that has the amount of a gift, and differs from it in one thing only. */
export function sameAmountRules(match: GiftMatch): GiftRule[] {
  // On one day, a sheet may only have the way of paying wrong.
  const mayBeOne = (row: GiftRow, gift: StoredGift): boolean =>
    match.mayBeOne(row, gift) && (row.date === gift.date || !arePaidApart(row, gift));
  const isFromElsewhere = (row: GiftRow, gift: StoredGift): boolean =>
    mayBeOne(row, gift) && (row.date === gift.date || !match.cameInLikeFile(row, gift));
  // Bob in a sheet is Robert on PayPal, or pays through his wife's account.
  const isKin = (row: GiftRow, gift: StoredGift): boolean =>
    row.date === gift.date &&
    isPlatformId(row.ref) !== isPlatformId(gift.ref) &&
    lastWord(nameOf(row)) === lastWord(nameOf(gift));
  const otherDonor = match.suspect("donor", "whose donor may be the same one");
  const byName = (partOf: (name: string) => string | undefined): GiftRule => {
    const parts = new Map<string, string | undefined>();
    return {
      key(gift) {
        const name = nameOf(gift);
        if (!parts.has(name)) parts.set(name, partOf(name));
        return name === "" ? null : `${parts.get(name)} ${dayAndWorth(gift)}`;
      },
      fits: (row, gift) =>
        isFromElsewhere(row, gift) && (mayBeOneName(nameOf(row), nameOf(gift)) || isKin(row, gift)),
      paired: otherDonor,
    };
  };
  const otherDate = match.suspect("date", "which the book has from another source");
  return [
    {
      key: donorDayAndWorth,
      fits: mayBeOne,
      paired: match.suspect("source", "which came with another id or was paid in another way"),
    },
    // The name has been another donor's, as after a merge, though the email is new.
    {
      key: donorDayAndWorth,
      rowKey(row) {
        const donor = match.plan.directory.byName(row.payer?.name ?? "");
        return donor ? donorDayAndWorth({ ...row, donor }) : null;
      },
      fits: mayBeOne,
      paired: otherDonor,
    },
    byName(looseKey),
    byName(lastWord),
    byName((name) => tellingWords(name)[0]),
    {
      key: donorDayAndWorth,
      onNearDays: true,
      fits: (row, gift) =>
        (row.donor !== null || mayBeWithin(ANONYMOUS_DAYS, row, gift)) &&
        isFromElsewhere(row, gift),
      paired: otherDate,
    },
    { ...byName(lastWord), onNearDays: true, paired: otherDate },
    // Where just one of the two has a date, the donor and the amount are all there is to go by.
    {
      key: (gift) => gift.donor && keyWithDonor(gift, `${worthOf(gift)} ${gift.date === null}`),
      itemKey: (gift) => keyWithDonor(gift, `${worthOf(gift)} ${gift.date !== null}`),
      fits: mayBeOne,
      paired: otherDate,
    },
  ];
}
