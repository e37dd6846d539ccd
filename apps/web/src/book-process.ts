import { type ChildProcess, fork } from "node:child_process";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scratchName } from "@kermis/core/book";
import { newToken } from "./http.ts";

/** The same place from this file, and from the command's bundle. */
const PROGRAM = new URL("../dist/book-server.js", import.meta.url);

/** The first message to the book's process, which answers with its port. */
export interface Start {
  readonly bookPath: string;
  readonly scratchFolder: string;
  readonly secret: string;
}

/** The process that runs `book/server.ts`, as the site sees it. */
export interface BookProcess {
  readonly port: Promise<number>;
  readonly secret: string;
  isAlive(): boolean;
  /** Resolves once its writes in hand are done. */
  finish(): Promise<void>;
  stop(): Promise<void>;
}

/** An import must not go on with nobody to report it. Windows ends a process's children by itself. */
function endJobsOf({ pid }: ChildProcess): void {
  try {
    if (pid && process.platform !== "win32") process.kill(-pid, "SIGKILL");
  } catch {
    // It had none.
  }
}

export function startBookProcess(bookPath: string): BookProcess {
  const scratchFolder = join(tmpdir(), scratchName());
  const start: Start = { bookPath, scratchFolder, secret: newToken() };
  // Its own process group keeps a Ctrl+C meant for the site from ending a write in hand.
  const options = { execArgv: [], detached: true, windowsHide: true };
  const child = fork(PROGRAM, { ...options, stdio: ["ignore", "ignore", "pipe", "ipc"] });
  child.stderr?.on("data", (text) => process.stderr.write(text));
  // It clears up after itself, unless it is killed.
  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve))
    .then(() => endJobsOf(child))
    .then(() => rm(scratchFolder, { recursive: true, force: true }))
    .catch(() => {});

  function ask<Answer>(message: Start | "finish"): Promise<Answer> {
    return new Promise((resolve, reject) => {
      child.once("message", (answer) => resolve(answer as Answer)).send(message);
      ended.then(() => reject(new Error("The book's process ended.")));
    });
  }

  const port = ask<number>(start);
  return {
    port,
    secret: start.secret,
    isAlive: () => child.pid !== undefined && child.connected,
    finish: () => port.then(() => ask<void>("finish")).catch(() => {}),
    stop() {
      if (child.connected) child.disconnect();
      return ended;
    },
  };
}
