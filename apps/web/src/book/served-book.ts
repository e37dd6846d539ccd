import { mkdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Book, BookFault } from "@kermis/core/book";
import { SITE } from "@kermis/core/words";
import { HttpError } from "../http.ts";
import { LIMITS } from "../limits/limits.ts";
import { type Notice, Notices } from "./notices.ts";

/** SQLite waits with all of the book's pages stopped, so it waits only briefly, and we try again. */
const BLOCKING_WAIT_MS = 20;
const RETRY_MS = 40;

/** The book, and what the site keeps around it: work in hand, scratch files and recent outcomes. */
export class ServedBook {
  readonly book: Book;
  readonly notices = new Notices();
  /** That an older book was upgraded, and where its copy is, until the user has read it. */
  upgrade: string | undefined;
  readonly #inHand = new Set<Promise<unknown>>();
  readonly #scratch: string;
  #beingRead = 0;

  constructor(bookPath: string, scratchFolder: string) {
    this.#scratch = scratchFolder;
    this.book = new Book(bookPath, {
      waitMs: BLOCKING_WAIT_MS,
      onUpgrade: (notice) => {
        this.upgrade = notice;
      },
    });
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

  /** Refuses while as many uploads as are allowed are being received or read. */
  checkRoom(): void {
    if (this.#beingRead >= LIMITS.uploadsAtOnce) throw new HttpError(503, SITE.uploadsBusy);
  }

  /** Counts as one of those until it is done. */
  reading<Result>(work: Promise<Result>): Promise<Result> {
    this.#beingRead++;
    return work.finally(() => this.#beingRead--);
  }

  announce(notice: Notice, path: string): string {
    return this.notices.announce(notice, path);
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
