import { type Book, storeOf } from "../../book/book.ts";
import { describeRun, printStatements, type Statements } from "../../book/print/statements.ts";
import { gatherStatements, type StatedFund, statedFunds } from "../../book/reports/statements.ts";
import type { Scope } from "../../book/scope.ts";
import { deductibleQuestion } from "../../book/settings.ts";
import type { DonorRef } from "../../book/types.ts";
import { BOOK } from "../words.ts";

interface CheckedStatements {
  readonly summary: string;
  readonly warnings: readonly string[];
  /** What must be answered before they can be printed. */
  readonly question: string | undefined;
  readonly fundsIntro: string;
  readonly funds: StatedFund[];
  /** The very statements that were checked, whatever the book says by now. */
  print(): Statements;
}

/** What to know before making statements. */
export function statementWarnings(book: Book, scope: Scope, donor?: DonorRef): CheckedStatements {
  return storeOf(book).read((sql) => {
    const run = gatherStatements(sql, scope, donor);
    return {
      summary: describeRun(run),
      warnings: run.warnings,
      question: deductibleQuestion(run.settings),
      fundsIntro: run.settings.deductible === "no" ? BOOK.noDeduction : BOOK.treatmentsIntro,
      funds: statedFunds(sql, run),
      print: () => printStatements(run),
    };
  });
}
