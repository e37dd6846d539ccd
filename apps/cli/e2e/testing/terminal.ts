import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { KERMIS } from "./command.ts";

const PATIENCE_MS = 20_000;

/** A shell in a real terminal of 80x24, on a tmux server of its own. */
export class Terminal {
  readonly #socket = `kermis-${randomUUID()}`;

  constructor(variables: NodeJS.ProcessEnv = {}) {
    // Under CI the command would choose plain mode.
    const { CI, NO_COLOR, FORCE_COLOR, TMUX, ...inherited } = process.env;
    const env = { ...inherited, LC_ALL: "C.UTF-8", PS1: "$ ", ...variables };
    const session = ["new-session", "-d", "-x", "80", "-y", "24", "bash --norc"];
    execFileSync("tmux", ["-L", this.#socket, "-u", "-f", "/dev/null", ...session], { env });
  }

  tmux(...args: string[]): string {
    return execFileSync("tmux", ["-L", this.#socket, ...args], { encoding: "utf8" });
  }

  start(args = ""): void {
    this.type(`"${process.execPath}" "${KERMIS}" ${args}; echo "exit=$?"\r`);
  }

  type(text: string): void {
    this.tmux("send-keys", "-l", "--", text);
  }

  /** Wait for the screen after an Escape: with another key on its heels, it is read as Alt. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      this.tmux("send-keys", key);
      await sleep(20);
    }
  }

  screen(...flags: string[]): string {
    return this.tmux("capture-pane", "-p", ...flags);
  }

  /** Resolves with the screen once it shows this. */
  async sees(awaited: string | RegExp): Promise<string> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
      const screen = this.screen();
      if (typeof awaited === "string" ? screen.includes(awaited) : awaited.test(screen))
        return screen;
    }
    throw new Error(`The terminal never showed ${awaited}:\n${this.screen()}`);
  }

  close(): void {
    this.tmux("kill-server");
  }
}
