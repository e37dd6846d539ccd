import { Refusal } from "../base/refusal.ts";
import { grouped } from "../base/text.ts";

const MB = 1_000_000;

export const IMPORT_LIMITS = {
  fileBytes: 200 * MB,
  rows: 2_000_000,
  columns: 500,
  /** As in Excel. */
  cellLength: 32_767,
  unpackedBytes: 1000 * MB,
  /** Rows times columns, in one sheet of a workbook. */
  workbookCells: 10_000_000,
  invalidRows: 10_000,
} as const;

type Limit = keyof typeof IMPORT_LIMITS;

const SPLIT = "Split it, and import the parts one by one.";
const AS_CSV = "Save the sheet with the gifts as CSV, and import that.";

const MESSAGES: Readonly<Record<Limit, (most: number) => string>> = {
  fileBytes: (most) => `The file is larger than ${most / MB} MB. ${SPLIT}`,
  rows: (most) => `The file has more than ${grouped(most)} rows. ${SPLIT}`,
  columns: (most) => `The file has more than ${most} columns. Delete those you do not need.`,
  cellLength: (most) => `A cell has more than ${grouped(most)} characters. Shorten it.`,
  unpackedBytes: (most) => `The workbook unpacks to more than ${most / MB} MB. ${AS_CSV}`,
  workbookCells: (most) => `The workbook spans more than ${grouped(most)} cells. ${AS_CSV}`,
  invalidRows: (most) => `More than ${grouped(most)} rows are invalid. Check the columns.`,
};

export function pastLimit(limit: Limit, detail?: string): Refusal {
  const message = MESSAGES[limit](IMPORT_LIMITS[limit]);
  return new Refusal(detail ? `${message} ${detail}` : message, "file");
}

export function checkLimit(limit: Limit, count: number): void {
  if (count > IMPORT_LIMITS[limit]) throw pastLimit(limit);
}
