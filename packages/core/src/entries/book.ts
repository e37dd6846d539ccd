export type { Settings } from "../book/settings.ts";

import { donorLabel } from "../book/donors/find.ts";
import { statementFields } from "../views/forms.ts";
import { reportOf } from "../views/report.ts";
import * as tables from "../views/tables.ts";

export { Book } from "../book/book.ts";
export type { LikelyDuplicate } from "../book/donors/duplicates.ts";
export type { DonorQuery } from "../book/donors/find.ts";
export type { RefundInput } from "../book/gifts/changes.ts";
export type { GiftQuery } from "../book/gifts/find.ts";
export type { Statements } from "../book/reports/statements.ts";
export type { Summary } from "../book/reports/summary.ts";
export { BookFault, NotFound } from "../book/storage/faults.ts";
export type { Replacing } from "../book/storage/files.ts";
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
} from "../book/types.ts";
export { type BookForm, bookForms } from "../views/forms.ts";
export type { Bar, Chart, ReportSection } from "../views/report.ts";
export type { Fact, Table } from "../views/tables.ts";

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
