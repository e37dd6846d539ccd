import type { Reading } from "../../book/intake/entries.ts";
import type { Role } from "../columns/roles.ts";
import type { Row } from "../rows/row.ts";

export interface Format {
  /** It is in the JSON report, and in the ids that the book keeps: never change one. */
  readonly name: string;
  readonly label: string;
  /** `has` tells whether there is a column with any of the names, in any case or spacing. */
  recognizes(has: (...names: string[]) => boolean): boolean;
  /** The headers for each role, best first. */
  readonly headers: Partial<Record<Role, readonly string[]>>;
  /** Throws a Refusal for a row that is invalid. */
  read(row: Row): Reading;
}
