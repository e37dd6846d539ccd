import { type Book, storeOf } from "../book/book.ts";
import { compareWithBackup } from "../book/restore.ts";

/** What restoring this backup would do. It throws a Refusal if the backup is no good. */
export function checkBackup(book: Book, path: string): { intro: string } {
  return { intro: compareWithBackup(storeOf(book), path) };
}
