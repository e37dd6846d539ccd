import type { GiftRow } from "../book/sources/rows.ts";
import type { ColumnField, DateOrder, Decimal } from "./options.ts";
import type { Meaning } from "./vocabulary/cells.ts";

// All guessing ends in a recipe, which is plain data. Reading only follows it.

/** The roles besides a gift's and a donor's own fields, and what a preview calls each. */
export const OTHER_ROLES = {
  account: "donor's id",
  aliases: "donor's other names",
  converted: "amount in the book's currency",
  convertedCurrency: "currency of that amount",
  deductible: "deductible amount",
  "donor-number": "donor's number",
  fundAmounts: "gift of its own",
  giftId: "id of the refunded gift",
  group: "id that a gift shares with its fees",
  ignore: "not taken",
  kind: "kind of donor",
  middleName: "middle name",
  month: "month",
  "money-out": "money going out",
  monthDay: "day of the month",
  organization: "organization",
  refundDate: "refund date",
  refunded: "refunded amount",
  suffix: "name's suffix",
  time: "time of day",
  type: "type of row",
  year: "year",
  zone: "time zone",
} as const;

/** A format names any role that it alone has, as in "its recipient". */
export type Role = ColumnField | keyof typeof OTHER_ROLES | `its ${string}`;

/** Any of these can say who the donor is. */
export const NAME_ROLES: readonly Role[] = ["name", "first-name", "last-name", "organization"];

/** Where each role is. Of several columns the first that is filled counts, or all in an address. */
export type Columns = Partial<Record<Role, readonly number[]>>;

/** A column whose words say what a row's money is. */
export interface Words {
  readonly column: number;
  /** What a preview calls it. None for a column that has a role, or only a stray "void". */
  readonly use?: string;
  /** By each text that the column has, unless it means nothing. */
  readonly meanings: Readonly<Record<string, Meaning>>;
  /** The texts that only have a known word among others, which drops no gift unasked. */
  readonly suspect: readonly string[];
}

/** One of several columns of amounts, with what its header says of the gifts below it. */
export interface Part extends Partial<Pick<GiftRow, "date" | "fund" | "method" | "note">> {
  readonly column: number;
  /** Where each row has its own year. 13 is January of the next. */
  readonly month?: number;
}

export interface Recipe {
  readonly format: string;
  /** 0 if the columns have no names. */
  readonly headerRow: number;
  readonly headers: readonly string[];
  readonly columns: Columns;
  readonly words: readonly Words[];
  readonly parts: readonly Part[];
  /** None if no date can be read two ways. */
  readonly dateOrder?: DateOrder;
  /** For dates that have none. */
  readonly year?: number;
  /** Whether a time that names no zone is in UTC. */
  readonly isUtc: boolean;
  readonly decimal: Decimal;
  /** By column, what its header says to multiply by. */
  readonly scales: readonly number[];
  /** What the amount's header or the title names, for a row that names no currency. */
  readonly currencies: readonly string[];
  /** Whether it lists an account's payments as well as its gifts, as a bank's download does. */
  readonly isAccount: boolean;
  readonly hasBalance: boolean;
  /** Whether each donor's name is on a line of its own, above their gifts. */
  readonly hasNamesAbove: boolean;
}

export function roleOf({ columns }: Pick<Recipe, "columns">, column: number): Role | undefined {
  return (Object.keys(columns) as Role[]).find((role) => columns[role]?.includes(column));
}

export function roleInWords(role: Role): string {
  const named: Partial<Record<Role, string>> = OTHER_ROLES;
  return named[role] ?? role.replace(/^its /, "").replace("-", " ");
}

/** What a column is taken as, in words. */
export function useOf(recipe: Recipe, column: number): string | undefined {
  const role = roleOf(recipe, column);
  if (role) return role === "ignore" ? undefined : roleInWords(role);
  const { use, meanings = {} } = recipe.words.find((words) => words.column === column) ?? {};
  return use ?? (Object.values(meanings).some((it) => it !== "odd") ? "mark on a row" : undefined);
}
