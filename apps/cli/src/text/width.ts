import { printable } from "@kermis/core/words";
import stringWidth from "string-width";

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for one character, such as é written in two parts, or a flag. */
export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** In a terminal's cells, of which 王 takes two. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

function start(text: string, width: number): string {
  let kept = "";
  let room = width;
  for (const grapheme of graphemes(text)) {
    room -= widthOf(grapheme);
    if (room < 0) break;
    kept += grapheme;
  }
  return kept;
}

/** Cut short or padded to exactly this width. */
export function fit(text: string, width: number, side: "left" | "right" = "left"): string {
  const shown = widthOf(text) > width ? `${start(text, width - 1)}…` : text;
  const padding = " ".repeat(Math.max(0, width - widthOf(shown)));
  return side === "left" ? shown + padding : padding + shown;
}

function wrapLine(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width) {
    const head = start(rest, width) || rest;
    const space = rest.lastIndexOf(" ", head.length);
    const end = space > 0 ? space : head.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}

/** Printable lines no wider than `width`. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((line) => wrapLine(printable(line), Math.max(width, 2)));
}
