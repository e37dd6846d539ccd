import type { Field, Line } from "@kermis/core";
import { Text } from "ink";
import { type ReactNode, useState } from "react";
import { fit, widthOf } from "../../text/width.ts";
import { clamp, turned } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen, Selectable, useRoom, wrapLines } from "../screen.tsx";
import { type Complete, type Completion, useCompletion } from "./completion.ts";
import { aroundCaret, EDIT_KEYS, type Editing, edited, oneLine, typed } from "./editing.ts";
import { type FormRules, type FormState, useFormState } from "./form-state.ts";

export interface FormProps extends FormRules {
  readonly title: string;
  readonly caption?: string;
  readonly intro?: string;
  /** Lines that are laid out already, to stand between the intro and the fields. */
  readonly above?: readonly (Line | string)[];
  readonly button: string;
  readonly complete?: Complete;
  /**
   * For entering many in a row. From this field on, Enter sends the form, and typing replaces what
   * a field held at first. For someone who moves on with Tab, Enter sends it from any field.
   */
  readonly submitsFrom?: string;
  readonly bindings?: readonly Binding[];
  /** Whether what is typed must not show. */
  readonly isSecret?: boolean;
}

interface RowProps {
  readonly field: Field;
  readonly text: Editing;
  readonly focused: boolean;
  readonly labelWidth: number;
}

function masked({ before, after }: Editing): Editing {
  return { before: "•".repeat(before.length), after: "•".repeat(after.length) };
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

function editingKeys(
  { options, kind }: Field,
  text: Editing,
  change: (text: Editing) => void,
): Binding[] {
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
  const turn = (key: string): void =>
    change({ before: turned(options, text.before, key), after: "" });
  return [{ keys: ["left", "right", " "], hint: ["←→", "change"], run: turn }];
}

function movingKeys(
  form: FormState,
  { options, lit, step }: Completion,
  props: FormProps,
  [isTabbing, setTabbing]: [boolean, (isTabbing: boolean) => void],
): Binding[] {
  const { fields, focused, move, submit, change } = form;
  const first = fields.findIndex(({ name }) => name === props.submitsFrom);
  const submits = !focused || (first >= 0 && fields.indexOf(focused) >= (isTabbing ? 1 : first));
  function goOn(key: string): void {
    setTabbing(key === "tab");
    if (lit) change({ before: lit.value, after: "" });
    // A folder's name is only the start of a path.
    if (lit && /[/\\]$/.test(lit.value)) return;
    if (submits && key !== "tab") submit(lit?.value);
    else move(1);
  }
  const isChoosing = options.length > 1;
  const upOrDown = (key: string): void => (isChoosing ? step : move)(key === "up" ? -1 : 1);
  return [
    {
      keys: ["up", "down"],
      hint: fields.length > 0 ? ["↑↓", isChoosing ? "choose" : "move"] : undefined,
      run: upOrDown,
    },
    { keys: ["shift+tab"], run: () => move(-1) },
    {
      keys: focused ? ["enter", "tab", "ctrl+j"] : ["enter", "tab"],
      hint: ["Enter", submits ? props.button.toLowerCase() : "next"],
      run: goOn,
    },
    ...(form.hasMore
      ? [{ keys: ["ctrl+o"], hint: ["Ctrl+O", "more fields"] as const, run: form.showMore }]
      : []),
  ];
}

/** Draws any list of fields from core. */
export function Form(props: FormProps): ReactNode {
  const { title, caption, intro, button } = props;
  const { width, height } = useRoom();
  const form = useFormState(props);
  const { fields, focused, problem, isBusy, textOf, change } = form;
  const text = focused ? textOf(focused) : { before: "", after: "" };
  const completion = useCompletion(props.complete, focused, text.before + text.after);
  const tabbing = useState(false);
  const isTypedOver = props.submitsFrom && form.isUntouched;
  const type = (more: string): void =>
    change(typed(isTypedOver ? { before: "", after: "" } : text, more));
  const bindings = [
    ...(focused ? editingKeys(focused, text, change) : []),
    ...movingKeys(form, completion, props, tabbing),
    ...(props.bindings ?? []),
  ];

  const above = [
    ...(intro ? wrapLines([{ text: intro }, { text: "" }], width) : []),
    ...(props.above ?? []),
  ];
  const hint = completion.lit ? "" : focused?.hint;
  const remarks: Line[] = [{ text: "" }];
  if (problem) remarks.push({ text: problem.message, tone: "bad" });
  if (isBusy || hint) remarks.push({ text: isBusy ? "Working…" : (hint ?? ""), tone: "quiet" });
  const below = wrapLines(remarks, width);
  const room = Math.max(1, height - above.length - below.length - completion.options.length - 2);
  const at = focused ? fields.indexOf(focused) : fields.length;
  const top = clamp(at - room + 1, 0, Math.max(0, fields.length - room));
  const labelWidth = Math.max(0, ...fields.map(({ label }) => widthOf(label)));
  const suggestions = completion.options.map((option) => (
    <Text key={option.value} wrap="truncate">
      {" ".repeat(labelWidth + 2)}
      <Selectable selected={option === completion.lit}>{oneLine(option.label)}</Selectable>
    </Text>
  ));
  return (
    <Screen
      title={title}
      caption={caption}
      bindings={isBusy ? [{ keys: ["escape"], run: () => {} }] : bindings}
      onText={focused && !focused.options && !isBusy ? type : undefined}
      takesLines={focused?.kind === "paragraph"}
    >
      <Lines lines={above} />
      {fields
        .slice(top, top + room)
        .flatMap((field) => [
          <FieldRow
            key={`field ${field.name}`}
            field={field}
            text={props.isSecret ? masked(textOf(field)) : textOf(field)}
            focused={field === focused}
            labelWidth={labelWidth}
          />,
          ...(field === focused ? suggestions : []),
        ])}
      <Lines lines={fields.length > 0 ? [top + room < fields.length ? "  …" : ""] : []} />
      <Selectable selected={!focused}>{`[ ${button} ]`}</Selectable>
      <Lines lines={below} />
    </Screen>
  );
}
