import { Refusal } from "../../base/refusal.ts";
import { type Book, storeOf } from "../book.ts";
import { latestEntryId, record } from "../history/history.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { applyPlan, changesAnything, changesBook } from "./apply.ts";
import { Booking } from "./booking.ts";
import type { Entries } from "./entries.ts";
import type { Plan } from "./matching/draft.ts";
import type { Request } from "./memory/answers.ts";
import { memoriesOf, READING } from "./memory/memories.ts";
import { planImport } from "./plan.ts";

/** What applying the entries changes. */
export type Effect = "the book" | "only answers" | "nothing";

/** By layout, the `reading` that the latest import of it asked to have remembered. */
export function rememberedReadings(book: Book): Map<string, string> {
  const memories = storeOf(book).read(memoriesOf);
  const readings = memories.filter(({ about }) => about === READING);
  return new Map(readings.map(({ layout, answer }) => [layout, answer]));
}

/** The one way in for an import: a file's entries, matched with the book and ready to apply. */
export class Intake {
  readonly #book: Book;
  readonly #bookCurrency: string;
  #plan: Plan;
  #booking: Booking;

  /** Writes nothing. */
  constructor(book: Book, entries: Entries, request: Request) {
    this.#book = book;
    this.#bookCurrency = book.settings().currency;
    this.#plan = storeOf(book).read((sql) => planImport(sql, entries, request));
    this.#booking = new Booking(this.#plan);
  }

  get booking(): Booking {
    return this.#booking;
  }

  /**
   * One transaction, and one entry in the history. If the book has changed meanwhile, the entries
   * are matched again. `describe` words what holds in the end, or throws to refuse it.
   */
  apply(describe: (booking: Booking, effect: Effect) => Outcome): Outcome {
    const store = storeOf(this.#book);
    let outcome = describe(this.#booking, this.#effect());
    if (this.#effect() === "nothing" && store.read(latestEntryId) === this.#plan.basis)
      return outcome;
    const write = (sql: Sql): Outcome => {
      if (latestEntryId(sql) !== this.#plan.basis) {
        this.#matchAgain(sql);
        outcome = describe(this.#booking, this.#effect());
      }
      return record(sql, (_sql, batch) => {
        applyPlan(sql, batch, this.#plan);
        return outcome;
      });
    };
    return store.write(write, { checkIds: false });
  }

  #effect(): Effect {
    if (changesBook(this.#plan)) return "the book";
    return changesAnything(this.#plan) ? "only answers" : "nothing";
  }

  #matchAgain(sql: Sql): void {
    const { entries, request } = this.#plan;
    if (![this.#bookCurrency, request.currency].includes(getSettings(sql).currency)) {
      throw new Refusal("The book's currency has just been changed. Import the file again.");
    }
    this.#plan = planImport(sql, entries, request);
    this.#booking = new Booking(this.#plan);
  }
}
