import type { FieldOption } from "@kermis/core";
import { Book, type DonorQuery, type DonorRecord, type Outcome, present } from "@kermis/core/book";
import { donorFilter, lists, scopeFields } from "@kermis/core/internal/book";
import { BOOK } from "@kermis/core/internal/words";
import { type ReactNode, useEffect } from "react";
import { Choose } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { turned } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { action, useFilter, useForms } from "./actions.tsx";
import { NewDeposit } from "./deposit.tsx";
import { ImportScreen } from "./importing/import.tsx";
import { DonorScreen } from "./lists/donor.tsx";
import { usePager } from "./lists/pager.tsx";
import { useSearch } from "./lists/search.ts";
import { More } from "./more.tsx";
import { useBook } from "./reading.tsx";
import { Reports } from "./reports.tsx";

function Home({ book, notices }: { book: Book; notices: string[] }): ReactNode {
  const { open, tell } = useNavigation();
  const openForm = useForms(book);
  const pager = usePager(book);
  const search = useSearch(pager.reset);
  const filter = useFilter(book, { sort: "total" }, pager.reset);
  function queryOf(): DonorQuery {
    const values = filter.values();
    // Another period may have been chosen since.
    const fits = donorFilter
      .lapsedOptions(book, values)
      .some(({ value }) => value === values.lapsed);
    return donorFilter.queryOf({
      ...values,
      lapsed: fits ? values.lapsed : "",
      search: search.text,
    });
  }
  useEffect(() => {
    if (notices.length > 0) tell({ lines: notices.splice(0) });
  });

  function turn(name: string, options: readonly FieldOption[]): void {
    filter.change({ [name]: turned(options, filter.values()[name]) });
  }
  /** The cursor stays with the donor, so that the next key is about them. */
  function follow({ donorId }: Pick<Outcome, "donorId">): void {
    if (!donorId) return;
    if (donorFilter.placeOf(book, queryOf(), donorId) === undefined) {
      search.clear();
      filter.clear();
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
        { key: "c", label: BOOK.sampleClub, run: () => openForm("sample-club") },
        { key: "d", label: "Enter a deposit", run: openDeposit },
        { key: "m", label: "More", run: openMore },
      ];
      return <Choose title={BOOK.title} intro={BOOK.empty} entries={entries} bindings={redo} />;
    }

    const query = queryOf();
    const choosePeriod = (): void =>
      filter.ask("Donors of a period", scopeFields(book, { allTime: true }));
    const bindings = (selected?: DonorRecord): Binding[] => [
      action("s", "sort", () => turn("sort", present.sorts)),
      action("f", "rating", () => turn("rating", present.ratings)),
      action("l", "lapsed", () => turn("lapsed", donorFilter.lapsedOptions(book, filter.values()))),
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
    return pager.draw({
      title: BOOK.title,
      above: search.heading(donorFilter.describe(book, query)),
      list: lists.donors(book.settings().currency),
      load: (paging) => read(["donors", query, paging], () => book.donors({ ...query, ...paging })),
      placeOf: (id) => read(["place", query, id], () => donorFilter.placeOf(book, query, id)),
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
