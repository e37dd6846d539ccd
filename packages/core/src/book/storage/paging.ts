import { readWholeNumber } from "../../base/fields.ts";
import type { Paging } from "../types.ts";

const NO_LIMIT = -1;

/** The values for `LIMIT ? OFFSET ?`. */
export function windowOf({ limit, offset = 0 }: Paging): [limit: number, offset: number] {
  if (limit === undefined) return [NO_LIMIT, offset];
  const rule = { what: "The limit", least: 1, most: 1_000_000_000, field: "limit" };
  return [readWholeNumber(limit, rule), offset];
}
