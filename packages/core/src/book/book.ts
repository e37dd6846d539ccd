import { checkOptions } from "../base/fields.ts";
import type { PeriodQuery } from "../values/period.ts";
import { listChanges, type PeriodChanges } from "./closing/changes.ts";
import { close } from "./closing/close.ts";
import { noting } from "./closing/notes.ts";
import { addDonor, editDonor, removeDonor } from "./donors/changes.ts";
import { findDuplicates, type LikelyDuplicate, markDistinct } from "./donors/duplicates.ts";
import { findDonor } from "./donors/find.ts";
import { type DonorQuery, listDonors } from "./donors/list.ts";
import { type MergeChoices, mergeDonors } from "./donors/merge.ts";
import {
  combinePledges,
  listPledges,
  type PledgeInput,
  type PledgeQuery,
  type PledgeRecord,
  pledge,
} from "./donors/pledges.ts";
import { restore } from "./files/restore.ts";
import { backup, type Replacing } from "./files/saving.ts";
import { type FundRecord, listFunds } from "./funds/find.ts";
import { renameFund } from "./funds/rename.ts";
import { editFund } from "./funds/treatments.ts";
import { editGift, give, removeGift } from "./gifts/changes.ts";
import { type DepositQuery, type DepositRecord, listDeposits } from "./gifts/deposits.ts";
import { type DepositChanges, editDeposit } from "./gifts/edit-deposit.ts";
import { findGift } from "./gifts/find.ts";
import { editGifts, type GiftChanges } from "./gifts/many.ts";
import { type GiftQuery, type GiftTotals, listGifts, totalGifts } from "./gifts/query.ts";
import { type RefundInput, refund, removeRefund } from "./gifts/refunds.ts";
import { type Change, firstUndone, listHistory, outcomeUnder, record } from "./history/history.ts";
import { redo, undo } from "./history/undo.ts";
import { OPTIONS } from "./options.ts";
import { printLetters } from "./print/letters.ts";
import { savePage } from "./print/page.ts";
import { printStatements, type Statements } from "./print/statements.ts";
import { listSources, type SourceRecord } from "./reports/sources.ts";
import {
  gatherLetters,
  gatherStatements,
  type LetterQuery,
  type StatementQuery,
} from "./reports/statements.ts";
import { latestYear, type Summary, summarize } from "./reports/summary.ts";
import { addSampleClub, addSamples, isEmpty } from "./samples.ts";
import type { Scope } from "./scope.ts";
import { changeSettings, getSettings, type Settings } from "./settings.ts";
import type { BookOptions } from "./storage/connection.ts";
import type { Sql } from "./storage/sqlite.ts";
import { Store } from "./storage/store.ts";
import type {
  DonorInput,
  DonorRecord,
  DonorRef,
  GiftInput,
  GiftRecord,
  HistoryEntry,
  Outcome,
  Paged,
  Paging,
} from "./types.ts";

type Id = string | number;

const insides = new WeakMap<Book, { store: Store; change(change: Change): Outcome }>();

/** For the rest of core, to run the book's other queries. It is no part of the public interface. */
export function storeOf(book: Book): Store {
  return insides.get(book)?.store as Store;
}

/** The same, to make several changes as one. */
export function changeBook(book: Book, change: Change): Outcome {
  return insides.get(book)?.change(change) as Outcome;
}

/**
 * A donor book in one SQLite file, which the first change creates. Each change is one durable
 * transaction and one entry in the history, or it throws a Refusal and changes nothing.
 */
export class Book {
  readonly #store: Store;
  #token: string | null = null;

  constructor(path: string, options: BookOptions = {}) {
    checkOptions(options, OPTIONS.book);
    this.#store = new Store(path, options);
    insides.set(this, { store: this.#store, change: (change) => this.#change(change) });
  }

  get path(): string {
    return this.#store.path;
  }

  isEmpty(): boolean {
    return this.#store.read(isEmpty);
  }

  settings(): Settings {
    return this.#store.read(getSettings);
  }

  donor(ref: DonorRef): DonorRecord {
    return this.#store.read((sql) => findDonor(sql, ref));
  }

  donors(query: DonorQuery = {}): Paged<DonorRecord> {
    checkOptions(query, OPTIONS.donors);
    return this.#store.read((sql) => listDonors(sql, query));
  }

  gift(id: Id): GiftRecord {
    return this.#store.read((sql) => findGift(sql, id));
  }

  gifts(query: GiftQuery = {}): Paged<GiftRecord> {
    checkOptions(query, OPTIONS.gifts);
    return this.#store.read((sql) => listGifts(sql, query));
  }

  /** Of all that `gifts` would list on every page. */
  giftTotals(query: GiftQuery = {}): GiftTotals {
    checkOptions(query, OPTIONS.gifts);
    return this.#store.read((sql) => totalGifts(sql, query));
  }

  funds(): FundRecord[] {
    return this.#store.read(listFunds);
  }

  /** The latest first. A period goes by a deposit's own date. */
  deposits(query: DepositQuery = {}): Paged<DepositRecord> {
    checkOptions(query, OPTIONS.deposits);
    return this.#store.read((sql) => listDeposits(sql, query));
  }

  sources(): SourceRecord[] {
    return this.#store.read(listSources);
  }

  duplicates(paging: Paging = {}): Paged<LikelyDuplicate> {
    checkOptions(paging, OPTIONS.paging);
    return this.#store.read((sql) => findDuplicates(sql, paging));
  }

  /** For this year, unless another year or a scope is given. */
  summary(scope?: string | number | Scope): Summary {
    checkOptions(scope, OPTIONS.scope);
    return this.#store.read((sql) => summarize(sql, scope));
  }

  /** This year, or the last one with gifts if they stop earlier. */
  latestYear(): number {
    return this.#store.read(latestYear);
  }

  /** For a year, or for a scope that has a period. */
  statements(scope: string | number | StatementQuery, donor?: DonorRef): Statements {
    checkOptions(scope, [...OPTIONS.scope, "changed"]);
    return printStatements(this.#store.read((sql) => gatherStatements(sql, scope, donor)));
  }

  letters(query: LetterQuery, donor?: DonorRef): Statements {
    checkOptions(query, [...OPTIONS.scope, "deposit"]);
    return printLetters(this.#store.read((sql) => gatherLetters(sql, query, donor)));
  }

  /** How each closed period differs from what was recorded of it. */
  changes(query: PeriodQuery = {}): PeriodChanges[] {
    checkOptions(query, OPTIONS.period);
    return this.#store.read((sql) => listChanges(sql, query));
  }

  /** Those that share a day with the period. */
  pledges(query: PledgeQuery = {}): PledgeRecord[] {
    checkOptions(query, [...OPTIONS.scope, "donorId", "unpaid"]);
    return this.#store.read((sql) => listPledges(sql, query));
  }

  saveStatements(
    path: string,
    scope: string | number | StatementQuery,
    donor?: DonorRef,
    replacing?: Replacing,
  ): Outcome {
    return savePage(this.#store, path, this.statements(scope, donor), replacing);
  }

  backup(path: string, { force = false }: Replacing = {}): Outcome {
    return backup(this.#store, path, force);
  }

  /** Checks the backup, puts it in the book's place, and keeps the book that it replaces. */
  restore(path: string): Outcome {
    return restore(this.#store, path);
  }

  /** The change that `redo` would restore. */
  undone(): HistoryEntry | null {
    return this.#store.read(firstUndone) ?? null;
  }

  /** Newest first. */
  history(paging: Paging = {}): Paged<HistoryEntry> {
    checkOptions(paging, OPTIONS.paging);
    return this.#store.read((sql) => listHistory(sql, paging));
  }

  addDonor(input: DonorInput): Outcome {
    checkOptions(input, OPTIONS.donor);
    return this.#change((sql, batch) => addDonor(sql, batch, input));
  }

  editDonor(ref: DonorRef, changes: Partial<DonorInput>): Outcome {
    checkOptions(changes, OPTIONS.donor);
    return this.#change((sql) => editDonor(sql, ref, changes));
  }

  /** Their gifts go with them. */
  removeDonor(ref: DonorRef): Outcome {
    return this.#change((sql) => removeDonor(sql, ref));
  }

  merge(keep: DonorRef, other: DonorRef, choices: MergeChoices = {}): Outcome {
    checkOptions(choices, ["take"]);
    return this.#change((sql) => mergeDonors(sql, keep, other, choices));
  }

  /** These two are not duplicates. */
  markDistinct(one: DonorRef, other: DonorRef): Outcome {
    return this.#change((sql) => markDistinct(sql, one, other));
  }

  /** Onto a fund that exists, it merges the two. */
  renameFund(fund: string, name: string): Outcome {
    return this.#change((sql) => {
      const outcome = renameFund(sql, fund, name);
      combinePledges(sql);
      return outcome;
    });
  }

  editFund(fund: string, { taxTreatment }: { readonly taxTreatment: string }): Outcome {
    return this.#change((sql) => editFund(sql, fund, taxTreatment));
  }

  editDeposit(name: string, changes: DepositChanges): Outcome {
    checkOptions(changes, OPTIONS.deposit);
    return this.#change((sql) => editDeposit(sql, name, changes));
  }

  give(input: GiftInput): Outcome {
    checkOptions(input, OPTIONS.gift);
    return this.#change((sql, batch) => give(sql, batch, input));
  }

  editGift(id: Id, changes: Partial<GiftInput>): Outcome {
    checkOptions(changes, OPTIONS.gift);
    return this.#change((sql) => editGift(sql, id, changes));
  }

  /** All that `gifts` would list on every page. It refuses a query with no filter. */
  editGifts(query: GiftQuery, changes: GiftChanges): Outcome {
    checkOptions(query, OPTIONS.gifts);
    checkOptions(changes, OPTIONS.manyGifts);
    return this.#change((sql) => editGifts(sql, query, changes));
  }

  removeGift(id: Id): Outcome {
    return this.#change((sql) => removeGift(sql, id));
  }

  refund(giftId: Id, input: RefundInput = {}): Outcome {
    checkOptions(input, OPTIONS.refund);
    return this.#change((sql, batch) => refund(sql, batch, giftId, input));
  }

  removeRefund(id: Id): Outcome {
    return this.#change((sql) => removeRefund(sql, id));
  }

  pledge(input: PledgeInput): Outcome {
    checkOptions(input, [...OPTIONS.scope, "donor", "amount"]);
    return this.#change((sql) => pledge(sql, input));
  }

  closePeriod(query: PeriodQuery): Outcome {
    checkOptions(query, OPTIONS.period);
    return this.#change((sql) => close(sql, query));
  }

  changeSettings(changes: Partial<Settings>): Outcome {
    checkOptions(changes, OPTIONS.settings);
    return this.#change((sql) => changeSettings(sql, changes));
  }

  /** Three donors, or with `full` two years of a made-up club. */
  addSamples({ full = false }: { readonly full?: boolean } = {}): Outcome {
    return this.#change(full ? addSampleClub : addSamples);
  }

  /** Takes back the latest change. Given an entry's id, it does so only if that is the latest. */
  undo(expectedEntry?: number): Outcome {
    const work = (sql: Sql): Outcome =>
      noting(sql, () => undo(sql, expectedEntry), { isUndo: true });
    return this.#write(work, { checkIds: false });
  }

  /** Restores what was last undone, until a new change is made. `expectedEntry` is as for `undo`. */
  redo(expectedEntry?: number): Outcome {
    return this.#write((sql) => noting(sql, () => redo(sql, expectedEntry)), { checkIds: false });
  }

  /** Makes one change, unless it was made under this token before: a form sent twice acts once. */
  once(token: string, change: () => Outcome): Outcome {
    const earlier = this.#store.read((sql) => outcomeUnder(sql, token));
    if (earlier) return earlier;
    this.#token = token;
    try {
      return change();
    } finally {
      this.#token = null;
    }
  }

  close(): void {
    this.#store.close();
  }

  #change(change: Change): Outcome {
    const noted: Change = (sql, batch) => noting(sql, () => change(sql, batch));
    return this.#write((sql) => record(sql, noted, this.#token));
  }

  #write(work: (sql: Sql) => Outcome, options?: { checkIds: boolean }): Outcome {
    // A first change that is refused should not leave an empty book behind.
    if (!this.#store.exists()) this.#store.tryOnEmptyBook(work);
    return this.#store.write(work, options);
  }
}
