import { type Book, fileNames, PAGES, scopeFields, scopeOf } from "@kermis/core/book";
import { type ExportKind, exportInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/words";
import type { ReactNode } from "react";
import { Choose, type Entry } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { useOpening } from "./actions.tsx";
import { Restore, Save, type SaveProps } from "./files.tsx";
import { useGoing } from "./page.tsx";

/** The first screen leads to the donors and the overview. A page that is not listed gets a digit. */
const PAGE_KEYS: Readonly<Record<string, string>> = {
  gifts: "g",
  deposits: "p",
  funds: "f",
  sources: "i",
  pledges: "l",
  changes: "c",
  duplicates: "d",
  history: "h",
};

function pageEntries(going: (to: string) => () => void): Entry[] {
  const pages = PAGES.filter(({ hasId, needsRecords }) => !hasId && !needsRecords);
  const paths = [...new Set([...Object.keys(PAGE_KEYS), ...pages.map(({ path }) => path)])];
  let digit = 1;
  return paths.map((to) => {
    const { title = "", intro } = pages.find(({ path }) => path === to) ?? {};
    return { key: PAGE_KEYS[to] ?? `${digit++}`, label: title, blurb: intro, run: going(to) };
  });
}

export function More({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const opening = useOpening();
  const go = useGoing(book);
  const going = (to: string) => (): void => go({ to });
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
    ...pageEntries(going),
    { key: "n", label: "Record a gift", run: going("give") },
    { key: "a", label: "Record an anonymous gift", run: going("give-anonymous") },
    { key: "m", label: "Merge two donors", run: going("merge") },
    {
      key: "y",
      label: "Statements",
      blurb: BOOK.statementsIntro,
      run: going("files"),
    },
    { key: "t", label: "Thank-you letters", blurb: BOOK.lettersIntro, run: going("print/letters") },
    exporting("e", "gifts"),
    exporting("o", "donors"),
    saving("b", "Back up the book", BOOK.backupIntro, () => ({
      fileName: fileNames.backup,
      save: (path, replacing) => book.backup(path, replacing),
    })),
    {
      key: "r",
      label: "Restore a backup",
      blurb: BOOK.restoreIntro,
      run: () => open(<Restore book={book} />),
    },
    { key: "s", label: "Settings", blurb: book.path, run: going("settings") },
  ];
  return <Choose title={BOOK.title} entries={entries} />;
}
