import type { Grid, GridRow } from "../grids/grid.ts";
import type { ColumnField } from "../options.ts";
import type { Meaning } from "../vocabulary/cells.ts";

/** Each role beside those that a user can choose, and what a report calls it. */
export const OTHER_ROLES = {
  account: "donor's id",
  aliases: "donor's other names",
  captured: "status",
  converted: "converted amount",
  convertedCurrency: "converted currency",
  convertedRefunded: "converted refund",
  deductible: "deductible amount",
  depositDate: "deposit's date",
  depositExpected: "deposit's expected sum",
  direction: "money in or out",
  disputed: "disputed amount",
  disputeStatus: "status",
  employer: "matching company",
  feeToAddBack: "fee",
  fundTreatment: "fund's tax treatment",
  group: "id that a gift shares with its fees",
  gross: "amount",
  fundAmounts: "amount for that fund",
  giftId: "id of the refunded gift",
  isRefund: "refund mark",
  isRefunded: "refund mark",
  kind: "kind",
  matched: "company's matching gift",
  mode: "test mark",
  organization: "organization",
  recipient: "name",
  recipientEmail: "email, for money going out",
  refundDate: "refund date",
  refunded: "refunded amount",
  refundId: "refund's id",
  spent: "money going out",
  time: "time of day",
  type: "type of row",
  zone: "time zone",
} as const;

export type Role = ColumnField | keyof typeof OTHER_ROLES;

/** Any of these can say who the donor is. */
export const NAME_ROLES: readonly Role[] = ["name", "first-name", "last-name", "organization"];

/** Where each role is. Of several columns the first that is filled counts, or all in an address. */
export type Columns = Partial<Record<Role, readonly number[]>>;

/** A column whose words can change what a row's money means. */
export interface MeaningColumn {
  readonly column: number;
  /** What a report calls it. None for a column that is only watched for a word such as "void". */
  readonly use?: string;
  /** What an empty cell says, where the others are ticked. */
  readonly ifEmpty?: Meaning;
  /** Whether it finds a word anywhere in a cell, so that a longer text is only suspect. */
  readonly isLoose?: boolean;
  meaningOf(text: string): Meaning | undefined;
}

/** The rows below a header, and what each of their columns holds. */
export interface Sheet {
  readonly grid: Grid;
  readonly headers: readonly string[];
  readonly columns: Columns;
  readonly meaningColumns: readonly MeaningColumn[];
  /** Whether it lists an account's payments as well as its gifts, as a bank's download does. */
  readonly isAccount: boolean;
  readonly hasBalance: boolean;
  /** Those that the lines above the header name. */
  readonly titleCurrencies: readonly string[];
  dataRows(): Iterable<GridRow>;
}
