import type { Values } from "@kermis/core";
import { type Book, present } from "@kermis/core/book";
import {
  BOOKKEEPING,
  describeGiftQuery,
  fundTable,
  giftFilterFields,
  giftQueryOf,
  giftsInAll,
  printedGifts,
} from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { wrap } from "../../text/width.ts";
import { useNavigation } from "../context.ts";
import { Lines, Screen, useRoom } from "../screen.tsx";
import { action, useFilter, useFilterForm, useForms } from "./actions.tsx";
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

  return useBook(book, (read) => {
    const { currency } = book.settings();
    const query = giftQueryOf({ ...filter(), search: search.text });
    const { selected, keys, place, body } = pager.list(
      (paging) => read(["gifts", query, paging], () => book.gifts({ ...query, ...paging })),
      (gifts) => present.gifts(gifts, currency, true),
      2,
    );
    const openGift = (): void => {
      search.stopTyping();
      if (selected) open(<GiftScreen book={book} id={selected.id} />);
    };
    const subject = describeGiftQuery(book, { ...query, search: "" });
    const print = (): void =>
      open(
        savingPage(book, query.deposit ? "slip" : "gifts", subject, () =>
          printedGifts(book, query),
        ),
      );
    const always = [...keys, ...(selected ? [action("enter", "open", openGift)] : [])];
    const browsing = [
      action("f", "filter and sort", chooseFilter),
      action("p", "save to print", print),
    ];
    const total = read(["total", query], () => giftsInAll(book, query));
    return (
      <Screen
        title={subject ? `Gifts: ${subject}` : "Gifts"}
        caption={place}
        {...search.listener(always, browsing)}
      >
        <Lines lines={[[search.label, total].filter(Boolean).join("  ·  "), ""]} />
        {body}
      </Screen>
    );
  });
}

export function Funds({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const openForm = useForms(book);
  const { width } = useRoom();
  const pager = usePager();
  return useBook(book, () => {
    const intro = [...wrap(BOOKKEEPING.fundsIntro, width), ""];
    const { selected, keys, place, body } = pager.list(
      pageOf(book.funds()),
      (funds) => fundTable(funds, book.settings().currency),
      intro.length,
    );
    const values = { fund: selected?.fund };
    const actions = [
      action("enter", "its gifts", () => open(<Gifts book={book} start={values} />)),
      action("r", "rename or merge", () => openForm("rename-fund", { values })),
    ];
    return (
      <Screen title="Funds" caption={place} bindings={[...keys, ...(selected ? actions : [])]}>
        <Lines lines={intro} />
        {body}
      </Screen>
    );
  });
}
