import type { Field, Values } from "@kermis/core";
import { type Book, type Outcome, present } from "@kermis/core/book";
import { type ExportKind, exportInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { Choose, type Entry } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { Form } from "../form.tsx";
import { noticeOf, useForms } from "./actions.tsx";
import { Duplicates, Gifts, History } from "./lists.tsx";
import { fileField, typedPath } from "./paths.ts";
import { useBook } from "./reading.tsx";

interface SaveProps {
  readonly title: string;
  readonly intro: string;
  readonly fields: readonly Field[];
  save(path: string, values: Values): Outcome | Promise<Outcome>;
}

function Save({ save, ...form }: SaveProps): ReactNode {
  const { back } = useNavigation();
  const submit = async (values: Values): Promise<void> =>
    back(noticeOf(await save(typedPath(values.file), values)));
  return <Form {...form} button="Save" onSubmit={submit} />;
}

export function More({ book }: { book: Book }): ReactNode {
  const { open } = useNavigation();
  const openForm = useForms(book);
  const saving = (key: string, props: SaveProps): Entry => {
    return { key, label: props.title, blurb: props.intro, run: () => open(<Save {...props} />) };
  };
  const exporting = (key: string, kind: ExportKind): Entry =>
    saving(key, {
      title: `Export the ${kind}`,
      intro: BOOK.exportIntro,
      fields: [fileField(`kermis-${kind}.csv`)],
      save: (path) => exportInBackground(book, kind, path),
    });

  return useBook(() => {
    const entries: Entry[] = [
      { key: "g", label: "All gifts", run: () => open(<Gifts book={book} />) },
      { key: "a", label: "Record an anonymous gift", run: () => openForm("give-anonymous") },
      { key: "d", label: "Duplicates", run: () => open(<Duplicates book={book} />) },
      { key: "m", label: "Merge two donors", run: () => openForm("merge") },
      { key: "h", label: "History and undo", run: () => open(<History book={book} />) },
      saving("y", {
        title: "Year statements",
        intro: BOOK.statementsIntro,
        fields: [
          ...present.statementFields(book),
          fileField(`statements-${book.latestYear()}.html`),
        ],
        save: (path, { year = "", donor }) => book.saveStatements(path, year, donor || undefined),
      }),
      exporting("e", "gifts"),
      exporting("o", "donors"),
      saving("b", {
        title: "Back up the book",
        intro: BOOK.backupIntro,
        fields: [fileField("kermis-backup.sqlite")],
        save: (path) => book.backup(path),
      }),
      { key: "s", label: "Settings", blurb: book.path, run: () => openForm("settings") },
    ];
    return <Choose title={BOOK.title} entries={entries} />;
  });
}
