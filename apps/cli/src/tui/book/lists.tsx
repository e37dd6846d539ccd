import { type Book, present } from "@kermis/core/book";
import { BOOK } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { wrap } from "../../text/width.ts";
import { useNavigation } from "../context.ts";
import { Lines, Screen, useRoom } from "../screen.tsx";
import { action, useForms } from "./actions.tsx";
import { GiftScreen } from "./donor.tsx";
import { usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";

const SUMMARY_ROWS = 3;

export function Gifts({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const pager = usePager();
  return useBook(() => {
    const { selected, keys, place, body } = pager.list(
      (paging) => book.gifts(paging),
      (gifts) => present.gifts(gifts, book.settings().currency, true),
    );
    const openGift = selected
      ? [action("enter", "open", () => open(<GiftScreen book={book} id={selected.id} />))]
      : [];
    return (
      <Screen title="Gifts" caption={place} bindings={[...keys, ...openGift]}>
        {body}
      </Screen>
    );
  });
}

export function History({ book }: { book: Book }): ReactNode {
  const openForm = useForms(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(() => {
    const { selected, keys, place, body } = pager.list(
      (paging) => book.history(paging),
      present.history,
      SUMMARY_ROWS,
    );
    const undo = selected ? [action("u", "undo the latest", () => openForm("undo"))] : [];
    return (
      <Screen title="History" caption={place} bindings={[...keys, ...undo]}>
        {body}
        <Lines lines={["", ...wrap(selected?.summary ?? "", width)]} />
      </Screen>
    );
  });
}

export function Duplicates({ book }: { book: Book }): ReactNode {
  const openForm = useForms(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(() => {
    const intro = [...wrap(BOOK.duplicatesIntro, width), ""];
    const { selected, keys, place, body } = pager.list(
      (paging) => book.duplicates(paging),
      present.duplicates,
      intro.length,
    );
    const [keep, other] = selected?.donors ?? [];
    const merge = selected
      ? [action("enter", "merge", () => openForm("merge", keep?.id, other?.id))]
      : [];
    return (
      <Screen title="Duplicates" caption={place} bindings={[...keys, ...merge]}>
        <Lines lines={intro} />
        {body}
      </Screen>
    );
  });
}
