import { addDonor, editDonor, mergeDonors, removeDonor } from "./donors/changes.ts";
import { findDuplicates, type LikelyDuplicate } from "./donors/duplicates.ts";
import { type DonorQuery, findDonor, listDonors } from "./donors/find.ts";
import {
  editGift,
  give,
  type RefundInput,
  refund,
  removeGift,
  removeRefund,
} from "./gifts/changes.ts";
import { findGift, type GiftQuery, listGifts } from "./gifts/find.ts";
import { makeStatements, type Statements } from "./reports/statements.ts";
import { latestYear, type Summary, summarize } from "./reports/summary.ts";
import { addSamples, isEmpty } from "./samples.ts";
import { changeSettings, getSettings, type Settings } from "./settings.ts";
import type { BookOptions } from "./storage/connection.ts";
import { backup, type Replacing, saveText } from "./storage/files.ts";
import { type Change, listHistory, outcomeUnder, record, undo } from "./storage/history.ts";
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
  Page,
  Paging,
} from "./types.ts";

type Id = string | number;

const stores = new WeakMap<Book, Store>();

/** For import and export, which work on the tables. It is not part of the public interface. */
export function storeOf(book: Book): Store {
  return stores.get(book) as Store;
}

/**
 * A donor book in one SQLite file, which the first change creates. Each change is one durable
 * transaction and one entry in the history, or it throws a Refusal and changes nothing.
 */
export class Book {
  readonly #store: Store;
  #token: string | null = null;

  constructor(path: string, options: BookOptions = {}) {
    this.#store = new Store(path, options);
    stores.set(this, this.#store);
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

  donors(query: DonorQuery = {}): Page<DonorRecord> {
    return this.#store.read((sql) => listDonors(sql, query));
  }

  gift(id: Id): GiftRecord {
    return this.#store.read((sql) => findGift(sql, id));
  }

  gifts(query: GiftQuery = {}): Page<GiftRecord> {
    return this.#store.read((sql) => listGifts(sql, query));
  }

  duplicates(paging: Paging = {}): Page<LikelyDuplicate> {
    return this.#store.read((sql) => findDuplicates(sql, paging));
  }

  /** For this year, unless another is given. */
  summary(year?: string | number): Summary {
    return this.#store.read((sql) => summarize(sql, year));
  }

  /** This year, or the last one with gifts if they stop earlier. */
  latestYear(): number {
    return this.#store.read(latestYear);
  }

  statements(year: string | number, donor?: DonorRef): Statements {
    return this.#store.read((sql) => makeStatements(sql, year, donor));
  }

  saveStatements(
    path: string,
    year: string | number,
    donor?: DonorRef,
    replacing?: Replacing,
  ): Outcome {
    const { summary, details, html } = this.statements(year, donor);
    return { summary, details: [saveText(this.#store, path, [html], replacing), ...details] };
  }

  backup(path: string, { force = false }: Replacing = {}): Outcome {
    return backup(this.#store, path, force);
  }

  /** Newest first. */
  history(paging: Paging = {}): Page<HistoryEntry> {
    return this.#store.read((sql) => listHistory(sql, paging));
  }

  addDonor(input: DonorInput): Outcome {
    return this.#change((sql, batch) => addDonor(sql, batch, input));
  }

  editDonor(ref: DonorRef, changes: Partial<DonorInput>): Outcome {
    return this.#change((sql) => editDonor(sql, ref, changes));
  }

  /** Their gifts go with them. */
  removeDonor(ref: DonorRef): Outcome {
    return this.#change((sql) => removeDonor(sql, ref));
  }

  merge(keep: DonorRef, other: DonorRef): Outcome {
    return this.#change((sql) => mergeDonors(sql, keep, other));
  }

  give(input: GiftInput): Outcome {
    return this.#change((sql, batch) => give(sql, batch, input));
  }

  editGift(id: Id, changes: Partial<GiftInput>): Outcome {
    return this.#change((sql) => editGift(sql, id, changes));
  }

  removeGift(id: Id): Outcome {
    return this.#change((sql) => removeGift(sql, id));
  }

  refund(giftId: Id, input: RefundInput = {}): Outcome {
    return this.#change((sql, batch) => refund(sql, batch, giftId, input));
  }

  removeRefund(id: Id): Outcome {
    return this.#change((sql) => removeRefund(sql, id));
  }

  changeSettings(changes: Partial<Settings>): Outcome {
    return this.#change((sql) => changeSettings(sql, changes));
  }

  addSamples(): Outcome {
    return this.#change(addSamples);
  }

  /** Takes back the latest change. Given an entry's id, it does so only if that is the latest. */
  undo(expectedEntry?: number): Outcome {
    return this.#write((sql) => undo(sql, expectedEntry));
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
    return this.#write((sql) => record(sql, change, this.#token));
  }

  #write(work: (sql: Sql) => Outcome): Outcome {
    // A first change that is refused should not leave an empty book behind.
    if (!this.#store.exists()) this.#store.tryOnEmptyBook(work);
    return this.#store.write(work);
  }
}
