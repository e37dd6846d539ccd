import type { Line } from "@kermis/core";
import {
  type Matter,
  REVIEW,
  type ReviewStep,
  type ShownSheet,
  type SourceQuestion,
} from "@kermis/core/exchange";
import type { ReactNode } from "react";
import { previewLines } from "../../../text/records.ts";
import { fit, wrap } from "../../../text/width.ts";
import { Choose } from "../../choose.tsx";
import type { Binding } from "../../keyboard.tsx";
import { useRoom } from "../../screen.tsx";
import { action } from "../actions.tsx";
import { ScrollingText } from "../scrolling.tsx";

export const TITLE = "Import";

export function Summary({ step, sheet }: { step: ReviewStep; sheet: ShownSheet }): ReactNode {
  const { width } = useRoom();
  const lists = [
    { title: REVIEW.notices, lines: sheet.notices },
    { title: REVIEW.remembered, lines: sheet.remembered ? [sheet.remembered.text] : [] },
  ].filter(({ lines }) => lines.length > 0);
  const lines = previewLines({ facts: step.preview?.facts ?? [], lists }, width);
  return <ScrollingText title={TITLE} caption="Summary" lines={lines} bindings={[]} />;
}

/** Enter answers nothing here, since a wrong answer removes gifts or counts them twice. */
export function WhatIsIt({
  question,
  bindings,
  onAnswer,
}: {
  question: SourceQuestion;
  bindings: readonly Binding[];
  onAnswer(as: string): void;
}): ReactNode {
  const { width, height } = useRoom();
  // Every answer must be in view, so a low window gets fewer of their rows.
  const mostRows = Math.max(0, Math.floor((height - 4) / question.answers.length) - 4);
  const lines = question.answers.flatMap(({ label, effect, rows }, at): Line[] => [
    { text: "" },
    { text: `${at + 1}  ${label}`, tone: "good" },
    ...wrap(effect, width - 3).map((text) => ({ text: `   ${text}` })),
    ...rows
      .slice(0, mostRows)
      .map((text): Line => ({ text: fit(`   ${text}`, width), tone: "quiet" })),
  ]);
  const answers = question.answers.map(({ as }, at) =>
    action(`${at + 1}`, "import so", () => onAnswer(as)),
  );
  const [first, ...others] = answers as [Binding];
  const keys = [
    { ...first, hint: [`1-${answers.length}`, "answer and import"] as const },
    ...others.map(({ keys, run }: Binding) => ({ keys, run })),
  ];
  return (
    <ScrollingText
      title={TITLE}
      lines={[...wrap(question.text, width), ...lines, "", `Esc  ${REVIEW.cancel}`]}
      bindings={[...keys, ...bindings]}
    />
  );
}

export function mattersOf({ kinds, remembered }: ShownSheet): readonly Matter[] {
  return remembered ? [...kinds, remembered] : kinds;
}

/** What can be decided, but for single rows. */
export function Matters({
  matters,
  onDecide,
}: {
  matters: readonly Matter[];
  onDecide(value: string): void;
}): ReactNode {
  const choices = matters.flatMap(({ about, text, decisions }) =>
    decisions.map(({ label, value }) => ({
      label: `${label}: ${about}`,
      blurb: text,
      run: () => onDecide(value),
    })),
  );
  const entries = choices.map((choice, at) => ({
    ...choice,
    key: at < 35 ? (at + 1).toString(36) : " ",
  }));
  return <Choose title={TITLE} entries={entries} />;
}
