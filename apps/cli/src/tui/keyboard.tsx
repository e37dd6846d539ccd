import { EventEmitter } from "node:events";
import { useInput, useStdin } from "ink";
import { createContext, type ReactNode, useEffect, useReducer, useRef } from "react";
import { STOP_KEYS } from "../terminal.ts";
import { graphemes } from "../text/width.ts";
import { keyNamed, type Press, pressesIn } from "./presses.ts";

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
  /** Whether that text may have line breaks. */
  readonly takesLines?: boolean;
  /** Takes a paste where nothing is being typed. */
  onPaste?(text: string): void;
  /** Takes a line that was pasted along with its Enter. */
  onLine?(line: string): void;
  onOtherKey?(key: string): void;
  /** Sees each key first. If it returns true, the key goes no further. */
  absorb?(key: string): boolean;
}

export const ListenerRef = createContext<{ current: Listener | null }>({ current: null });

/** More than this at once is a paste in the wrong place, not a run of shortcuts. */
const MOST_SHORTCUTS = 8;

/** Quick typing can bring this many letters at once. More are a paste. */
const MOST_TYPED = 3;
const [PASTE_START, PASTE_END] = ["[200~", "[201~"];

/** A terminal marks a paste. One that does not sends a burst, and so does quick typing. */
type Input = Press | { readonly paste: string } | { readonly burst: string };

function isPaste(burst: string, { onText, onLine, takesLines }: Listener): boolean {
  if (onText) return Boolean(takesLines) && /\P{Cc}[\r\n]+\P{Cc}/u.test(burst);
  const letters = burst.replace(/\p{Cc}/gu, "").length;
  return !onLine && letters > (/[\r\n]/.test(burst) ? 0 : MOST_TYPED);
}

/** A paste is text, and never keys. */
function paste(pasted: string, { onText, onPaste, onLine, takesLines }: Listener): void {
  const lines = pasted.split(/\r\n?|\n/).filter((line) => line !== "");
  const text = lines.join(takesLines ? "\n" : " ").replaceAll("\t", " ");
  if (text !== "") (onText ?? onPaste ?? onLine)?.(text);
}

/** Hands over the first press in the queue, and leaves the rest. */
function deliver(queue: Input[], listener: Listener): void {
  const { bindings, onText, onLine, onOtherKey, absorb } = listener;
  const pressKey = (key: string): void => {
    if (absorb?.(key)) return;
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (binding) binding.run(key);
    else onOtherKey?.(key);
  };
  const press = queue.shift();
  const [next] = queue;
  if (!press) return;
  if ("paste" in press) paste(press.paste, listener);
  else if ("burst" in press) {
    // What follows an Enter may meet another screen, and is judged there.
    const [, line = "", rest = ""] = /^([^\r\n]*(?:\r\n?|\n)?)(.*)$/s.exec(press.burst) ?? [];
    const keys = [...pressesIn(line), ...(rest ? [{ burst: rest }] : [])];
    queue.unshift(...(isPaste(press.burst, listener) ? [{ paste: press.burst }] : keys));
    deliver(queue, listener);
  } else if ("key" in press) pressKey(press.key);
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
  /** Takes a key such as Ctrl+C at once. If it returns true, all that was typed ahead is dropped. */
  onStopKey(key: string): boolean;
}

/** Gives the screen on top one press for each time it draws, so none meets a stale screen. */
export function Keyboard({ children, onAnyKey, onStopKey }: KeyboardProps): ReactNode {
  const listener = useRef<Listener | null>(null);
  const queue = useRef<Input[]>([]);
  const pasted = useRef<string | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const sequence = useRef("");
  const { internal_eventEmitter: inputs } = useStdin();
  useEffect(() => {
    inputs.emit = (event: string, raw: string): boolean => {
      sequence.current = raw;
      try {
        return EventEmitter.prototype.emit.call(inputs, event, raw);
      } catch {
        // Ink throws on a key that it has no name for, such as Ctrl+F1.
        return false;
      }
    };
  }, [inputs]);

  useInput((input, key) => {
    const name = keyNamed(input, key, sequence.current);
    const raw = sequence.current;
    const stop = STOP_KEYS.find((it) => (pasted.current === null ? raw.includes(it) : raw === it));
    if (stop && onStopKey(stop)) [queue.current, pasted.current] = [[], null];
    else if (input === PASTE_START) pasted.current = "";
    else if (pasted.current === null) queue.current.push(name ? { key: name } : { burst: input });
    else if (input !== PASTE_END) pasted.current += input;
    else {
      queue.current.push({ paste: pasted.current });
      pasted.current = null;
    }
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
