import type { Game, View } from "@kermis/core";
import type { BoardView } from "@kermis/core/scores";
import { useEffect, useRef, useState } from "react";
import { useNavigation } from "../context.ts";

const BEAT_MS = 230;
/** Keys this close together are one typed answer. */
const TYPING_MS = 800;

interface Typing {
  readonly text: string;
  readonly at: number;
  /** The game before the first letter. */
  readonly from: unknown;
}

export interface Play {
  readonly view: BoardView;
  readonly beat: number;
  readonly isCounting: boolean;
  answer(text: string): void;
  /** Answers for a single key, which may turn out to be the start of a word. */
  shortcut(key: string, text: string): void;
  /** Takes a key that goes on with that word, or ends it. Returns whether it did. */
  absorb(key: string): boolean;
  skipCount(): void;
}

/** A game in progress. `beatsOf` says how long to count before a scene is shown. */
export function usePlay(game: Game, start: unknown, beatsOf: (view: View) => number): Play {
  const { back } = useNavigation();
  const [state, setState] = useState(start);
  const [count, setCount] = useState({ beat: 0 });
  const typing = useRef<Typing | null>(null);
  const view = game.view(state);
  const isCounting = count.beat < beatsOf(view);

  useEffect(() => {
    if (!isCounting) return;
    // A beat that comes late must not start again a count that a key has skipped.
    const beat = (): void => setCount((now) => (now === count ? { beat: count.beat + 1 } : now));
    const timer = setTimeout(beat, BEAT_MS);
    return () => clearTimeout(timer);
  }, [isCounting, count]);

  function answer(text: string, from = state): void {
    const next = game.answer(from, text);
    const { phase, lines, scene } = game.view(next);
    if (phase === "over") back({ lines: lines.map((line) => line.text) });
    else setState(next);
    // A round that was already on show is not counted in again.
    const isSameScene = JSON.stringify(scene) === JSON.stringify(game.view(from).scene);
    setCount({ beat: isSameScene ? Number.POSITIVE_INFINITY : 0 });
  }

  // People type "yes" and Enter out of habit. After the y, the s must not throw scissors.
  function absorb(key: string): boolean {
    const typed = typing.current;
    typing.current = null;
    if (!typed || Date.now() - typed.at > TYPING_MS) return false;
    if (key === "enter") return !isCounting;
    const { choices, extras } = game.view(typed.from);
    const words = [...choices, ...extras].flatMap((choice) => choice.spellings ?? choice.answer);
    const text = typed.text + key;
    if (!words.some((word) => word.startsWith(text))) return false;
    typing.current = { ...typed, text, at: Date.now() };
    // "Stone" begins like "scissors". It can still be put right, as long as nothing was revealed.
    const isRevealed = beatsOf(view) > 0 && !isCounting;
    if (!isRevealed && words.includes(text)) answer(text, typed.from);
    else if (isCounting) setCount({ beat: 0 });
    return true;
  }

  return {
    view,
    beat: count.beat,
    isCounting,
    answer,
    absorb,
    shortcut(key, text) {
      typing.current = { text: key, at: Date.now(), from: state };
      answer(text);
    },
    skipCount: () => setCount({ beat: Number.POSITIVE_INFINITY }),
  };
}
