import { readFileSync } from "node:fs";
import type { Game } from "../match.ts";

/** The computer sits first, and the person second. */
export interface Recording extends Game {
  /** Whether the computer adapted to the person, or followed a fixed rule. */
  readonly kind: "adaptive" | "fixed";
}

function throwsIn(letters: string): number[] {
  return [...letters].map((letter) => "rps".indexOf(letter));
}

/** One game a line, as in `fixed rrps psrr`: the kind, the person's throws and the computer's. */
export function readRecordings(path: string): Recording[] {
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  return lines.flatMap((line, index): Recording[] => {
    if (line.trim() === "" || line.startsWith("#")) return [];
    const [, kind, person = "", computer = ""] = /^(\w+) ([rps]+) ([rps]+)$/.exec(line) ?? [];
    if ((kind !== "adaptive" && kind !== "fixed") || person.length !== computer.length) {
      throw new Error(`Line ${index + 1} is not a game. Write it like: fixed rrps psrr`);
    }
    return [{ kind, first: throwsIn(computer), second: throwsIn(person) }];
  });
}
