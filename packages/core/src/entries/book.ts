import { donorLabel } from "../book/donors/find.ts";
import type { DonorRecord, GiftRecord, HistoryEntry } from "../book/types.ts";
import * as facts from "../views/facts.ts";
import { RATING_OPTIONS, SORT_OPTIONS } from "../views/filters/donors.ts";
import { tableOf } from "../views/lists/list.ts";
import * as lists from "../views/lists/records.ts";
import { reportOf } from "../views/report.ts";
import type { Table } from "../views/table.ts";

export { Book } from "../book/book.ts";
export type { LikelyDuplicate } from "../book/donors/duplicates.ts";
export type { DonorQuery } from "../book/donors/list.ts";
export type { Replacing } from "../book/files/saving.ts";
export type { FundRecord } from "../book/funds/find.ts";
export type { DepositRecord } from "../book/gifts/deposits.ts";
export type { GiftQuery, GiftTotals } from "../book/gifts/query.ts";
export type { Statements } from "../book/print/statements.ts";
export type { Summary } from "../book/reports/summary.ts";
export type { Scope } from "../book/scope.ts";
export type { Settings } from "../book/settings.ts";
export { BookFault, NotFound } from "../book/storage/faults.ts";
export type { DonorRecord, GiftInput, GiftRecord, Outcome, Page, Paging } from "../book/types.ts";
export type { BookForm } from "../views/forms/form.ts";
export { bookForms } from "../views/forms/index.ts";
export type { Bar, Chart, ReportSection } from "../views/report.ts";
export type { Fact, Table } from "../views/table.ts";

/** The book's records as words, ready for any front end to lay out. */
export const present = {
  report: reportOf,
  donors: (donors: readonly DonorRecord[], currency: string): Table =>
    tableOf(lists.donors(currency), donors),
  donor: facts.donorFacts,
  donorLabel,
  gifts: (gifts: readonly GiftRecord[], currency: string, withDonor: boolean): Table =>
    tableOf(lists.gifts(currency, withDonor), gifts),
  gift: facts.giftFacts,
  refunds: (gifts: readonly GiftRecord[], currency: string): Table =>
    tableOf(lists.refunds(currency), lists.refundsOf(gifts)),
  history: (entries: readonly HistoryEntry[]): Table => tableOf(lists.history(), entries),
  settings: facts.settingsFacts,
  sorts: SORT_OPTIONS,
  ratings: RATING_OPTIONS,
};
