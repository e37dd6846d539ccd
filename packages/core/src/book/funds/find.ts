import { addTo } from "../../base/groups.ts";
import { listedUpTo, quote } from "../../base/text.ts";
import { folded } from "../../values/name.ts";
import type { TaxTreatment } from "../fields/treatment.ts";
import { NotFound } from "../storage/faults.ts";
import type { Sql } from "../storage/sqlite.ts";

// A fund is no row of its own, only a name that gifts share. New gifts get its one spelling, but
// older books hold several, so names are always compared without case or accents.

/** How the gifts with no fund are listed, and asked for. */
export const NO_FUND = "(no fund)";

export interface FundRecord {
  readonly fund: string;
  readonly gifts: number;
  readonly totalCents: number;
  /** For those of its gifts that have none of their own. */
  readonly taxTreatment: TaxTreatment;
}

export interface FundTotal {
  readonly fund: string | null;
  readonly totalCents: number;
}

export interface Fund extends FundRecord {
  readonly spellings: readonly string[];
}

const MOST_NAMED = 8;

/** Gives the treatment of a gift for this fund, as the funds now stand. */
export function treatmentsIn(
  sql: Sql,
): (fund: string | null, own?: TaxTreatment | null) => TaxTreatment {
  const byKey = new Map(sql.tuples<[string, TaxTreatment]>("key, treatment", "fund_treatments"));
  return (fund, own) => own ?? byKey.get(folded(fund ?? "")) ?? "deductible";
}

/** The book's funds, as of one moment. */
export class Funds {
  readonly #byKey = new Map<string, Fund>();
  readonly #renamed: ReadonlyMap<string, string>;

  constructor(sql: Sql) {
    const treatmentOf = treatmentsIn(sql);
    const alike = new Map<string, FundRecord[]>();
    for (const spelling of sql.all<FundRecord>(`
      SELECT fund, sum(gifts) AS gifts, sum(net) AS totalCents FROM day_totals
      WHERE fund != '' GROUP BY fund ORDER BY 2 DESC, 1`)) {
      addTo(alike, folded(spelling.fund), spelling);
    }
    for (const [key, records] of alike) {
      this.#byKey.set(key, {
        fund: records[0]?.fund ?? "",
        gifts: records.reduce((sum, { gifts }) => sum + gifts, 0),
        totalCents: records.reduce((sum, { totalCents }) => sum + totalCents, 0),
        taxTreatment: treatmentOf(key),
        spellings: records.map(({ fund }) => fund),
      });
    }
    this.#renamed = new Map(sql.tuples<[string, string]>("key, fund", "former_funds"));
  }

  /** In order of name. */
  all(): Fund[] {
    return [...this.#byKey.keys()].sort().map((key) => this.#byKey.get(key) as Fund);
  }

  /** The fund that has this name now. */
  named(name: string): Fund | undefined {
    return this.#byKey.get(folded(name));
  }

  /** The name that a gift for this fund gets: the fund's own spelling, or its new name. */
  spelling(name: string): string {
    const current = this.named(name) ? name : (this.#renamed.get(folded(name)) ?? name);
    return this.named(current)?.fund ?? current;
  }

  find(name: string): Fund {
    const found = this.named(this.spelling(name));
    if (found) return found;
    const known = listedUpTo(MOST_NAMED, this.all(), ({ fund }) => fund);
    const advice = known ? `The book has ${known}.` : "No gift has one yet.";
    throw new NotFound(`There is no fund ${quote(name)}. ${advice}`, "fund");
  }
}

export function listFunds(sql: Sql): FundRecord[] {
  return new Funds(sql).all().map(({ spellings, ...fund }) => fund);
}

/** For many gifts at once. A fund that the book lacks keeps the first spelling that it is given. */
export function fundSpeller(sql: Sql): (name: string) => string {
  const funds = new Funds(sql);
  const spellings = new Map<string, string>();
  return (name) => {
    const known = spellings.get(name);
    if (known !== undefined) return known;
    const spelling = spellings.get(folded(name)) ?? funds.spelling(name);
    spellings.set(name, spelling).set(folded(name), spelling);
    return spelling;
  };
}

/** Adds up the spellings of each fund. The largest comes first. */
export function byFund(
  sql: Sql,
  sums: readonly [fund: string | null, cents: number][],
): FundTotal[] {
  const funds = new Funds(sql);
  const totals = new Map<string | null, number>();
  for (const [spelling, cents] of sums) {
    const fund = spelling ? funds.spelling(spelling) : null;
    if (cents > 0) totals.set(fund, (totals.get(fund) ?? 0) + cents);
  }
  return Array.from(totals, ([fund, totalCents]) => ({ fund, totalCents })).sort(
    (a, b) => b.totalCents - a.totalCents,
  );
}
