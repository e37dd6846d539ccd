export const ROW_OUTCOMES = ["new", "already", "doubt", "skipped", "invalid"] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

/** A row as it will be booked. A line that holds several gifts gives one of these for each. */
export interface BookedRow {
  readonly line: number;
  readonly outcome: RowOutcome;
  /** Null for a row that could not be read as any. */
  readonly what: "gift" | "refund" | "donor" | null;
  /** As the book will name them. Null for anonymous. */
  readonly donor: string | null;
  readonly isNewDonor: boolean;
  /** Below zero for a refund. */
  readonly cents: number | null;
  readonly date: string | null;
  readonly fund: string | null;
  readonly inKind: string | null;
  /** Why it has this outcome, naming what it matches or may match. Empty for a plain new row. */
  readonly reason: string;
  /** The header of the cell at fault. */
  readonly column?: string;
  /** The kind of doubt that it is in, or was in until it was answered. */
  readonly kind?: string;
  /** The answer that holds for it, given now or remembered. */
  readonly answer?: "take" | "leave";
  /** Whether it can be taken or left at all. */
  readonly canAnswer: boolean;
}

export interface RowQuery {
  readonly outcome?: RowOutcome;
  readonly offset?: number;
  readonly limit?: number;
}

export interface RowPage {
  /** In the order of their lines. */
  readonly items: readonly BookedRow[];
  readonly counts: Readonly<Record<RowOutcome, number>>;
}
