import type { Book, LikelyDuplicate } from "@kermis/core/book";
import { comparisonTable, lists, type Target } from "@kermis/core/internal/book";
import { BOOK } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { tableLines } from "../../../text/records.ts";
import { wrap } from "../../../text/width.ts";
import { useNavigation } from "../../context.ts";
import type { Binding } from "../../keyboard.tsx";
import { DonorScreen } from "./donor.tsx";
import { pageOf, useListScreen } from "./pager.tsx";

const SUMMARY_ROWS = 4;
const COMPARISON_ROWS = 8;

export function History({ book }: { book: Book }): ReactNode {
  const redo = (): Target[] => (book.undone() ? [{ to: "redo" }] : []);
  return useListScreen(book, ({ width }) => ({
    title: "History",
    list: lists.history(),
    load: (paging) => book.history(paging),
    below: { rows: SUMMARY_ROWS, lines: ({ summary }) => wrap(summary, width) },
    forms: (_ofRow, selected) => (selected ? [{ to: "undo" }, ...redo()] : redo()),
    keys: { undo: ["u", "undo the latest"] },
  }));
}

export function Duplicates({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const openEither = ({ donors: [one, other] }: LikelyDuplicate): Binding => ({
    keys: ["1", "2"],
    hint: ["1/2", "open a donor"],
    run: (key) => open(<DonorScreen book={book} id={key === "1" ? one.id : other.id} />),
  });
  return useListScreen<LikelyDuplicate>(book, ({ width }, read) => {
    const { currency } = book.settings();
    return {
      title: "Duplicates",
      above: [...wrap(BOOK.duplicatesIntro, width), ""],
      list: lists.duplicates(currency, false),
      load: pageOf(read(["duplicates"], () => book.duplicates().items)),
      below: {
        rows: COMPARISON_ROWS,
        lines: ({ donors }) => tableLines(comparisonTable(donors, currency), width),
      },
      keys: { merge: ["enter", "merge"] },
      bindings: (pair) => (pair ? [openEither(pair)] : []),
    };
  });
}
