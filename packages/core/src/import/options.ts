import { readOneOf } from "../base/fields.ts";
import { Refusal, type Remedy } from "../base/refusal.ts";

/** The columns that a user can choose. */
export const COLUMN_FIELDS = [
  "name",
  "first-name",
  "last-name",
  "email",
  "address",
  "amount",
  "date",
  "fund",
  "note",
  "id",
  "currency",
  "status",
] as const;
export type ColumnField = (typeof COLUMN_FIELDS)[number];

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMALS = ["point", "comma"] as const;
export type Decimal = (typeof DECIMALS)[number];

export interface ImportOptions {
  /** The header to take for a field. An empty text takes no column. */
  readonly columns?: Partial<Record<ColumnField, string>>;
  readonly dateOrder?: DateOrder;
  readonly decimal?: Decimal;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly skipInvalid?: boolean;
  /** What to call the file in the history, if not by its own name. */
  readonly fileName?: string;
  onProgress?(text: string): void;
}

/** For options that were typed, which the compiler has not seen. */
export function checkOptions({ columns = {} }: ImportOptions): void {
  for (const field of Object.keys(columns)) readOneOf(field, COLUMN_FIELDS, "column");
}

/** The file can be read in more than one way. An option settles it, and nothing is guessed. */
export class Question extends Refusal {
  override readonly name = "Question";

  constructor(reason: string, field: string, remedy: Omit<Remedy, "action"> | string) {
    if (typeof remedy === "string") super(`${reason} Say so with ${remedy}.`, field);
    else super(reason, field, { action: "Say so", ...remedy });
    this.doubt = reason;
  }

  /** The same as `reason`. It goes, with the remedy as a text, once nothing uses them. */
  readonly doubt: string;
}
