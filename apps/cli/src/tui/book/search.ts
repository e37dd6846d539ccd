import { useState } from "react";
import { edited } from "../form/editing.ts";
import type { Binding, Listener } from "../keyboard.tsx";
import { action } from "./actions.tsx";

const LONGEST_SEARCH = 200;

export interface Search {
  readonly text: string;
  /** Empty while there is none. */
  readonly label: string;
  stopTyping(): void;
  clear(): void;
  /** While a search is typed, letters are text, so the keys that are letters wait. */
  listener(bindings: readonly Binding[]): Listener;
}

/** A search as you type. Each starts empty, and one Esc ends it. */
export function useSearch(onChange: () => void): Search {
  const [{ text, isTyping }, setSearch] = useState({ text: "", isTyping: false });
  function set(next: string, typing = true): void {
    setSearch({ text: next.slice(0, LONGEST_SEARCH), isTyping: typing });
    if (next !== text) onChange();
  }
  const erase = (key: string): void => set(edited({ before: text, after: "" }, key).before);
  const clear = (): void => set("", false);
  const ending: Binding[] =
    isTyping || text ? [{ keys: ["escape"], hint: ["Esc", "clear"], run: clear }] : [];
  const label = isTyping || text ? `Search: ${text}${isTyping ? "▏" : ""}` : "";
  return {
    text,
    label,
    stopTyping: () => set(text, false),
    clear,
    listener: (bindings) =>
      isTyping
        ? {
            bindings: [
              ...bindings.filter(({ keys }) => keys[0]?.length !== 1),
              { keys: ["backspace", "ctrl+u"], run: erase },
              ...ending,
            ],
            onText: (more) => set(text + more),
          }
        : {
            bindings: [...bindings, action("/", "search", () => set("")), ...ending],
            onPaste: (pasted) => set(pasted.replace(/^\//, "")),
          },
  };
}
