import { mkdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Book, BookFault, type Outcome } from "@kermis/core/book";
import { newToken, withQuery } from "../http.ts";
import { LIMITS } from "../limits.ts";
import { recent } from "../recent.ts";

/** SQLite waits with all of the book's pages stopped, so it waits only briefly, and we try again. */
const BLOCKING_WAIT_MS = 20;
const RETRY_MS = 40;
const MOST_NOTICES = 200;

/** The book, and what the site keeps around it: work in hand, scratch files and recent outcomes. */
export class ServedBook {
  readonly book: Book;
  readonly #inHand = new Set<Promise<unknown>>();
  readonly #outcomes = recent<Outcome>(MOST_NOTICES, LIMITS.uploadIdleMs);
  readonly #scratch: string;

  constructor(bookPath: string, scratchFolder: string) {
    this.#scratch = scratchFolder;
    this.book = new Book(bookPath, { waitMs: BLOCKING_WAIT_MS });
  }

  /** Waits for a locked book without holding up other visitors. */
  use<Result>(work: (book: Book) => Result): Promise<Result> {
    const deadline = Date.now() + LIMITS.bookWaitMs;
    const attempt = async (): Promise<Result> => {
      for (; ; await sleep(RETRY_MS)) {
        try {
          return work(this.book);
        } catch (error) {
          const isLocked = error instanceof BookFault && error.kind === "locked";
          if (!isLocked || Date.now() > deadline) throw error;
        }
      }
    };
    return this.hold(attempt());
  }

  /** The site does not stop before this is done. */
  async hold<Result>(work: Promise<Result>): Promise<Result> {
    this.#inHand.add(work);
    try {
      return await work;
    } finally {
      this.#inHand.delete(work);
    }
  }

  /** An address for `path` at which it shows the outcome. Only a random token goes in it. */
  announce(outcome: Outcome, path: string): string {
    const done = newToken();
    this.#outcomes.set(done, outcome);
    return withQuery(path, { done });
  }

  outcome(done: unknown): Outcome | undefined {
    return this.#outcomes.get(String(done));
  }

  /** A folder that only this user can read, removed when the site stops. */
  scratchFolder(): string {
    mkdirSync(this.#scratch, { recursive: true, mode: 0o700 });
    return this.#scratch;
  }

  async finish(): Promise<void> {
    while (this.#inHand.size > 0) await Promise.allSettled(this.#inHand);
  }

  async close(): Promise<void> {
    await this.finish();
    this.book.close();
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}
