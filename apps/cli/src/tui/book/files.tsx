import type { Field, Values } from "@kermis/core";
import type { Book, Outcome, Replacing } from "@kermis/core/book";
import {
  BOOKKEEPING,
  checkBackup,
  describeScope,
  fileNames,
  type PrintedPage,
  savePrinted,
  scopeFields,
  scopeOf,
  statementWarnings,
} from "@kermis/core/internal/book";
import { BOOK } from "@kermis/core/internal/words";
import { type ReactNode, useState } from "react";
import { useNavigation } from "../context.ts";
import { Form } from "../form/form.tsx";
import { useRoom, wrapLines } from "../screen.tsx";
import { action, completing, noticeOf } from "./actions.tsx";
import { fileField, typedPath } from "./paths.ts";
import { ScrollingText } from "./scrolling.tsx";

export interface SaveProps {
  readonly book: Book;
  readonly title: string;
  readonly intro?: string;
  readonly fileName: string;
  /** What to ask besides the file's name. */
  readonly fields?: readonly Field[];
  save(path: string, replacing: Replacing, values: Values): Outcome | Promise<Outcome>;
}

export function Save({ book, fileName, fields = [], save, ...form }: SaveProps): ReactNode {
  const { back } = useNavigation();
  const submit = async (values: Values): Promise<void> =>
    back(noticeOf(await save(typedPath(values.file), { force: values.force === "yes" }, values)));
  return (
    <Form
      {...form}
      fields={[...fields, fileField(fileName)]}
      button="Save"
      complete={completing(book)}
      onSubmit={submit}
    />
  );
}

/** Gives a function that asks where to save a page to print. */
export function usePrinting(
  book: Book,
): (kind: string, subject: string, make: () => PrintedPage) => void {
  const { open } = useNavigation();
  return (kind, subject, make) =>
    open(
      <Save
        book={book}
        title={`Save the ${kind}`}
        intro="Open the file in a browser to print it."
        fileName={fileNames.page(kind, subject)}
        save={(path, replacing) => savePrinted(book, path, make(), replacing)}
      />,
    );
}

/** Asks for the period, says what is missing, and only then asks for a file. */
export function Statements({ book }: { book: Book }): ReactNode {
  const title = "Statements";
  const { width } = useRoom();
  const [chosen, setChosen] = useState<{ values: Values } & ReturnType<typeof statementWarnings>>();
  const [isRead, setRead] = useState(false);
  if (!chosen) {
    const donor = { name: "donor", label: "Only this donor", value: "", kind: "donor" } as const;
    const check = (values: Values): void =>
      setChosen({ values, ...statementWarnings(book, scopeOf(values), values.donor || undefined) });
    return (
      <Form
        title={title}
        intro={BOOK.statementsIntro}
        fields={[...scopeFields(book), donor]}
        button="Check"
        complete={completing(book)}
        onSubmit={check}
      />
    );
  }
  const { values, summary, warnings } = chosen;
  if (warnings.length > 0 && !isRead) {
    const lines = wrapLines(
      warnings.flatMap((text) => [{ text }, { text: "" }]),
      width,
    );
    return (
      <ScrollingText
        title={title}
        caption={summary}
        lines={lines}
        bindings={[action("enter", "make them anyway", () => setRead(true))]}
      />
    );
  }
  const [scope, donor] = [scopeOf(values), values.donor || undefined];
  return (
    <Save
      book={book}
      title={title}
      intro={`This makes ${summary}. Open the file in a browser to print them.`}
      fileName={fileNames.page("statements", `${describeScope(book, scope)} ${donor ?? ""}`)}
      save={(path, replacing) => {
        const outcome = book.saveStatements(path, scope, donor, replacing);
        return { ...outcome, details: outcome.details.filter((line) => !warnings.includes(line)) };
      }}
    />
  );
}

export function Restore({ book }: { book: Book }): ReactNode {
  const title = "Restore a backup";
  const { back } = useNavigation();
  const [checked, setChecked] = useState<{ path: string; intro: string }>();
  function check({ file }: Values): void {
    const path = typedPath(file);
    setChecked({ path, ...checkBackup(book, path) });
  }
  if (!checked)
    return (
      <Form
        title={title}
        intro={BOOKKEEPING.restoreIntro}
        fields={[fileField("")]}
        button="Check"
        complete={completing(book)}
        onSubmit={check}
      />
    );
  return (
    <Form
      key="checked"
      title={title}
      intro={checked.intro}
      fields={[]}
      button="Restore"
      onSubmit={() => back(noticeOf(book.restore(checked.path)))}
    />
  );
}
