import { type Book, present } from "@kermis/core/book";
import { donorActions, giftActions, lists } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { factLines } from "../../text/records.ts";
import { useNavigation } from "../context.ts";
import { useRoom } from "../screen.tsx";
import { useKeys } from "./actions.tsx";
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
  const keysFor = useKeys(book);
  const pager = usePager();
  const linesOf = useFactLines();
  return useBook(book, () => {
    const gift = book.gift(id);
    const { currency } = book.settings();
    return pager.draw({
      title: `Gift #${id}`,
      caption: () => "",
      above: linesOf(present.gift(gift, currency)),
      list: lists.refunds(currency),
      load: pageOf(lists.refundsOf([gift])),
      bindings: (actions) => keysFor([...giftActions(gift), ...actions, { to: "undo" }]),
    });
  });
}

export function DonorScreen({ book, id }: RecordProps): ReactNode {
  const { open } = useNavigation();
  const keysFor = useKeys(book);
  const pager = usePager();
  const linesOf = useFactLines();
  return useBook(book, () => {
    const donor = book.donor(id);
    const { currency } = book.settings();
    return pager.draw({
      title: donor.name,
      caption: (place) => `gift ${place}`,
      above: linesOf(present.donor(donor, currency)),
      list: lists.gifts(currency, false),
      load: (paging) => book.gifts({ donorId: id, ...paging }),
      enter: ["open gift", (gift) => open(<GiftScreen book={book} id={gift.id} />)],
      bindings: () => keysFor([...donorActions(donor), { to: "undo" }]),
    });
  });
}
