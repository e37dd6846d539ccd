import type { Field, Values } from "../../base/fields.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { describeRun, printStatements, type Statements } from "../../book/print/statements.ts";
import {
  gatherStatements,
  type StatedFund,
  type StatementQuery,
  statedFunds,
} from "../../book/reports/statements.ts";
import { deductibleQuestion } from "../../book/settings.ts";
import type { DonorRef } from "../../book/types.ts";
import { scopeFields, scopeOf } from "../filters/scope.ts";
import { BOOK } from "../words.ts";

interface CheckedStatements {
  readonly summary: string;
  readonly count: number;
  readonly warnings: readonly string[];
  /** What must be answered before they can be printed. */
  readonly question: string | undefined;
  readonly fundsIntro: string;
  readonly funds: StatedFund[];
  /** The very statements that were checked, whatever the book says by now. */
  print(): Statements;
}

export const ONE_DONOR: Field = {
  name: "donor",
  label: "Only this donor (optional)",
  value: "",
  kind: "donor",
};

const WHOSE = [
  { value: "", label: "Everyone who gave" },
  { value: "yes", label: "Only corrections, since it was closed" },
];

export function statementFields(book: Book): Field[] {
  const scope = scopeFields(book).map((it) => (it.name === "fund" ? { ...it, extra: true } : it));
  return [...scope, ONE_DONOR, { name: "changed", label: "For", value: "", options: WHOSE }];
}

export function statementQuery(values: Values): StatementQuery {
  return { ...scopeOf(values), changed: Boolean(values.changed) };
}

export function needsTaxStatus(book: Book): boolean {
  return deductibleQuestion(book.settings()) !== undefined;
}

/** What to know before making statements. */
export function statementWarnings(
  book: Book,
  scope: StatementQuery,
  donor?: DonorRef,
): CheckedStatements {
  return storeOf(book).read((sql) => {
    const run = gatherStatements(sql, scope, donor);
    return {
      summary: describeRun(run),
      count: run.statements.length,
      warnings: run.warnings,
      question: deductibleQuestion(run.settings),
      fundsIntro: run.settings.deductible === "no" ? BOOK.noDeduction : BOOK.treatmentsIntro,
      funds: statedFunds(sql, run),
      print: () => printStatements(run),
    };
  });
}
