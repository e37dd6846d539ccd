import type { Book } from "@kermis/core/book";
import {
  GONE_LIST,
  type GoneNote,
  type Matter,
  REVIEW,
  type ReviewStep,
  type ShownSheet,
} from "@kermis/core/internal/import";
import type { ReactNode } from "react";
import { previewLines, tableLines } from "../../../text/records.ts";
import { wrap } from "../../../text/width.ts";
import { Choose } from "../../choose.tsx";
import { useNavigation } from "../../context.ts";
import { useRoom } from "../../screen.tsx";
import { GiftScreen } from "../lists/donor.tsx";
import { pageOf, useListScreen } from "../lists/pager.tsx";
import { ScrollingText } from "../scrolling.tsx";

export const TITLE = "Import";
const REASON_ROWS = 4;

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

/** What has gone from the file. Each leads to its gift, where it can be removed. */
export function Gone({ book, sheet }: { book: Book; sheet: ShownSheet }): ReactNode {
  const { open } = useNavigation();
  return useListScreen<GoneNote>(book, ({ width }) => ({
    title: TITLE,
    above: [...wrap(`${REVIEW.gone}.`, width), ""],
    list: GONE_LIST,
    load: pageOf(sheet.gone),
    below: { rows: REASON_ROWS, lines: ({ reason }) => wrap(reason, width) },
    enter: ["open gift", ({ giftId }) => open(<GiftScreen book={book} id={giftId} />)],
  }));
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
