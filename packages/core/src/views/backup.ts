import { Refusal } from "../base/refusal.ts";
import { type Book, storeOf } from "../book/book.ts";
import { followsFrom, markOf } from "../book/history/history.ts";
import { compareWithBackup } from "../book/restore.ts";

/** What restoring this backup would do. It throws a Refusal if the backup is no good. */
export function checkBackup(book: Book, path: string): { intro: string } {
  return { intro: compareWithBackup(storeOf(book), path) };
}

/** For a page to send back with its form, which `checkMark` then checks. */
export function bookMark(book: Book): string {
  return storeOf(book).read(markOf);
}

export function checkMark(book: Book, mark = ""): void {
  if (storeOf(book).read((sql) => followsFrom(sql, mark))) return;
  throw new Refusal(
    "Nothing was changed, because a backup has been restored since this page was drawn. Check who and what it is about now.",
  );
}
