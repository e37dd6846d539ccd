import { useState } from "react";
import type { Binding } from "./keyboard.tsx";

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The next value, or for the left key the one before, going round at the ends. */
export function turned(options: readonly { value: string }[], value = "", key = "right"): string {
  const next = options.findIndex((option) => option.value === value) + (key === "left" ? -1 : 1);
  return options.at(next % options.length)?.value ?? "";
}

/** The keys that move through `count` things, `page` at a time or one by one. */
export function moveKeys(
  at: number,
  count: number,
  page: number,
  moveTo: (to: number) => void,
): Binding[] {
  const targets: Record<string, number> = {
    up: at - 1,
    down: at + 1,
    pageUp: at - page,
    pageDown: at + page,
    home: 0,
    end: count - 1,
  };
  const run = (key: string): void => moveTo(clamp(targets[key] ?? at, 0, count - 1));
  if (count < 2) return [];
  return [
    { keys: ["up", "down", "home", "end"], hint: ["↑↓", "move"], run },
    { keys: ["pageUp", "pageDown"], run },
  ];
}

/** The part of some lines that fits, and the keys that scroll it. */
export function useScroll<Row>(
  rows: readonly Row[],
  height: number,
): { shown: Row[]; keys: Binding[] } {
  const [wanted, setTop] = useState(0);
  const tops = Math.max(1, rows.length - height + 1);
  const top = clamp(wanted, 0, tops - 1);
  const [lineKeys, ...pageKeys] = moveKeys(top, tops, height, setTop);
  const hint = ["↑↓", top < tops - 1 ? "more below" : "more above"] as const;
  return {
    shown: rows.slice(top, top + height),
    keys: lineKeys ? [{ ...lineKeys, hint }, ...pageKeys] : [],
  };
}
