import type { StatementQuery } from "../book/reports/statements.ts";
import type { Scope } from "../book/scope.ts";

function named(parts: readonly (string | number | undefined)[], ending: string): string {
  const words = parts.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${words.join("-")}.${ending}`;
}

function partsOf({ year, fiscalYear, from, to, fund }: Scope): (string | number | undefined)[] {
  return [year, fiscalYear && `FY${fiscalYear}`, from, to && `to ${to}`, fund];
}

/** A name says what the file is of, as in "report-2025-roof.html", so none is taken for another. */
export const fileNames = {
  backup: "kermis-backup.sqlite",
  export: (kind: string, scope: Scope = {}): string =>
    named(["kermis", kind, ...partsOf(scope)], "csv"),
  statements: (scope: StatementQuery, donor?: string): string =>
    named([scope.changed ? "corrected" : "", "statements", ...partsOf(scope), donor], "html"),
  page: (kind: string, subject: string): string => named([kind, subject.toLowerCase()], "html"),
};
