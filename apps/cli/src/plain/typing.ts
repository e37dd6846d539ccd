import { PassThrough, type Readable } from "node:stream";
import { STALL } from "@kermis/core/words";
import { CTRL_C, CTRL_D, EXIT, STOP_KEYS } from "../terminal.ts";
import { graphemes } from "../text/width.ts";

// Only raw mode stops a terminal's echo and its signals. It leaves the editing of a line to us.

/** The line that stands for a guest's leaving. Nobody can type it. */
export const LEFT = CTRL_C;

const BACKSPACES = ["\x7f", "\b"];
/** An arrow key or the like, or else one character. */
const KEYS = /\p{Cc}[[O][\d;]*[A-Z~]|./gsu;

const input = new PassThrough();
let typed = "";
let isHidden = false;
/** Only a stall has one. */
let idle: NodeJS.Timeout | undefined;

function echo(text: string): void {
  if (!isHidden) process.stdout.write(text);
}

function endLine(line: string): void {
  typed = "";
  echo("\n");
  input.write(`${line}\n`);
}

function press(key: string): void {
  if (input.writableEnded) return;
  idle?.refresh();
  if (idle && STOP_KEYS.includes(key)) endLine(LEFT);
  else if (key === CTRL_C) process.exit(EXIT.interrupted);
  else if (key === CTRL_D) input.end();
  else if (key === "\r" || key === "\n") endLine(typed);
  else if (BACKSPACES.includes(key) && typed) {
    typed = graphemes(typed).slice(0, -1).join("");
    echo("\b \b");
  } else if (!/\p{Cc}/u.test(key)) {
    typed += key;
    echo(key);
  }
}

/** Standard input, with each line as its typist meant it. */
export function typedInput(): Readable {
  const { stdin } = process;
  if (!stdin.isTTY) return stdin;
  stdin.setEncoding("utf8").on("data", (text: string) => {
    if (stdin.isRaw) for (const key of text.match(KEYS) ?? []) press(key);
    else if (!input.writableEnded) input.write(text);
  });
  for (const event of ["end", "error"]) stdin.on(event, () => input.end());
  return input;
}

export function hideTyping(hides: boolean): void {
  isHidden = hides;
  if (process.stdin.isTTY) process.stdin.setRawMode(hides || idle !== undefined);
}

/** From now on no key sends a signal, and a long pause counts as leaving. */
export function startStall(): void {
  idle = setTimeout(endLine, STALL.idleMs, LEFT).unref();
  hideTyping(false);
}
