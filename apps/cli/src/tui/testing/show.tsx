import { setImmediate as tick } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { inOrder } from "@kermis/core/testing";
import { render } from "ink-testing-library";
import { act, type ReactNode } from "react";
import { expect, onTestFinished, vi } from "vitest";
import { App } from "../app.tsx";

export const [UP, DOWN, RIGHT, ENTER, ESC] = ["\x1b[A", "\x1b[B", "\x1b[C", "\r", "\x1b"];

/** For what comes from a file or another process. */
export const PATIENCE = { timeout: 50_000, interval: 10 };

/** Does this, and waits until all that follows from it has been drawn. */
async function settle(action: () => void) {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  await act(async () => {
    action();
    // Ink holds an Esc back for a turn, in case it is the start of an arrow key.
    await tick();
  });
  vi.unstubAllGlobals();
}

/** Moves the held clock on. */
export function pass(ms: number) {
  return settle(() => vi.advanceTimersByTime(ms));
}

export function show(first: ReactNode) {
  // With the clock held, a slow machine can neither split a typed answer nor count past a key.
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  const { stdin, lastFrame, frames, unmount } = render(<App first={first} />);
  onTestFinished(() => {
    unmount();
    vi.useRealTimers();
  });
  const screen = () => stripVTControlCharacters(lastFrame());
  /** Presses the keys, and waits for the screen to show the texts in order. */
  async function press(keys: string[], ...shown: string[]) {
    const wanted = inOrder(shown);
    for (const key of keys) await settle(() => stdin.write(key));
    while (!wanted.test(screen()) && vi.getTimerCount() > 0)
      await settle(() => vi.advanceTimersToNextTimer());
    await vi.waitFor(() => expect(screen()).toMatch(wanted), PATIENCE);
  }
  return { press, screen, frames };
}
