import { Refusal } from "../../base/refusal.ts";
import { counted, listed } from "../../base/text.ts";
import { futureWarning } from "../../values/date.ts";
import { moneyIn } from "../donors/standing.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { readTreatment, TREATMENT_LABELS } from "../fields/treatment.ts";
import { Funds, NO_FUND, treatmentsIn } from "../funds/find.ts";
import { checkingBenefits } from "../funds/treatments.ts";
import { readTypedDate } from "../settings.ts";
import { changeManyGifts } from "../storage/bulk.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { OTHER_PARTS } from "./checks.ts";
import { startDeposit } from "./deposits.ts";
import { conditionsOf, type GiftQuery } from "./query.ts";

/** What to set on many gifts. Text is as typed, and an empty one clears. */
export interface GiftChanges {
  readonly fund?: string;
  readonly date?: string;
  readonly deposit?: string;
  readonly taxTreatment?: string;
  readonly anonymous?: boolean;
}

interface Setting {
  readonly column: string;
  readonly value: string | null;
  /** As in "the fund to Roof". */
  readonly words: string;
}

const AMONG = "id IN (SELECT value FROM json_each(?))";

function settingsOf(
  sql: Sql,
  { fund, date, deposit, taxTreatment, anonymous }: GiftChanges,
): Setting[] {
  const settings: Setting[] = [];
  const add = (
    column: string,
    what: string,
    value: string | null,
    shown = value ?? "none",
  ): void => {
    settings.push({ column, value, words: `the ${what} to ${shown}` });
  };
  if (anonymous) add("donor_id", "donor", null, "anonymous");
  if (date !== undefined) add("date", "date", readTypedDate(sql, date));
  if (fund !== undefined) {
    const name = fund.trim() === NO_FUND ? null : GIFT_FIELDS.readOne("fund", fund);
    add("fund", "fund", name && new Funds(sql).spelling(name));
  }
  if (deposit !== undefined) add("deposit", "deposit", GIFT_FIELDS.readOne("deposit", deposit));
  if (taxTreatment !== undefined) {
    const own = readTreatment(taxTreatment);
    add("tax_treatment", "tax treatment", own, own ? `"${TREATMENT_LABELS[own]}"` : "their fund's");
  }
  if (settings.length > 0) return settings;
  throw new Refusal(
    "Say what to change: the fund, the date, the deposit, the tax treatment or the donor.",
  );
}

interface Planned {
  readonly settings: readonly Setting[];
  /** Of the gifts that would change, as JSON. */
  readonly ids: string;
  /** Of the other parts of their checks, which take a new date with them. */
  readonly parts: string;
  readonly gifts: number;
  readonly latest: string | null;
  /** As in "the fund to Roof on 12 gifts, $300.00 in all". */
  readonly words: string;
  /** What the treasurer may not have meant. */
  readonly warnings: readonly string[];
}

export function checkFiltered(sql: Sql, query: GiftQuery): void {
  if (!conditionsOf(sql, query).isEmpty) return;
  throw new Refusal(
    "Say which gifts first: those of a period, a fund, a deposit, a donor or a search.",
  );
}

/** A gift that has no treatment of its own takes that of the fund that it is moved to. */
function treatmentWarnings(sql: Sql, ids: string, settings: readonly Setting[]): string[] {
  const [fund, own] = ["fund", "tax_treatment"].map((name) =>
    settings.find(({ column }) => column === name),
  );
  if (!fund || own) return [];
  const treatmentOf = treatmentsIn(sql);
  const after = treatmentOf(fund.value);
  const gifts = sql
    .tuples<[string | null]>("fund", `gifts WHERE ${AMONG} AND tax_treatment IS NULL`, ids)
    .filter(([before]) => treatmentOf(before) !== after);
  const warning = `Warning: by their new fund, the tax treatment of ${counted(gifts.length, "gift")} becomes "${TREATMENT_LABELS[after]}".`;
  return gifts.length > 0 ? [warning] : [];
}

function yearWarnings(sql: Sql, ids: string, settings: readonly Setting[]): string[] {
  const year = settings.find(({ column }) => column === "date")?.value?.slice(0, 4);
  const gifts = year
    ? sql.number(`SELECT count(*) FROM gifts WHERE ${AMONG} AND substr(date, 1, 4) != ?`, ids, year)
    : 0;
  return gifts > 0
    ? [`Warning: that moves ${counted(gifts, "gift")} from another year's statements to ${year}.`]
    : [];
}

export function planChanges(sql: Sql, query: GiftQuery, changes: GiftChanges): Planned {
  checkFiltered(sql, query);
  const settings = settingsOf(sql, changes);
  const where = conditionsOf(sql, query).add(
    settings.map(({ column }) => `${column} IS NOT ?`).join(" OR "),
    ...settings.map(({ value }) => value),
  );
  const { cents, ...found } = sql.first(
    `SELECT json_group_array(id) AS ids, count(*) AS gifts, total(cents - refunded) AS cents, max(date) AS latest
     FROM gifts WHERE ${where}`,
    ...where.values,
  ) as Pick<Planned, "ids" | "gifts" | "latest"> & { cents: number };
  const what = listed(
    settings.map(({ words }) => words),
    "and",
  );
  const date = settings.find(({ column }) => column === "date")?.value;
  const moving = `gifts WHERE id IN (${OTHER_PARTS}) AND date IS NOT ?2`;
  const parts = date ? sql.tuples<[number]>("id", moving, found.ids, date).flat() : [];
  const alike = `, and the date on ${counted(parts.length, "other part")} of the same checks`;
  return {
    ...found,
    parts: JSON.stringify(parts),
    warnings: [treatmentWarnings, yearWarnings].flatMap((of) => of(sql, found.ids, settings)),
    settings,
    words: `${what} on ${counted(found.gifts, "gift")}, ${moneyIn(sql, cents)} in all${parts.length > 0 ? alike : ""}`,
  };
}

function checkBeforeRefunds(sql: Sql, ids: string, date: string): void {
  const refund = sql.first<{ id: number; date: string }>(
    `SELECT gift_id AS id, date FROM refunds WHERE gift_${AMONG} AND date < ? ORDER BY date LIMIT 1`,
    ids,
    date,
  );
  if (!refund) return;
  throw new Refusal(
    `Gift #${refund.id} cannot come after its refund. Use ${refund.date} or earlier.`,
    "date",
  );
}

export function editGifts(sql: Sql, query: GiftQuery, changes: GiftChanges): Outcome {
  const { settings, ids, parts, gifts, latest, words, warnings } = planChanges(sql, query, changes);
  if (gifts === 0)
    return {
      summary: "Nothing was changed: no gift fits, or they all say that already.",
      details: [],
    };
  const row = Object.fromEntries(settings.map(({ column, value }) => [column, value]));
  if (row.date) {
    for (const some of [ids, parts]) checkBeforeRefunds(sql, some, row.date);
    sql.run(`UPDATE gifts SET date = ? WHERE ${AMONG}`, row.date, parts);
  }
  if (row.deposit) startDeposit(sql, row.deposit, row.date ?? latest);
  const isNewFund = row.fund && !new Funds(sql).named(row.fund);
  const update = `UPDATE gifts SET ${Object.keys(row).map((column) => `${column} = ?`)} WHERE ${AMONG}`;
  const change = (): number => sql.run(update, ...Object.values(row), ids);
  checkingBenefits(sql, "taxTreatment", () => changeManyGifts(sql, gifts, change, () => {}));
  const remarks = [
    ...futureWarning(row.date ?? null),
    ...(isNewFund ? [`${row.fund} is a new fund.`] : []),
  ];
  return {
    summary: `Set ${words}.`,
    details: [...warnings, ...remarks, "One undo takes it all back."],
  };
}
