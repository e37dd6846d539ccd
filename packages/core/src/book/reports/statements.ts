import { groupedBy } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted, listedUpTo } from "../../base/text.ts";
import { hasShortZip } from "../../values/address.ts";
import { longDate } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import { folded } from "../../values/name.ts";
import { firstNameFirst, nameParts } from "../../values/name-parts.ts";
import { type Period, periodOf } from "../../values/period.ts";
import { type Addressee, addressees, type Corrected, correctedDonors } from "../closing/changes.ts";
import { type Closing, closingOf } from "../closing/close.ts";
import { donorLabel, findDonor } from "../donors/find.ts";
import { describePledge, listPledges } from "../donors/pledges.ts";
import type { TaxTreatment } from "../fields/treatment.ts";
import { fundSpeller, treatmentsIn } from "../funds/find.ts";
import { findDeposit } from "../gifts/deposits.ts";
import { isOnStatement, isThanked, type StatedGift, statedGifts } from "../gifts/stated.ts";
import {
  daysOf,
  inScope,
  type KnownScope,
  readScope,
  type Scope,
  STILL_STANDS,
  scopeLabel,
} from "../scope.ts";
import { getSettings, isAmerican, type Settings, WORDINGS } from "../settings.ts";
import type { Conditions } from "../storage/clauses.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef } from "../types.ts";

type Text = string | null;

export interface StatementQuery extends Scope {
  /** Only for those whose statement reads otherwise than when the period was closed. */
  readonly changed?: boolean;
}

export interface LetterQuery extends Scope {
  readonly deposit?: string;
}

/** One donor's part of the statements, or of the letters. */
export interface Statement extends Partial<Pick<Corrected, "replaces">> {
  readonly id: number;
  readonly name: string;
  /** With the first name first. */
  readonly addressee: string;
  readonly address: Text;
  readonly gifts: readonly StatedGift[];
  /** A line for each. */
  readonly pledges: readonly string[];
}

export interface LetterRun extends Pick<StatementRun, "settings" | "warnings"> {
  /** As in "deposit 2026-03-01". */
  readonly subject: string;
  readonly letters: readonly Statement[];
}

export interface StatementRun {
  readonly period: Period;
  readonly fund: Text;
  /** Set if it is for one donor only. */
  readonly donor: DonorRecord | null;
  /** Set if they are corrected ones. */
  readonly closing?: Closing;
  readonly settings: Settings;
  /** In order of last name. */
  readonly statements: readonly Statement[];
  /** What to put right before they are posted. */
  readonly warnings: readonly string[];
}

const MOST_NAMED = 40;
const CHECK_OWN_TEXT =
  "Where a donor got something back, your own sentence on goods and services is said only of their other gifts. Read one such statement.";

const CHECK_OWN_CLAIM =
  "Your own text speaks of deducting, and gifts to you are not deductible. Read it in the settings.";

function sortKey(name: string, isOrganization: boolean): string {
  if (isOrganization) return folded(name).replace(/^the /, "");
  const { last, given } = nameParts(name);
  return folded(`${last} ${given.join(" ")}`);
}

function giftsByDonor(
  sql: Sql,
  where: Conditions,
  donor: DonorRecord | null,
  isListed: (gift: StatedGift) => boolean,
): Map<number | null, StatedGift[]> {
  where.add(donor ? `donor_id = ${donor.id}` : "donor_id IS NOT NULL");
  return groupedBy(statedGifts(sql, where).filter(isListed), ({ donorId }) => donorId);
}

/** In order of last name. */
function addressed(
  donors: Iterable<Addressee>,
  gifts: ReadonlyMap<number | null, StatedGift[]>,
  pledgesOf: (id: number) => string[] = () => [],
): Statement[] {
  return Array.from(donors, (donor) => ({
    ...donor,
    addressee: donor.organization ? donor.name : firstNameFirst(donor.name),
    gifts: gifts.get(donor.id) ?? [],
    pledges: pledgesOf(donor.id),
    key: sortKey(donor.name, donor.organization === 1),
  })).sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
}

function undatedGifts(sql: Sql, scope: KnownScope, donor: DonorRecord | null): string[] {
  const where = inScope({ ...scope, period: null }).add(`date IS NULL AND ${STILL_STANDS}`);
  if (donor) where.add("donor_id = ?", donor.id);
  const { currency } = getSettings(sql);
  return sql
    .tuples<[number, string, number]>(
      "gifts.id, name, cents - refunded",
      `gifts JOIN donors ON donors.id = donor_id WHERE ${where}`,
      ...where.values,
    )
    .map(
      ([id, name, net]) =>
        `#${id} (${net > 0 ? formatMoney(net, currency) : "in kind"} from ${name})`,
    );
}

function naming(items: readonly string[], one: string, many: string): string[] {
  const named = listedUpTo(MOST_NAMED, items, (item) => item);
  return named ? [`${counted(items.length, one, many)}: ${named}.`] : [];
}

function warningsOf(
  statements: readonly Statement[],
  undated: readonly string[],
  settings: Settings,
): string[] {
  const unaddressed = statements.filter(({ address }) => address === null).map(donorLabel);
  const misaddressed = statements
    .filter(({ address }) => isAmerican(settings) && hasShortZip(address ?? ""))
    .map(donorLabel);
  const giftsThat = (test: (gift: StatedGift) => boolean): string[] =>
    statements.flatMap(({ gifts }) => gifts.filter(test).map(({ id }) => `#${id}`));
  const undescribed = giftsThat(({ benefit, benefitNote }) => benefit > 0 !== Boolean(benefitNote));
  const unnamed = giftsThat(
    ({ treatment, note, inKind }) => treatment === "stock" && !note && !inKind,
  );
  const valued = giftsThat(
    ({ treatment, note, inKind }) => treatment === "stock" && !inKind && /\p{Sc}/u.test(note ?? ""),
  );
  const goods = giftsThat(({ treatment, inKind }) => treatment === "not-deductible" && !!inKind);
  const [zip, apart] = [
    "a ZIP code of four digits, which may have lost a 0 in front",
    "listed as no contribution, which is wrong for a donated prize",
  ];
  const priced = "a value in the note, which is printed and should have none";
  const isOwnText = !["", ...Object.values(WORDINGS)].includes(settings.statementText);
  const hasBenefits = statements.some(({ gifts }) => gifts.some(({ benefit }) => benefit > 0));
  const claims = /(?<!not (tax.)?|non-?)deduct/i.test(
    `${settings.statementText} ${settings.letterText} ${settings.thanksText}`,
  );
  const lacking = "the value or the description of what was received in return";
  const unset = {
    "They have a blank for your organization's name. Set it in the settings.":
      settings.organizationName,
    "They do not say that nothing was given in return. Set the sentence in the settings.":
      settings.statementText,
  };
  return [
    ...Object.entries(unset).flatMap(([warning, value]) => (value ? [] : [warning])),
    ...(isOwnText && hasBenefits ? [CHECK_OWN_TEXT] : []),
    ...(claims && settings.deductible === "no" ? [CHECK_OWN_CLAIM] : []),
    ...naming(unaddressed, "donor has no address", "donors have no address"),
    ...naming(misaddressed, `donor has ${zip}`, `donors have ${zip}`),
    ...naming(
      unnamed,
      "gift of stock has no note on what it was",
      "gifts of stock have no note on what they were",
    ),
    ...naming(valued, `gift of stock has ${priced}`, `gifts of stock have ${priced}`),
    ...naming(goods, `gift in kind is ${apart}`, `gifts in kind are ${apart}`),
    ...naming(undated, "undated gift is left out", "undated gifts are left out"),
    ...naming(undescribed, `gift lacks ${lacking}`, `gifts lack ${lacking}`),
  ];
}

function closingFor(sql: Sql, period: Period, fund: Text): Closing {
  const closing = closingOf(sql, period);
  if (fund) throw new Refusal("A corrected statement is of all funds. Leave the fund out.", "fund");
  if (closing) return closing;
  throw new Refusal(
    `Nothing can be corrected for ${period.label}, since it has not been closed.`,
    "year",
  );
}

function nothingFrom(donor: DonorRecord | null, when: string, what: string): Refusal {
  const who = donor ? `${donor.name} gave nothing` : "No donor gave";
  return new Refusal(`${who} ${when}, so there is no ${what}. Try another period.`, "year");
}

export function gatherStatements(
  sql: Sql,
  given: StatementQuery | string | number,
  ref?: DonorRef,
): StatementRun {
  const [scope, settings] = [readScope(sql, given), getSettings(sql)];
  const { fund } = scope;
  if (!scope.period)
    throw new Refusal("Say which period: a year, a fiscal year, or two dates.", "year");
  const [from, to] = daysOf(scope.period);
  const period =
    scope.period.from && scope.period.to && !scope.period.year
      ? periodOf({ from, to }, settings.fiscalStart)
      : scope.period;
  const donor = ref === undefined ? null : findDonor(sql, ref);
  const closing =
    typeof given === "object" && given.changed ? closingFor(sql, period, fund) : undefined;
  const gifts = giftsByDonor(sql, inScope(scope), donor, isOnStatement);
  if (gifts.size === 0 && !closing)
    throw nothingFrom(donor, `${fund ? `to ${fund} ` : ""}${period.phrase}`, "statement");
  const donors = closing
    ? correctedDonors(sql, closing).filter(({ id }) => id === (donor?.id ?? id))
    : addressees(sql, [...gifts.keys()]).values();
  const query = { from: period.from ?? "", to: period.to ?? "", fund: fund ?? "" };
  const pledges = groupedBy(listPledges(sql, query, to), ({ donorId }) => donorId);
  const statements = addressed(donors, gifts, (id) =>
    (pledges.get(id) ?? []).map(
      (it) => describePledge(sql, it) + (it.to > to ? `, as of ${longDate(to)}` : ""),
    ),
  );
  const warnings = warningsOf(statements, undatedGifts(sql, scope, donor), settings);
  return { period, fund, donor, closing, settings, statements, warnings };
}

export function gatherLetters(
  sql: Sql,
  { deposit, ...given }: LetterQuery,
  ref?: DonorRef,
): LetterRun {
  const [scope, settings] = [readScope(sql, given), getSettings(sql)];
  if (!scope.period && !deposit)
    throw new Refusal("Say which gifts: those of a period, or of a deposit.", "year");
  const [where, donor] = [inScope(scope), ref === undefined ? null : findDonor(sql, ref)];
  if (deposit) where.add("deposit = ?", findDeposit(sql, deposit).name);
  const gifts = giftsByDonor(sql, where, donor, isThanked);
  if (gifts.size === 0)
    throw nothingFrom(donor, scope.period?.phrase ?? "in that deposit", "letter");
  const letters = addressed(addressees(sql, [...gifts.keys()]).values(), gifts);
  const subject = [deposit && `deposit ${deposit}`, scopeLabel(scope), donor && donorLabel(donor)];
  const warnings = warningsOf(letters, [], settings);
  return { subject: subject.filter(Boolean).join(", "), settings, letters, warnings };
}

export interface StatedFund {
  readonly fund: Text;
  readonly taxTreatment: TaxTreatment;
  /** Whether these gifts have that treatment of their own, and their fund has another. */
  readonly isOwn: boolean;
  readonly totalCents: number;
}

/** The money on the statements, by fund and treatment, so that a wrong one is seen. */
export function statedFunds(sql: Sql, { statements }: StatementRun): StatedFund[] {
  const [spell, treatmentOf] = [fundSpeller(sql), treatmentsIn(sql)];
  const totals = new Map<string, StatedFund>();
  for (const { fund: spelling, treatment, net } of statements.flatMap(({ gifts }) => gifts)) {
    const fund = spelling && spell(spelling);
    const key = `${fund ?? ""}\t${treatment}`;
    totals.set(key, {
      fund,
      taxTreatment: treatment,
      isOwn: treatment !== treatmentOf(fund),
      totalCents: net + (totals.get(key)?.totalCents ?? 0),
    });
  }
  return [...totals.keys()].sort().map((key) => totals.get(key) as StatedFund);
}
