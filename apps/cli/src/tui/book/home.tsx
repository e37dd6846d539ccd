import { Book, type DonorQuery, type DonorRecord, type Outcome, present } from "@kermis/core/book";
import {
  describeScope,
  lists,
  placeOfDonor,
  scopeFields,
  scopeOf,
} from "@kermis/core/internal/book";
import { BOOK, lapsedLabel } from "@kermis/core/internal/words";
import { type ReactNode, useEffect, useState } from "react";
import { Choose } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import type { Binding } from "../keyboard.tsx";
import { action, useFilter, useFilterForm, useForms } from "./actions.tsx";
import { NewDeposit } from "./deposit.tsx";
import { DonorScreen } from "./donor.tsx";
import { ImportScreen } from "./import.tsx";
import { More } from "./more.tsx";
import { usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";
import { Reports } from "./reports.tsx";
import { useSearch } from "./search.ts";

const NO_FILTER = { sort: 0, rating: 0, lapsed: "" };

function Home({ book, notices }: { book: Book; notices: string[] }): ReactNode {
  const { open, tell } = useNavigation();
  const openForm = useForms(book);
  const openFilter = useFilterForm(book);
  const pager = usePager();
  const search = useSearch(pager.reset);
  const [filter, setFilter] = useState(NO_FILTER);
  const sort = present.sorts[filter.sort % present.sorts.length];
  const rating = present.ratings[filter.rating % present.ratings.length];
  const { lapsed } = filter;
  const [period, setPeriod] = useFilter(book);
  const queryOf = (): DonorQuery => {
    return {
      ...scopeOf(period()),
      search: search.text,
      lapsed,
      sort: sort?.value,
      rating: rating?.value,
    };
  };
  useEffect(() => {
    if (notices.length > 0) tell({ lines: notices.splice(0) });
  });

  function change(changes: Partial<typeof filter>): void {
    setFilter({ ...filter, ...changes });
    pager.reset();
  }
  /** The cursor stays with the donor, so that the next key is about them. */
  function follow({ donorId }: Pick<Outcome, "donorId">): void {
    if (!donorId) return;
    if (placeOfDonor(book, queryOf(), donorId) === undefined) {
      search.clear();
      setPeriod({});
      setFilter({ ...NO_FILTER, sort: filter.sort });
    }
    pager.follow(donorId);
  }
  function openDonor({ id }: DonorRecord): void {
    search.stopTyping();
    pager.follow(id);
    open(<DonorScreen book={book} id={id} />);
  }
  const openImport = (): void => open(<ImportScreen book={book} />);
  const openDeposit = (): void => open(<NewDeposit book={book} />);
  const openMore = (): void => open(<More book={book} />);
  const addDonor = (): void => openForm("add", { onDone: follow });

  return useBook(book, (read) => {
    const redo = book.undone() ? [action("y", "redo", () => openForm("redo"))] : [];
    if (book.isEmpty()) {
      const entries = [
        { key: "i", label: "Import a file", run: openImport },
        { key: "a", label: "Add a donor", run: addDonor },
        { key: "s", label: "Add the sample donors", run: () => openForm("samples") },
        { key: "d", label: "Enter a deposit", run: openDeposit },
        { key: "m", label: "More", run: openMore },
      ];
      return <Choose title={BOOK.title} intro={BOOK.empty} entries={entries} bindings={redo} />;
    }

    const query = queryOf();
    const choosePeriod = (): void =>
      openFilter("Donors of a period", scopeFields(book, { allTime: true }), period(), (values) => {
        setPeriod(values);
        pager.reset();
      });
    const bindings = (_actions: unknown, selected?: DonorRecord): Binding[] => [
      action("s", "sort", () => change({ sort: filter.sort + 1 })),
      action("f", "rating", () => change({ rating: filter.rating + 1 })),
      action("l", "lapsed", () => change({ lapsed: lapsed ? "" : `${book.latestYear()}` })),
      action("p", "period", choosePeriod),
      action("g", "gift", () => openForm("give", { id: selected?.id, onDone: follow })),
      action("d", "deposit", openDeposit),
      action("a", "add", addDonor),
      action("r", "reports", () => open(<Reports book={book} />)),
      action("i", "import", openImport),
      action("u", "undo", () => openForm("undo")),
      ...redo,
      action("m", "more", openMore),
    ];
    const shown = [`Sort: ${sort?.label}`, rating?.label, lapsed && lapsedLabel(lapsed)];
    return pager.draw({
      title: BOOK.title,
      above: search.heading([...shown, describeScope(book, query)]),
      list: lists.donors(book.settings().currency),
      load: (paging) => read(["donors", query, paging], () => book.donors({ ...query, ...paging })),
      placeOf: (id) => read(["place", query, id], () => placeOfDonor(book, query, id)),
      search,
      enter: ["open", openDonor],
      bindings,
    });
  });
}

export function homeScreen(path: string): ReactNode {
  const notices: string[] = [];
  const book = new Book(path, { onUpgrade: (notice) => notices.push(notice) });
  return <Home book={book} notices={notices} />;
}
