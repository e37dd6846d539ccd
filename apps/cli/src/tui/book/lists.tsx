import { type Book, present } from "@kermis/core/book";
import { comparisonTable } from "@kermis/core/internal/book";
import { BOOK } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { tableLines } from "../../text/records.ts";
import { wrap } from "../../text/width.ts";
import { useNavigation } from "../context.ts";
import { Lines, Screen, useRoom } from "../screen.tsx";
import { action, useForms } from "./actions.tsx";
import { DonorScreen } from "./donor.tsx";
import { pageOf, usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";

const SUMMARY_ROWS = 4;
const COMPARISON_ROWS = 8;

export function History({ book }: { book: Book }): ReactNode {
  const openForm = useForms(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(book, () => {
    const { selected, keys, place, body } = pager.list(
      (paging) => book.history(paging),
      present.history,
      SUMMARY_ROWS,
    );
    const undo = selected ? [action("u", "undo the latest", () => openForm("undo"))] : [];
    const redo = book.undone() ? [action("y", "redo", () => openForm("redo"))] : [];
    return (
      <Screen title="History" caption={place} bindings={[...keys, ...undo, ...redo]}>
        {body}
        <Lines lines={["", ...wrap(selected?.summary ?? "", width)]} />
      </Screen>
    );
  });
}

export function Duplicates({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const openForm = useForms(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(book, (read) => {
    const { currency } = book.settings();
    const intro = [...wrap(BOOK.duplicatesIntro, width), ""];
    const { selected, keys, place, body } = pager.list(
      pageOf(read(["duplicates"], () => book.duplicates().items)),
      (pairs) => {
        // The details stand below, for one pair at a time.
        const table = present.duplicates(pairs, currency);
        return { ...table, rows: table.rows.map((cells) => cells.with(1, "").with(3, "")) };
      },
      intro.length + COMPARISON_ROWS,
    );
    const [id = 0, otherId = 0] = selected?.donors.map((donor) => donor.id) ?? [];
    const see = (key: string): void =>
      open(<DonorScreen book={book} id={key === "1" ? id : otherId} />);
    const actions = [
      action("enter", "merge", () => openForm("merge", { id, otherId })),
      action("n", "these are two donors", () => openForm("distinct", { id, otherId })),
      { keys: ["1", "2"], hint: ["1/2", "open a donor"] as const, run: see },
    ];
    const comparison = selected
      ? tableLines(comparisonTable(selected.donors, currency), width)
      : [];
    return (
      <Screen title="Duplicates" caption={place} bindings={[...keys, ...(selected ? actions : [])]}>
        <Lines lines={intro} />
        {body}
        <Lines lines={["", ...comparison]} />
      </Screen>
    );
  });
}
