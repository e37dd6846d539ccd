import { counted } from "../../base/text.ts";
import { formatMoney } from "../../values/money.ts";
import { type Closing, closings } from "../closing/close.ts";
import { noteOn } from "../closing/notes.ts";
import { BookFault } from "../storage/faults.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Store } from "../storage/store.ts";
import type { Outcome } from "../types.ts";
import { readBackup, replaceBook } from "./replace.ts";

/** As in "3 donors and 5 gifts, $4,500.00 in all". It asks only what every format has. */
function contentsOf(sql: Sql): string {
  const donors = counted(sql.number("SELECT count(*) FROM donors"), "donor");
  const gifts = counted(sql.number("SELECT count(*) FROM gifts"), "gift");
  const { currency } = sql.first<{ currency: string }>("SELECT currency FROM settings") ?? {};
  return `${donors} and ${gifts}, ${formatMoney(sql.number("SELECT sum(cents - refunded) FROM gifts"), currency)} in all`;
}

/** What a restore would do. It throws a Refusal if the backup is no good. */
export function compareWithBackup(store: Store, path: string): string {
  const backup = `The backup has ${readBackup(store, path, contentsOf)}.`;
  try {
    return `${backup} It would replace the book's ${store.read(contentsOf)}.`;
  } catch (error) {
    if (!(error instanceof BookFault)) throw error;
    return `${backup} It would replace a book that cannot be read.`;
  }
}

function closingsIfReadable(store: Store): Closing[] {
  try {
    return store.read(closings);
  } catch (error) {
    if (error instanceof BookFault) return [];
    throw error;
  }
}

export function restore(store: Store, path: string): Outcome {
  const contents = readBackup(store, path, contentsOf);
  const before = closingsIfReadable(store);
  const details = replaceBook(store, path);
  const after = store.read(closings);
  const notes = before.flatMap(({ from, to, period, totalCents }) => {
    const now = after.find((it) => it.from === from && it.to === to);
    if (!now) return `In the backup, ${period.label} is not closed.`;
    const cents = now.totalCents - totalCents;
    return cents === 0 ? [] : store.read((sql) => noteOn(sql, now, cents));
  });
  return { summary: `Restored the backup: ${contents}.`, details: [...details, ...notes] };
}
