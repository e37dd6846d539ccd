import type { FormerEntry, Reading } from "../../book/intake/entries.ts";
import type { Column } from "../columns/profile.ts";
import type { Columns, Role } from "../columns/roles.ts";
import type { Habits } from "../rows/cells.ts";
import type { Row } from "../rows/row.ts";

export type FormerReading = FormerEntry & { readonly kind: "former" };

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
  read(row: Row): Reading | FormerReading;
}
