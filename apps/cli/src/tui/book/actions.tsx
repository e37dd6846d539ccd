import { Refusal } from "@kermis/core";
import { type Book, type BookForm, bookForms, type Outcome } from "@kermis/core/book";
import type { ReactNode } from "react";
import { type Notice, useNavigation } from "../context.ts";
import { Form } from "../form.tsx";
import type { Binding } from "../keyboard.tsx";

export function noticeOf({ summary, details }: Outcome): Notice {
  return { lines: [summary, ...details], tone: "good" };
}

type FormName = keyof typeof bookForms;

function ChangeForm({ form }: { form: BookForm }): ReactNode {
  const { back } = useNavigation();
  return <Form {...form} onSubmit={(values) => back(noticeOf(form.submit(values)))} />;
}

/** Gives a function that shows one of core's forms as a screen. */
export function useForms(book: Book): (name: FormName, id?: number, otherId?: number) => void {
  const navigation = useNavigation();
  return (name, id, otherId) => {
    try {
      navigation.open(<ChangeForm form={bookForms[name](book, id, otherId)} />);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      navigation.tell({ lines: [error.message], tone: "bad" });
    }
  };
}

export function action(key: string, label: string, run: () => void): Binding {
  return { keys: [key], hint: [key === "enter" ? "Enter" : key, label], run };
}
