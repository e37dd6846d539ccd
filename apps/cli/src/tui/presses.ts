import type { Key } from "ink";

/** A named key, or typed text. */
export type Press = { readonly key: string } | { readonly text: string };

const FLAGS: Readonly<Partial<Record<keyof Key, string>>> = {
  upArrow: "up",
  downArrow: "down",
  leftArrow: "left",
  rightArrow: "right",
  pageUp: "pageUp",
  pageDown: "pageDown",
  home: "home",
  end: "end",
  return: "enter",
  escape: "escape",
  // Most terminals send Backspace as what Ink calls delete, so only the sequence tells them apart.
  delete: "backspace",
  backspace: "backspace",
};

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\r\n": "enter",
  "\n": "ctrl+j",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "ctrl+c",
  "\x15": "ctrl+u",
};

/** Undefined for text, which may have keys such as Enter inside it. */
export function keyNamed(input: string, key: Key, sequence: string): string | undefined {
  if (key.delete && sequence.startsWith("\x1b[3")) return "delete";
  if (key.tab) return key.shift ? "shift+tab" : "tab";
  const named = Object.entries(FLAGS).find(([flag]) => key[flag as keyof Key]);
  if (named) return named[1];
  return key.ctrl || key.meta ? `${key.ctrl ? "ctrl" : "alt"}+${input}` : undefined;
}

export function pressesIn(input: string): Press[] {
  const parts = input.match(/\r\n|\p{Cc}|\P{Cc}+/gu) ?? [];
  return parts.map((part) =>
    /\p{Cc}/u.test(part) ? { key: CONTROLS[part] ?? "" } : { text: part },
  );
}
