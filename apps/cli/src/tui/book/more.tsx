import type { Book } from "@kermis/core/book";
import { type ExportKind, exportInBackground } from "@kermis/core/exchange";
import { BOOKKEEPING, fileNames, lists, scopeFields, scopeOf } from "@kermis/core/internal/book";
import { BOOK } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { wrap } from "../../text/width.ts";
import { Choose, type Entry } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { useForms, useOpening } from "./actions.tsx";
import { Deposits } from "./deposit.tsx";
import { Restore, Save, type SaveProps } from "./files.tsx";
import { Funds, Gifts } from "./lists/gifts.tsx";
import { Duplicates, History } from "./lists/history-and-duplicates.tsx";
import { pageOf, useListScreen } from "./lists/pager.tsx";
import { Statements } from "./statements.tsx";

function Sources({ book }: { book: Book }): ReactNode {
  return useListScreen(book, ({ width }, read) => ({
    title: "Imported files",
    above: [...wrap(BOOK.sourcesIntro, width), ""],
    list: lists.sources(book.settings().currency),
    load: pageOf(read(["sources"], () => book.sources())),
  }));
}

export function More({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const opening = useOpening();
  const openForm = useForms(book);
  const saving = (
    key: string,
    title: string,
    intro: string,
    more: () => Pick<SaveProps, "fileName" | "fields" | "save">,
  ): Entry => {
    return {
      key,
      label: title,
      blurb: intro,
      run: () => opening(() => <Save {...{ book, title, intro }} {...more()} />),
    };
  };
  const exporting = (key: string, kind: ExportKind): Entry =>
    saving(key, `Export the ${kind}`, BOOK.exportIntro, () => ({
      fileName: fileNames.export(kind),
      fields: scopeFields(book, { allTime: true }).map((field) => ({ ...field, extra: true })),
      save: (path, { force }, values) =>
        exportInBackground(book, kind, path, { force, scope: scopeOf(values) }),
    }));

  const entries: Entry[] = [
    { key: "g", label: "Gifts", run: () => open(<Gifts book={book} />) },
    { key: "n", label: "Record a gift", run: () => openForm("give") },
    { key: "a", label: "Record an anonymous gift", run: () => openForm("give-anonymous") },
    { key: "p", label: "Deposits", run: () => open(<Deposits book={book} />) },
    { key: "f", label: "Funds", run: () => open(<Funds book={book} />) },
    { key: "i", label: "Imported files", run: () => open(<Sources book={book} />) },
    { key: "d", label: "Duplicates", run: () => open(<Duplicates book={book} />) },
    { key: "m", label: "Merge two donors", run: () => openForm("merge") },
    { key: "h", label: "History, undo and redo", run: () => open(<History book={book} />) },
    {
      key: "y",
      label: "Statements and thank-you letters",
      blurb: BOOK.statementsIntro,
      run: () => open(<Statements book={book} />),
    },
    exporting("e", "gifts"),
    exporting("o", "donors"),
    saving("b", "Back up the book", BOOK.backupIntro, () => ({
      fileName: fileNames.backup,
      save: (path, replacing) => book.backup(path, replacing),
    })),
    {
      key: "r",
      label: "Restore a backup",
      blurb: BOOKKEEPING.restoreIntro,
      run: () => open(<Restore book={book} />),
    },
    { key: "s", label: "Settings", blurb: book.path, run: () => openForm("settings") },
  ];
  return <Choose title={BOOK.title} entries={entries} />;
}
