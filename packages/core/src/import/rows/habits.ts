import type { DateOrder } from "../options.ts";

/** What is true of every file in a format. */
export interface Habits {
  /** It is in the JSON report, and in the ids that the book keeps: never change one. */
  readonly name: string;
  readonly dateOrder?: DateOrder;
  /** Whether a time that names no zone is in UTC. */
  readonly isUtc?: boolean;
  /** Whether a row names its sender, who for money going out is ourselves. */
  readonly namesSender?: boolean;
  /** Whether a fee that was charged is written below zero. */
  readonly hasNegativeFees?: boolean;
}

/** What reading needs to know of the book. */
export interface BookHabits {
  readonly currency: string;
  /** Empty if none is set. */
  readonly timeZone: string;
  /** The order of dates that it remembers for files like this one. */
  readonly usualOrder?: DateOrder;
}

const MOST_REMEMBERED = 100_000;

/** Most cells repeat, so each distinct text is read once. It also lets equal values share memory. */
export function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as Value;
    const value = read(text);
    if (known.size < MOST_REMEMBERED) known.set(text, value);
    return value;
  };
}
