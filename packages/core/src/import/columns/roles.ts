import type { Grid, GridRow } from "../grids/grid.ts";
import type { ColumnField } from "../options.ts";

/** What a column can hold: those that a user can choose, and those that only some formats have. */
export type Role =
  | ColumnField
  | "account"
  | "aliases"
  | "captured"
  | "direction"
  | "disputed"
  | "disputeStatus"
  | "giftId"
  | "isRefund"
  | "isRefunded"
  | "kind"
  | "organization"
  | "recipient"
  | "refundDate"
  | "refunded"
  | "refundId"
  | "type"
  | "zone";

/** Any of these can say who the donor is. */
export const NAME_ROLES: readonly Role[] = ["name", "first-name", "last-name", "organization"];

/** Where each role is. Of several columns the first that is filled counts, or all in an address. */
export type Columns = Partial<Record<Role, readonly number[]>>;

/** The rows below a header, and what each of their columns holds. */
export interface Sheet {
  readonly grid: Grid;
  readonly headers: readonly string[];
  readonly columns: Columns;
  dataRows(): Iterable<GridRow>;
}
