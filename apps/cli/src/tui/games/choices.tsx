import type { Choice } from "@kermis/core";
import { printable } from "@kermis/core/words";
import { Text } from "ink";
import { type ReactNode, useState } from "react";
import { graphemes } from "../../text/width.ts";
import { clamp } from "../cursor.ts";
import type { Binding, Listener } from "../keyboard.tsx";
import type { Play } from "./play.ts";

/** Past this, one digit no longer names a choice. */
const MOST_CHOICES_SHOWN = 9;
const LONGEST_TYPED = 6;

export function Choices({
  choices,
  at,
}: {
  choices: readonly Pick<Choice, "label">[];
  at: number;
}): ReactNode {
  const first = clamp(at - 4, 0, Math.max(0, choices.length - MOST_CHOICES_SHOWN));
  return (
    <Text wrap="truncate">
      {choices.slice(first, first + MOST_CHOICES_SHOWN).map(({ label }, index) => (
        <Text key={label}>
          <Text inverse={first + index === at}>
            {first + index === at ? `[ ${label} ]` : `  ${label}  `}
          </Text>{" "}
        </Text>
      ))}
      {first + MOST_CHOICES_SHOWN < choices.length && "…"}
    </Text>
  );
}

/** Which choice is lit, what is being typed, and the keys that move, type and confirm. */
export function useChoices({ view, answer, shortcut }: Play): {
  at: number;
  typed: string;
  isTyping: boolean;
  listener: Pick<Listener, "bindings" | "onText">;
} {
  const { choices, question, entry } = view;
  const [lit, setLit] = useState({ question, at: 0, typed: "" });
  if (lit.question !== question) setLit({ question, at: 0, typed: "" });
  const { typed } = lit;
  const at = clamp(lit.at, 0, choices.length - 1);

  function step(key: string): void {
    const by = key === "left" || key === "up" ? choices.length - 1 : 1;
    setLit({ question, at: (at + by) % choices.length, typed: "" });
  }
  function type(key: string): void {
    const text = key === "backspace" ? graphemes(typed).slice(0, -1) : graphemes(typed + key);
    const kept = text.slice(0, LONGEST_TYPED).join("");
    setLit({ question, at: choices.findIndex((choice) => choice.key === kept), typed: kept });
  }
  /** What was typed goes to the game as it is, so that a pick out of range is refused there. */
  function confirm(): void {
    setLit({ question, at, typed: "" });
    answer(typed || (choices[at]?.answer ?? ""));
  }
  function choose(key: string): void {
    shortcut(key, choices.find((choice) => choice.key === key)?.answer ?? key);
  }

  const ownKeys = choices.map(({ key }) => key);
  if (entry === "secret") {
    // A lit choice would show it to the other player.
    const unseen: Binding = {
      keys: ownKeys,
      hint: [ownKeys.join("/"), "choose, out of sight"],
      run: choose,
    };
    return { at: -1, typed, isTyping: false, listener: { bindings: [unseen] } };
  }
  if (entry === "text") {
    const bindings: Binding[] = [
      { keys: ["backspace"], run: type },
      { keys: ["enter"], hint: ["Enter", "confirm"], run: confirm },
      { keys: ["escape"], hint: ["Esc", "skip"], run: () => answer("") },
    ];
    return {
      at,
      typed,
      isTyping: true,
      listener: { bindings, onText: (text) => type(printable(text)) },
    };
  }
  const isTyping = entry === "number" || choices.length > MOST_CHOICES_SHOWN;
  const bindings: Binding[] = [
    { keys: ["left", "right", "up", "down", "tab"], hint: ["←→", "choose"], run: step },
    { keys: ["enter", " "], hint: ["Enter", "confirm"], run: confirm },
    isTyping
      ? { keys: [..."0123456789", "backspace"], hint: ["0-9", "type a number"], run: type }
      : { keys: ownKeys, hint: [ownKeys.join("/"), "at once"], run: choose },
  ];
  return { at, typed, isTyping, listener: { bindings } };
}
