import { type Field, only, Refusal, type Values } from "@kermis/core";
import {
  type Book,
  type BookForm,
  bookForms,
  dateOrderQuestion,
  type FormName,
  filledIn,
  type Outcome,
  suggestDonors,
  suggestFunds,
  type Target,
  takeDateOrder,
} from "@kermis/core/book";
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

type OnDone = (outcome: Outcome) => void;

function ChangeForm({
  book,
  form,
  onDone,
}: {
  book: Book;
  form: BookForm;
  onDone?: OnDone;
}): ReactNode {
  const { back, tell } = useNavigation();
  const { width } = useRoom();
  const [round, setRound] = useState({ count: 0, kept: {} });
  function submit(typed: Values, shown: Values): void {
    const outcome = form.submit(typed, shown);
    onDone?.(outcome);
    if (form.repeats) setRound({ count: round.count + 1, kept: only(typed, form.repeats.keeping) });
    (form.repeats ? tell : back)(noticeOf(outcome));
  }
  return (
    <FormOfBook
      key={round.count}
      book={book}
      {...form}
      fields={filledIn(form.fields, round.kept)}
      submitsFrom={round.count > 0 ? form.repeats?.submitsFrom : undefined}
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
export function useForms(book: Book): (target: Target, onDone?: OnDone) => void {
  const opening = useOpening();
  return ({ to, id, otherId, values }, onDone) =>
    opening(() => {
      const form = bookForms[to as FormName](book, id, otherId, values);
      return <ChangeForm {...{ book, form, onDone }} />;
    });
}

export function action(key: string, label: string, run: () => void): Binding {
  const name = key
    .replace(/^enter$/, "Enter")
    .replace(/^ctrl\+(.)/, (_, letter) => `Ctrl+${letter.toUpperCase()}`);
  return { keys: [key], hint: [name, label], run };
}
