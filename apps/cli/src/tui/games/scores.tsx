import { SCORES } from "@kermis/core";
import { allBoards, type Board, boardLines } from "@kermis/core/scores";
import { Box } from "ink";
import type { ReactNode } from "react";
import { openScores } from "../../plain/scores.ts";
import { useScroll } from "../cursor.ts";
import { Lines, Screen, useRoom } from "../screen.tsx";

const BOARD_WIDTH = 38;

/** Side by side if they fit, and otherwise one under another. */
function ScoresScreen({ boards }: { boards: readonly Board[] }): ReactNode {
  const { width, height } = useRoom();
  const columns = boards.map(boardLines);
  const { shown, keys } = useScroll(
    columns.flatMap((lines) => [...lines, { text: "" }]),
    height,
  );
  const fit =
    columns.length * BOARD_WIDTH <= width && columns.every(({ length }) => length <= height);
  return (
    <Screen title={SCORES.title} caption={SCORES.blurb} bindings={fit ? [] : keys}>
      <Box>
        {(fit ? columns : [shown]).map((lines, at) => (
          <Box key={at} width={fit ? BOARD_WIDTH : width} flexDirection="column">
            <Lines lines={lines} />
          </Box>
        ))}
      </Box>
    </Screen>
  );
}

export function scoresScreen(): ReactNode {
  return <ScoresScreen boards={allBoards(openScores())} />;
}
