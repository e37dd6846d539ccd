import type { Row } from "../../book/sources/rows.ts";
import type { Verdict } from "../../book/sources/verdicts.ts";
import type { Grid, GridRow } from "../grids/grid.ts";
import type { DateOrder } from "../options.ts";
import type { Columns, Role } from "../recipe.ts";
import type { Meaning } from "../vocabulary/cells.ts";
import type { Notation } from "./cells.ts";
import type { FileLine } from "./line.ts";

/** What a line is: one row, several, or only the verdict that skips it. */
export type LineResult = Row | Row[] | Verdict;

// Why lines of any format are skipped.
export const REFUND_TO_US = "a refund to us, not a gift";
export const UNTIED_REFUND = "a refund that names no gift: if it was of one, record it yourself";
export const NO_MONEY = "no money changed hands";

/** A column's header in lower case, and its first cells. */
export interface Sample {
  readonly words: string;
  readonly cells: readonly string[];
  /** Each of those once. */
  readonly values: readonly string[];
}

/** All that is particular to one platform's download. */
export interface Format extends Notation {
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
  read?(line: FileLine): LineResult;

  readonly dateOrder?: DateOrder;
  /** Whether a time that names no zone is in UTC. */
  readonly isUtc?: boolean;
  /** Whether a file with no ids is a list of donors, which needs no amount or date. */
  readonly mayBeOfDonors?: boolean;
  /** Changes the roles that the headers gave, by what the columns hold. */
  refine?(found: Columns, columns: readonly Sample[]): Columns;
}

/** The row that names a file's columns, and the format that it shows. */
export interface Header {
  readonly grid: Grid;
  /** 0 if the columns have no names. */
  readonly line: number;
  /** Each once: a second "Amount" is "Amount (2)", and one that is blank "Column C". */
  readonly headers: readonly string[];
  readonly format: Format;
  /** The rows above it, and the first below it. */
  readonly above: readonly GridRow[];
  readonly sample: readonly GridRow[];
  /** How sure it is to be the header. */
  readonly score: number;
}

/** Any other file. */
export const sheet: Format = {
  name: "sheet",
  label: "a plain sheet",
  recognizes: () => true,
  headers: {},
};
