import { render, useApp, useStdout } from "ink";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { EXIT } from "../terminal.ts";
import { IsOnTop, type Navigation, NavigationContext, type Notice } from "./context.ts";
import { Keyboard } from "./keyboard.tsx";

interface AppProps {
  readonly first: ReactNode;
  /** How long after the last key to go back to the first screen. */
  readonly idleMs?: number;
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
export function App({ first, idleMs, onFarewell }: AppProps): ReactNode {
  const { exit } = useApp();
  const { columns, rows } = useWindowSize();
  const [layers, setLayers] = useState<readonly Layer[]>([{ id: 0, screen: first }]);
  const [notice, setNotice] = useState<Notice | null>(null);
  const idle = useRef<NodeJS.Timeout>(undefined);

  function onAnyKey(): void {
    setNotice(null);
    clearTimeout(idle.current);
    if (idleMs) idle.current = setTimeout(startAfresh, idleMs).unref();
  }
  function startAfresh(): void {
    setNotice(null);
    setLayers([{ id: ++layersMade, screen: first }]);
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
    };
  }, [columns, rows, layers, notice, exit, onFarewell]);

  return (
    <NavigationContext value={navigation}>
      <Keyboard onAnyKey={onAnyKey} onInterrupt={() => process.exit(EXIT.interrupted)}>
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
  idleMs?: number,
): Promise<readonly string[]> {
  let farewell: readonly string[] = [];
  const keep = (lines: readonly string[]): void => {
    farewell = lines;
  };
  const options = { stdout, exitOnCtrlC: false, patchConsole: false };
  await render(<App first={first} idleMs={idleMs} onFarewell={keep} />, options).waitUntilExit();
  return farewell;
}
