import { type Book, storeOf } from "../../book/book.ts";
import { describeRun } from "../../book/print/statements.ts";
import { gatherStatements, type StatedFund, statedFunds } from "../../book/reports/statements.ts";
import type { Scope } from "../../book/scope.ts";
import type { DonorRef } from "../../book/types.ts";

/** What to know before making statements. */
export function statementWarnings(
  book: Book,
  scope: Scope,
  donor?: DonorRef,
): { summary: string; warnings: readonly string[]; funds: StatedFund[] } {
  return storeOf(book).read((sql) => {
    const run = gatherStatements(sql, scope, donor);
    return { summary: describeRun(run), warnings: run.warnings, funds: statedFunds(sql, run) };
  });
}
