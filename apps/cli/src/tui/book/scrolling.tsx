import type { ReactNode } from "react";
import { useScroll } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen, useRoom } from "../screen.tsx";

interface ReadingProps {
  readonly title: string;
  readonly caption?: string;
  readonly lines: Parameters<typeof Lines>[0]["lines"];
  readonly bindings: readonly Binding[];
}

export function ScrollingText({ title, caption, lines, bindings }: ReadingProps): ReactNode {
  const { shown, keys } = useScroll(lines, useRoom().height);
  return (
    <Screen title={title} caption={caption} bindings={[...keys, ...bindings]}>
      <Lines lines={shown} />
    </Screen>
  );
}
