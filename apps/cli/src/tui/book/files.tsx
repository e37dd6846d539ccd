import type { Field, Values } from "@kermis/core";
import {
  type Book,
  bookForms,
  checkBackup,
  needsTaxStatus,
  type Outcome,
  PRINTOUTS,
  type PrintoutName,
  type Replacing,
  savePrinted,
  type Target,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import { type ReactNode, useState } from "react";
import { useNavigation } from "../context.ts";
import { Form } from "../form/form.tsx";
import { FormOfBook, noticeOf } from "./actions.tsx";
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
    <FormOfBook
      book={book}
      {...form}
      fields={[...fields, fileField(fileName)]}
      button="Save"
      onSubmit={submit}
    />
  );
}

/** Before the first statement or letter, it asks whether gifts are deductible. */
export function WithTaxStatus({ book, children }: { book: Book; children: ReactNode }): ReactNode {
  const [isAsking, setAsking] = useState(() => needsTaxStatus(book));
  if (!isAsking) return children;
  const form = bookForms.deductible(book);
  const answer = (answers: Values): void => {
    form.submit(answers);
    setAsking(false);
  };
  return <FormOfBook book={book} {...form} onSubmit={answer} />;
}

/** Gives a function that asks where to save a page to print. */
export function usePrinting(book: Book): (target: Target) => void {
  const { open } = useNavigation();
  return ({ to, values = {} }) => {
    const { fileName, fields, make, isToDonors } =
      PRINTOUTS[to.replace("print/", "") as PrintoutName];
    const saving = (
      <Save
        book={book}
        title="Save to print"
        intro="Open the file in a browser to print it."
        fileName={fileName(book, values)}
        fields={fields?.(book, values)}
        save={(path, replacing, typed) =>
          savePrinted(book, path, make(book, { ...values, ...typed }), replacing)
        }
      />
    );
    open(isToDonors ? <WithTaxStatus book={book}>{saving}</WithTaxStatus> : saving);
  };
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
      <FormOfBook
        book={book}
        title={title}
        intro={BOOK.restoreIntro}
        fields={[fileField("")]}
        button="Check"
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
