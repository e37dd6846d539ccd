import type { Values } from "@kermis/core";
import {
  type Book,
  fileNames,
  filledIn,
  statementFields,
  statementQuery,
  statementWarnings,
  treatmentTable,
  typedDonor,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import { type ReactNode, useState } from "react";
import { wrap } from "../../text/width.ts";
import { useRoom, wrapLines } from "../screen.tsx";
import { action, FormOfBook, useForms } from "./actions.tsx";
import { Save, WithTaxStatus } from "./files.tsx";
import { keysFor } from "./keys.ts";
import { usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";
import { ScrollingText } from "./scrolling.tsx";

const TITLE = "Statements";

type Checked = ReturnType<typeof statementWarnings>;

function check(book: Book, values: Values): Checked {
  return statementWarnings(book, statementQuery(values), typedDonor(values.donor) || undefined);
}

function Treatments({
  book,
  values,
  onRead,
}: {
  book: Book;
  values: Values;
  onRead(checked: Checked): void;
}): ReactNode {
  const [pager, openForm, { width }] = [usePager(), useForms(book), useRoom()];
  return useBook(book, (read) => {
    const checked = read(["statements"], () => check(book, values));
    return pager.draw({
      title: TITLE,
      caption: checked.summary,
      above: [...wrap(checked.fundsIntro, width), ""],
      table: treatmentTable(book, checked.funds),
      bindings: (row) => [
        action("enter", "go on", () => onRead(checked)),
        ...keysFor(row?.actions ?? [], openForm),
      ],
    });
  });
}

/** Asks for the period, shows each fund's treatment and what is missing, and only then asks for a file. */
export function Statements({ book, start }: { book: Book; start: Values }): ReactNode {
  const { width } = useRoom();
  const [values, setValues] = useState<Values>();
  const [checked, setChecked] = useState<Checked>();
  const [isRead, setRead] = useState(false);
  if (!values) {
    const choose = (chosen: Values): void => {
      check(book, chosen);
      setValues(chosen);
    };
    return (
      <FormOfBook
        book={book}
        title={TITLE}
        intro={BOOK.statementsIntro}
        fields={filledIn(statementFields(book), start)}
        button="Check"
        onSubmit={choose}
      />
    );
  }
  if (!checked) {
    return (
      <WithTaxStatus book={book}>
        <Treatments book={book} values={values} onRead={setChecked} />
      </WithTaxStatus>
    );
  }
  const { summary, warnings } = checked;
  if (warnings.length > 0 && !isRead) {
    const lines = wrapLines(
      warnings.flatMap((text) => [{ text }, { text: "" }]),
      width,
    );
    const bindings = [action("enter", "make them anyway", () => setRead(true))];
    return <ScrollingText title={TITLE} caption={summary} lines={lines} bindings={bindings} />;
  }
  const [scope, donor] = [statementQuery(values), typedDonor(values.donor) || undefined];
  return (
    <Save
      book={book}
      title={TITLE}
      intro={`This makes ${summary}. Open the file in a browser to print them.`}
      fileName={fileNames.statements(scope, donor)}
      save={(path, replacing) => {
        const outcome = book.saveStatements(path, scope, donor, replacing);
        return { ...outcome, details: outcome.details.filter((line) => !warnings.includes(line)) };
      }}
    />
  );
}
