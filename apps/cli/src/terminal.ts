import { printable } from "@kermis/core/words";
import type { Command } from "commander";

/** A long list is written in pieces, so that it is never in memory as one text. */
const ITEMS_AT_ONCE = 1000;

export const EXIT = { refused: 1, usage: 2, interrupted: 130 } as const;

export const [CTRL_C, CTRL_D] = ["\x03", "\x04"];
/** With Ctrl+Z and Ctrl+\, the keys that would end or suspend a program. */
export const STOP_KEYS = [CTRL_C, CTRL_D, "\x1a", "\x1c"];

/** Whether someone is there to answer a question. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** Decided before Ink is loaded, since Ink fails on a pipe and draws nothing under CI. */
export function usesInk(command: Command): boolean {
  const { TERM, CI } = process.env;
  const inCi = CI !== undefined && !["", "0", "false"].includes(CI);
  return isInteractive() && !command.optsWithGlobals().plain && TERM !== "dumb" && !inCi;
}

/** Every line goes through `printable`, so no name or note can send the terminal an escape. */
export function say(lines: Iterable<string>): void {
  const piece: string[] = [];
  const write = (): boolean => process.stdout.write(`${piece.splice(0).join("\n")}\n`);
  for (const line of lines) if (piece.push(printable(line)) === ITEMS_AT_ONCE) write();
  if (piece.length > 0) write();
}

export function warn(text: string): void {
  process.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
}

function jsonOf(value: unknown): string {
  // JSON leaves these controls as they are, and some terminals obey them.
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A long list is written in pieces, so that its text is never in memory whole. */
export function sayJson(value: unknown): void {
  if (!Array.isArray(value) || value.length === 0) {
    process.stdout.write(`${jsonOf(value)}\n`);
    return;
  }
  for (let start = 0; start < value.length; start += ITEMS_AT_ONCE) {
    const items = jsonOf(value.slice(start, start + ITEMS_AT_ONCE)).slice(
      "[".length,
      -"\n]".length,
    );
    process.stdout.write(`${start === 0 ? "[" : ","}${items}`);
  }
  process.stdout.write("\n]\n");
}

/** A pipe has no edge, so nothing is cut short in one. */
export function outputWidth(): number {
  return process.stdout.columns || Number.POSITIVE_INFINITY;
}
