import { Refusal } from "../../base/refusal.ts";
import { type Book, storeOf } from "../book.ts";
import { getSettings } from "../settings.ts";
import { latestEntryId, record } from "../storage/history.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { applyPlan, changesAnything } from "./apply.ts";
import type { Plan } from "./draft.ts";
import type { Entries } from "./entries.ts";
import { planImport } from "./plan.ts";

/** The one way in for an import: a file's entries, matched with the book and ready to apply. */
export class Intake {
  readonly #book: Book;
  readonly #entries: Entries;
  readonly #bookCurrency: string;
  #plan: Plan;

  /** Writes nothing. */
  constructor(book: Book, entries: Entries, currency: string) {
    this.#book = book;
    this.#entries = entries;
    this.#bookCurrency = book.settings().currency;
    this.#plan = storeOf(book).read((sql) => planImport(sql, entries, currency));
  }

  get plan(): Plan {
    return this.#plan;
  }

  /**
   * One transaction, and one entry in the history. If the book has changed meanwhile, the entries
   * are matched again. `describe` words the plan that holds in the end, or throws to refuse it.
   */
  apply(describe: (plan: Plan, changed: boolean) => Outcome): Outcome {
    const store = storeOf(this.#book);
    const outcome = (): Outcome => describe(this.#plan, changesAnything(this.#plan));
    const first = outcome();
    if (!changesAnything(this.#plan) && store.read(latestEntryId) === this.#plan.basis)
      return first;
    const write = (sql: Sql): Outcome => {
      if (latestEntryId(sql) !== this.#plan.basis) this.#matchAgain(sql);
      return record(sql, (_sql, batch) => {
        const described = outcome();
        if (changesAnything(this.#plan)) applyPlan(sql, batch, this.#plan);
        return described;
      });
    };
    return store.write(write, { checkIds: false });
  }

  #matchAgain(sql: Sql): void {
    const { currency } = this.#plan;
    if (![this.#bookCurrency, currency].includes(getSettings(sql).currency)) {
      throw new Refusal("The book's currency has just been changed. Import the file again.");
    }
    this.#plan = planImport(sql, this.#entries, currency);
  }
}
