import { Book, present } from "@kermis/core/book";
import { BOOK, lapsedLabel } from "@kermis/core/internal/words";
import { type ReactNode, useState } from "react";
import { Choose } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { edited } from "../editing.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen } from "../screen.tsx";
import { action, useForms } from "./actions.tsx";
import { DonorScreen } from "./donor.tsx";
import { ImportScreen } from "./import.tsx";
import { More } from "./more.tsx";
import { usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";
import { Reports } from "./reports.tsx";

const LONGEST_SEARCH = 200;

function Home({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const openForm = useForms(book);
  const pager = usePager();
  const [filter, setFilter] = useState({ search: "", sort: 0, rating: 0, lapsed: "" });
  const [isSearching, setSearching] = useState(false);
  const { search, lapsed } = filter;
  const sort = present.sorts[filter.sort % present.sorts.length];
  const rating = present.ratings[filter.rating % present.ratings.length];

  function change(changes: Partial<typeof filter>): void {
    setFilter({ ...filter, ...changes });
    pager.reset();
  }
  function endSearch(): void {
    setSearching(false);
    change({ search: "" });
  }
  const openImport = (): void => open(<ImportScreen book={book} />);
  const openMore = (): void => open(<More book={book} />);

  return useBook(() => {
    if (book.isEmpty()) {
      const entries = [
        { key: "i", label: "Import a file", run: openImport },
        { key: "a", label: "Add a donor", run: () => openForm("add") },
        { key: "s", label: "Add the sample donors", run: () => openForm("samples") },
        { key: "m", label: "More", run: openMore },
      ];
      return <Choose title={BOOK.title} intro={BOOK.empty} entries={entries} />;
    }

    const { currency } = book.settings();
    const query = { search, lapsed, sort: sort?.value, rating: rating?.value };
    const { selected, keys, place, body } = pager.list(
      (paging) => book.donors({ ...query, ...paging }),
      (donors) => present.donors(donors, currency),
      2,
    );
    const openDonor = (): void => {
      setSearching(false);
      if (selected) open(<DonorScreen book={book} id={selected.id} />);
    };
    const erase = (key: string): void =>
      change({ search: edited({ before: search, after: "" }, key).before });
    const searching: Binding[] = [{ keys: ["backspace", "ctrl+u"], run: erase }];
    const browsing = [
      action("/", "search", () => setSearching(true)),
      action("s", "sort", () => change({ sort: filter.sort + 1 })),
      action("f", "rating", () => change({ rating: filter.rating + 1 })),
      action("l", "lapsed", () => change({ lapsed: lapsed ? "" : `${book.latestYear()}` })),
      action("g", "gift", () => openForm("give", selected?.id)),
      action("a", "add donor", () => openForm("add")),
      action("r", "reports", () => open(<Reports book={book} />)),
      action("i", "import", openImport),
      action("u", "undo", () => openForm("undo")),
      action("m", "more", openMore),
    ];
    const clear: Binding = { keys: ["escape"], hint: ["Esc", "clear search"], run: endSearch };
    const bindings = [
      ...keys,
      ...(selected ? [action("enter", "open", openDonor)] : []),
      ...(isSearching ? searching : browsing),
      ...(isSearching || search ? [clear] : []),
    ];
    const shown = [`Sort: ${sort?.label}`, rating?.label, lapsed && lapsedLabel(lapsed)];
    if (isSearching || search) shown.unshift(`Search: ${search}${isSearching ? "▏" : ""}`);
    const onText = (text: string): void =>
      change({ search: (search + text).slice(0, LONGEST_SEARCH) });
    return (
      <Screen
        title={BOOK.title}
        caption={place}
        bindings={bindings}
        onText={isSearching ? onText : undefined}
      >
        <Lines lines={[shown.filter(Boolean).join("  ·  "), ""]} />
        {body}
      </Screen>
    );
  });
}

export function homeScreen(path: string): ReactNode {
  return <Home book={new Book(path)} />;
}
