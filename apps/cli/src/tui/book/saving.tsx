import type { Field, Values } from "@kermis/core";
import type { Book, Outcome, Replacing } from "@kermis/core/book";
import { fileNames, type PrintedPage, savePrinted } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { useNavigation } from "../context.ts";
import { Form } from "../form.tsx";
import { completing, noticeOf } from "./actions.tsx";
import { fileField, typedPath } from "./paths.ts";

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

export function savingPage(
  book: Book,
  title: string,
  subject: string,
  make: () => PrintedPage,
): ReactNode {
  return (
    <Save
      book={book}
      title={`Save the ${title}`}
      intro="Open the file in a browser to print it."
      fileName={fileNames.page(title, subject)}
      save={(path, replacing) => savePrinted(book, path, make(), replacing)}
    />
  );
}
