import { donorLabel } from "./find-donors.ts";
import { statementFields } from "./forms.ts";
import { reportOf } from "./report.ts";
import * as tables from "./tables.ts";

export { Book } from "./book.ts";
export type { LikelyDuplicate } from "./duplicates.ts";
export { BookFault, NotFound } from "./faults.ts";
export type { Replacing } from "./files.ts";
export type { DonorQuery } from "./find-donors.ts";
export type { GiftQuery } from "./find-gifts.ts";
export { type BookForm, bookForms } from "./forms.ts";
export type { RefundInput } from "./gift-changes.ts";
export type { Bar, Chart, ReportSection } from "./report.ts";
export type { Statements } from "./statements.ts";
export type { Summary } from "./summary.ts";
export type { Fact, Table } from "./tables.ts";
export type {
  DonorInput,
  DonorRecord,
  DonorRef,
  GiftInput,
  GiftRecord,
  HistoryEntry,
  Outcome,
  Page,
  Paging,
  RefundRecord,
  Settings,
} from "./types.ts";

/** The book's records as words, ready for any front end to lay out. */
export const present = {
  report: reportOf,
  donors: tables.donorTable,
  donor: tables.donorFacts,
  donorLabel,
  gifts: tables.giftTable,
  gift: tables.giftFacts,
  refunds: tables.refundTable,
  history: tables.historyTable,
  duplicates: tables.duplicateTable,
  settings: tables.settingsFacts,
  statementFields,
  sorts: tables.SORT_OPTIONS,
  ratings: tables.RATING_OPTIONS,
};
