import type { Game } from "@kermis/core";
import type { ReactNode } from "react";
import { EXIT, say } from "../terminal.ts";

/** 1049 is the second screen, and 2004 has the terminal mark a paste as one. */
const ENTER_SCREEN = "\x1b[?1049h\x1b[?2004h\x1b[H";
const LEAVE_SCREEN = "\x1b[?2004l\x1b[?1049l\x1b[?25h";
const CLEAR_SCROLLBACK = "\x1b[3J";
const SIGNAL_EXITS = { SIGINT: EXIT.interrupted, SIGTERM: 143, SIGHUP: 129 } as const;

/** Ink wipes the scrollback when a window shrinks below its last frame. It is not ours to wipe. */
function sparingScrollback(stdout: NodeJS.WriteStream): NodeJS.WriteStream {
  const write = (text: string, done?: () => void): boolean =>
    stdout.write(text.replace(CLEAR_SCROLLBACK, ""), done);
  return new Proxy(stdout, {
    get: (target, key) => (key === "write" ? write : Reflect.get(target, key)),
  });
}

/** Runs on the terminal's second screen, and gives the first one back however it ends. */
export async function open(
  load: (screens: typeof import("./screens.ts")) => ReactNode | Promise<ReactNode>,
): Promise<void> {
  // Ink reads these as it loads, and does not know NO_COLOR.
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const screens = await import("./screens.ts");
  const first = await load(screens);

  const leave = (): void => {
    process.stdout.write(LEAVE_SCREEN);
  };
  process.once("exit", leave);
  for (const [signal, code] of Object.entries(SIGNAL_EXITS))
    process.on(signal, () => process.exit(code));
  // Keys stop coming only when the terminal is closed.
  for (const event of ["end", "error"])
    process.stdin.on(event, () => process.exit(SIGNAL_EXITS.SIGHUP));
  process.stdout.write(ENTER_SCREEN);
  let farewell: readonly string[] = [];
  try {
    farewell = await screens.run(first, sparingScrollback(process.stdout));
  } finally {
    process.off("exit", leave);
    leave();
  }
  say(farewell);
}

/** With no book it is a stall, which is left with strangers. */
export function openMenu(bookPath: string | undefined): Promise<void> {
  if (bookPath) return open(({ Menu }) => <Menu bookPath={bookPath} />);
  return open(() => import("./stall.tsx").then(({ OpenStall }) => <OpenStall />));
}

export function openGame(game: Game, state: unknown): Promise<void> {
  return open(({ GameScreen }) => <GameScreen game={game} start={state} />);
}

export function openDemo(): Promise<void> {
  return open(({ Demo }) => <Demo />);
}

export function openBook(path: string): Promise<void> {
  return open(({ bookScreen }) => bookScreen(path));
}
