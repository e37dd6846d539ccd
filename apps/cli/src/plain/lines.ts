import { createInterface } from "node:readline";
import { EXIT, warn } from "../terminal.ts";

let lines: AsyncIterator<string> | undefined;

/** The next line of input, or undefined at its end. `readline.question` would lose piped lines. */
export async function nextLine(): Promise<string | undefined> {
  if (!lines) {
    lines = createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();
    process.on("SIGINT", () => process.exit(EXIT.interrupted));
  }
  return (await lines.next()).value;
}

/** Lets the program end while its input is still open. */
export function stopReading(): void {
  process.stdin.destroy();
}

export async function confirm(question: string): Promise<boolean> {
  warn(`${question} (yes/no)`);
  const answer = await nextLine();
  stopReading();
  // A listener could not run during the write that follows, and Ctrl+C should stop that too.
  process.removeAllListeners("SIGINT");
  return /^y(es)?$/i.test(answer?.trim() ?? "");
}
