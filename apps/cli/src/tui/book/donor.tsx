import { type Book, present } from "@kermis/core/book";
import { canRefund } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { factLines } from "../../text/records.ts";
import { useNavigation } from "../context.ts";
import { Lines, Screen, useRoom } from "../screen.tsx";
import { action, useForms } from "./actions.tsx";
import { pageOf, usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";

interface RecordProps {
  readonly book: Book;
  readonly id: number;
}

/** A long note or address gives way to the list under it. */
function useFactLines(): (facts: Parameters<typeof factLines>[0]) => string[] {
  const { width, height } = useRoom();
  return (facts) => [...factLines(facts, width).slice(0, Math.max(1, height - 4)), ""];
}

export function GiftScreen({ book, id }: RecordProps): ReactNode {
  const openForm = useForms(book);
  const pager = usePager();
  const linesOf = useFactLines();
  return useBook(book, () => {
    const gift = book.gift(id);
    const { currency } = book.settings();
    const facts = linesOf(present.gift(gift, currency));
    const { selected, keys, body } = pager.list(
      pageOf(gift.refunds),
      (refunds) => present.refunds([{ ...gift, refunds }], currency),
      facts.length,
    );
    const bindings = [
      ...keys,
      action("e", "edit", () => openForm("edit-gift", { id })),
      ...(canRefund(gift) ? [action("r", "refund", () => openForm("refund", { id }))] : []),
      action("x", "remove gift", () => openForm("remove-gift", { id })),
      ...(selected
        ? [action("d", "remove refund", () => openForm("remove-refund", { id: selected.id }))]
        : []),
      action("u", "undo", () => openForm("undo")),
    ];
    return (
      <Screen title={`Gift #${id}`} bindings={bindings}>
        <Lines lines={facts} />
        {body}
      </Screen>
    );
  });
}

export function DonorScreen({ book, id }: RecordProps): ReactNode {
  const { open } = useNavigation();
  const openForm = useForms(book);
  const pager = usePager();
  const linesOf = useFactLines();
  return useBook(book, () => {
    const donor = book.donor(id);
    const { currency } = book.settings();
    const facts = linesOf(present.donor(donor, currency));
    const { selected, keys, place, body } = pager.list(
      (paging) => book.gifts({ donorId: id, ...paging }),
      (gifts) => present.gifts(gifts, currency, false),
      facts.length,
    );
    const bindings = [
      ...keys,
      ...(selected
        ? [action("enter", "open gift", () => open(<GiftScreen book={book} id={selected.id} />))]
        : []),
      action("g", "new gift", () => openForm("give", { id })),
      action("e", "edit donor", () => openForm("edit", { id })),
      action("m", "merge", () => openForm("merge", { id })),
      action("x", "remove donor", () => openForm("remove", { id })),
      action("u", "undo", () => openForm("undo")),
    ];
    return (
      <Screen title={donor.name} caption={place && `gift ${place}`} bindings={bindings}>
        <Lines lines={facts} />
        {body}
      </Screen>
    );
  });
}
