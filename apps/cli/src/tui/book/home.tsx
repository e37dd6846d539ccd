import { Book, type Page, pageAt } from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import { type ReactNode, useEffect } from "react";
import { Choose } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { action } from "./actions.tsx";
import { keysFor } from "./keys.ts";
import { More } from "./more.tsx";
import { PageScreen, useGoing } from "./page.tsx";
import { useBook } from "./reading.tsx";

function Home({ book, notices }: { book: Book; notices: string[] }): ReactNode {
  const { open, tell } = useNavigation();
  const go = useGoing(book);
  const going = (to: string) => (): void => go({ to });
  const openMore = (): void => open(<More book={book} />);
  useEffect(() => {
    if (notices.length > 0) tell({ lines: notices.splice(0) });
  });

  const whenEmpty = useBook(book, () => {
    if (!book.isEmpty()) return null;
    const entries = [
      { key: "i", label: "Import a file", run: going("import") },
      { key: "a", label: "Add a donor", run: going("add") },
      { key: "s", label: "Add the sample donors", run: going("samples") },
      { key: "c", label: BOOK.sampleClub, run: going("sample-club") },
      { key: "d", label: "Enter a deposit", run: going("deposit") },
      { key: "m", label: "More", run: openMore },
    ];
    const bindings = keysFor(book.undone() ? [{ to: "redo" }] : [], go);
    return <Choose title={BOOK.title} intro={BOOK.empty} entries={entries} bindings={bindings} />;
  });
  const bindings = [
    ...keysFor([{ to: "deposit" }, { to: "import" }], go),
    action("r", "reports", going("")),
    action("m", "more", openMore),
  ];
  const page = pageAt({ to: "donors" }) as Page;
  return whenEmpty ?? <PageScreen book={book} page={page} home={{ title: BOOK.title, bindings }} />;
}

export function homeScreen(path: string): ReactNode {
  const notices: string[] = [];
  const book = new Book(path, { onUpgrade: (notice) => notices.push(notice) });
  return <Home book={book} notices={notices} />;
}
