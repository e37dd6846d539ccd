import {
  type Matter,
  REVIEW,
  type ReviewStep,
  type ShownSheet,
} from "@kermis/core/internal/import";
import type { ReactNode } from "react";
import { previewLines, tableLines } from "../../../text/records.ts";
import { Choose } from "../../choose.tsx";
import { useRoom } from "../../screen.tsx";
import { ScrollingText } from "../scrolling.tsx";

export const TITLE = "Import";

export function Summary({ step, sheet }: { step: ReviewStep; sheet: ShownSheet }): ReactNode {
  const { width } = useRoom();
  const lists = [
    { title: REVIEW.notices, lines: sheet.notices },
    { title: REVIEW.remembered, lines: sheet.remembered ? [sheet.remembered.text] : [] },
  ].filter(({ lines }) => lines.length > 0);
  const lines = [
    ...previewLines({ facts: step.preview?.facts ?? [], lists }, width),
    "",
    ...tableLines(sheet.columns, width),
  ];
  return <ScrollingText title={TITLE} caption="Summary" lines={lines} bindings={[]} />;
}

export function mattersOf({ kinds, remembered }: ShownSheet): readonly Matter[] {
  return remembered ? [...kinds, remembered] : kinds;
}

/** What can be decided for many rows at once. */
export function Matters({
  sheet,
  onDecide,
}: {
  sheet: ShownSheet;
  onDecide(value: string): void;
}): ReactNode {
  const choices = mattersOf(sheet).flatMap(({ about, text, decisions }) =>
    decisions.map(({ label, value }) => ({
      label: `${label}: ${about}`,
      blurb: text,
      run: () => onDecide(value),
    })),
  );
  const entries = choices.map((choice, at) => ({ ...choice, key: (at + 1).toString(36) }));
  return <Choose title={TITLE} entries={entries} />;
}
