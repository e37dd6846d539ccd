import type { RpsScene, Throw } from "@kermis/core";
import { KERMIS } from "@kermis/core/internal/words";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { ACCENT } from "../screen.tsx";
import type { Picture } from "./picture.ts";

const HAND_WIDTH = 18;

// biome-ignore format: each is a drawing
const HANDS: Readonly<Record<Throw, readonly string[]>> = {
  rock: [
    "    ╭─────╮",
    "────╯ ────┴╮",
    "        ───┤",
    "        ───┤",
    "────╮   ───┤",
    "    ╰──────╯",
  ],
  paper: [
    "    ╭────╮",
    "────╯  ──┴──────╮",
    "        ────────┴╮",
    "        ────────┬╯",
    "────╮   ──────┬─╯",
    "    ╰─────────╯",
  ],
  scissors: [
    "    ╭────────────╮",
    "────╯    ╭───────╯",
    "         ╰───────╮",
    "        ───┬─────╯",
    "────╮   ───┤",
    "    ╰──────╯",
  ],
};

const MIRRORED: Readonly<Record<string, string>> = {
  "╭": "╮",
  "╮": "╭",
  "╰": "╯",
  "╯": "╰",
  "┤": "├",
};

function mirrored(row: string): string {
  return [...row]
    .reverse()
    .map((stroke) => MIRRORED[stroke] ?? stroke)
    .join("");
}

interface HandProps {
  readonly shape: Throw;
  readonly name: string;
  readonly isRight?: boolean;
  readonly isRaised: boolean;
  readonly hasWon: boolean;
}

function Hand({ shape, name, isRight = false, isRaised, hasWon }: HandProps): ReactNode {
  const rows = HANDS[shape]
    .map((row) => row.padEnd(HAND_WIDTH))
    .map((row) => (isRight ? mirrored(row) : row));
  return (
    <Box flexDirection="column" flexShrink={0} alignItems={isRight ? "flex-end" : "flex-start"}>
      <Text bold={hasWon} color={hasWon ? "green" : undefined}>
        {(isRaised ? [...rows, " "] : [" ", ...rows]).join("\n")}
      </Text>
      <Text bold>{name}</Text>
    </Box>
  );
}

export const handsPicture: Picture<RpsScene> = {
  rows: 9,
  columns: 46,
  beats: ({ count }) => count.length,
  draw({ view: { scene }, beat, width }) {
    const word = scene.count[beat];
    const round = word ? null : scene.round;
    const isRaised = word !== undefined && beat % 2 === 0;
    // The score would give the result away before the count ends.
    const score = word ?? `${scene.score.player} : ${scene.score.computer}`;
    return (
      <Box width={Math.min(width, 56)} justifyContent="space-between" alignItems="center">
        <Hand
          shape={round?.player ?? "rock"}
          name={KERMIS.you}
          isRaised={isRaised}
          hasWon={round?.outcome === "win"}
        />
        <Text bold color={ACCENT} wrap="truncate">
          {score}
        </Text>
        <Hand
          shape={round?.computer ?? "rock"}
          name={KERMIS.computer}
          isRight
          isRaised={isRaised}
          hasWon={round?.outcome === "loss"}
        />
      </Box>
    );
  },
};
