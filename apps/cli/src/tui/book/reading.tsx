import { Refusal } from "@kermis/core";
import { type Book, NotFound } from "@kermis/core/book";
import { type ReactNode, useContext, useEffect, useRef } from "react";
import { wrap } from "../../text/width.ts";
import { IsOnTop, useNavigation } from "../context.ts";
import { Lines, Screen, useRoom } from "../screen.tsx";

function Refused({ refusal }: { refusal: Refusal }): ReactNode {
  const { back } = useNavigation();
  const { width } = useRoom();
  // The donor or gift on this screen has just been removed.
  useEffect(() => {
    if (refusal instanceof NotFound) back();
  }, [refusal, back]);
  return (
    <Screen title="The book cannot be read" bindings={[]}>
      <Lines lines={wrap(refusal.reason, width)} />
    </Screen>
  );
}

/** Gives what `load` gave for these keys before, unless the book has changed since. */
export type Read = <Value>(keys: readonly unknown[], load: () => Value) => Value;

/** Reads the book afresh each time a screen on top is drawn, so others' changes show too. */
export function useBook(book: Book, draw: (read: Read) => ReactNode): ReactNode {
  const lastDrawn = useRef(new Map<string, unknown>());
  if (!useContext(IsOnTop)) return null;
  try {
    const [latest] = book.history({ limit: 1 }).items;
    const drawn = new Map<string, unknown>();
    const screen = draw(<Value,>(keys: readonly unknown[], load: () => Value) => {
      const key = JSON.stringify([latest, keys]);
      drawn.set(key, lastDrawn.current.has(key) ? lastDrawn.current.get(key) : load());
      return drawn.get(key) as Value;
    });
    lastDrawn.current = drawn;
    return screen;
  } catch (error) {
    if (error instanceof Refusal) return <Refused refusal={error} />;
    throw error;
  }
}
