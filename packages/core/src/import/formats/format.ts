import type { Reading, Skip } from "../../book/intake/entries.ts";
import type { ColumnField } from "../options.ts";
import type { Row } from "../row.ts";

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

export function skip(reason: string, ref?: string | null): Skip {
  return { kind: "skip", reason, ref };
}

export const OUR_PAYMENT = "our own payment, not a gift";
export const TRANSFER = "a bank transfer, not a gift";
export const REFUND_TO_US = "a refund to us, not a gift";
export const UNTIED_REFUND = "a refund that names no gift: if it was of one, record it yourself";
export const NO_MONEY = "no money changed hands";
