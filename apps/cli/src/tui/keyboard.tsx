import { type Key, useInput } from "ink";
import { createContext, type ReactNode, useEffect, useReducer, useRef } from "react";
import { graphemes } from "../text/width.ts";

/** A named key, or typed text. A paste, or quick typing, brings many characters at once. */
type Press = { readonly key: string } | { readonly text: string };

export interface Binding {
  /** Characters, or names such as "up" and "enter". */
  readonly keys: readonly string[];
  /** For the key bar, as in ["↑↓", "move"]. A binding without one is a quiet synonym. */
  readonly hint?: readonly [keys: string, action: string];
  run(key: string): void;
}

export interface Listener {
  readonly bindings: readonly Binding[];
  /** Takes all text, so that letters are no shortcuts. */
  onText?(text: string): void;
  /** Takes a line that was pasted along with its Enter. */
  onLine?(line: string): void;
  onOtherKey?(key: string): void;
  /** Sees each key first. If it returns true, the key goes no further. */
  absorb?(key: string): boolean;
}

export const ListenerRef = createContext<{ current: Listener | null }>({ current: null });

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
  // Most terminals send Backspace as what Ink calls delete.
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

/** More than this at once is a paste in the wrong place, not a run of shortcuts. */
const MOST_SHORTCUTS = 8;

function pressesOf(input: string, key: Key): Press[] {
  if (key.tab) return [{ key: key.shift ? "shift+tab" : "tab" }];
  const named = Object.entries(FLAGS).find(([flag]) => key[flag as keyof Key]);
  if (named) return [{ key: named[1] }];
  if (key.ctrl || key.meta) return [{ key: `${key.ctrl ? "ctrl" : "alt"}+${input}` }];
  const parts = input.match(/\r\n|\p{Cc}|\P{Cc}+/gu) ?? [];
  return parts.map((part) =>
    /\p{Cc}/u.test(part) ? { key: CONTROLS[part] ?? "" } : { text: part },
  );
}

/** Hands over the first press in the queue, and leaves the rest. */
function deliver(queue: Press[], { bindings, onText, onLine, onOtherKey, absorb }: Listener): void {
  const pressKey = (key: string): void => {
    if (absorb?.(key)) return;
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (binding) binding.run(key);
    else onOtherKey?.(key);
  };
  const press = queue.shift();
  const [next] = queue;
  if (!press) return;
  if ("key" in press) pressKey(press.key);
  else if (onText) onText(press.text);
  else if (
    onLine &&
    press.text.length > 1 &&
    next &&
    "key" in next &&
    ["enter", "ctrl+j"].includes(next.key)
  ) {
    queue.shift();
    onLine(press.text);
  } else if (press.text.length <= MOST_SHORTCUTS) {
    const [first = "", ...rest] = graphemes(press.text);
    if (rest.length > 0) queue.unshift({ text: rest.join("") });
    pressKey(first.toLowerCase());
  }
}

interface KeyboardProps {
  readonly children: ReactNode;
  onAnyKey(): void;
  onInterrupt(): void;
}

/** Gives the screen on top one press for each time it draws, so none meets a stale screen. */
export function Keyboard({ children, onAnyKey, onInterrupt }: KeyboardProps): ReactNode {
  const listener = useRef<Listener | null>(null);
  const queue = useRef<Press[]>([]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useInput((input, key) => {
    const presses = pressesOf(input, key);
    if (presses.some((press) => "key" in press && press.key === "ctrl+c")) onInterrupt();
    queue.current = queue.current.concat(presses);
    redraw();
  });

  useEffect(() => {
    if (queue.current.length === 0 || !listener.current) return;
    onAnyKey();
    deliver(queue.current, listener.current);
    redraw();
  });

  return <ListenerRef value={listener}>{children}</ListenerRef>;
}
