import type { Hand, HandsScene, Throw } from "@kermis/core";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { ACCENT } from "../screen.tsx";
import { Banner } from "./banner.tsx";
import type { Picture } from "./picture.ts";

const HAND_WIDTH = 18;
const FULL_WIDTH = 78;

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
  readonly hand: Hand;
  readonly isRight?: boolean;
  /** During the count, nothing of the result may show. */
  readonly isCounting: boolean;
  readonly isRaised: boolean;
}

function Side({ hand, isRight = false, isCounting, isRaised }: HandProps): ReactNode {
  const hasWon = hand.hasWon && !isCounting;
  const rows = HANDS[isCounting ? "rock" : (hand.shape ?? "rock")]
    .map((row) => row.padEnd(HAND_WIDTH))
    .map((row) => (isRight ? mirrored(row) : row));
  return (
    <Box flexDirection="column" flexShrink={0} alignItems={isRight ? "flex-end" : "flex-start"}>
      <Text bold={hasWon} color={hasWon ? "green" : undefined}>
        {(isRaised ? [...rows, " "] : [" ", ...rows]).join("\n")}
      </Text>
      <Text bold>{hand.name}</Text>
    </Box>
  );
}

export const handsPicture: Picture<HandsScene> = {
  rows: 9,
  columns: 50,
  count: ({ count }) => count,
  draw({ view: { scene, headline }, beat, width }) {
    const [left, right] = scene.hands;
    const word = scene.count[beat];
    const motion = {
      isCounting: word !== undefined,
      isRaised: word !== undefined && beat % 2 === 0,
    };
    const between = Math.min(width, FULL_WIDTH) - 2 * HAND_WIDTH;
    return (
      <Box>
        <Side hand={left} {...motion} />
        <Box width={between} flexDirection="column" alignItems="center">
          <Box
            height={6}
            marginTop={1}
            flexDirection="column"
            alignItems="center"
            justifyContent="center"
          >
            {word && (
              <Text bold color={ACCENT}>
                {word}
              </Text>
            )}
            {!word && headline && <Banner headline={headline} width={between - 2} height={6} />}
          </Box>
          <Text bold color={ACCENT} wrap="truncate">
            {word ? " " : `${left.score} : ${right.score}`}
          </Text>
        </Box>
        <Side hand={right} isRight {...motion} />
      </Box>
    );
  },
};
