import { setImmediate as tick } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { inOrder } from "@kermis/core/testing";
import { render } from "ink-testing-library";
import type { ReactNode } from "react";
import { afterEach, beforeEach, expect, onTestFinished, vi } from "vitest";
import { App } from "../app.tsx";

export const [UP, DOWN, RIGHT, ENTER, ESC] = ["\x1b[A", "\x1b[B", "\x1b[C", "\r", "\x1b"];

// With the clock held, a slow machine cannot turn one typed answer into two.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

export function show(first: ReactNode) {
  const { stdin, lastFrame, frames, unmount } = render(<App first={first} />);
  onTestFinished(unmount);
  const screen = () => stripVTControlCharacters(lastFrame());
  /** Presses the keys, and waits for the screen to show the texts in order. */
  async function press(keys: string[], ...shown: string[]) {
    for (const key of keys) {
      await tick();
      stdin.write(key);
    }
    await vi.waitFor(() => expect(screen()).toMatch(inOrder(shown)), {
      timeout: 20_000,
      interval: 10,
    });
  }
  return { press, screen, frames };
}
