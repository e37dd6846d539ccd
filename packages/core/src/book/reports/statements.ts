import { addTo } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted, listedUpTo } from "../../base/text.ts";
import { hasShortZip } from "../../values/address.ts";
import { formatMoney } from "../../values/money.ts";
import { folded } from "../../values/name.ts";
import { firstNameFirst, nameParts } from "../../values/name-parts.ts";
import type { Period } from "../../values/period.ts";
import { donorLabel, findDonor } from "../donors/find.ts";
import type { TaxTreatment } from "../fields/treatment.ts";
import { fundSpeller, treatmentsIn } from "../funds/find.ts";
import { inScope, type KnownScope, readScope, type Scope, STILL_STANDS } from "../scope.ts";
import { getSettings, isAmerican, type Settings, WORDINGS } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef } from "../types.ts";

type Text = string | null;

export interface StatedGift {
  readonly id: number;
  readonly date: string;
  readonly fund: Text;
  readonly treatment: TaxTreatment;
  /** What was paid, less what went back. */
  readonly net: number;
  readonly refunds: readonly { cents: number; date: Text; returned: number }[];
  readonly benefit: number;
  readonly benefitNote: Text;
  readonly inKind: Text;
  /** Printed only for stock, where it says which shares they were. */
  readonly note: Text;
}

export interface Statement {
  readonly id: number;
  readonly name: string;
  /** With the first name first. */
  readonly addressee: string;
  readonly address: Text;
  readonly gifts: readonly StatedGift[];
}

export interface StatementRun {
  readonly period: Period;
  readonly fund: Text;
  /** Set if it is for one donor only. */
  readonly donor: DonorRecord | null;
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

const ITS_REFUNDS = "FROM refunds WHERE gift_id = gifts.id";
/** The donor reports such a refund in its own year, so the gift stays on its statement. */
const REFUNDED_IN_LATER_YEAR = `EXISTS (SELECT 1 ${ITS_REFUNDS}
  AND NOT returned AND substr(date, 1, 4) > substr(gifts.date, 1, 4))`;

function sortKey(name: string, isOrganization: boolean): string {
  if (isOrganization) return folded(name).replace(/^the /, "");
  const { last, given } = nameParts(name);
  return folded(`${last} ${given.join(" ")}`);
}

function statementsIn(sql: Sql, scope: KnownScope, donor: DonorRecord | null): Statement[] {
  const where = inScope(scope)
    .add("donor_id IS NOT NULL")
    .add(`${STILL_STANDS} OR ${REFUNDED_IN_LATER_YEAR}`);
  if (donor) where.add("donor_id = ?", donor.id);
  const gifts = new Map<number, StatedGift[]>();
  const treatmentOf = treatmentsIn(sql);
  const fields = `'donorId', donor_id, 'id', id, 'date', date, 'fund', fund, 'own', tax_treatment,
    'net', cents - refunded, 'refunds', json((SELECT json_group_array(
      json_object('cents', cents, 'date', date, 'returned', returned) ORDER BY date) ${ITS_REFUNDS})),
    'benefit', ifnull(benefit, 0), 'benefitNote', benefit_note, 'inKind', in_kind, 'note', note`;
  type Row = StatedGift & { donorId: number; own: TaxTreatment | null };
  const from = `(SELECT * FROM gifts WHERE ${where} ORDER BY date, id) AS gifts`;
  for (const [gift] of sql.tuples<[Row]>(`json_object(${fields})`, from, ...where.values)) {
    addTo(
      gifts,
      gift.donorId,
      Object.assign(gift, { treatment: treatmentOf(gift.fund, gift.own) }),
    );
  }
  const givers = "donors WHERE id IN (SELECT value FROM json_each(?))";
  return sql
    .tuples<[number, string, Text, number]>(
      "id, name, address, organization",
      givers,
      JSON.stringify([...gifts.keys()]),
    )
    .map(([id, name, address, organization]) => {
      return {
        id,
        name,
        addressee: organization ? name : firstNameFirst(name),
        address,
        gifts: gifts.get(id) ?? [],
        key: sortKey(name, organization === 1),
      };
    })
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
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
    `${settings.statementText} ${settings.letterText}`,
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

export function gatherStatements(
  sql: Sql,
  given: Scope | string | number,
  ref?: DonorRef,
): StatementRun {
  const scope = readScope(sql, given);
  const { period, fund } = scope;
  if (!period) throw new Refusal("Say which period: a year, a fiscal year, or two dates.", "year");
  const donor = ref === undefined ? null : findDonor(sql, ref);
  const statements = statementsIn(sql, scope, donor);
  if (statements.length === 0) {
    const who = donor ? `${donor.name} gave nothing` : "No donor gave";
    const when = `${fund ? `to ${fund} ` : ""}${period.phrase}`;
    throw new Refusal(`${who} ${when}, so there is no statement. Try another period.`, "year");
  }
  const settings = getSettings(sql);
  const warnings = warningsOf(statements, undatedGifts(sql, scope, donor), settings);
  return { period, fund, donor, settings, statements, warnings };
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
