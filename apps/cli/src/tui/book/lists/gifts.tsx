import type { Values } from "@kermis/core";
import type { Book, FundRecord, GiftRecord } from "@kermis/core/book";
import { BOOKKEEPING, giftFilter, lists, printedGifts } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { wrap } from "../../../text/width.ts";
import { useNavigation } from "../../context.ts";
import { action, useFilter } from "../actions.tsx";
import { usePrinting } from "../files.tsx";
import { useBook } from "../reading.tsx";
import { GiftScreen } from "./donor.tsx";
import { pageOf, useListScreen, usePager } from "./pager.tsx";
import { useSearch } from "./search.ts";

export function Gifts({ book, start = {} }: { book: Book; start?: Values }): ReactNode {
  const { open } = useNavigation();
  const print = usePrinting(book);
  const pager = usePager(book);
  const search = useSearch(pager.reset);
  const filter = useFilter(book, start, pager.reset);

  function chooseFilter(): void {
    const fields = giftFilter.fields(book).filter(({ name }) => name !== "search");
    filter.ask("Which gifts", fields);
  }

  function openGift({ id }: GiftRecord): void {
    search.stopTyping();
    open(<GiftScreen book={book} id={id} />);
  }

  return useBook(book, (read) => {
    const values = { ...filter.values(), search: search.text };
    const query = giftFilter.queryOf(values);
    const subject = giftFilter.describe(book, { ...query, search: "" });
    const kind = query.deposit ? "slip" : "gifts";
    const save = (): void => print(kind, subject, () => printedGifts(book, query));
    return pager.draw({
      title: subject ? `Gifts: ${subject}` : "Gifts",
      above: search.heading([read(["total", query], () => giftFilter.inAll(book, query))]),
      list: lists.gifts(book.settings().currency, true),
      load: (paging) => read(["gifts", query, paging], () => book.gifts({ ...query, ...paging })),
      search,
      enter: ["open", openGift],
      forms: () => (giftFilter.isFiltered(book, query) ? [{ to: "edit-gifts", values }] : []),
      bindings: () => [
        action("f", "filter and sort", chooseFilter),
        action("p", "save to print", save),
      ],
    });
  });
}

export function Funds({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  return useListScreen<FundRecord>(book, ({ width }) => ({
    title: "Funds",
    above: [...wrap(BOOKKEEPING.fundsIntro, width), ""],
    list: lists.funds(book.settings().currency),
    load: pageOf(book.funds()),
    enter: ["its gifts", ({ fund }) => open(<Gifts book={book} start={{ fund }} />)],
  }));
}
