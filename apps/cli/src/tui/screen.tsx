import type { Line } from "@kermis/core";
import { printable } from "@kermis/core/words";
import { Box, Text } from "ink";
import { type ReactNode, useContext, useLayoutEffect } from "react";
import { wrap } from "../text/width.ts";
import { IsOnTop, useNavigation } from "./context.ts";
import { type Binding, type Listener, ListenerRef } from "./keyboard.tsx";

/** Named colours only, and none that is pale, so that light and dark themes both read. */
export const ACCENT = "magenta";
const TONES = { good: "green", bad: "red", quiet: undefined, code: undefined } as const;

const MARGIN = 1;
/** In a window lower than this, the title and the key bar give up all but one row each. */
const LOW_WINDOW = 14;
const MOST_NOTICE_ROWS = 6;

export function wrapLines(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap(({ text, tone }) => wrap(text, width).map((part) => ({ text: part, tone })));
}

export function Lines({ lines }: { lines: readonly (Line | string)[] }): ReactNode {
  return lines.map((line, row) => {
    const { text, tone }: Line = typeof line === "string" ? { text: line } : line;
    const color = tone && TONES[tone];
    return (
      <Text
        key={row}
        wrap="truncate"
        color={color}
        bold={Boolean(color)}
        dimColor={tone === "quiet"}
      >
        {printable(text) || " "}
      </Text>
    );
  });
}

interface Frame {
  readonly width: number;
  readonly height: number;
  readonly titleRows: number;
  readonly keyRows: number;
  readonly notice: Line[];
}

function useFrame(): Frame {
  const { columns, rows, notice } = useNavigation();
  const width = Math.max(1, columns - 2 * MARGIN);
  const said = notice?.lines.map((text, at) => ({
    text,
    tone: at === 0 ? notice.tone : undefined,
  }));
  const noticeLines = wrapLines(said ?? [], width).slice(0, MOST_NOTICE_ROWS);
  const [titleRows, keyRows] = rows < LOW_WINDOW ? [1, 1] : [2, columns < 76 ? 3 : 2];
  // One row stays free: a frame as tall as the window makes Ink clear it at every redraw.
  const height = Math.max(1, rows - 1 - titleRows - noticeLines.length - 1 - keyRows);
  return { width, height, titleRows, keyRows, notice: noticeLines };
}

export type Room = Pick<Frame, "width" | "height">;

/** The room that a screen's body has. */
export function useRoom(): Room {
  return useFrame();
}

interface ScreenProps extends Listener {
  readonly title: string;
  readonly caption?: string;
  readonly children: ReactNode;
}

/** A title, a body and a key bar. The bar is made from the very list that binds the keys. */
export function Screen({ title, caption = "", children, ...listener }: ScreenProps): ReactNode {
  const { back, isFirst, rows } = useNavigation();
  const { width, height, titleRows, keyRows, notice } = useFrame();
  const isOnTop = useContext(IsOnTop);
  const listenerRef = useContext(ListenerRef);

  const leave: Binding = {
    keys: ["escape"],
    hint: ["Esc", isFirst ? "quit" : "back"],
    run: () => back(),
  };
  const hasEscape = listener.bindings.some(({ keys }) => keys.includes("escape"));
  const bindings = hasEscape ? listener.bindings : [...listener.bindings, leave];
  useLayoutEffect(() => {
    if (isOnTop) listenerRef.current = { ...listener, bindings };
  });
  if (!isOnTop) return null;

  const hints = bindings.flatMap(({ hint }) => (hint ? [hint] : []));
  return (
    <Box flexDirection="column" paddingX={MARGIN} height={Math.max(1, rows - 1)} overflow="hidden">
      <Box height={titleRows} flexShrink={0}>
        <Text wrap="truncate">
          <Text bold color={ACCENT}>
            {printable(title)}
          </Text>
          {`  ${printable(caption)}`}
        </Text>
      </Box>
      <Box height={height} flexShrink={0} flexDirection="column" overflow="hidden">
        <Box flexShrink={0} flexDirection="column">
          {children}
        </Box>
      </Box>
      <Box flexShrink={0} flexDirection="column">
        <Lines lines={[...notice, { text: "─".repeat(width), tone: "quiet" }]} />
      </Box>
      <Box height={keyRows} flexShrink={0} flexWrap="wrap" columnGap={2} overflow="hidden">
        {hints.map(([keys, action]) => (
          <Text key={keys}>
            <Text bold color={ACCENT}>
              {keys}
            </Text>{" "}
            {action}
          </Text>
        ))}
      </Box>
    </Box>
  );
}

/** A row that can be chosen. The pointer shows which is, even with no colours. */
export function Selectable({
  selected,
  children,
}: {
  selected: boolean;
  children: string;
}): ReactNode {
  return (
    <Text wrap="truncate">
      {selected ? "› " : "  "}
      <Text inverse={selected}>{children}</Text>
    </Text>
  );
}
