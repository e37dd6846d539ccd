import { type Field, Refusal, type Values } from "@kermis/core";
import { type Book, type BookForm, bookForms, NotFound, type Outcome } from "@kermis/core/book";
import {
  describeScope,
  type FormName,
  scopeOf,
  suggestDonors,
  suggestFunds,
  type Target,
} from "@kermis/core/internal/book";
import { type ReactNode, useState } from "react";
import { tableLines } from "../../text/records.ts";
import type { Complete } from "../completion.ts";
import { type Notice, useNavigation } from "../context.ts";
import { Form } from "../form.tsx";
import type { Binding } from "../keyboard.tsx";
import { useRoom } from "../screen.tsx";
import { completePath } from "./paths.ts";

export function noticeOf({ summary, details }: Outcome): Notice {
  return { lines: [summary, ...details], tone: "good" };
}

export function completing(book: Book): Complete {
  return ({ kind, name }, text) => {
    if (name === "file") return completePath(text);
    if (kind === "donor") return suggestDonors(book, text);
    return kind === "fund" ? suggestFunds(book, text) : [];
  };
}

export function filledIn(fields: readonly Field[], values: Values = {}): Field[] {
  return fields.map((field) => ({ ...field, value: values[field.name] ?? field.value }));
}

interface FormOptions extends Omit<Target, "to"> {
  onDone?(outcome: Outcome): void;
}

function ChangeForm({
  book,
  form,
  values,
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
    <Form
      {...form}
      fields={filledIn(form.fields, values)}
      above={form.comparison && [...tableLines(form.comparison, width), ""]}
      complete={completing(book)}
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
        form={bookForms[name](book, options.id, options.otherId)}
        {...options}
      />
    ));
}

type Keys = Partial<Record<Target["to"], readonly [key: string, label: string]>>;

const KEYS: Keys = {
  give: ["g", "new gift"],
  edit: ["e", "edit donor"],
  merge: ["m", "merge"],
  remove: ["x", "remove donor"],
  "edit-gift": ["e", "edit"],
  refund: ["r", "refund"],
  "remove-gift": ["x", "remove gift"],
  "remove-refund": ["d", "remove refund"],
  "rename-fund": ["r", "rename or merge"],
  distinct: ["n", "these are two donors"],
  undo: ["u", "undo"],
  redo: ["y", "redo"],
};

/** Gives a function that binds a key to each form among the targets: its usual key, or one given. */
export function useKeys(book: Book): (targets: readonly Target[], keys?: Keys) => Binding[] {
  const openForm = useForms(book);
  return (targets, keys) =>
    targets.flatMap(({ to, ...about }) => {
      const key = keys?.[to] ?? KEYS[to];
      return key ? [action(...key, () => openForm(to as FormName, about))] : [];
    });
}

/** A filter's answers. Its fund is let go if an undo or an edit has done away with it. */
export function useFilter(
  book: Book,
  start: Values = {},
): [() => Values, (values: Values) => void] {
  const [values, setValues] = useState(start);
  function current(): Values {
    try {
      if (values.fund) describeScope(book, { fund: values.fund });
      return values;
    } catch (error) {
      if (error instanceof NotFound) return { ...values, fund: "" };
      throw error;
    }
  }
  return [current, setValues];
}

interface FilterProps {
  readonly book: Book;
  readonly title: string;
  readonly fields: readonly Field[];
  onChosen(values: Values): void;
}

function FilterForm({ book, onChosen, ...form }: FilterProps): ReactNode {
  const { back } = useNavigation();
  function submit(values: Values): void {
    // A date that is none is refused here, at its field.
    describeScope(book, scopeOf(values));
    onChosen(values);
    back();
  }
  return <Form {...form} button="Show" complete={completing(book)} onSubmit={submit} />;
}

/** Gives a function that asks which gifts to look at, starting from the `current` answers. */
export function useFilterForm(
  book: Book,
): (
  title: string,
  fields: readonly Field[],
  current: Values,
  onChosen: (values: Values) => void,
) => void {
  const { open } = useNavigation();
  return (title, fields, current, onChosen) => {
    const all = filledIn(fields, current).map((field) => ({ ...field, extra: false }));
    open(<FilterForm {...{ book, title, onChosen }} fields={all} />);
  };
}

export function action(key: string, label: string, run: () => void): Binding {
  const name = key
    .replace(/^enter$/, "Enter")
    .replace(/^ctrl\+(.)/, (_, letter) => `Ctrl+${letter.toUpperCase()}`);
  return { keys: [key], hint: [name, label], run };
}
