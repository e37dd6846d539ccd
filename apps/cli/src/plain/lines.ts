import { createInterface } from "node:readline";
import { Refusal } from "@kermis/core";
import { BOOK } from "@kermis/core/words";
import { EXIT, warn } from "../terminal.ts";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const BACKSPACES = ["\x7f", "\b"];

let lines: AsyncIterator<string> | undefined;

/** The next line of input, or undefined at its end. `readline.question` would lose piped lines. */
export async function nextLine(): Promise<string | undefined> {
  if (!lines) {
    lines = createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();
    process.on("SIGINT", () => process.exit(EXIT.interrupted));
  }
  const line: string | undefined = (await lines.next()).value;
  if (!line || !process.stdin.isRaw) return line;
  return line.includes(CTRL_D) ? undefined : withErasures(line);
}

function withErasures(line: string): string {
  let kept = "";
  for (const key of line) kept = BACKSPACES.includes(key) ? kept.slice(0, -1) : kept + key;
  return kept;
}

function obeyControls(keys: Buffer): void {
  if (keys.includes(CTRL_C)) process.exit(EXIT.interrupted);
  if (keys.includes(CTRL_D)) process.stdin.push(null);
}

/** Only raw mode stops a terminal's echo, and it leaves Backspace, Ctrl+C and Ctrl+D to us. */
export function hideTyping(isHidden: boolean): void {
  const { stdin } = process;
  if (!stdin.isTTY || stdin.isRaw === isHidden) return;
  stdin.setRawMode(isHidden);
  if (isHidden) stdin.on("data", obeyControls);
  else stdin.off("data", obeyControls);
}

/** Lets the program end while its input is still open. */
export function stopReading(): void {
  process.stdin.destroy();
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
