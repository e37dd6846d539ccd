import { STALL } from "@kermis/core/words";
import { render, useApp, useStdout } from "ink";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { CTRL_C, EXIT } from "../terminal.ts";
import { IsOnTop, type Navigation, NavigationContext, type Notice } from "./context.ts";
import { Keyboard } from "./keyboard.tsx";

interface AppProps {
  readonly first: ReactNode;
  onFarewell?(lines: readonly string[]): void;
}

interface Layer {
  readonly id: number;
  readonly screen: ReactNode;
}

function useWindowSize(): { columns: number; rows: number } {
  const { stdout } = useStdout();
  const [, redraw] = useState({});
  useEffect(() => {
    const onResize = (): void => redraw({});
    stdout.on("resize", onResize);
    return () => {
      stdout.off("resize", onResize);
    };
  }, [stdout]);
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
}

let layersMade = 0;

/** A stack of screens. Those underneath stay mounted, so Esc finds them as they were left. */
export function App({ first, onFarewell }: AppProps): ReactNode {
  const { exit } = useApp();
  const { columns, rows } = useWindowSize();
  const [layers, setLayers] = useState<readonly Layer[]>([{ id: 0, screen: first }]);
  const [notice, setNotice] = useState<Notice | null>(null);
  const stall = useRef<{ idle: NodeJS.Timeout; startAfresh(): void }>(undefined);

  function onAnyKey(): void {
    setNotice(null);
    stall.current?.idle.refresh();
  }
  function onStopKey(key: string): boolean {
    if (stall.current) stall.current.startAfresh();
    else if (key === CTRL_C) process.exit(EXIT.interrupted);
    return stall.current !== undefined;
  }

  const navigation = useMemo((): Navigation => {
    return {
      columns,
      rows,
      notice,
      isFirst: layers.length === 1,
      tell: setNotice,
      open: (screen) => setLayers([...layers, { id: ++layersMade, screen }]),
      back(parting) {
        if (parting) setNotice(parting);
        if (layers.length > 1) return setLayers(layers.slice(0, -1));
        onFarewell?.(parting?.lines ?? []);
        exit();
      },
      startStall(menu) {
        const startAfresh = (): void => {
          setNotice(null);
          setLayers([{ id: ++layersMade, screen: menu }]);
        };
        stall.current = { idle: setTimeout(startAfresh, STALL.idleMs).unref(), startAfresh };
        startAfresh();
      },
    };
  }, [columns, rows, layers, notice, exit, onFarewell]);

  return (
    <NavigationContext value={navigation}>
      <Keyboard onAnyKey={onAnyKey} onStopKey={onStopKey}>
        {layers.map(({ id, screen }) => (
          <IsOnTop key={id} value={id === layers.at(-1)?.id}>
            {screen}
          </IsOnTop>
        ))}
      </Keyboard>
    </NavigationContext>
  );
}

/** Resolves, once the first screen is left, with the lines to leave behind. */
export async function run(
  first: ReactNode,
  stdout: NodeJS.WriteStream,
): Promise<readonly string[]> {
  let farewell: readonly string[] = [];
  const keep = (lines: readonly string[]): void => {
    farewell = lines;
  };
  const options = { stdout, exitOnCtrlC: false, patchConsole: false };
  await render(<App first={first} onFarewell={keep} />, options).waitUntilExit();
  return farewell;
}
