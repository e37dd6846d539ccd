import type { Book, DonorRecord } from "@kermis/core/book";
import { comparisonTable, lists } from "@kermis/core/internal/book";
import { BOOK } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { tableLines } from "../../text/records.ts";
import { wrap } from "../../text/width.ts";
import { useNavigation } from "../context.ts";
import type { Binding } from "../keyboard.tsx";
import { useRoom } from "../screen.tsx";
import { useKeys } from "./actions.tsx";
import { DonorScreen } from "./donor.tsx";
import { pageOf, usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";

const SUMMARY_ROWS = 4;
const COMPARISON_ROWS = 8;

export function History({ book }: { book: Book }): ReactNode {
  const keysFor = useKeys(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(book, () =>
    pager.draw({
      title: "History",
      list: lists.history(),
      load: (paging) => book.history(paging),
      below: { rows: SUMMARY_ROWS, lines: ({ summary }) => wrap(summary, width) },
      bindings: (_actions, selected) => [
        ...keysFor(selected ? [{ to: "undo" }] : [], { undo: ["u", "undo the latest"] }),
        ...keysFor(book.undone() ? [{ to: "redo" }] : []),
      ],
    }),
  );
}

export function Duplicates({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const keysFor = useKeys(book);
  const { width } = useRoom();
  const pager = usePager();
  const openEither = ([one, other]: readonly [DonorRecord, DonorRecord]): Binding => ({
    keys: ["1", "2"],
    hint: ["1/2", "open a donor"],
    run: (key) => open(<DonorScreen book={book} id={key === "1" ? one.id : other.id} />),
  });
  return useBook(book, (read) => {
    const { currency } = book.settings();
    return pager.draw({
      title: "Duplicates",
      above: [...wrap(BOOK.duplicatesIntro, width), ""],
      list: lists.duplicates(currency, false),
      load: pageOf(read(["duplicates"], () => book.duplicates().items)),
      below: {
        rows: COMPARISON_ROWS,
        lines: ({ donors }) => tableLines(comparisonTable(donors, currency), width),
      },
      bindings: (actions, pair) =>
        pair ? [...keysFor(actions, { merge: ["enter", "merge"] }), openEither(pair.donors)] : [],
    });
  });
}
