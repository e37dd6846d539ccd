import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { EXIT, warn } from "./terminal.ts";

let isSaved = false;

/** From now on, failing to print is no failure: it would invite making the change twice. */
export function markSaved(): void {
  isSaved = true;
}

/** Sets how the command ends when its terminal is closed, or its output cannot be written. */
export function guardOutput(): void {
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  const closedTerminals = (): number[] => terminals.filter((descriptor) => !isatty(descriptor));
  let hasFailed = false;

  // Node puts each terminal back as it found it, and aborts if one is gone but still open.
  process.on("exit", () => {
    for (const descriptor of closedTerminals()) closeSync(descriptor);
  });

  process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
    if (hasFailed) return;
    hasFailed = true;
    if (closedTerminals().length > 0) {
      // The signal may not have come yet, and may never come.
      process.kill(process.pid, "SIGHUP");
      return;
    }
    // A reader that has seen enough, such as `head`, is no error.
    const isFault = code !== "EPIPE";
    const lead = isSaved ? "The change was saved, but the" : "The";
    if (isFault) warn(`${lead} output could not be written (${code}).`);
    if (!isSaved) process.exit(isFault ? EXIT.refused : undefined);
  });

  // There is nowhere left to tell of this.
  process.stderr.on("error", () => {});
}
