import type { BottlesScene } from "@kermis/core";
import { Text } from "ink";
import { ACCENT } from "../screen.tsx";
import type { Picture } from "./picture.ts";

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

export const bottlesPicture: Picture<BottlesScene> = {
  rows: 7,
  columns: 21,
  draw({ view: { scene, phase }, chosen, width }) {
    const taken = scene.picks.reduce((sum, { count }) => sum + count, 0);
    const looks = (scene.remaining + taken) * 3 <= width ? LARGE : SMALL;
    const lit = Math.min(phase === "playing" ? Number(chosen?.answer) : 0, width);
    // Of a pile wider than the window, the end that is picked from is shown.
    const standing = Math.min(scene.remaining, width) - lit;
    const gone = Math.min(taken, width - standing - lit);
    const row = (look: Look, at: number, count: number): string => look[at]?.repeat(count) ?? "";
    return (
      <>
        {looks.standing.map((_, at) => (
          <Text key={at} wrap="truncate">
            <Text color="cyan">{row(looks.standing, at, standing)}</Text>
            <Text color={ACCENT}>{row(looks.lit, at, lit)}</Text>
            <Text dimColor>{row(looks.gone, at, gone)}</Text>
          </Text>
        ))}
        <Text wrap="truncate">{scene.status}</Text>
      </>
    );
  },
};
