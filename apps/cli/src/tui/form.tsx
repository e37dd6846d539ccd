import { type Field, type Line, Refusal, type Values } from "@kermis/core";
import { Text } from "ink";
import { type ReactNode, useState } from "react";
import { fit, widthOf } from "../text/width.ts";
import { clamp } from "./cursor.ts";
import { aroundCaret, EDIT_KEYS, type Editing, edited, oneLine, typed } from "./editing.ts";
import type { Binding } from "./keyboard.tsx";
import { Lines, Screen, Selectable, useRoom, wrapLines } from "./screen.tsx";

interface FormProps {
  readonly title: string;
  readonly intro?: string;
  readonly fields: readonly Field[];
  readonly button: string;
  readonly startOnButton?: boolean;
  /** A question to open on, at its field. */
  readonly problem?: Problem;
  /** May throw a Refusal, which is shown at its field with all that was typed kept. */
  onSubmit(values: Values): void | Promise<void>;
}

interface Problem {
  readonly message: string;
  readonly field?: string;
}

interface RowProps {
  readonly field: Field;
  readonly text: Editing;
  readonly focused: boolean;
  readonly labelWidth: number;
}

function FieldRow({ field, text, focused, labelWidth }: RowProps): ReactNode {
  const { width } = useRoom();
  const value = text.before + text.after;
  const label = `${focused ? "›" : " "} ${fit(field.label, labelWidth)}  `;
  const option = field.options?.find((candidate) => candidate.value === value);
  let [left, lit, right] = [oneLine(option?.label ?? value), "", ""];
  if (focused && option) [left, lit] = ["", `‹ ${left} ›`];
  else if (focused) [left, lit, right] = aroundCaret(text, width - widthOf(label));
  return (
    <Text wrap="truncate">
      <Text bold={focused}>{label}</Text>
      {left}
      <Text inverse>{lit}</Text>
      {right}
    </Text>
  );
}

/** Draws any list of fields from core. */
export function Form({ title, intro, fields, button, onSubmit, ...start }: FormProps): ReactNode {
  const { width, height } = useRoom();
  const indexOf = (problem?: Problem): number =>
    fields.findIndex(({ name }) => name === problem?.field);
  const [problem, setProblem] = useState(start.problem);
  const [at, setAt] = useState(start.startOnButton ? fields.length : Math.max(0, indexOf(problem)));
  const [texts, setTexts] = useState(
    fields.map(({ value }): Editing => ({ before: value, after: "" })),
  );
  const [isBusy, setBusy] = useState(false);
  const field = fields[at];
  const text = texts[at] ?? { before: "", after: "" };
  const change = (next: Editing): void => setTexts(texts.with(at, next));
  const move = (by: number): void => setAt((at + by + fields.length + 1) % (fields.length + 1));

  async function submit(): Promise<void> {
    const values = fields.map(({ name }, index) => [
      name,
      `${texts[index]?.before}${texts[index]?.after}`,
    ]);
    setProblem(undefined);
    setBusy(true);
    try {
      const work = onSubmit(Object.fromEntries(values));
      if (work) await work;
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(String(error));
      setProblem({ message: refusal.reason, field: refusal.field });
      if (indexOf(refusal) >= 0) setAt(indexOf(refusal));
    }
    setBusy(false);
  }

  function fieldKeys({ options, kind }: Field): Binding[] {
    if (!options) {
      const breakLine = (): void => change(typed(text, "\n"));
      const lineBreak: Binding = { keys: ["ctrl+j"], hint: ["Ctrl+J", "new line"], run: breakLine };
      const edit: Binding = {
        keys: EDIT_KEYS,
        hint: ["Ctrl+U", "clear"],
        run: (key) => change(edited(text, key)),
      };
      return kind === "paragraph" ? [edit, lineBreak] : [edit];
    }
    const turn = (key: string): void => {
      const next =
        options.findIndex(({ value }) => value === text.before) + (key === "left" ? -1 : 1);
      change({ before: options.at(next % options.length)?.value ?? "", after: "" });
    };
    return [{ keys: ["left", "right", " "], hint: ["←→", "change"], run: turn }];
  }

  const bindings: Binding[] = [
    ...(field ? fieldKeys(field) : []),
    {
      keys: ["down", "tab"],
      hint: fields.length > 0 ? ["↑↓", "move"] : undefined,
      run: () => move(1),
    },
    { keys: ["up", "shift+tab"], run: () => move(-1) },
    field
      ? { keys: ["enter", "ctrl+j"], hint: ["Enter", "next"], run: () => move(1) }
      : { keys: ["enter"], hint: ["Enter", button.toLowerCase()], run: submit },
  ];

  const above = intro ? wrapLines([{ text: intro }, { text: "" }], width) : [];
  const remarks: Line[] = [
    { text: "" },
    { text: isBusy ? "Working…" : (field?.hint ?? ""), tone: "quiet" },
  ];
  if (problem) remarks.splice(1, 0, { text: problem.message, tone: "bad" });
  const below = wrapLines(remarks, width);
  const room = Math.max(1, height - above.length - below.length - 2);
  const top = clamp(at - room + 1, 0, Math.max(0, fields.length - room));
  const labelWidth = Math.max(0, ...fields.map(({ label }) => widthOf(label)));
  return (
    <Screen
      title={title}
      bindings={isBusy ? [{ keys: ["escape"], run: () => {} }] : bindings}
      onText={field && !field.options && !isBusy ? (more) => change(typed(text, more)) : undefined}
    >
      <Lines lines={above} />
      {fields.slice(top, top + room).map((shown, row) => (
        <FieldRow
          key={shown.name}
          field={shown}
          text={texts[top + row] ?? text}
          focused={shown === field}
          labelWidth={labelWidth}
        />
      ))}
      <Lines lines={fields.length > 0 ? [top + room < fields.length ? "  …" : ""] : []} />
      <Selectable selected={!field}>{`[ ${button} ]`}</Selectable>
      <Lines lines={below} />
    </Screen>
  );
}
