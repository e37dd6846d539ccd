export interface Column {
  readonly label: string;
  /** Figures line up on the right. */
  readonly figures?: boolean;
  /** Free text, which may be cut short or wrapped where room is tight. */
  readonly text?: boolean;
  /** It can be left out where the row's details are in view. */
  readonly isInDetails?: boolean;
}

/** Records as words, a row for each, in the order given. */
export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** What to say in place of a table with no rows. */
  readonly whenEmpty: string;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}
