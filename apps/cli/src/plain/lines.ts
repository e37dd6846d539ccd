import { createInterface } from "node:readline";
import { Refusal } from "@kermis/core";
import { BOOK } from "@kermis/core/words";
import { EXIT, warn } from "../terminal.ts";
import { LEFT, typedInput } from "./typing.ts";

/** A stall's guest has pressed a key such as Ctrl+C, or has walked away. */
export class GuestLeft extends Error {}

let lines: AsyncIterator<string> | undefined;

/** The next line of input, or undefined at its end. `readline.question` would lose piped lines. */
export async function nextLine(): Promise<string | undefined> {
  if (!lines) {
    lines = createInterface({ input: typedInput(), crlfDelay: Infinity })[Symbol.asyncIterator]();
    process.on("SIGINT", () => process.exit(EXIT.interrupted));
  }
  const line: string | undefined = (await lines.next()).value;
  if (line === LEFT && process.stdin.isRaw) throw new GuestLeft();
  return line;
}

/** Lets the program end while its input is still open. */
export function stopReading(): void {
  if (lines) process.stdin.destroy();
}

/** Asks someone at a terminal. Undefined at the end of input. */
async function ask(question: string): Promise<string | undefined> {
  warn(question);
  const reader = createInterface({ input: process.stdin });
  const line: string | undefined = (await reader[Symbol.asyncIterator]().next()).value;
  reader.close();
  return line?.trim().toLowerCase();
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/.test((await ask(`${question} (yes/no)`)) ?? "");
}

/** Asks until it gets one of the answers, or the start of one. None of them is the default. */
export async function choose(question: string, answers: readonly string[]): Promise<string> {
  const typed = await ask(`${question} (${answers.join("/")})`);
  if (typed === undefined) throw new Refusal(BOOK.manyDeclined);
  return answers.find((answer) => typed && answer.startsWith(typed)) ?? choose(question, answers);
}
