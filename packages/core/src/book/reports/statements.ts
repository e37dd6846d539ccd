import { addTo } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted, listedUpTo } from "../../base/text.ts";
import { formatMoney } from "../../donors/money.ts";
import { folded } from "../../donors/name.ts";
import { nameParts } from "../../donors/name-parts.ts";
import type { Period } from "../../donors/period.ts";
import { donorLabel, findDonor } from "../donors/find.ts";
import { inScope, type KnownScope, readScope, type Scope, STILL_STANDS } from "../scope.ts";
import { getSettings, type Settings, WORDINGS } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, DonorRef } from "../types.ts";

type Text = string | null;

export interface StatedGift {
  readonly id: number;
  readonly date: string;
  readonly fund: Text;
  /** What was paid, less refunds. */
  readonly net: number;
  readonly refunded: number;
  readonly benefit: number;
  readonly benefitNote: Text;
  readonly inKind: Text;
}

export interface Statement {
  readonly id: number;
  readonly name: string;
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

function sortKey(name: string, isOrganization: boolean): string {
  if (isOrganization) return folded(name).replace(/^the /, "");
  const { last, given } = nameParts(name);
  return folded(`${last} ${given.join(" ")}`);
}

function statementsIn(sql: Sql, scope: KnownScope, donor: DonorRecord | null): Statement[] {
  const where = inScope(scope).add(STILL_STANDS);
  if (donor) where.add("donor_id = ?", donor.id);
  const gifts = new Map<number, StatedGift[]>();
  type Row = [donor: number, id: number, string, Text, net: number, number, number, Text, Text];
  const columns =
    "donor_id, id, date, fund, cents - refunded, refunded, ifnull(benefit, 0), benefit_note, in_kind";
  for (const row of sql.tuples<Row>(
    columns,
    `(SELECT * FROM gifts WHERE ${where} ORDER BY date, id)`,
    ...where.values,
  )) {
    const [donorId, id, date, fund, net, refunded, benefit, benefitNote, inKind] = row;
    addTo(gifts, donorId, { id, date, fund, net, refunded, benefit, benefitNote, inKind });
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
  const undescribed = statements.flatMap(({ gifts }) =>
    gifts
      .filter(({ benefit, benefitNote }) => benefit > 0 !== Boolean(benefitNote))
      .map(({ id }) => `#${id}`),
  );
  const isOwnText = !["", ...Object.values(WORDINGS)].includes(settings.statementText);
  const hasBenefits = statements.some(({ gifts }) => gifts.some(({ benefit }) => benefit > 0));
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
    ...naming(unaddressed, "donor has no address", "donors have no address"),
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
