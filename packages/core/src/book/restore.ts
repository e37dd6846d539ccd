import { counted, printable } from "../base/text.ts";
import { moneyIn } from "./donors/standing.ts";
import { BookFault } from "./storage/faults.ts";
import { replaceBook, withBackup } from "./storage/restore.ts";
import type { Sql } from "./storage/sqlite.ts";
import type { Store } from "./storage/store.ts";
import type { Outcome } from "./types.ts";

/** As in "3 donors and 5 gifts, $4,500.00 in all". */
function contentsOf(sql: Sql): string {
  const donors = counted(sql.number("SELECT count(*) FROM donors"), "donor");
  const gifts = counted(sql.number("SELECT sum(gifts) FROM day_totals"), "gift");
  return `${donors} and ${gifts}, ${moneyIn(sql, sql.number("SELECT sum(net) FROM day_totals"))} in all`;
}

/** What a restore would do. It throws a Refusal if the backup is no good. */
export function compareWithBackup(store: Store, path: string): string {
  const backup = `The backup has ${withBackup(store, path, contentsOf)}.`;
  try {
    return `${backup} It would replace the book's ${store.read(contentsOf)}.`;
  } catch (error) {
    if (!(error instanceof BookFault)) throw error;
    return `${backup} It would replace a book that cannot be read.`;
  }
}

export function restore(store: Store, path: string): Outcome {
  return withBackup(store, path, (backup) => {
    const kept = replaceBook(store, backup);
    return {
      summary: `Restored the backup: ${contentsOf(backup)}.`,
      details: kept ? [`The book that it replaced is kept as ${printable(kept)}`] : [],
    };
  });
}
