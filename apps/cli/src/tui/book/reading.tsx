import { Refusal } from "@kermis/core";
import { NotFound } from "@kermis/core/book";
import { type ReactNode, useContext, useEffect } from "react";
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
      <Lines lines={wrap(refusal.message, width)} />
    </Screen>
  );
}

/** Reads the book afresh each time a screen on top is drawn, so others' changes show too. */
export function useBook(draw: () => ReactNode): ReactNode {
  if (!useContext(IsOnTop)) return null;
  try {
    return draw();
  } catch (error) {
    if (error instanceof Refusal) return <Refused refusal={error} />;
    throw error;
  }
}
