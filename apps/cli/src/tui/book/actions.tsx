import { type Field, Refusal, type Values } from "@kermis/core";
import { type Book, type BookForm, bookForms, NotFound, type Outcome } from "@kermis/core/book";
import {
  dateOrderQuestion,
  describeScope,
  type FormName,
  filledIn,
  scopeOf,
  suggestDonors,
  suggestFunds,
  type Target,
  takeDateOrder,
} from "@kermis/core/internal/book";
import { type ReactNode, useState } from "react";
import { tableLines } from "../../text/records.ts";
import { type Notice, useNavigation } from "../context.ts";
import type { Complete } from "../form/completion.ts";
import { Form, type FormProps } from "../form/form.tsx";
import type { Binding } from "../keyboard.tsx";
import { useRoom } from "../screen.tsx";
import { completePath } from "./paths.ts";

export function noticeOf({ summary, details }: Outcome): Notice {
  return { lines: [summary, ...details], tone: "good" };
}

type BookFormProps = Omit<FormProps, "complete"> & { readonly book: Book };

/** A form that completes names from the book, and offers to set its date order. */
export function FormOfBook({ book, followUp, onSubmit, ...form }: BookFormProps): ReactNode {
  const complete: Complete = ({ kind, name }, text) => {
    if (name === "file") return completePath(text);
    if (kind === "donor") return suggestDonors(book, text);
    return kind === "fund" ? suggestFunds(book, text) : [];
  };
  function questionsOf(values: Values): Field[] {
    const aboutDates = dateOrderQuestion(book, values);
    return aboutDates.length > 0 ? aboutDates : (followUp?.(values) ?? []);
  }
  function submit(values: Values, shown: Values): void | Promise<void> {
    takeDateOrder(book, values);
    return onSubmit(values, shown);
  }
  return <Form {...form} complete={complete} followUp={questionsOf} onSubmit={submit} />;
}

interface FormOptions extends Omit<Target, "to"> {
  onDone?(outcome: Outcome): void;
}

function ChangeForm({
  book,
  form,
  onDone,
}: FormOptions & { book: Book; form: BookForm }): ReactNode {
  const { back } = useNavigation();
  const { width } = useRoom();
  function submit(typed: Values, shown: Values): void {
    const outcome = form.submit(typed, shown);
    onDone?.(outcome);
    back(noticeOf(outcome));
  }
  return (
    <FormOfBook
      book={book}
      {...form}
      above={form.comparison && [...tableLines(form.comparison, width), ""]}
      onSubmit={submit}
    />
  );
}

/** Gives a function that opens a screen, or says why it cannot be made. */
export function useOpening(): (make: () => ReactNode) => void {
  const { open, tell } = useNavigation();
  return (make) => {
    try {
      open(make());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell({ lines: [error.reason], tone: "bad" });
    }
  };
}

/** Gives a function that shows one of core's forms as a screen. */
export function useForms(book: Book): (name: FormName, options?: FormOptions) => void {
  const opening = useOpening();
  return (name, options = {}) =>
    opening(() => (
      <ChangeForm
        book={book}
        form={bookForms[name](book, options.id, options.otherId, options.values)}
        {...options}
      />
    ));
}

interface FilterProps {
  readonly book: Book;
  readonly title: string;
  readonly fields: readonly Field[];
  /** The answers to start from. */
  readonly values: Values;
  onChosen(values: Values): void;
}

function FilterForm({ book, title, fields, values, onChosen }: FilterProps): ReactNode {
  const { back } = useNavigation();
  function submit(chosen: Values): void {
    // A date that is none is refused here, at its field.
    describeScope(book, scopeOf(chosen));
    onChosen(chosen);
    back();
  }
  const all = filledIn(fields, values).map((field) => ({ ...field, extra: false }));
  return <FormOfBook book={book} title={title} fields={all} button="Show" onSubmit={submit} />;
}

interface Filter {
  readonly chosen: Values;
  /** Those answers, less the fund if an undo or an edit has done away with it. */
  values(): Values;
  change(changes: Values): void;
  /** Takes back every answer but the order. */
  clear(): void;
  ask(title: string, fields: readonly Field[]): void;
}

export function useFilter(book: Book, start: Values = {}, onChange?: () => void): Filter {
  const { open } = useNavigation();
  const [chosen, setChosen] = useState(start);
  function values(): Values {
    try {
      if (chosen.fund) describeScope(book, { fund: chosen.fund });
      return chosen;
    } catch (error) {
      if (error instanceof NotFound) return { ...chosen, fund: "" };
      throw error;
    }
  }
  function change(changes: Values): void {
    setChosen({ ...chosen, ...changes });
    onChange?.();
  }
  return {
    chosen,
    values,
    change,
    clear: () => setChosen({ sort: chosen.sort }),
    ask: (title, fields) =>
      open(<FilterForm {...{ book, title, fields }} values={values()} onChosen={change} />),
  };
}

export function action(key: string, label: string, run: () => void): Binding {
  const name = key
    .replace(/^enter$/, "Enter")
    .replace(/^ctrl\+(.)/, (_, letter) => `Ctrl+${letter.toUpperCase()}`);
  return { keys: [key], hint: [name, label], run };
}
