import type { Action, Target } from "@kermis/core/book";
import type { Binding } from "../keyboard.tsx";
import { action } from "./actions.tsx";

/** By what an action leads to. One that has no key here is reached from the menu. */
const KEYS: Readonly<Record<string, readonly [key: string, label: string]>> = {
  give: ["g", "new gift"],
  add: ["a", "add"],
  deposit: ["d", "deposit"],
  import: ["i", "import"],
  edit: ["e", "edit donor"],
  merge: ["m", "merge"],
  remove: ["x", "remove donor"],
  "edit-gift": ["e", "edit"],
  refund: ["r", "refund"],
  "remove-gift": ["x", "remove gift"],
  "remove-refund": ["d", "remove refund"],
  "rename-fund": ["r", "rename or merge"],
  "edit-fund": ["t", "tax treatment"],
  "edit-deposit": ["e", "change"],
  "edit-gifts": ["c", "change all"],
  "print/gifts": ["p", "save to print"],
  "print/report": ["p", "save the board's report"],
  "print/letters": ["t", "thank-you letters"],
  pledge: ["n", "new pledge"],
  close: ["c", "close a period"],
  files: ["s", "statement"],
  "statements/check": ["s", "corrected statements"],
  distinct: ["n", "these are two donors"],
  undo: ["u", "undo"],
  redo: ["y", "redo"],
};

/** Enter does `open`. Of two actions with one key, the first has it. */
export function keysFor(
  targets: readonly Target[],
  go: (target: Target) => void,
  open?: Action,
): Binding[] {
  const bindings = new Map<string, Binding>();
  if (open)
    bindings.set(
      "enter",
      action("enter", open.label.toLowerCase().replace("…", ""), () => go(open)),
    );
  for (const target of targets.filter(({ to, id }) => to !== open?.to || id !== open.id)) {
    const [key, label = ""] = KEYS[target.to] ?? [];
    if (key && !bindings.has(key))
      bindings.set(
        key,
        action(key, label, () => go(target)),
      );
  }
  return [...bindings.values()];
}
