import { Refusal } from "../../base/refusal.ts";
import { type Book, storeOf } from "../book.ts";
import { noting } from "../closing/notes.ts";
import { latestEntryId, record } from "../history/history.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { type Booking, bookFile } from "./booking.ts";
import type { FileRows, Request } from "./plan.ts";

interface Prepared {
  readonly booking: Booking;
  /** One transaction. If the book has changed since, `describe` gets the file as it is booked now. */
  apply(describe: (booking: Booking) => Outcome): Outcome;
}

export function prepareBooking(
  book: Book,
  file: FileRows,
  readAgain: () => FileRows,
  request: Request,
): Prepared {
  const store = storeOf(book);
  const currencies = [book.settings().currency, request.currency];
  const [basis, booking] = store.read(
    (sql) => [latestEntryId(sql), bookFile(sql, file, request)] as const,
  );

  function write(sql: Sql, describe: (booking: Booking) => Outcome): Outcome {
    if (!currencies.includes(getSettings(sql).currency))
      throw new Refusal("The book's currency has just been changed. Import the file again.");
    const now = latestEntryId(sql) === basis ? booking : bookFile(sql, readAgain(), request);
    const outcome = describe(now);
    return record(sql, (_sql, batch) =>
      noting(sql, () => {
        if (now.effect !== "nothing") now.apply(sql, batch);
        return outcome;
      }),
    );
  }

  return {
    booking,
    apply(describe) {
      const outcome = describe(booking);
      if (booking.effect === "nothing" && store.read(latestEntryId) === basis) return outcome;
      return store.write((sql) => write(sql, describe), { checkIds: false });
    },
  };
}
