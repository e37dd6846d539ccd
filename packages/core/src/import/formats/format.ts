import type { DonorRow, MoneyRow } from "../../book/sources/rows.ts";
import type { Verdict } from "../../book/sources/verdicts.ts";
import type { Column } from "../columns/profile.ts";
import type { Columns, Role } from "../columns/roles.ts";
import type { Habits } from "../rows/habits.ts";
import type { Line } from "../rows/line.ts";

/** What a line is. One that is no gift, refund or donor gives only the verdict that skips it. */
export type Reading = MoneyRow | DonorRow | Verdict;

// Why lines of any format are skipped.
export const TRANSFER = "a bank transfer, not a gift";
export const REFUND_TO_US = "a refund to us, not a gift";
export const UNTIED_REFUND = "a refund that names no gift: if it was of one, record it yourself";
export const NO_MONEY = "no money changed hands";
export const A_TEST = "a test, not a gift";

export interface Format extends Habits {
  readonly label: string;
  /** `has` tells whether there is a column with any of the names, in any case or spacing. */
  recognizes(has: (...names: string[]) => boolean): boolean;
  /** The headers for each role, best first. */
  readonly headers: Partial<Record<Role, readonly string[]>>;
  /** Headers that the format accounts for in its own way. */
  readonly otherHeaders?: readonly string[];
  /** Changes the roles that the headers gave, by what the columns hold. */
  refine?(found: Columns, columns: readonly Column[]): Columns;
  /** Throws a Refusal for a row that is invalid. */
  read(line: Line): Reading;
}
