import { type Field, Refusal, type Remedy, type Values } from "@kermis/core";
import { useState } from "react";
import type { Editing } from "./editing.ts";

export interface Problem {
  readonly message: string;
  readonly field?: string;
}

export interface FormRules {
  readonly fields: readonly Field[];
  readonly startOnButton?: boolean;
  /** A question to open on, at its field. */
  readonly problem?: Problem;
  followUp?(values: Values): Field[];
  /** May throw a Refusal, which is shown at its field with all that was typed kept. */
  onSubmit(values: Values, shown: Values): void | Promise<void>;
}

export interface FormState {
  /** Those on show, with any questions that have come up. */
  readonly fields: readonly Field[];
  /** Undefined on the button. */
  readonly focused: Field | undefined;
  readonly problem: Problem | undefined;
  readonly isBusy: boolean;
  readonly hasMore: boolean;
  /** Whether the focused field is still as it was at first. */
  readonly isUntouched: boolean;
  textOf(field: Field): Editing;
  change(text: Editing): void;
  move(by: number): void;
  showMore(): void;
  /** `accepted` is a last change to the focused field. */
  submit(accepted?: string): Promise<void>;
}

/** What a command would take as a switch, such as --force, a form asks. */
function remedyField({ option, action, values }: Remedy): Field[] {
  const options = [
    { value: "", label: "No" },
    { value: "yes", label: "Yes" },
  ];
  return values ? [] : [{ name: option, label: `${action}?`, value: "", options }];
}

export function useFormState({
  fields: given,
  followUp,
  onSubmit,
  ...start
}: FormRules): FormState {
  const [problem, setProblem] = useState(start.problem);
  const [texts, setTexts] = useState<Readonly<Record<string, Editing>>>({});
  const [questions, setQuestions] = useState<readonly Field[]>([]);
  const [isOpenedUp, setOpenedUp] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const isNeeded = ({ name, extra, value }: Field): boolean =>
    !extra || value !== "" || name in texts || name === problem?.field;
  const fields = [...given.filter((field) => isOpenedUp || isNeeded(field)), ...questions];
  const first = fields.find(({ name }) => name === problem?.field) ?? fields[0];
  const [focus, setFocus] = useState(start.startOnButton ? undefined : first?.name);
  const focused = fields.find(({ name }) => name === focus);
  const textOf = ({ name, value }: Field): Editing => texts[name] ?? { before: value, after: "" };

  function change(text: Editing): void {
    if (!focused) return;
    // An answer holds only for what it was asked about.
    const isAnswer = questions.includes(focused);
    const kept = Object.entries(texts).filter(
      ([name]) => isAnswer || given.some((field) => field.name === name),
    );
    if (!isAnswer) setQuestions([]);
    setTexts({ ...Object.fromEntries(kept), [focused.name]: text });
  }

  async function submit(accepted?: string): Promise<void> {
    const all = [...given, ...questions];
    const values = Object.fromEntries(
      all.map((field) => [field.name, textOf(field).before + textOf(field).after]),
    );
    if (focused && accepted !== undefined) values[focused.name] = accepted;
    setProblem(undefined);
    setBusy(true);
    try {
      const work = onSubmit(
        values,
        Object.fromEntries(given.map(({ name, value }) => [name, value])),
      );
      if (work) await work;
    } catch (error) {
      const { reason, field, remedy } =
        error instanceof Refusal ? error : new Refusal(String(error));
      const asked = [...(followUp?.(values) ?? []), ...(remedy ? remedyField(remedy) : [])];
      const added = asked.filter(({ name }) => !given.some((known) => known.name === name));
      setProblem({ message: reason, field });
      setQuestions(added);
      if ([...given, ...added].some(({ name }) => name === field)) setFocus(field);
    }
    setBusy(false);
  }

  return {
    fields,
    focused,
    problem,
    isBusy,
    hasMore: given.some((field) => !fields.includes(field)),
    isUntouched: focused !== undefined && !(focused.name in texts),
    textOf,
    change,
    move(by) {
      const at = focused ? fields.indexOf(focused) : fields.length;
      setFocus(fields[(at + by + fields.length + 1) % (fields.length + 1)]?.name);
    },
    showMore() {
      setOpenedUp(true);
      setFocus(given.find((field) => !fields.includes(field))?.name);
    },
    submit,
  };
}
