import { Box } from "ink";
import { type ReactNode, useState } from "react";
import { fit, widthOf, wrap } from "../text/width.ts";
import { moveKeys } from "./cursor.ts";
import type { Binding } from "./keyboard.tsx";
import { Lines, Screen, Selectable, useRoom } from "./screen.tsx";

export interface Entry {
  readonly key: string;
  readonly label: string;
  readonly blurb?: string;
  run(): void;
}

interface ChooseProps {
  readonly title: string;
  readonly intro?: string;
  readonly entries: readonly Entry[];
  readonly bindings?: readonly Binding[];
}

/** A menu: arrows and Enter, or each entry's own key. */
export function Choose({ title, intro, entries, bindings = [] }: ChooseProps): ReactNode {
  const [at, setAt] = useState(0);
  const { width, height } = useRoom();
  const introLines = intro ? [...wrap(intro, width), ""] : [];
  const room = Math.max(1, height - introLines.length);
  const top = Math.max(0, at - room + 1);
  const labelWidth = Math.max(...entries.map(({ label }) => widthOf(label)));
  const shortcuts = entries.map(({ key, run }, index): Binding => {
    const choose = (): void => {
      setAt(index);
      run();
    };
    return { keys: [key], run: choose };
  });
  const open: Binding = {
    keys: ["enter"],
    hint: ["Enter", "choose"],
    run: () => entries[at]?.run(),
  };
  const blurb = entries[at]?.blurb;
  return (
    <Screen
      title={title}
      bindings={[...moveKeys(at, entries.length, room, setAt), open, ...shortcuts, ...bindings]}
    >
      <Lines lines={introLines} />
      {entries.slice(top, top + room).map(({ key, label }, row) => (
        <Selectable key={top + row} selected={top + row === at}>
          {` ${key}  ${fit(label, labelWidth)} `}
        </Selectable>
      ))}
      <Box marginTop={1} marginLeft={3} flexDirection="column">
        <Lines lines={wrap(blurb ?? "", width - 3)} />
      </Box>
    </Screen>
  );
}
