import type { Line, ShelfScene } from "@kermis/core";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { ACCENT } from "../screen.tsx";
import { BANNER_ROWS, Banner, Confetti } from "./banner.tsx";
import type { Moment, Picture } from "./picture.ts";

const FULL_WIDTH = 78;

type Look = readonly string[];

/** A lit bottle is lifted and pointed at, so that colour is not all that tells. */
const LARGE = {
  standing: ["   ", " ▄ ", "▗█▖", "▐█▌", "▐█▌"],
  lit: [" ▄ ", "▗█▖", "▐█▌", "▐█▌", " ↑ "],
  gone: ["   ", "   ", "   ", "   ", " · "],
};

const SMALL = {
  standing: [" ", " ", " ", "╻", "┃"],
  lit: [" ", " ", "╻", "┃", "↑"],
  gone: [" ", " ", " ", " ", "·"],
};

function Shelf({ view: { scene }, chosen, width }: Moment<ShelfScene>): ReactNode {
  const taken = scene.picks.reduce((sum, { count }) => sum + count, 0);
  const looks = (scene.remaining + taken) * 3 <= width ? LARGE : SMALL;
  const lit = Math.min(Number(chosen?.answer) || 0, width);
  // Of a pile wider than the window, the end that is picked from is shown.
  const standing = Math.min(scene.remaining, width) - lit;
  const gone = Math.min(taken, width - standing - lit);
  const row = (look: Look, at: number, count: number): string => look[at]?.repeat(count) ?? "";
  return looks.standing.map((_, at) => (
    <Text key={at} wrap="truncate">
      <Text color="cyan">{row(looks.standing, at, standing)}</Text>
      <Text color={ACCENT}>{row(looks.lit, at, lit)}</Text>
      <Text dimColor>{row(looks.gone, at, gone)}</Text>
    </Text>
  ));
}

function Verdict({ headline, width }: { headline: Line; width: number }): ReactNode {
  const confettiWidth = headline.tone === "good" ? width : 0;
  return (
    <Box
      height={5}
      width={width}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
    >
      <Confetti width={confettiWidth} />
      <Banner headline={headline} width={width} height={BANNER_ROWS} />
      <Confetti width={confettiWidth} shift={5} />
    </Box>
  );
}

export const bottlesPicture: Picture<ShelfScene> = {
  rows: 7,
  columns: 21,
  draw(moment) {
    const { scene, headline } = moment.view;
    const width = Math.min(moment.width, FULL_WIDTH);
    return (
      <>
        {headline ? <Verdict headline={headline} width={width} /> : <Shelf {...moment} />}
        <Box
          width={width}
          height={1}
          overflow="hidden"
          flexWrap="wrap"
          columnGap={2}
          justifyContent="space-between"
        >
          <Text>{scene.status}</Text>
          <Text bold>{scene.wins.map(({ name, score }) => `${name}: ${score}`).join("   ")}</Text>
        </Box>
      </>
    );
  },
};
