import { type Book, type Fact, present } from "@kermis/core/book";
import { donorActions, giftActions, lists } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { factLines } from "../../../text/records.ts";
import { useNavigation } from "../../context.ts";
import type { Room } from "../../screen.tsx";
import { pageOf, useListScreen } from "./pager.tsx";

interface RecordProps {
  readonly book: Book;
  readonly id: number;
}

/** A long note or address gives way to the list under it. */
function linesOf(facts: readonly Fact[], { width, height }: Room): string[] {
  return [...factLines(facts, width).slice(0, Math.max(1, height - 4)), ""];
}

export function GiftScreen({ book, id }: RecordProps): ReactNode {
  return useListScreen(book, (room) => {
    const gift = book.gift(id);
    const { currency } = book.settings();
    return {
      title: `Gift #${id}`,
      caption: () => "",
      above: linesOf(present.gift(gift, book.settings()), room),
      list: lists.refunds(currency),
      load: pageOf(lists.refundsOf([gift])),
      forms: (ofRefund) => [...giftActions(gift), ...ofRefund, { to: "undo" }],
    };
  });
}

export function DonorScreen({ book, id }: RecordProps): ReactNode {
  const { open } = useNavigation();
  return useListScreen(book, (room) => {
    const donor = book.donor(id);
    const { currency } = book.settings();
    return {
      title: donor.name,
      caption: (place) => `gift ${place}`,
      above: linesOf(present.donor(donor, currency), room),
      list: lists.gifts(currency, false),
      load: (paging) => book.gifts({ donorId: id, ...paging }),
      enter: ["open gift", (gift) => open(<GiftScreen book={book} id={gift.id} />)],
      forms: () => [...donorActions(donor), { to: "undo" }],
    };
  });
}
