import type { Row } from "../../book/sources/rows.ts";
import type { Verdict } from "../../book/sources/verdicts.ts";
import type { Column } from "../guess/survey.ts";
import type { DateOrder } from "../options.ts";
import type { Habits } from "../read/cells.ts";
import type { Line } from "../read/line.ts";
import type { Columns, Role } from "../recipe.ts";
import type { Meaning } from "../vocabulary/cells.ts";

/** What a line is: one row, several, or only the verdict that skips it. */
export type Reading = Row | Row[] | Verdict;

// Why lines of any format are skipped.
export const REFUND_TO_US = "a refund to us, not a gift";
export const UNTIED_REFUND = "a refund that names no gift: if it was of one, record it yourself";
export const NO_MONEY = "no money changed hands";

/** All that is particular to one platform's download. */
export interface Format extends Habits {
  readonly label: string;
  /** `has` tells whether there is a column with any of the names, in any case or spacing. */
  recognizes(has: (...names: string[]) => boolean): boolean;
  /** The headers for each role, best first. */
  readonly headers: Partial<Record<Role, readonly string[]>>;
  /**
   * By role, what its words mean, in lower case and without punctuation. The first that fits counts.
   * A line that they say is no gift is skipped, and one with another status or type is in doubt.
   */
  readonly words?: Partial<Record<Role, Partial<Record<Meaning, RegExp>>>>;
  /** Throws a Refusal for an invalid line. Without it, the rest is guessed and read as in any sheet. */
  read?(line: Line): Reading;

  readonly dateOrder?: DateOrder;
  /** Whether a time that names no zone is in UTC. */
  readonly isUtc?: boolean;
  /** Whether a file with no ids is a list of donors, which needs no amount or date. */
  readonly mayBeOfDonors?: boolean;
  /** Changes the roles that the headers gave, by what the columns hold. */
  refine?(found: Columns, columns: readonly Column[]): Columns;
}

/** Any other file. */
export const sheet: Format = {
  name: "sheet",
  label: "a plain sheet",
  recognizes: () => true,
  headers: {},
};
