import type { Line } from "@kermis/core";
import type { ReviewStep, ShownSheet } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/words";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { wrapLines } from "../../screen.tsx";

const NOTICE_ROWS = 3;

export function headingOf({ problem }: ReviewStep, sheet: ShownSheet, width: number): Line[] {
  const gone = sheet.gone.length > 0 ? ["Some rows have gone from the file. Press g to look."] : [];
  const notices = wrapLines(
    [...gone, ...sheet.notices].map((text) => ({ text })),
    width,
  );
  const more: Line = { text: "…and more in the summary.", tone: "quiet" };
  const opening: Line = problem
    ? { text: problem.message, tone: "bad" }
    : { text: BOOK.previewOnly };
  return [
    ...wrapLines([opening, { text: sheet.figures }], width),
    ...(notices.length > NOTICE_ROWS ? [...notices.slice(0, NOTICE_ROWS - 1), more] : notices),
    { text: "" },
  ];
}

export function Filters({ sheet }: { sheet: ShownSheet }): ReactNode {
  return (
    <Box columnGap={2} height={1} overflow="hidden">
      {sheet.filters.map(({ filter, label }) => (
        <Text key={filter} bold={filter === sheet.filter} wrap="truncate">
          {filter === sheet.filter ? `[${label}]` : label}
        </Text>
      ))}
    </Box>
  );
}
