import { Refusal } from "../base/refusal.ts";
import { type Book, storeOf } from "../book/book.ts";
import { compareWithBackup } from "../book/files/restore.ts";
import { followsFrom, stampOf } from "../book/history/history.ts";

/** What restoring this backup would do. It throws a Refusal if the backup is no good. */
export function checkBackup(book: Book, path: string): { intro: string } {
  return { intro: compareWithBackup(storeOf(book), path) };
}

/** For a page to send back with its form, which `checkStamp` then checks. */
export function bookStamp(book: Book): string {
  return storeOf(book).read(stampOf);
}

export function checkStamp(book: Book, stamp = ""): void {
  if (storeOf(book).read((sql) => followsFrom(sql, stamp))) return;
  throw new Refusal(
    "Nothing was changed, because a backup has been restored since this page was drawn. Check who and what it is about now.",
  );
}
