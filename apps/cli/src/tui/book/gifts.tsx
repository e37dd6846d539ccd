import type { Values } from "@kermis/core";
import type { Book, GiftRecord } from "@kermis/core/book";
import {
  BOOKKEEPING,
  describeGiftQuery,
  giftFilterFields,
  giftQueryOf,
  giftsInAll,
  lists,
  printedGifts,
} from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { wrap } from "../../text/width.ts";
import { useNavigation } from "../context.ts";
import { useRoom } from "../screen.tsx";
import { action, useFilter, useFilterForm, useKeys } from "./actions.tsx";
import { GiftScreen } from "./donor.tsx";
import { pageOf, usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";
import { savingPage } from "./saving.tsx";
import { useSearch } from "./search.ts";

export function Gifts({ book, start = {} }: { book: Book; start?: Values }): ReactNode {
  const { open } = useNavigation();
  const openFilter = useFilterForm(book);
  const pager = usePager();
  const search = useSearch(pager.reset);
  const [filter, setFilter] = useFilter(book, start);

  function chooseFilter(): void {
    const fields = giftFilterFields(book).filter(({ name }) => name !== "search");
    openFilter("Which gifts", fields, filter(), (values) => {
      setFilter(values);
      pager.reset();
    });
  }

  function openGift({ id }: GiftRecord): void {
    search.stopTyping();
    open(<GiftScreen book={book} id={id} />);
  }

  return useBook(book, (read) => {
    const query = giftQueryOf({ ...filter(), search: search.text });
    const subject = describeGiftQuery(book, { ...query, search: "" });
    const kind = query.deposit ? "slip" : "gifts";
    const print = (): void =>
      open(savingPage(book, kind, subject, () => printedGifts(book, query)));
    return pager.draw({
      title: subject ? `Gifts: ${subject}` : "Gifts",
      above: search.heading([read(["total", query], () => giftsInAll(book, query))]),
      list: lists.gifts(book.settings().currency, true),
      load: (paging) => read(["gifts", query, paging], () => book.gifts({ ...query, ...paging })),
      search,
      enter: ["open", openGift],
      bindings: () => [
        action("f", "filter and sort", chooseFilter),
        action("p", "save to print", print),
      ],
    });
  });
}

export function Funds({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const keysFor = useKeys(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(book, () =>
    pager.draw({
      title: "Funds",
      above: [...wrap(BOOKKEEPING.fundsIntro, width), ""],
      list: lists.funds(book.settings().currency),
      load: pageOf(book.funds()),
      enter: ["its gifts", ({ fund }) => open(<Gifts book={book} start={{ fund }} />)],
      bindings: (actions) => keysFor(actions),
    }),
  );
}
