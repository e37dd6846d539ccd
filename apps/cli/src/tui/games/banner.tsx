import type { Line } from "@kermis/core";
import { Text } from "ink";
import type { ReactNode } from "react";
import { wrap } from "../../text/width.ts";
import { ACCENT } from "../screen.tsx";

export const BANNER_ROWS = 3;

// biome-ignore format: each is a drawing
const ALPHABET = [
  {
    letters: "ABCDEFGHIJKLMNOP",
    rows: [
      "▄▀▄|█▀▄|█▀▀|█▀▄|█▀▀|█▀▀|█▀▀|█ █|▀█▀|  █|█ █|█  |█▄ ▄█|█▄ █|█▀█|█▀█",
      "█▀█|█▀▄|█  |█ █|█▀ |█▀ |█ █|█▀█| █ |▄ █|█▀▄|█  |█ ▀ █|█ ▀█|█ █|█▀▀",
      "▀ ▀|▀▀ |▀▀▀|▀▀ |▀▀▀|▀  |▀▀▀|▀ ▀|▀▀▀|▀▀▀|▀ ▀|▀▀▀|▀   ▀|▀  ▀|▀▀▀|▀  ",
    ],
  },
  {
    letters: "RSTUVWY!+- ",
    rows: [
      "█▀█|█▀▀|▀█▀|█ █|█ █|█   █|█ █|█| ▄ |   | ",
      "█▀▄|▀▀█| █ |█ █|█ █|█ █ █|▀█▀|▀|▀█▀|▀▀▀| ",
      "▀ ▀|▀▀▀| ▀ |▀▀▀| ▀ | ▀ ▀ | ▀ |▀|   |   | ",
    ],
  },
  {
    letters: "0123456789",
    rows: [
      "▄▀▄|▄█ |▀▀▄|▀▀█|█ █|█▀▀|█▀▀|▀▀█|█▀█|█▀█",
      "█ █| █ |▄▀ | ▀█|▀▀█|▀▀▄|█▀█| █ |█▀█|▀▀█",
      " ▀ |▀▀▀|▀▀▀|▀▀▀|  ▀|▀▀ |▀▀▀| ▀ |▀▀▀|▀▀▀",
    ],
  },
];

const GLYPHS = new Map(
  ALPHABET.flatMap(({ letters, rows }) =>
    [...letters].map((letter, at) => [letter, rows.map((row) => row.split("|")[at])] as const),
  ),
);

const COLOURS: Readonly<Record<string, string>> = { good: "green", bad: "red" };

function enlarged(text: string): string[] {
  const glyphs = [...text.toUpperCase()].map((letter) => GLYPHS.get(letter));
  if (glyphs.includes(undefined)) return [text];
  return Array.from({ length: BANNER_ROWS }, (_, row) =>
    glyphs.map((glyph) => glyph?.[row]).join(" "),
  );
}

/** In tall letters on one line, or else on two, or else as it is. */
function rowsFor(text: string, width: number, height: number): string[] {
  const layouts = [[text], wrap(text, text.lastIndexOf(" "))].map((parts) =>
    parts.flatMap(enlarged),
  );
  return (
    layouts.find((rows) => rows.length <= height && rows.every((row) => row.length <= width)) ?? [
      text,
    ]
  );
}

interface BannerProps {
  readonly headline: Line;
  readonly width: number;
  readonly height: number;
}

export function Banner({ headline: { text, tone }, width, height }: BannerProps): ReactNode {
  return rowsFor(text, width, height).map((row, at) => (
    <Text key={at} bold wrap="truncate" color={COLOURS[tone ?? ""] ?? ACCENT}>
      {row}
    </Text>
  ));
}

const CONFETTI = ["*", " ", "·", "+", " ", " ", "°", "*", " ", "·", " "];
const CONFETTI_COLOURS = ["magenta", "cyan", "green", "red"];

export function Confetti({ width, shift = 0 }: { width: number; shift?: number }): ReactNode {
  return (
    <Text wrap="truncate">
      {Array.from({ length: Math.floor(width / 2) }, (_, at) => (
        <Text key={at} color={CONFETTI_COLOURS[(at + shift) % CONFETTI_COLOURS.length]}>
          {CONFETTI[(at + shift) % CONFETTI.length]}{" "}
        </Text>
      ))}
    </Text>
  );
}
