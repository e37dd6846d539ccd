import { printable } from "@kermis/core/words";
import { graphemes, widthOf } from "../../text/width.ts";

/** A text being typed, split at its caret. */
export interface Editing {
  readonly before: string;
  readonly after: string;
}

/** Above every limit in the book, so that it is the book that refuses, with its reason. */
const LONGEST = 10_000;

export const EDIT_KEYS = ["left", "right", "home", "end", "backspace", "delete", "ctrl+u"];

export function typed({ before, after }: Editing, text: string): Editing {
  return { before: (before + text).slice(0, LONGEST), after };
}

export function edited({ before, after }: Editing, key: string): Editing {
  const last = graphemes(before).at(-1) ?? "";
  const [next = ""] = graphemes(after);
  const shorter = before.slice(0, before.length - last.length);
  const results: Record<string, Editing> = {
    left: { before: shorter, after: last + after },
    right: { before: before + next, after: after.slice(next.length) },
    home: { before: "", after: before + after },
    end: { before: before + after, after: "" },
    delete: { before, after: after.slice(next.length) },
    backspace: { before: shorter, after },
  };
  return results[key] ?? { before: "", after: "" };
}

export function oneLine(text: string): string {
  return printable(text.replaceAll("\n", "↵"));
}

/** What to draw before, under and after the caret, scrolled so that the caret is in view. */
export function aroundCaret({ before, after }: Editing, width: number): [string, string, string] {
  const left = graphemes(oneLine(before)).slice(-width);
  while (left.length > 0 && widthOf(left.join("")) > width - 2) left.shift();
  const [caret = " ", ...right] = graphemes(oneLine(after));
  return [left.join(""), caret, right.join("")];
}
