import type { Values } from "@kermis/core";
import type { Book, Outcome } from "@kermis/core/book";
import { newToken, withQuery } from "../http.ts";
import { LIMITS } from "../limits/limits.ts";
import { recent } from "../limits/recent.ts";

const MOST_NOTICES = 200;
/** A change with more than this many after it is no longer news. */
const LATEST_ENTRIES = 100;

/** What a change did, for the page that follows it. */
export interface Notice extends Outcome {
  /** The form had been sent before, so this time it changed nothing. */
  readonly isRepeat?: boolean;
  /** That form, if sending it afresh would record another gift. */
  readonly again?: { readonly path: string; readonly values: Values };
}

export class Notices {
  readonly #kept = recent<Notice>(MOST_NOTICES, LIMITS.uploadIdleMs);

  /** An address for `path` at which it shows the notice. Only a random token goes in it. */
  announce(notice: Notice, path: string): string {
    const done = newToken();
    this.#kept.set(done, notice);
    return withQuery(path, { done });
  }

  /** Only while it is true, since Back can lead to its address after an undo. */
  read(book: Book, done = ""): Notice | undefined {
    const notice = this.#kept.get(done);
    if (!notice) return undefined;
    if (!notice.entryId) {
      // What has no entry in the history, such as an undo, cannot be checked. It is said once.
      this.#kept.delete(done);
      return notice;
    }
    const { items } = book.history({ limit: LATEST_ENTRIES });
    return items.some(
      ({ id, summary }) => id === notice.entryId && notice.summary.endsWith(summary),
    )
      ? notice
      : undefined;
  }
}
